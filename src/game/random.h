/* Seeded random numbers (SplitMix64). Each purpose draws from its own stream, so that no purpose
 * can change what another sees. */
#ifndef FLOWSTATE_GAME_RANDOM_H
#define FLOWSTATE_GAME_RANDOM_H

#include <stdint.h>

typedef enum Stream {
    STREAM_SPAWNS,
    STREAM_BOT,
    STREAM_COSMETICS,
    STREAM_SCORED_BOTS,
    STREAM_TUNING_BOTS,
    STREAM_SEARCH,
    STREAM_DROPS,
    STREAM_NEW_LEVELS,
    STREAM_BALANCING,
    STREAM_JUDGING,
    STREAM_LEARNING,
    STREAM_OFFERS
} Stream;

typedef struct Random {
    uint64_t state;
} Random;

static inline uint64_t random_bits(Random *random)
{
    random->state += UINT64_C(0x9E3779B97F4A7C15);
    uint64_t bits = random->state;
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94D049BB133111EB);
    return bits ^ (bits >> 31);
}

static inline Random random_stream(uint64_t seed, Stream stream)
{
    Random random = {seed};
    random.state = random_bits(&random) + (uint64_t)stream;
    random.state = random_bits(&random);
    return random;
}

/* Uniform in [0, 1). */
static inline float random_unit(Random *random)
{
    return (float)(random_bits(random) >> 40) * 0x1p-24F;
}

/* Uniform from 0 to count - 1. */
static inline int random_below(Random *random, int count)
{
    return (int)((random_bits(random) >> 32) * (uint64_t)count >> 32);
}

/* Bell-shaped, with mean 0 and deviation 1: the sum of four uniform numbers. */
static inline float random_bell(Random *random)
{
    const uint64_t bits = random_bits(random);
    const uint64_t sum =
        (bits & 0xFFFF) + (bits >> 16 & 0xFFFF) + (bits >> 32 & 0xFFFF) + (bits >> 48);
    return ((float)sum / 0xFFFF - 2) * 1.7320508F;
}

#endif
