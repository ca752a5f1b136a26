# embed(TARGET NAME FILE) builds FILE, a path from the project's root, into TARGET as
# `const Embedded embedded_NAME`. At build time this same file runs as the script that writes it.

if(CMAKE_SCRIPT_MODE_FILE)
    file(READ "${INPUT}" hex HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
    file(WRITE "${OUTPUT}"
        "#include \"common/embedded.h\"\n"
        "static const unsigned char bytes[] = {${bytes}0};\n"
        "extern const Embedded embedded_${NAME};\n"
        "const Embedded embedded_${NAME} = {bytes, sizeof bytes - 1};\n")
    return()
endif()

function(embed target name file)
    get_filename_component(input "${file}" ABSOLUTE BASE_DIR "${PROJECT_SOURCE_DIR}")
    set(output "${CMAKE_CURRENT_BINARY_DIR}/embedded_${name}.c")
    add_custom_command(
        OUTPUT "${output}"
        COMMAND "${CMAKE_COMMAND}" "-DINPUT=${input}" "-DOUTPUT=${output}" "-DNAME=${name}"
                -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
        DEPENDS "${input}" "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
        COMMENT "Embedding ${file}"
        VERBATIM)
    target_sources(${target} PRIVATE "${output}")
endfunction()
