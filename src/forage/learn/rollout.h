/* A round's experience: each of several actors plays some steps, from the start of an episode. */
#ifndef FLOWSTATE_FORAGE_LEARN_ROLLOUT_H
#define FLOWSTATE_FORAGE_LEARN_ROLLOUT_H

#include "common/error.h"
#include "forage/learn/objective.h"

/* Sums over finished episodes. */
typedef struct EpisodeTotals {
    int episodes;
    int solved;
    int changes;
    float reward;
} EpisodeTotals;

void marks_add(EpisodeTotals *totals, EpisodeTotals more);

typedef struct Rollout {
    int count;
    Experience *samples;
    float *observations;
    EpisodeTotals *totals; /* one for each actor */
} Rollout;

/* False if memory is short. Whatever the result, end with rollout_close. */
bool rollout_open(Rollout *rollout, const Dimensions *shape, const PpoConfig *config);
void rollout_close(Rollout *rollout);

typedef struct Outing {
    const Environment *environment;
    const Agent *agent;
    const PpoConfig *config;
    uint64_t seed;
    int threads;
} Outing;

bool rollout_gather(Rollout *rollout, const Outing *outing, EpisodeTotals *totals, Error *error);

/* Generalised advantage estimation over one actor's steps. `next_value` is of the state after them.
 */
void advantages_estimate(Experience *samples, int count, float next_value, const PpoConfig *config);

#endif
