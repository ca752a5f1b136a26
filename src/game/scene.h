/* What is in the arena. Positions are centres; `previous` is the position a tick ago. */
#ifndef FLOWSTATE_GAME_SCENE_H
#define FLOWSTATE_GAME_SCENE_H

#include "game/rules.h"
#include "game/vector.h"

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

typedef struct Enemy {
    Vector position;
    Vector previous;
    double health;
    float full_health;
    uint32_t id; /* the nth enemy of an attempt has the id n */
    Attention attention;
    int32_t due_tick;
    int32_t born_tick;
} Enemy;

typedef struct Projectile {
    Vector position;
    Vector previous;
    Vector direction;
} Projectile;

typedef struct Scene {
    Player player;
    Enemy *enemies; /* oldest first */
    int enemy_count;
    Projectile *projectiles;
    int projectile_count;
} Scene;

/* An enemy's health as the player sees it: in shots, or in 255ths if it takes more than that. */
typedef struct Shots {
    uint8_t left;
    uint8_t in_all;
} Shots;

#define LEAST_SHOWN_DAMAGE 1e-20F

static inline Shots shots_to_kill(const Enemy *enemy, float damage)
{
    const float shot = clamp(damage, enemy->full_health / UINT8_MAX, INFINITY);
    const float per_health = 0.99999F / clamp(shot, LEAST_SHOWN_DAMAGE, INFINITY);
    return (Shots){(uint8_t)(1 + (float)enemy->health * per_health),
                   (uint8_t)(1 + enemy->full_health * per_health)};
}

#endif
