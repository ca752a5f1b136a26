pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)
pkg_check_modules(PNG REQUIRED IMPORTED_TARGET libpng)

add_library(flowstate_export STATIC csv.c output_file.c screenshot.c summary_text.c)
target_link_libraries(flowstate_export
    PUBLIC flowstate_run
    PRIVATE PkgConfig::JANSSON PkgConfig::PNG)
