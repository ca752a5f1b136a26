#include "game/steps.h"

#include <stddef.h>
#include <string.h>

void game_start(Game *game, const Rules *rules, const fs_axes *axes, uint64_t seed)
{
    game->rules = rules;
    game->scene = (Scene){.enemies = game->enemy_store, .projectiles = game->projectile_store};
    game->tick = 0;
    game->spawns = random_stream(seed, STREAM_SPAWNS);
    player_place(game);
    spawner_open(game, axes);
}

void game_copy(Game *copy, const Game *game, const Rules *rules_of_copy)
{
    memcpy(copy, game,
           offsetof(Game, enemy_store) + (size_t)game->scene.enemy_count * sizeof(Enemy));
    memcpy(copy->projectile_store, game->projectile_store,
           (size_t)game->scene.projectile_count * sizeof(Projectile));
    copy->rules = rules_of_copy;
    copy->scene.enemies = copy->enemy_store;
    copy->scene.projectiles = copy->projectile_store;
}

void game_tick(Game *game, const Input *input, const fs_axes *axes, double multiplier,
               EventList *events)
{
    events->count = 0;
    game->tick++;
    player_move(game, input);
    weapon_fire(game, input, events);
    spawner_advance(game, axes);
    enemies_chase(game, axes->enemy_speed);
    projectiles_fly(game, axes, multiplier, events);
    contacts_resolve(game, events);
}
