/* A setup's runs as they are played side by side, on one seed. */
#ifndef FLOWSTATE_LESSON_RUNS_H
#define FLOWSTATE_LESSON_RUNS_H

#include "lesson/setup.h"
#include "run/track.h"

/* All zeros is empty. */
typedef struct LessonRuns {
    const Setup *setup;
    int count;
    bool has_person; /* in the first run */
    Track *tracks[MAX_FANS];
    Trace traces[MAX_FANS];
} LessonRuns;

/* Replaces what it held. There are settings for each run that the setup shows. */
bool lesson_runs_build(LessonRuns *runs, const Setup *setup, const Settings *settings,
                       uint64_t seed, bool has_person, Error *error);
void lesson_runs_clear(LessonRuns *runs);

bool lesson_runs_are_over(const LessonRuns *runs);
void lesson_runs_advance(LessonRuns *runs, Input person);

/* The bots play on by so many ticks. A person's run stays where they left it. False once the bots
 * are at the end. */
bool lesson_runs_play_bots(LessonRuns *runs, int ticks);

/* Of the run that is furthest on. */
int64_t lesson_runs_tick(const LessonRuns *runs);

#endif
