#ifndef FLOWSTATE_PLATFORM_CLOCK_H
#define FLOWSTATE_PLATFORM_CLOCK_H

#include <stdint.h>
#include <time.h>

/* From some moment in the past. Setting the computer's clock does not move it. */
double clock_steady_s(void);

/* Since 1970. */
uint64_t clock_calendar_ns(void);

struct tm clock_local_time(time_t moment);

#endif
