#include "app/launch.h"

#include "game/random.h"
#include "platform/clock.h"

#include <inttypes.h>
#include <unistd.h>

enum { DRAWN_SEEDS = 1000000 }; /* few enough digits to read off a projector */
enum { LINGER_TICKS = 5 * TICKS_PER_SECOND, LEAST_TICKS_TO_LINGER = 20 * TICKS_PER_SECOND };

uint64_t random_from_clock(void)
{
    Random random = {clock_calendar_ns() + ((uint64_t)getpid() << 32)};
    return random_bits(&random);
}

uint64_t launch_seed(const Launch *launch)
{
    if (launch->has_seed) {
        return launch->seed;
    }
    const uint64_t seed = random_from_clock() % DRAWN_SEEDS;
    fprintf(stderr, "flowstate: seed %" PRIu64 "\n", seed);
    return seed;
}

/* A timed run must end by itself, and a short trial should not be kept waiting. */
Linger linger_after(const Settings *settings, int64_t ticks)
{
    return settings->video.paced && ticks >= LEAST_TICKS_TO_LINGER ? LINGER_TICKS : 0;
}
