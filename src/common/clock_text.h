#ifndef FLOWSTATE_COMMON_CLOCK_TEXT_H
#define FLOWSTATE_COMMON_CLOCK_TEXT_H

#include <stdio.h>

typedef struct ClockText {
    char text[32];
} ClockText;

/* Whole minutes and seconds, as in "12:05". */
static inline ClockText clock_text(double seconds)
{
    const long long whole = (long long)seconds;
    ClockText clock;
    snprintf(clock.text, sizeof clock.text, "%lld:%02d", whole / 60, (int)(whole % 60));
    return clock;
}

#endif
