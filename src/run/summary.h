/* Figures for a whole run, restarts and all, gathered from its frames. */
#ifndef FLOWSTATE_RUN_SUMMARY_H
#define FLOWSTATE_RUN_SUMMARY_H

#include "run/frame.h"

/* All zeros is empty. */
typedef struct Summary {
    Totals totals;
    int64_t steps;
    double mean_level_so_far;
    int64_t steps_in_state[FS_STATE_COUNT]; /* from the first outcome on */
} Summary;

void summary_add(Summary *summary, const Frame *frame);

/* The mean over the steps; for a run too short to have any, the last frame's level. */
double summary_mean_level(const Summary *summary, const Frame *last);

/* "person", or the bot's name. */
const char *pilot_name(const Frame *frame);

#endif
