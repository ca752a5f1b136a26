pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
find_program(PYTEST NAMES pytest-3 pytest REQUIRED)

function(unit_test file)
    get_filename_component(name ${file} NAME_WE)
    add_executable(${name} ${file})
    target_include_directories(${name} PRIVATE .)
    target_link_libraries(${name} PRIVATE flowstate_run PkgConfig::CMOCKA ${ARGN})
    if(options_for_test_links)
        set_target_properties(${name} PROPERTIES INTERPROCEDURAL_OPTIMIZATION_RELEASE OFF)
        target_link_options(${name} PRIVATE ${options_for_test_links})
    endif()
    add_test(NAME ${name} COMMAND ${name})
endfunction()

unit_test(bots/test_bots.c)
foreach(name bayes difficulty math modes properties shipping)
    unit_test(difficulty/test_${name}.c)
endforeach()
target_compile_definitions(test_shipping PRIVATE STORED_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/stored")
unit_test(tournament/test_fairness.c flowstate_tournament)
unit_test(tournament/test_flow_state.c flowstate_tournament)
unit_test(tournament/test_scoring.c flowstate_tournament)
unit_test(platform/test_utf8.c)
unit_test(game/test_campaign.c)
unit_test(game/test_assists.c)
unit_test(game/test_crowds.c)
unit_test(game/test_upgrades.c)
unit_test(game/test_game.c)
unit_test(run/test_tricks.c)
unit_test(run/test_balance.c)
unit_test(settings/test_waves.c)
unit_test(run/test_adaptation.c)
unit_test(run/test_run.c)
unit_test(settings/test_choices.c)
unit_test(settings/test_settings.c)
unit_test(script/test_heap.c)
unit_test(script/test_scripted_runs.c flowstate_store)
target_compile_definitions(test_scripted_runs PRIVATE SCRIPT_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/script")
unit_test(store/test_recording.c flowstate_store)
unit_test(store/test_scores.c flowstate_store PkgConfig::SQLITE)
unit_test(forage/test_forms.c flowstate_forage)
unit_test(forage/test_ppo.c flowstate_forage)
unit_test(run/test_statistics.c)
unit_test(run/test_summary.c)
unit_test(sound/test_sound.c flowstate_sound)
unit_test(sound/test_music.c flowstate_sound)
unit_test(lesson/test_lesson.c flowstate_lesson)
unit_test(run/test_forecast.c)
unit_test(forage/test_forage.c flowstate_forage)
unit_test(forage/test_match.c flowstate_forage)
foreach(name arcade_screen budget compare_screen controls devices home input lab legibility lessons levels_screen
        menu monkey play_screen replay_screen script_editing speaker text window)
    unit_test(ui/test_${name}.c flowstate_ui PkgConfig::SDL)
endforeach()

foreach(name home monkey)
    target_compile_definitions(test_${name} PRIVATE STORED_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/stored")
endforeach()

# test_budget counts work by standing before these functions, so their files are built again with
# the functions renamed.
add_library(counted_work OBJECT
    ../src/export/yuv.c ../src/forage/match.c ../src/game/game.c ../src/run/summary.c)
foreach(function game_tick simulator_play summary_add yuv_update)
    target_compile_definitions(counted_work PRIVATE ${function}=real_${function})
endforeach()
target_link_libraries(counted_work PRIVATE flowstate_run)
target_link_libraries(test_budget PRIVATE counted_work)

add_subdirectory(fuzz)

foreach(name arcade balance frames recording)
    add_executable(bench_${name} bench/${name}.c)
    target_include_directories(bench_${name} PRIVATE .)
    target_link_libraries(bench_${name} PRIVATE flowstate_ui PkgConfig::CMOCKA PkgConfig::SDL)
endforeach()

foreach(name levels packages setup
        arcade audio commands compare endurance entries library logs messages outputs overwriting project
        real_capture real_menu real_teaching real_window
        recording_safety recordings report sandbox scripts stored teaching tournament training video)
    add_test(NAME test_${name}
        COMMAND ${PYTEST} -q -p no:cacheprovider ${CMAKE_CURRENT_SOURCE_DIR}/cli/test_${name}.py)
    set_tests_properties(test_${name} PROPERTIES TIMEOUT 400 ENVIRONMENT
        "FLOWSTATE_BUILD=${PROJECT_BINARY_DIR};FLOWSTATE_SANITIZE=${FLOWSTATE_SANITIZE}")
endforeach()
set_tests_properties(test_real_capture test_real_menu test_real_teaching test_real_window
    PROPERTIES COST 100)
set_tests_properties(test_audio test_levels test_recording_safety test_speaker test_scoring test_scripted_runs
    test_tournament test_training
    PROPERTIES LABELS threaded)
