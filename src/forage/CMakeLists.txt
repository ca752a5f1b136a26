add_library(flowstate_forage STATIC
    distances.c balance.c baselines.c contest.c level.c level_list.c level_text.c match.c route.c terrain.c
    elite.c race.c search.c swaps.c)
target_link_libraries(flowstate_forage PUBLIC flowstate_run)
add_subdirectory(learn)
foreach(model generator swap-ranked swap-ranked-any swap-narrow swap-turtle swap-wide swap-pair)
    string(REPLACE "-" "_" name ${model})
    embed(flowstate_forage ${name} assets/models/${model}.model)
endforeach()
