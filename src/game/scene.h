/* What is in the arena. Positions are centres; `previous` is the position a tick ago. */
#ifndef FLOWSTATE_GAME_SCENE_H
#define FLOWSTATE_GAME_SCENE_H

#include "game/rules.h"
#include "game/status.h"

#include <stddef.h>

typedef struct Player {
    Vector position;
    Vector previous;
    Vector facing; /* toward the last aim */
} Player;

typedef enum Attention {
    ATTENTION_NOT_DUE,
    ATTENTION_DUE, /* it has been the nearest enemy, and has not been hit */
    ATTENTION_PAID,
} Attention;

typedef enum Act {
    ACT_MOVING,
    ACT_SIGNALLING,
    ACT_DASHING,
    ACT_SPINNING, /* firing a spiral */
    ACT_ARRIVING, /* a boss, which can neither harm nor be harmed yet */
    ACT_COUNT
} Act;

enum { ARRIVAL_TICKS = 2 * TICKS_PER_SECOND };

typedef struct Enemy {
    Vector position;
    Vector previous;
    double health;
    float full_health;
    uint32_t id; /* the nth enemy of an attempt has the id n */
    Attention attention;
    int32_t due_tick;
    int32_t born_tick;
    float size;
    /* The rest is the arcade's. */
    uint8_t kind;
    bool health_is_in_shots;
    uint16_t attacks_made;
    uint16_t pack; /* its place among the packs, from 1; 0 if it came alone */
    uint8_t phase; /* of a boss, from 0 */
    bool is_armed; /* it has attacks */
    Act act;
    int32_t act_ticks; /* left */
    Attack attack;     /* that it is signalling */
    Vector aim;
    Vector velocity; /* a tick */
    float speed;
    struct {
        float speed;
        float harm;
        float complexity;
        float multiplier;
    } born;
} Enemy;

typedef enum ProjectileKind {
    PROJECTILE_PLAIN,
    PROJECTILE_HEAVY,
    PROJECTILE_SEEKER,
    /* These count for nothing in the player's accuracy. */
    PROJECTILE_EXTRA,
    PROJECTILE_ALLYS,
    PROJECTILE_SHARD,
    PROJECTILE_MINE,
    PROJECTILE_KIND_COUNT
} ProjectileKind;

typedef struct Projectile {
    Vector position;
    Vector previous;
    Vector direction;
    ProjectileKind kind;
    /* The rest is the arcade's. */
    float power;       /* in shots; what a kill does not use of it goes on to the next enemy */
    uint32_t last_hit; /* that enemy's id, or 0 */
    int16_t ticks_left;
    uint8_t pierces; /* hits that will cost it no power */
    uint8_t bounces;
} Projectile;

/* An enemy's shot, or the mark of a bomb that is about to burst. */
typedef struct Hazard {
    Vector position;
    Vector velocity; /* a tick */
    float radius;
    float harm;
    int32_t fuse_ticks;
    int32_t fuse_length; /* 0 for a shot */
    int32_t born_tick;   /* of the enemy that made it */
} Hazard;

typedef struct Pickup {
    Vector position;
    Weapon gift; /* WEAPON_PLAIN is a health pack */
    int32_t ticks_left;
} Pickup;

typedef struct Scene {
    Player player;
    Enemy *enemies; /* oldest first */
    int enemy_count;
    Projectile *projectiles;
    int projectile_count;
    Hazard *hazards;
    int hazard_count;
    Pickup *pickups;
    int pickup_count;
    Status status;
} Scene;

/* NULL if there is none. */
static inline const Enemy *scene_nearest_enemy(const Scene *scene, Vector point)
{
    const Enemy *nearest = NULL;
    float least = INFINITY;
    for (int i = 0; i < scene->enemy_count; i++) {
        const Vector gap = vector_subtract(scene->enemies[i].position, point);
        if (vector_dot(gap, gap) < least) {
            least = vector_dot(gap, gap);
            nearest = &scene->enemies[i];
        }
    }
    return nearest;
}

static inline bool is_in_arena(const Rules *rules, Vector point)
{
    return point.x >= 0 && point.x <= (float)rules->arena.width && point.y >= 0 &&
           point.y <= (float)rules->arena.height;
}

/* The nearest point that is that far from every wall. */
static inline Vector inside_arena(const Rules *rules, Vector point, float margin)
{
    return (Vector){clamp(point.x, margin, (float)rules->arena.width - margin),
                    clamp(point.y, margin, (float)rules->arena.height - margin)};
}

/* NULL if there is none. */
static inline const Enemy *scene_boss(const Scene *scene, const Rules *rules)
{
    for (int i = 0; i < scene->enemy_count; i++) {
        if (is_boss(&rules->campaign.kinds[scene->enemies[i].kind])) {
            return &scene->enemies[i];
        }
    }
    return NULL;
}

/* Which of the settings the arcade is in, from 0. Each boss that falls brings the next. */
static inline int setting_of_act(const Rules *rules, const Status *status)
{
    return status->period >= PERIOD_TUTORIAL
               ? 0
               : campaign_wave(&rules->campaign, status->wave)->act % ACT_SETTINGS;
}

/* What a kill's points are multiplied by. */
static inline int32_t combo_of(const Rules *rules, const Status *status)
{
    const int32_t combo = 1 + status->streak / rules->combo.kills_a_step;
    return combo < rules->combo.most ? combo : rules->combo.most;
}

/* An enemy's health as the player sees it: in shots, or in 255ths if it takes more than that. */
typedef struct Shots {
    uint8_t left;
    uint8_t in_all;
} Shots;

#define LEAST_SHOWN_DAMAGE 1e-20F

static inline Shots shots_to_kill(const Enemy *enemy, float damage)
{
    const float shot =
        clamp(enemy->health_is_in_shots ? 1 : damage, enemy->full_health / UINT8_MAX, INFINITY);
    const float per_health = 0.99999F / clamp(shot, LEAST_SHOWN_DAMAGE, INFINITY);
    return (Shots){(uint8_t)(1 + (float)enemy->health * per_health),
                   (uint8_t)(1 + enemy->full_health * per_health)};
}

#endif
