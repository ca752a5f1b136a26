/* Balancing a level by swapping its tiles. Each method is a row in balance.c. */
#ifndef FLOWSTATE_FORAGE_BALANCE_H
#define FLOWSTATE_FORAGE_BALANCE_H

#include "forage/match.h"
#include "settings/settings.h"

enum { MAX_SWAPS = 8 };

typedef struct Balanced {
    Level level;
    int swap_count;
    Swap swaps[MAX_SWAPS]; /* in the order in which they turn the original into the level */
    int64_t games;         /* that the method played */
} Balanced;

/* What a balancer is asked for. */
typedef struct BalanceRequest {
    ForageRules rules;
    double target;
    int max_swaps;
    int64_t search_games; /* the most that the search may spend on a level */
    uint64_t seed;
    const void *model; /* for a method that has one; threads share it */
} BalanceRequest;

/* Two foragers, an even contest, and seed 0. */
BalanceRequest balance_request_from(const ForageSettings *settings);

/* One level's balancing, as a method sees it. */
typedef struct Attempt {
    const BalanceRequest *request;
    Simulator *simulator;
    Random random;
    Balanced *result; /* at first, the original with no swaps */
    void *progress;   /* a block of the method's own, for as long as it has more to do */
} Attempt;

/* Plays a level, and counts the games. */
Tally attempt_play(Attempt *attempt, const Level *level, int games);

/* More games on the level that was played last. */
Tally attempt_play_on(Attempt *attempt, int games);

/* Adds a swap to the result. */
void balanced_swap(Balanced *balanced, Swap swap);

/* The first is the default. NULL after the last. */
const char *method_name(int index);

/* To balance in small steps, begin, and step until the attempt's progress is NULL. A step fails if
 * memory is short. Do not move the attempt meanwhile. */
Attempt attempt_begin(const BalanceRequest *request, const Level *level, Simulator *simulator,
                      Balanced *result);
bool attempt_step(Attempt *attempt, int method);
void attempt_abandon(Attempt *attempt);

/* All at once. False if memory is short. */
bool balance_level(int method, const BalanceRequest *request, const Level *level,
                   Simulator *simulator, Balanced *result);

typedef struct Judged {
    Level before;
    Balanced after;
    Tally tallies[2]; /* before and after, from games that the method never saw */
} Judged;

bool balance_and_judge(int method, const BalanceRequest *request, const Level *level, int64_t games,
                       Simulator *simulator, Judged *result);

/* A step of each method. Each returns false if memory is short. */
bool balance_by_search(Attempt *attempt);
bool balance_by_hill_climbing(Attempt *attempt);
bool balance_at_random(Attempt *attempt);
bool balance_by_policy(Attempt *attempt); /* in learn/; the request needs a model */

#endif
