add_library(flowstate_run STATIC
    batch.c columns.c contrasts.c figures.c findings.c forecast.c history.c pilots.c rewind.c
    run.c scores.c script_signals.c scripted.c statistics.c story.c summary.c trace.c track.c)
target_link_libraries(flowstate_run PUBLIC flowstate_settings)

find_package(OpenMP COMPONENTS C)
if(OpenMP_C_FOUND)
    target_link_libraries(flowstate_run PRIVATE OpenMP::OpenMP_C)
endif()
