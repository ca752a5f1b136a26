add_executable(flowstate job.c main.c option_table.c options.c play.c settings.c sim.c)
target_compile_definitions(flowstate PRIVATE FLOWSTATE_VERSION="${PROJECT_VERSION}")
target_link_libraries(flowstate PRIVATE flowstate_export flowstate_ui)
set_target_properties(flowstate PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
