/* The steps of an arcade tick, for src/game alone. */
#ifndef FLOWSTATE_GAME_ARCADE_ARCADE_H
#define FLOWSTATE_GAME_ARCADE_ARCADE_H

#include "game/steps.h"

/* What the level asks of the game in this tick, and where to say what happens. */
typedef struct ArcadeTick {
    Game *game;
    const fs_axes *axes;
    double multiplier;
    EventList *events;
} ArcadeTick;

static inline const EnemyKind *kind_of(const Game *game, const Enemy *enemy)
{
    return &game->rules->campaign.kinds[enemy->kind];
}

static inline int32_t ticks_of(double seconds)
{
    return (int32_t)(seconds * TICKS_PER_SECOND + 0.5);
}

static inline void announce(const ArcadeTick *turn, EventKind kind, Vector position)
{
    events_add(turn->events, (Event){.kind = kind, .position = position});
}

void arcade_start(Game *game);
__attribute__((noinline)) void arcade_tick(const ArcadeTick *turn, const Input *input);

/* waves.c */
void waves_advance(const ArcadeTick *turn);
void waves_begin(Game *game, int32_t number);
void waves_skip(const ArcadeTick *turn);
void field_clear(Game *game);

/* tutorial.c */
void tutorial_advance(const ArcadeTick *turn);

/* entrances.c. An enemy keeps the axes of its birth, so that nothing on screen ever changes with
 * the level. NULL if the arena is full. */
Enemy *enemy_enter(const ArcadeTick *turn, int kind, Vector position);
/* Alone or in formation, from outside the arena. Returns how many spawns that counts as. */
double enemies_arrive(const ArcadeTick *turn, int kind, double formation_share);

/* attacks.c */
void enemies_act(const ArcadeTick *turn);

/* harm.c */
void hazard_add(Game *game, Hazard hazard);
void bomb_add(Game *game, Vector position, float harm, int32_t born_tick);
void camping_punish(const ArcadeTick *turn);
void hazards_advance(const ArcadeTick *turn);
void enemies_touch(const ArcadeTick *turn);

/* rewards.c. The enemy has been hit; if it is dead, it has left the scene. */
void rewards_for_hit(const ArcadeTick *turn, const Enemy *enemy, double health_before, Event event);
void points_award(const ArcadeTick *turn, Event event);
void pickup_drop(const ArcadeTick *turn, Weapon gift, Vector position);
void pickups_advance(const ArcadeTick *turn);

/* ally.c */
void ally_advance(const ArcadeTick *turn, const Input *input);

#endif
