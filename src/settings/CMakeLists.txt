pkg_check_modules(INIH REQUIRED IMPORTED_TARGET inih)

add_library(flowstate_settings STATIC choices.c ini_file.c layers.c number.c presets.c retired.c
    rule_sets.c scripts.c settings_file.c stops.c waves_file.c table.c text.c)
embed(flowstate_settings classic_rules assets/rules/classic.ini)
embed(flowstate_settings as_printed_rules assets/rules/as-printed.ini)
target_link_libraries(flowstate_settings
    PUBLIC flowstate_bots flowstate_script
    PRIVATE PkgConfig::INIH)
embed(flowstate_settings arcade_rules assets/rules/arcade.ini)
embed(flowstate_settings waves assets/waves.ini)
foreach(preset tourist easy normal hard nightmare custom)
    embed(flowstate_settings ${preset}_preset assets/presets/${preset}.ini)
endforeach()
foreach(name thermostat proportional staircase pid elo)
    embed(flowstate_settings ${name}_script examples/controllers/${name}.lua)
endforeach()
embed(flowstate_settings mend_me_script assets/scripts/mend-me.lua)
embed(flowstate_settings mended_script assets/scripts/mended.lua)
