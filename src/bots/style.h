/* How a bot likes to play, whatever its skill. */
#ifndef FLOWSTATE_BOTS_STYLE_H
#define FLOWSTATE_BOTS_STYLE_H

#include "game/vector.h"

#include <stdbool.h>

typedef enum BotStyle {
    STYLE_BALANCED,
    STYLE_CAMPER,
    STYLE_KITER,
    STYLE_SPRAYER,
    STYLE_COUNT
} BotStyle;

/* Distances are in the arena's pixels. */
typedef struct Habits {
    Vector home;           /* where it goes when it feels safe, as shares of the arena */
    float safe_distance;   /* it goes home while every enemy is farther than this */
    float danger_distance; /* and may dodge one that is nearer than this */
    float dodging_boost;   /* the share of the trait's shortfall from 1 that is made up */
    float range;           /* it holds its fire at an enemy beyond this */
    float aim_error_factor;
    bool holds_fire;
} Habits;

/* NULL for a value out of range. */
const char *style_name(int style);

const Habits *style_habits(BotStyle style);

#endif
