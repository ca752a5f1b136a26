/* The steps of an arcade tick, for src/game alone. */
#ifndef FLOWSTATE_GAME_ARCADE_ARCADE_H
#define FLOWSTATE_GAME_ARCADE_ARCADE_H

#include "game/steps.h"

static inline const EnemyKind *kind_of(const Game *game, const Enemy *enemy)
{
    return &game->rules->campaign.kinds[enemy->kind];
}

static inline int32_t ticks_of(double seconds)
{
    return (int32_t)(seconds * TICKS_PER_SECOND + 0.5);
}

static inline void announce(const Turn *turn, EventKind kind, Vector position)
{
    events_add(turn->events, (Event){.kind = kind, .position = position});
}

static inline const Wave *present_wave(const Game *game)
{
    static const Wave practice = {
        .boss = NO_KIND, .swarm = NO_KIND, .mix = NO_KIND, .crowd = 1, .toughness = 1, .haste = 1};
    const Status *status = &game->scene.status;
    return status->period >= PERIOD_TUTORIAL ? &practice
                                             : campaign_wave(&game->rules->campaign, status->wave);
}

static inline Nearby enemies_near(const Game *game, Vector point, float reach)
{
    return crowd_near(&game->arcade.crowd, &game->scene, point, reach);
}

/* Nothing harms what the player cannot see yet. */
static inline bool can_be_hit(const Game *game, const Enemy *enemy)
{
    return enemy->act != ACT_ARRIVING &&
           vector_is_within(inside_arena(game->rules, enemy->position, 0), enemy->position,
                            enemy->size / 2);
}

typedef enum Cause {
    CAUSE_SHOT,
    CAUSE_POWER,
    CAUSE_HELP, /* the ally or the last stand, whose kills say nothing of how well the player does
                 */
} Cause;

void arcade_start(Game *game);
__attribute__((noinline)) void arcade_tick(const Turn *turn, const Input *input);

/* waves.c */
void waves_advance(const Turn *turn, const Input *input);
void waves_begin(Game *game, int32_t number);
void waves_skip(const Turn *turn);
void field_clear(Game *game);

/* choice.c */
void choice_offer(const Turn *turn);
void choice_advance(const Turn *turn, const Input *input);
/* Takes the card that is nearest to the player. */
void choice_force(const Turn *turn);
/* For a game that begins at a later wave. */
void choice_make_up_for(Game *game, int32_t waves);

/* tutorial.c */
void tutorial_advance(const Turn *turn);

/* entrances.c. An enemy keeps the axes of its birth, so that nothing on screen ever changes with
 * the level. NULL if the arena is full. */
Enemy *enemy_enter(const Turn *turn, int kind, Vector position);
/* Alone, in formation or as a pack, from outside the arena. Returns how many spawns that counts as.
 */
double enemies_arrive(const Turn *turn, int kind, double formation_share);
/* Packs of the wave's swarm, from all sides at once. Returns the same. */
double surge_arrive(const Turn *turn);

/* gaits.c. It needs the crowd's index. */
void enemies_steer(Game *game);

/* attacks.c */
void enemy_act(const Turn *turn, Enemy *enemy);

/* harm.c */
void hazard_add(Game *game, Hazard hazard);
void bomb_add(Game *game, Vector position, float harm, int32_t born_tick);
void hazards_advance(const Turn *turn);
void enemies_touch(const Turn *turn);

enum { BOMB_FUSE_TICKS = 78 };

/* ruts.c */
void ruts_punish(const Turn *turn);

/* ship.c */
void ship_move(const Turn *turn, const Input *input);

/* gun.c */
void gun_fire(const Turn *turn, const Input *input);
/* With the rules' range, unless it has ticks_left of its own. */
void shot_add(Game *game, Projectile shot);
void shots_fly(const Turn *turn);

/* powers.c */
void blast_add(Game *game, Vector position, float radius, float power);
/* At once. The event has its kind, its position and its size. */
void blast_now(const Turn *turn, Event event, float power, Cause cause);
void arc_leap(const Turn *turn, const Enemy *from);
void powers_advance(const Turn *turn);

/* wounds.c. A dead enemy has no health, and stays in the scene until the end of the tick. */
void enemy_wound(const Turn *turn, Enemy *enemy, float power, Vector direction, Cause cause);
/* It has reached the player, or been thrown off by a hurt, and earns nothing. */
void enemy_crash(const Turn *turn, Enemy *enemy);
void dead_remove(Game *game);

/* rewards.c. The event is of a kill, or of a plate. */
void rewards_pay(const Turn *turn, const Enemy *enemy, Event event);
void points_award(const Turn *turn, Event event);
void pickup_drop(const Turn *turn, Weapon gift, Vector position);
void pickups_advance(const Turn *turn);

/* ally.c */
void ally_advance(const Turn *turn, const Input *input);

#endif
