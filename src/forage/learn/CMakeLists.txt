target_sources(flowstate_forage PRIVATE
    adam.c agent.c matrix.c network.c objective.c ppo.c rollout.c
    balancer.c balance_task.c episode.c generator.c offer_row.c published.c ranked.c survey.c
    built_in.c codec.c model_file.c plan.c training.c)
# The first needs no OpenMP library. Clang warns when a sanitizer keeps it from obeying.
target_compile_options(flowstate_forage PRIVATE -fopenmp-simd $<$<C_COMPILER_ID:Clang,AppleClang>:-Wno-pass-failed>)
