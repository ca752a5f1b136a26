pkg_check_modules(INIH REQUIRED IMPORTED_TARGET inih)

add_library(flowstate_settings STATIC ini_file.c layers.c number.c rule_sets.c table.c text.c)
embed(flowstate_settings classic_rules assets/rules/classic.ini)
embed(flowstate_settings as_printed_rules assets/rules/as-printed.ini)
target_link_libraries(flowstate_settings
    PUBLIC flowstate_bots flowstate_common
    PRIVATE PkgConfig::INIH)
