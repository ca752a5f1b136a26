# What is installed with the program, and the packages: cpack --config DIR/CPackConfig.cmake -B OUT
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)

install(TARGETS flowstate)
install(FILES ../README.md ../CHANGELOG.md ../LICENSE TYPE DOC)
install(FILES ../fonts/OFL.txt DESTINATION ${CMAKE_INSTALL_DOCDIR}/fonts)
install(DIRECTORY ../docs TYPE DOC)
install(FILES flowstate.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)

# The man page and the icons come from running what has been built.
if(NOT CMAKE_CROSSCOMPILING)
    add_custom_command(
        OUTPUT flowstate.1
        COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:flowstate> -DVERSION=${PROJECT_VERSION}
                -P ${CMAKE_CURRENT_SOURCE_DIR}/Manual.cmake
        DEPENDS flowstate Manual.cmake flowstate.1.in
        VERBATIM)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/flowstate.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

    add_executable(draw_icon draw_icon.c)
    target_link_libraries(draw_icon PRIVATE flowstate_ui PkgConfig::PNG)
    foreach(side 48 128 256)
        add_custom_command(OUTPUT icon-${side}.png
            COMMAND draw_icon ${side} icon-${side}.png DEPENDS draw_icon VERBATIM)
        install(FILES ${CMAKE_CURRENT_BINARY_DIR}/icon-${side}.png RENAME flowstate.png
            DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/${side}x${side}/apps)
        list(APPEND icons icon-${side}.png)
    endforeach()
    add_custom_target(manual_and_icons ALL DEPENDS flowstate.1 ${icons})
endif()

set(CPACK_GENERATOR TGZ)
find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
if(DPKG_SHLIBDEPS)
    list(APPEND CPACK_GENERATOR DEB)
endif()
# The library is left out: Debian would want it in two more packages, and the program has its own copy.
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};${PROJECT_NAME};program;/")
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_SYSTEM_NAME ${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Shooter that shows how games adapt their difficulty")
set(CPACK_PACKAGE_DESCRIPTION
"Your play is measured, a controller moves the level, the level changes the
enemies, and every signal on the way is on screen. Flowstate has lessons for
a class, records and compares runs, and balances two-player levels.")
set(CPACK_PACKAGE_CONTACT "Flowstate project <no-address@flowstate.invalid>"
    CACHE STRING "The maintainer that a Debian package names")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ffmpeg)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/Staged.cmake)
include(CPack)
