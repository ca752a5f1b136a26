add_library(flowstate_run STATIC history.c run.c summary.c)
target_link_libraries(flowstate_run PUBLIC flowstate_settings)
