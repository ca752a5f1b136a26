# CPack runs this on the staged files, just before it packs them.

function(meet_debian_policy)
    set(share "${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share")
    set(doc "${share}/doc/flowstate")
    set(ENV{LC_ALL} C)
    string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
    file(WRITE "${doc}/changelog"
        "flowstate (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
        "  * CHANGELOG.md lists what is in this version.\n\n"
        " -- ${CPACK_PACKAGE_CONTACT}  ${now}\n")
    file(READ "${doc}/LICENSE" licence)
    file(REMOVE "${doc}/LICENSE")
    file(READ "${doc}/fonts/OFL.txt" font_licence)
    file(WRITE "${doc}/copyright"
        "${licence}\n"
        "The program embeds the JetBrains Mono typeface, under these terms:\n\n${font_licence}")

    file(GLOB pages "${share}/man/man1/*.1")
    execute_process(COMMAND gzip -9n "${doc}/changelog" ${pages} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

if(CPACK_GENERATOR STREQUAL "DEB")
    meet_debian_policy()
endif()
# The packer's umask must not keep other users out.
execute_process(COMMAND chmod -R u=rwX,go=rX "${CPACK_TEMPORARY_DIRECTORY}" COMMAND_ERROR_IS_FATAL ANY)
