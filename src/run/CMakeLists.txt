add_library(flowstate_run STATIC
    figures.c findings.c history.c rewind.c run.c summary.c track.c)
target_link_libraries(flowstate_run PUBLIC flowstate_settings)
