/* The game's constants. Lengths are in the arena's pixels; the settings table has the defaults. */
#ifndef FLOWSTATE_GAME_RULES_H
#define FLOWSTATE_GAME_RULES_H

#include "game/campaign.h"

enum {
    TICKS_PER_SECOND = 60,
    MAX_ENEMIES = 20000,    /* spawning waits at this many */
    MAX_PROJECTILES = 1024, /* and firing at this many */
    /* The arcade's. */
    MAX_ARCADE_ENEMIES = 256,
    MAX_HAZARDS = 600,
    MAX_PICKUPS = 24,
};

#define DASH_SPEED 430.0F
#define DASH_SECONDS 0.75
#define LOW_HEALTH 0.25F /* of the whole */

typedef enum Practice {
    PRACTICE_OFF,
    PRACTICE_TUTORIAL,
    PRACTICE_TRAINING,
    PRACTICE_COUNT
} Practice;

typedef struct Rules {
    struct {
        double width;
        double height;
    } arena;
    struct {
        double size;
        double start_x; /* of the top left corner */
        double start_y;
        double speed;     /* a second */
        double fire_rate; /* shots a second */
        double health;
        int32_t lives;
        double safe_s;
        double life_every; /* points */
        double dash_wait_s;
        double stand_every; /* threats */
    } player;
    struct {
        double width;
        double length;
        double speed;
        double range;
    } projectile;
    struct {
        double size;
        double score; /* for a kill, at a multiplier of 1 */
        int32_t opening_count;
        bool dither_health;
    } enemy;
    struct {
        bool enabled; /* this makes it the arcade */
        bool endless;
        int32_t first;
        double rest_s;
        double still_s;
        Practice practice;
        int32_t training_kind; /* from 1; 0 is any */
    } waves;
    struct {
        bool enabled;
        double choice_s;
        double grace_s;
    } upgrades;
    struct {
        double health_share;
        double health;
        double weapon_share;
        double weapon_s;
        double last_s;
    } drops;
    struct {
        int32_t kills_a_step;
        int32_t most;
    } combo;
    struct {
        bool aim;
        bool invincible;
        int32_t game_speed; /* percent */
        bool ally;
        double ally_s;
        double ally_wait_s;
        bool auto_fire;
    } assist;
    Campaign campaign;
} Rules;

#endif
