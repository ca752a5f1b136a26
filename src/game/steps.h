/* The steps of a tick, for game.c alone. */
#ifndef FLOWSTATE_GAME_STEPS_H
#define FLOWSTATE_GAME_STEPS_H

#include "game/game.h"

#define TICK_SECONDS (1.0 / TICKS_PER_SECOND)
/* Sums of sixtieths can fall short of a whole by a rounding error. */
#define TICK_TOLERANCE 1e-9
#define SLIVER_OF_HEALTH 0.001

/* What the level asks of the game in this tick, and where to say what happens. */
typedef struct Turn {
    Game *game;
    const fs_axes *axes;
    double multiplier;
    EventList *events;
} Turn;

/* An enemy walks in the tick of its birth too. */
static inline float enemy_age_s(const Game *game, const Enemy *enemy)
{
    return (float)(game->tick - enemy->born_tick + 1) / TICKS_PER_SECOND;
}

void player_place(Game *game);
/* At that share of the rules' speed. */
void player_move(Game *game, const Input *input, float haste);

/* Reloads, at that share of the rules' rate. Returns the input to fire by, or NULL to hold fire. */
const Input *weapon_order(Game *game, const Input *input, double haste);
/* The way that the player faces, turned by the assist if that is on. */
Vector weapon_direction(const Game *game);
void weapon_fire(Game *game, const Input *input, EventList *events);

void spawner_open(Game *game, const fs_axes *axes);
void spawner_advance(Game *game, const fs_axes *axes);

/* Returns a distance that no enemy is now within. */
float enemies_chase(Game *game, double speed);
/* The share of its whole walk that the enemy has yet to go, if the player stands still. */
float enemy_walk_left(const Game *game, const Enemy *enemy, double speed);
void contacts_resolve(Game *game, float least_distance, EventList *events);

void projectiles_fly(Game *game, const fs_axes *axes, double multiplier, EventList *events);

#endif
