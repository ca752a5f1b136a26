#include "platform/clock.h"

#include <time.h>

static uint64_t read_ns(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}

double clock_steady_s(void)
{
    return (double)read_ns(CLOCK_MONOTONIC) / 1e9;
}

uint64_t clock_calendar_ns(void)
{
    return read_ns(CLOCK_REALTIME);
}

struct tm clock_local_time(time_t moment)
{
    struct tm calendar = {0};
#ifdef _WIN32
    localtime_s(&calendar, &moment);
#else
    localtime_r(&moment, &calendar);
#endif
    return calendar;
}
