/* What happened in the last attempt of an arcade run, as points of its course and in words. */
#ifndef FLOWSTATE_RUN_STORY_H
#define FLOWSTATE_RUN_STORY_H

#include "run/summary.h"

/* From one point of the course to a later one. They are the same if there was no such stretch. */
typedef struct Stretch {
    int from;
    int to;
} Stretch;

enum { STORY_LINES = 4 };

typedef struct Story {
    int first; /* the point at which the attempt began */
    Stretch
        eased; /* the greatest fall of the level, and its greatest rise, in a minute and a half */
    Stretch pushed;
    char lines[STORY_LINES][120]; /* of the easing, the push, the closest call and the skill */
} Story;

Story story_of(const Summary *summary, double full_health);

#endif
