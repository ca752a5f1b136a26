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

typedef enum Act { ACT_MOVING, ACT_SIGNALLING, ACT_DASHING, ACT_COUNT } Act;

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
    Act act;
    int32_t act_ticks; /* left */
    Attack attack;     /* that it is signalling */
    Vector aim;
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
    PROJECTILE_KIND_COUNT
} ProjectileKind;

typedef struct Projectile {
    Vector position;
    Vector previous;
    Vector direction;
    ProjectileKind kind;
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
