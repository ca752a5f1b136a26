/* Shots, bombs and bodies that reach the player, and what that costs. */
#include "game/arcade/arcade.h"

#define HURT_BOX 0.7F /* of the player's size: a graze that looks like a miss is one */
#define NEW_LIFE_SAFE_S 2.5
#define BOMB_RADIUS 52.0F
#define RECOIL_RADIUS 75.0F /* a hurt throws off the swarm, so that one slip is one hurt */
#define STAND_POWER 6.0F

enum { HURT_STOP_TICKS = 5, LIFE_STOP_TICKS = 24, STAND_RADIUS = 260 };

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
                              .fuse_ticks = BOMB_FUSE_TICKS,
                              .fuse_length = BOMB_FUSE_TICKS,
                              .born_tick = born_tick});
}

static void lose_life(const Turn *turn)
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

/* The blow that takes the player into the red cannot kill. It clears a space, and drops a pack. */
static void make_last_stand(const Turn *turn)
{
    Game *game = turn->game;
    Status *status = &game->scene.status;
    const Vector player = game->scene.player.position;
    const Vector middle = {(float)game->rules->arena.width / 2,
                           (float)game->rules->arena.height / 2};
    status->stand = 0;
    status->health = fmaxf(status->health, 1);
    status->safe_ticks = ticks_of(fmax(NEW_LIFE_SAFE_S, game->rules->player.safe_s));
    blast_now(turn, (Event){.kind = EVENT_LAST_STAND, .position = player, .size = STAND_RADIUS},
              STAND_POWER, CAUSE_HELP);
    status->stop_ticks = LIFE_STOP_TICKS;
    pickup_drop(turn, WEAPON_PLAIN, vector_along(player, vector_toward(player, middle), 90));
}

static void throw_off_swarm(const Turn *turn)
{
    const Vector player = turn->game->scene.player.position;
    Nearby search = enemies_near(turn->game, player, RECOIL_RADIUS);
    for (Enemy *enemy = NULL; (enemy = nearby_next(&search)) != NULL;) {
        if (enemy->pack != 0 && vector_is_within(enemy->position, player, RECOIL_RADIUS)) {
            enemy_crash(turn, enemy);
        }
    }
}

/* The event has the harm, and what is known of its cause. */
static void hurt(const Turn *turn, Event event)
{
    Game *game = turn->game;
    Status *status = &game->scene.status;
    if (status->safe_ticks > 0 || game_has_ended(status)) {
        return;
    }
    const float full_health = (float)game->rules->player.health;
    const bool is_blocked = has_shield(status);
    event.kind = EVENT_HURT;
    event.position = game->scene.player.position;
    event.harm = is_blocked ? 0 : event.harm;
    events_add(turn->events, event);
    throw_off_swarm(turn);
    status->safe_ticks = ticks_of(game->rules->player.safe_s);
    if (is_blocked) {
        status->shield_wait_ticks = ticks_of(120.0 / (1 + status->ranks[UPGRADE_SHIELD]));
        announce(turn, EVENT_SHIELD, event.position);
        return;
    }
    status->streak /= 2;
    status->stop_ticks = HURT_STOP_TICKS;
    status->health -= game->rules->assist.invincible ? 0 : event.harm;
    if (status->period >= PERIOD_TUTORIAL) {
        status->health = status->health > 0 ? status->health : full_health;
    } else if (status->health <= LOW_HEALTH * full_health && status->stand >= 1) {
        make_last_stand(turn);
    } else if (status->health <= 0) {
        lose_life(turn);
    }
}

static float hurt_radius(const Rules *rules)
{
    return (float)rules->player.size / 2 * HURT_BOX;
}

/* Returns false if the hazard is gone after this tick. */
static bool advance_hazard(const Turn *turn, Hazard *hazard)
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
    const bool touches = vector_dot(gap, gap) < reach * reach && game->scene.status.dash_ticks == 0;
    if (touches) {
        hurt(turn,
             (Event){.direction = vector_toward((Vector){0}, is_bomb ? gap : hazard->velocity),
                     .age_s = (float)(game->tick - hazard->born_tick) / TICKS_PER_SECOND,
                     .harm = hazard->harm});
    }
    return !touches && !is_bomb &&
           vector_is_within(inside_arena(game->rules, hazard->position, 0), hazard->position, 20);
}

void hazards_advance(const Turn *turn)
{
    Scene *scene = &turn->game->scene;
    int kept = 0;
    /* A last stand may end a boss, or one of its phases, and that empties the list. */
    for (int i = 0; i < scene->hazard_count; i++) {
        if (advance_hazard(turn, &scene->hazards[i])) {
            scene->hazards[kept++] = scene->hazards[i];
        }
    }
    scene->hazard_count = scene->hazard_count > 0 ? kept : 0;
}

/* An enemy that touches the player disappears, even if the player cannot be hurt just then. A boss
 * stays, and a dash goes through everything. */
void enemies_touch(const Turn *turn)
{
    Game *game = turn->game;
    const Vector player = game->scene.player.position;
    const float reach = hurt_radius(game->rules);
    Nearby search = enemies_near(game, player, reach);
    for (Enemy *enemy = NULL;
         game->scene.status.dash_ticks == 0 && (enemy = nearby_next(&search)) != NULL;) {
        if (!vector_is_within(enemy->position, player, enemy->size / 2 + reach) ||
            enemy->act == ACT_ARRIVING) {
            continue;
        }
        const Event event = {.direction = vector_toward(enemy->previous, player),
                             .enemy_id = enemy->id,
                             .age_s = enemy_age_s(game, enemy),
                             .margin = (float)enemy->health / enemy->full_health,
                             .harm = enemy->born.harm};
        if (!is_boss(kind_of(game, enemy))) {
            enemy_crash(turn, enemy);
        }
        hurt(turn, event);
    }
}
