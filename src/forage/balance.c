#include "forage/balance.h"

#include <stdlib.h>

#include "common/names.h"

typedef struct Method {
    const char *name;
    bool (*balance)(Attempt *attempt);
} Method;

static const Method methods[] = {
    {"search", balance_by_search},
    {"ppo", balance_by_policy},
    {"hill", balance_by_hill_climbing},
    {"random", balance_at_random},
};

const char *method_name(int index)
{
    return index < COUNT_OF(methods) ? methods[index].name : NULL;
}

BalanceRequest balance_request_from(const ForageSettings *settings)
{
    return (BalanceRequest){.rules.wrap_drink = settings->wrap_drink,
                            .target = EVEN_TARGET,
                            .max_swaps = settings->max_swaps,
                            .search_games = settings->search_games};
}

Tally attempt_play_on(Attempt *attempt, int games)
{
    attempt->result->games += games;
    return simulator_play(attempt->simulator, games, &attempt->random);
}

Tally attempt_play(Attempt *attempt, const Level *level, int games)
{
    simulator_prepare(attempt->simulator, level, attempt->request->rules);
    return attempt_play_on(attempt, games);
}

void balanced_swap(Balanced *balanced, Swap swap)
{
    level_swap(&balanced->level, swap);
    balanced->swaps[balanced->swap_count++] = swap;
}

Attempt attempt_begin(const BalanceRequest *request, const Level *level, Simulator *simulator,
                      Balanced *result)
{
    *result = (Balanced){.level = *level};
    return (Attempt){request, simulator, level_stream(level, request->seed, STREAM_BALANCING),
                     result, NULL};
}

bool attempt_step(Attempt *attempt, int method)
{
    return methods[method].balance(attempt);
}

void attempt_abandon(Attempt *attempt)
{
    free(attempt->progress);
    attempt->progress = NULL;
}

bool balance_level(int method, const BalanceRequest *request, const Level *level,
                   Simulator *simulator, Balanced *result)
{
    Attempt attempt = attempt_begin(request, level, simulator, result);
    bool has_memory = attempt_step(&attempt, method);
    while (has_memory && attempt.progress != NULL) {
        has_memory = attempt_step(&attempt, method);
    }
    return has_memory;
}

bool balance_and_judge(int method, const BalanceRequest *request, const Level *level, int64_t games,
                       Simulator *simulator, Judged *result)
{
    result->before = *level;
    if (!balance_level(method, request, level, simulator, &result->after)) {
        return false;
    }
    result->tallies[0] = simulator_judge(simulator, level, request->rules, games, request->seed);
    result->tallies[1] =
        simulator_judge(simulator, &result->after.level, request->rules, games, request->seed);
    return true;
}
