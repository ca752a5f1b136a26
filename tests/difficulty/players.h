/* Players who are no more than a curve: their chance of clearing a threat falls with the level. */
#ifndef FLOWSTATE_TESTS_DIFFICULTY_PLAYERS_H
#define FLOWSTATE_TESTS_DIFFICULTY_PLAYERS_H

#include "game/random.h"
#include "testing.h"

#include <flowstate/difficulty.h>

typedef enum Shape {
    SHAPE_LOGISTIC,
    SHAPE_NORMAL,
    SHAPE_GUMBEL,
    SHAPE_RAMP,
    SHAPE_LAPSING, /* logistic, between 10% and 95% */
    SHAPE_COUNT
} Shape;

/* At the ideal level each has a chance of 0.85, and the steepness of a logistic of that slope. */
typedef struct Curve {
    Shape shape;
    double slope;
} Curve;

static inline double chance_of(Curve curve, double ideal, double level)
{
    const double gain = curve.slope * 0.85 * 0.15 * (ideal - level);
    switch (curve.shape) {
    case SHAPE_LOGISTIC:
        return 1 / (1 + exp(-1.7346 - gain / 0.1275));
    case SHAPE_NORMAL:
        return erfc(-(1.0364 + gain / 0.2332) / sqrt(2)) / 2;
    case SHAPE_GUMBEL:
        return 1 - exp(-exp(0.6403 + gain / 0.2846));
    case SHAPE_RAMP:
        return fmin(fmax(0.85 + gain, 0), 1);
    default:
        return 0.1 + 0.85 / (1 + exp(-2.0149 - gain / 0.0882));
    }
}

static inline fs_difficulty *create_in(fs_mode mode, fs_difficulty_config config)
{
    config.mode = mode;
    fs_difficulty *difficulty = fs_difficulty_create(&config);
    assert_non_null(difficulty);
    return difficulty;
}

static inline double level_of(const fs_difficulty *difficulty)
{
    return fs_difficulty_signals(difficulty)->level;
}

/* One threat, and then a second. */
static inline void meet(fs_difficulty *difficulty, bool cleared)
{
    fs_difficulty_report(
        difficulty, (fs_event){.kind = cleared ? FS_EVENT_THREAT_CLEARED : FS_EVENT_THREAT_LANDED});
    fs_difficulty_advance(difficulty, 1);
}

static inline void play_one(fs_difficulty *difficulty, Curve curve, double ideal, Random *random)
{
    meet(difficulty, (double)random_unit(random) < chance_of(curve, ideal, level_of(difficulty)));
}

#endif
