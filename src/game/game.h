/* The shooter. It knows no clock, file or window, and allocates nothing. */
#ifndef FLOWSTATE_GAME_GAME_H
#define FLOWSTATE_GAME_GAME_H

#include "game/arcade/state.h"
#include "game/events.h"
#include "game/input.h"
#include "game/random.h"
#include "game/scene.h"

#include <flowstate/difficulty.h>

/* About two megabytes, and it points into itself: keep it on the heap, and copy it with game_copy.
 */
typedef struct Game {
    const Rules *rules;
    Scene scene;
    int32_t tick;
    Random spawns;
    double enemies_due;
    uint32_t enemies_born;
    double reload_ticks;
    Input kept_press; /* a press that came while the weapon was not ready */
    Random drops;
    Random offers;
    ArcadeState arcade;
    Pickup pickup_store[MAX_PICKUPS];
    Enemy enemy_store[MAX_ENEMIES];
    Projectile projectile_store[MAX_PROJECTILES];
    Hazard hazard_store[MAX_HAZARDS];
} Game;

/* Starts, or starts again. The rules must outlive the game. */
void game_start(Game *game, const Rules *rules, const fs_axes *axes, uint64_t seed);

/* Leaves what is on screen, and draws what is yet to come from another seed. */
void game_reseed(Game *game, uint64_t seed);

void game_copy(Game *copy, const Game *game, const Rules *rules_of_copy);

/* In the next tick. After the ending, this goes on into endless play. */
void game_skip_wave(Game *game);

/* Advances by 1 / TICKS_PER_SECOND and replaces `events`. A kill scores rules times multiplier. */
void game_tick(Game *game, const Input *input, const fs_axes *axes, double multiplier,
               EventList *events);

#endif
