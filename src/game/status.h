/* How an arcade game stands. Under the classic rules it is all zeros. */
#ifndef FLOWSTATE_GAME_STATUS_H
#define FLOWSTATE_GAME_STATUS_H

#include "game/upgrades.h"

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
    TUTORIAL_DASH,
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
    float progress;     /* through the wave, the boss's health or taking a card, from 0 to 1 */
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
    int32_t dash_ticks;
    int32_t dash_wait_ticks;
    int32_t shield_wait_ticks;
    int32_t surge_ticks;    /* from its warning until it has closed in */
    int32_t grace_ticks;    /* in which the level may not rise, since an upgrade is new */
    float stand;            /* the charge of the last stand, from 0 to 1 */
    uint8_t spin;           /* of the blades, in 256ths of a turn */
    bool is_choosing;       /* among the offers, at the start of a rest */
    uint8_t offers[OFFERS]; /* each an Upgrade */
    uint8_t ranks[UPGRADE_COUNT];
} Status;

static inline bool game_has_ended(const Status *status)
{
    return status->period == PERIOD_WON || status->period == PERIOD_LOST;
}

enum { SURGE_TICKS = 6 * TICKS_PER_SECOND, SURGE_WARNING_TICKS = 80 };

/* With what a power-up adds. */
static inline int rank_of(const Status *status, Upgrade upgrade)
{
    const bool is_boosted = (upgrade == UPGRADE_FORK && status->weapon == WEAPON_SPREAD) ||
                            (upgrade == UPGRADE_HEAVY && status->weapon == WEAPON_HEAVY) ||
                            (upgrade == UPGRADE_SEEKER && status->weapon == WEAPON_SEEKER);
    return status->ranks[upgrade] + is_boosted;
}

static inline int32_t dash_wait_ticks_of(const Rules *rules, const Status *status)
{
    return (int32_t)(rules->player.dash_wait_s * TICKS_PER_SECOND /
                     (1 + 0.5 * status->ranks[UPGRADE_THRUSTERS]));
}

static inline bool has_shield(const Status *status)
{
    return status->ranks[UPGRADE_SHIELD] > 0 && status->shield_wait_ticks == 0;
}

static inline float frost_radius(const Status *status)
{
    const int rank = status->ranks[UPGRADE_FROST];
    return rank > 0 ? 85 + 20 * (float)rank : 0;
}

static inline int blade_count(const Status *status)
{
    const int rank = status->ranks[UPGRADE_BLADES];
    return rank > 0 ? 1 + rank : 0;
}

/* From the player's centre. */
static inline Vector blade_offset(const Status *status, int blade)
{
    const float turns = (float)status->spin / 256 + (float)blade / (float)blade_count(status);
    return vector_turned((Vector){58, 0}, FULL_TURN * turns);
}

/* NULL for a value out of range. */
const char *period_name(int period);
const char *weapon_name(int weapon);

#endif
