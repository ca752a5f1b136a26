add_library(flowstate_difficulty STATIC
    axes.c config.c difficulty.c explain.c flow_state.c ledger.c names.c performance.c
    controllers/dda.c controllers/flow.c controllers/static.c controllers/table.c)
target_include_directories(flowstate_difficulty PUBLIC include)
target_link_libraries(flowstate_difficulty PUBLIC m)
