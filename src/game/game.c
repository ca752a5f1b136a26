#include "game/arcade/arcade.h"

#include <stddef.h>
#include <string.h>

void game_reseed(Game *game, uint64_t seed)
{
    game->spawns = random_stream(seed, STREAM_SPAWNS);
    game->drops = random_stream(seed, STREAM_DROPS);
    game->offers = random_stream(seed, STREAM_OFFERS);
}

void game_start(Game *game, const Rules *rules, const fs_axes *axes, uint64_t seed)
{
    game->rules = rules;
    game->scene = (Scene){.enemies = game->enemy_store,
                          .projectiles = game->projectile_store,
                          .hazards = game->hazard_store,
                          .pickups = game->pickup_store};
    game->tick = 0;
    game_reseed(game, seed);
    player_place(game);
    game->enemies_due = 0;
    game->enemies_born = 0;
    if (rules->waves.enabled) {
        arcade_start(game);
    } else {
        spawner_open(game, axes);
    }
}

void game_copy(Game *copy, const Game *game, const Rules *rules_of_copy)
{
    memcpy(copy, game,
           offsetof(Game, enemy_store) + (size_t)game->scene.enemy_count * sizeof(Enemy));
    memcpy(copy->projectile_store, game->projectile_store,
           (size_t)game->scene.projectile_count * sizeof(Projectile));
    memcpy(copy->hazard_store, game->hazard_store,
           (size_t)game->scene.hazard_count * sizeof(Hazard));
    copy->rules = rules_of_copy;
    copy->scene.enemies = copy->enemy_store;
    copy->scene.projectiles = copy->projectile_store;
    copy->scene.hazards = copy->hazard_store;
    copy->scene.pickups = copy->pickup_store;
}

void game_skip_wave(Game *game)
{
    game->arcade.skips_wave = true;
}

void game_tick(Game *game, const Input *input, const fs_axes *axes, double multiplier,
               EventList *events)
{
    events->count = 0;
    game->tick++;
    if (game->rules->waves.enabled) {
        arcade_tick(&(Turn){game, axes, multiplier, events}, input);
        return;
    }
    player_move(game, input, 1);
    weapon_fire(game, input, events);
    spawner_advance(game, axes);
    const float least_distance = enemies_chase(game, axes->enemy_speed);
    projectiles_fly(game, axes, multiplier, events);
    contacts_resolve(game, least_distance, events);
}
