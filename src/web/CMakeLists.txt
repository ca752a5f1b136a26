add_library(flowstate_web OBJECT editor.c host.c input.c reader.c speaker.c start.c video.c ../cli/link_arguments.c)
target_link_libraries(flowstate_web PRIVATE flowstate_ui PkgConfig::SDL)
if(NOT EMSCRIPTEN)
    # Elsewhere it is only there to be linted.
    set_target_properties(flowstate_web PROPERTIES EXCLUDE_FROM_ALL ON)
    return()
endif()

target_sources(flowstate_web PRIVATE page.c)
set_source_files_properties(page.c PROPERTIES COMPILE_OPTIONS "-fno-lto;-Wno-pedantic;-Wno-unused-parameter")
target_link_libraries(flowstate PRIVATE flowstate_web)
target_link_options(flowstate PRIVATE -O3 --no-entry -Wno-version-check -sSUPPORT_LONGJMP=wasm -sMODULARIZE -sENVIRONMENT=web,worker
    -sSTACK_SIZE=1MB -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=48MB -sFORCE_FILESYSTEM
    -sEXPORTED_FUNCTIONS=_free -sEXPORTED_RUNTIME_METHODS=FS,HEAPU8,UTF8ToString,stringToNewUTF8
    -sINCOMING_MODULE_JS_API=instantiateWasm,print,printErr,stdin)
