/* What would happen from here: bots play on from copies of a run, once for each of several seeds.
 */
#ifndef FLOWSTATE_RUN_FORECAST_H
#define FLOWSTATE_RUN_FORECAST_H

#include "run/run.h"
#include "run/trace.h"

enum { MAX_FANS = 4, FORECAST_SEEDS = 12 };

/* It owns its runs. All zeros is empty. */
typedef struct WhatIf {
    int count;
    Run *origins[MAX_FANS];
    BotConfig bots[MAX_FANS];
    int seconds;   /* up to MAX_TRACE_SECONDS */
    uint64_t seed; /* the first; the others follow it */
    Run *branch;   /* that is being played, from origins[fan] */
    int fan;
} WhatIf;

/* Adds a copy of the run, for the bot to play. False if memory is short. */
bool what_if_add(WhatIf *what_if, const Run *run, const BotConfig *bot);
void what_if_clear(WhatIf *what_if);

/* About a megabyte. All zeros is empty. */
typedef struct Forecast {
    int count;                                                /* of fans: one for each origin */
    int seeds;                                                /* played so far */
    int64_t tick;                                             /* at which the traces begin */
    char script_error[sizeof(((ScriptOutput *)NULL)->error)]; /* the first; empty if none */
    Trace fans[MAX_FANS][FORECAST_SEEDS];
} Forecast;

/* Plays a few seconds more, toward the next seed of every origin. False if memory was short. A game
 * that ends holds its last values. */
bool forecast_step(Forecast *forecast, WhatIf *what_if);

/* All the seeds. False if memory was short. */
bool forecast_make(Forecast *forecast, WhatIf *what_if);

typedef struct Spread {
    float least;
    float mean;
    float most;
} Spread;

/* Over the seeds, of which there must be one. */
Spread forecast_spread(const Forecast *forecast, int fan, Signal signal, int second);

/* Where a signal has got to by then, on the mean of the seeds. For one that is going up and down
 * rather than somewhere, that is its mean over the last third of the time. */
float forecast_outcome(const Forecast *forecast, int fan, Signal signal, int second);

#endif
