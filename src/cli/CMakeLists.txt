add_executable(flowstate
    commands.c compare.c headless.c lesson.c levels.c levels_balance.c levels_batch.c
    levels_generate.c levels_model.c levels_plan.c levels_simulate.c levels_train.c levels_view.c
    lineup.c logs.c option_outputs.c option_run.c option_table.c options.c play.c progress.c
    replay.c report.c settings.c sim.c tournament.c window.c)
if(NOT EMSCRIPTEN) # which starts in src/web
    target_sources(flowstate PRIVATE main.c)
endif()
target_link_libraries(flowstate PRIVATE flowstate_ui)
set_target_properties(flowstate PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

embed(flowstate licence LICENSE)
embed(flowstate font_licence fonts/OFL.txt)
if(FLOWSTATE_NOTICES)
    embed(flowstate notices ${FLOWSTATE_NOTICES})
    target_compile_definitions(flowstate PRIVATE HAS_NOTICES)
endif()

if(WIN32)
    configure_file(../../packaging/windows/flowstate.rc.in flowstate.rc @ONLY)
    target_sources(flowstate PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/flowstate.rc)
    target_link_options(flowstate PRIVATE -mwindows -static -s -Wl,--gc-sections,--stack,8388608)
endif()
