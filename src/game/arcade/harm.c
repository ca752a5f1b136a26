/* Shots, bombs and bodies that reach the player, and what that costs. */
#include "game/arcade/arcade.h"

#define HURT_BOX 0.7F /* of the player's size: a graze that looks like a miss is one */
#define NEW_LIFE_SAFE_S 2.5
#define BOMB_RADIUS 52.0F
#define BOMB_FUSE_S 1.3
#define CAMP_RADIUS 36.0F
#define CAMP_BOMB_HARM 16.0
#define CAMP_BOMBS_APART_S 2.5

enum { HURT_STOP_TICKS = 5, LIFE_STOP_TICKS = 24 };

void hazard_add(Game *game, Hazard hazard)
{
    if (game->scene.hazard_count < MAX_HAZARDS) {
        game->scene.hazards[game->scene.hazard_count++] = hazard;
    }
}

void bomb_add(Game *game, Vector position, float harm, int32_t born_tick)
{
    hazard_add(game, (Hazard){.position = position,
                              .radius = BOMB_RADIUS,
                              .harm = harm,
                              .fuse_ticks = ticks_of(BOMB_FUSE_S),
                              .fuse_length = ticks_of(BOMB_FUSE_S),
                              .born_tick = born_tick});
}

/* Punishes a player who stays in one place. Without this, an adaptive game would ease until
 * standing in a corner was enough to win. */
void camping_punish(const ArcadeTick *turn)
{
    Game *game = turn->game;
    ArcadeState *state = &game->arcade;
    const Vector player = game->scene.player.position;
    if (vector_length(vector_subtract(player, state->camp)) > CAMP_RADIUS) {
        state->camp = player;
        state->camp_ticks = 0;
    }
    const int32_t overstay = ++state->camp_ticks - ticks_of(game->rules->waves.still_s);
    if (overstay >= 0 && overstay % ticks_of(CAMP_BOMBS_APART_S) == 0) {
        bomb_add(game, player, (float)(CAMP_BOMB_HARM * turn->axes->enemy_damage), game->tick);
        announce(turn, EVENT_CAMPED, player);
    }
}

static void lose_life(const ArcadeTick *turn)
{
    Game *game = turn->game;
    Status *status = &game->scene.status;
    announce(turn, EVENT_LIFE_LOST, game->scene.player.position);
    status->streak = status->weapon_ticks = 0;
    if (--status->lives == 0) {
        status->health = 0;
        status->period = PERIOD_LOST;
        status->period_age = 0;
        announce(turn, EVENT_LOST, game->scene.player.position);
        return;
    }
    status->health = (float)game->rules->player.health;
    status->safe_ticks = ticks_of(fmax(NEW_LIFE_SAFE_S, game->rules->player.safe_s));
    status->stop_ticks = LIFE_STOP_TICKS;
}

/* The event has the harm, and what is known of its cause. */
static void hurt(const ArcadeTick *turn, Event event)
{
    Game *game = turn->game;
    Status *status = &game->scene.status;
    if (status->safe_ticks > 0 || game_has_ended(status)) {
        return;
    }
    event.kind = EVENT_HURT;
    event.position = game->scene.player.position;
    events_add(turn->events, event);
    status->streak /= 2;
    status->safe_ticks = ticks_of(game->rules->player.safe_s);
    status->stop_ticks = HURT_STOP_TICKS;
    const bool is_practice = status->period == PERIOD_TUTORIAL || status->period == PERIOD_TRAINING;
    status->health -= game->rules->assist.invincible ? 0 : event.harm;
    if (status->health <= 0 && is_practice) {
        status->health = (float)game->rules->player.health;
    } else if (status->health <= 0) {
        lose_life(turn);
    }
}

static float hurt_radius(const Rules *rules)
{
    return (float)rules->player.size / 2 * HURT_BOX;
}

static bool is_far_outside(const Rules *rules, Vector point)
{
    return point.x < -20 || point.x > (float)rules->arena.width + 20 || point.y < -20 ||
           point.y > (float)rules->arena.height + 20;
}

/* Returns false if the hazard is gone after this tick. */
static bool advance_hazard(const ArcadeTick *turn, Hazard *hazard)
{
    const Game *game = turn->game;
    const bool is_bomb = hazard->fuse_length > 0;
    hazard->position = vector_add(hazard->position, hazard->velocity);
    if (is_bomb && --hazard->fuse_ticks > 0) {
        return true;
    }
    if (is_bomb) {
        announce(turn, EVENT_BLAST, hazard->position);
    }
    const Vector gap = vector_subtract(game->scene.player.position, hazard->position);
    const float reach = hazard->radius + (is_bomb ? 0 : hurt_radius(game->rules));
    const bool touches = vector_dot(gap, gap) < reach * reach;
    if (touches) {
        hurt(turn,
             (Event){.direction = vector_toward((Vector){0}, is_bomb ? gap : hazard->velocity),
                     .age_s = (float)(game->tick - hazard->born_tick) / TICKS_PER_SECOND,
                     .harm = hazard->harm});
    }
    return !touches && !is_bomb && !is_far_outside(game->rules, hazard->position);
}

void hazards_advance(const ArcadeTick *turn)
{
    Scene *scene = &turn->game->scene;
    int kept = 0;
    for (int i = 0; i < scene->hazard_count; i++) {
        if (advance_hazard(turn, &scene->hazards[i])) {
            scene->hazards[kept++] = scene->hazards[i];
        }
    }
    scene->hazard_count = kept;
}

/* An enemy that touches the player disappears, even if the player cannot be hurt just then. A boss
 * stays. */
void enemies_touch(const ArcadeTick *turn)
{
    Game *game = turn->game;
    Scene *scene = &game->scene;
    int kept = 0;
    for (int i = 0; i < scene->enemy_count; i++) {
        const Enemy *enemy = &scene->enemies[i];
        const Vector gap = vector_subtract(scene->player.position, enemy->position);
        const float reach = enemy->size / 2 + hurt_radius(game->rules);
        const bool touches = vector_dot(gap, gap) < reach * reach;
        if (touches) {
            hurt(turn, (Event){.direction = vector_toward(enemy->previous, scene->player.position),
                               .enemy_id = enemy->id,
                               .age_s = enemy_age_s(game, enemy),
                               .margin = (float)enemy->health / enemy->full_health,
                               .harm = enemy->born.harm});
        }
        if (touches && !is_boss(kind_of(game, enemy))) {
            announce(turn, EVENT_CRASH, enemy->position);
        } else if (kept++ != i) {
            scene->enemies[kept - 1] = *enemy;
        }
    }
    scene->enemy_count = kept;
}
