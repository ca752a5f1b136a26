/* Plays a lesson's runs on several seeds, and holds its claims against them. */
#ifndef FLOWSTATE_LESSON_VERIFY_H
#define FLOWSTATE_LESSON_VERIFY_H

#include "lesson/lesson.h"

typedef struct ClaimResult {
    bool holds;
    char found[200]; /* the values, or a seed on which it fails */
} ClaimResult;

/* One for each claim. False only if memory was short. */
bool lesson_verify(const Lesson *lesson, ClaimResult *verdicts, Error *error);

#endif
