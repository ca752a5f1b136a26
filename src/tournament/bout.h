/* One bot's run under one mode, and how well the mode did. */
#ifndef FLOWSTATE_TOURNAMENT_BOUT_H
#define FLOWSTATE_TOURNAMENT_BOUT_H

#include "tournament/entries.h"
#include "tournament/population.h"

#define NEAR_IDEAL 0.5 /* levels */

typedef enum Measure {
    MEASURE_ERROR,   /* the mean distance from the ideal level */
    MEASURE_SETTLE,  /* seconds until it first came near; all of them if it never did */
    MEASURE_RECOVER, /* the same from a swap of seats; NaN if there was none */
    MEASURE_TRAVEL,  /* levels a minute */
    MEASURE_CLEARED, /* the share of outcomes; NaN if there were none, as for the states */
    MEASURE_DEATH_RUN,
    MEASURE_FIRST_STATE, /* the share of the time in each flow state */
    /* The error again, for the bots of one family; NaN for the others. */
    MEASURE_DIRECT_ERROR = MEASURE_FIRST_STATE + FS_STATE_COUNT,
    MEASURE_POINTER_ERROR, /* the family that nothing is tuned on */
    MEASURE_COUNT
} Measure;

enum { BOUT_SLICES = 60 };

typedef struct Bout {
    double measures[MEASURE_COUNT];
    float levels[BOUT_SLICES]; /* the means over equal slices of the run */
    float errors[BOUT_SLICES];
    char *script_error; /* NULL, or why the bout was given up; for the caller to free */
} Bout;

static inline bool measure_is_state(Measure measure)
{
    return measure >= MEASURE_FIRST_STATE && measure < MEASURE_DIRECT_ERROR;
}

/* As a column of CSV or a key of JSON. */
const char *measure_name(Measure measure);

/* It is the run that `sim` plays for the same bot, constants and seed. The terms' seconds must give
 * every slice a step. False if memory is short. */
bool bout_play(Bout *bout, const Terms *terms, const Entry *entry, const Contestant *contestant,
               uint64_t seed);

/* The same a slice at a time. NULL if memory is short. */
typedef struct Referee Referee;
Referee *referee_create(Bout *bout, const Terms *terms, const Entry *entry,
                        const Contestant *contestant, uint64_t seed);
void referee_destroy(Referee *referee);

/* False once the bout is complete. */
bool referee_step(Referee *referee);

#endif
