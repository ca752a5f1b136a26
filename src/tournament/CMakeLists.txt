add_library(flowstate_tournament STATIC
    bout.c entries.c ideal.c population.c tournament.c tuning.c weakness.c)
embed(flowstate_tournament tuned_constants assets/tuned.ini)
target_link_libraries(flowstate_tournament PUBLIC flowstate_run)
