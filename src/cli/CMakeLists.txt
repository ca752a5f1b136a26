add_executable(flowstate
    compare.c headless.c lesson.c levels.c levels_balance.c levels_batch.c levels_generate.c
    levels_model.c levels_plan.c levels_simulate.c levels_train.c levels_view.c lineup.c logs.c
    main.c option_outputs.c option_run.c option_table.c options.c play.c progress.c replay.c
    report.c settings.c sim.c tournament.c window.c)
target_link_libraries(flowstate PRIVATE flowstate_ui)
set_target_properties(flowstate PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
