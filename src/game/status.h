/* How an arcade game stands. Under the classic rules it is all zeros. */
#ifndef FLOWSTATE_GAME_STATUS_H
#define FLOWSTATE_GAME_STATUS_H

#include "game/vector.h"

#include <stdbool.h>
#include <stdint.h>

typedef enum Period {
    PERIOD_REST, /* before the wave */
    PERIOD_FIGHT,
    PERIOD_WON, /* skipping the wave goes on into endless play */
    PERIOD_LOST,
    PERIOD_TUTORIAL,
    PERIOD_TRAINING,
    PERIOD_COUNT
} Period;

typedef enum TutorialStep {
    TUTORIAL_MOVE,
    TUTORIAL_SHOOT,
    TUTORIAL_DODGE,
    TUTORIAL_COLLECT,
    TUTORIAL_STEP_COUNT
} TutorialStep;

typedef enum Weapon {
    WEAPON_PLAIN,
    WEAPON_SPREAD,
    WEAPON_HEAVY,
    WEAPON_SEEKER,
    WEAPON_COUNT
} Weapon;

/* Each `_ticks` is how many are left. */
typedef struct Status {
    Period period;
    int32_t period_age; /* in ticks */
    int32_t wave;       /* from 1; in the tutorial, the TutorialStep */
    float progress;     /* through the wave, or the boss's health, from 0 to 1 */
    float health;
    int32_t lives;  /* this one included */
    int32_t streak; /* kills, halved by a hit */
    Weapon weapon;
    int32_t weapon_ticks;
    int32_t safe_ticks;
    int32_t stop_ticks; /* while all but the player stands still, so that a blow is felt */
    int32_t ally_ticks;
    int32_t ally_wait_ticks;
    Vector ally;
} Status;

static inline bool game_has_ended(const Status *status)
{
    return status->period == PERIOD_WON || status->period == PERIOD_LOST;
}

/* NULL for a value out of range. */
const char *period_name(int period);
const char *weapon_name(int weapon);

#endif
