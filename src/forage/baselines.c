/* The two methods that the authors' agents are measured against. Like those agents, they go by
 * the authors' measure on ten games, and stop when it is met or after 100 steps. */
#include "forage/balance.h"

enum { MOST_STEPS = 100 };

static int distance_of(Attempt *attempt, const Level *level)
{
    return authors_distance(attempt_play(attempt, level, AUTHORS_GAMES), attempt->request->target);
}

static void try_swaps(Attempt *attempt, bool keeps_all)
{
    Balanced *result = attempt->result;
    const int cells = level_cells(&result->level);
    int distance = distance_of(attempt, &result->level);
    for (int step = 0;
         step < MOST_STEPS && distance > 0 && result->swap_count < attempt->request->max_swaps;
         step++) {
        Swap swap;
        swap.a = (uint8_t)random_below(&attempt->random, cells);
        swap.b = (uint8_t)random_below(&attempt->random, cells);
        if (result->level.tiles[swap.a] == result->level.tiles[swap.b]) {
            continue;
        }
        Level swapped = result->level;
        level_swap(&swapped, swap);
        const int new_distance = distance_of(attempt, &swapped);
        if (keeps_all || new_distance < distance) {
            balanced_swap(result, swap);
            distance = new_distance;
        }
    }
}

bool balance_by_hill_climbing(Attempt *attempt)
{
    try_swaps(attempt, false);
    return true;
}

bool balance_at_random(Attempt *attempt)
{
    try_swaps(attempt, true);
    return true;
}
