#include "game/steps.h"

void game_start(Game *game, const Rules *rules, const fs_axes *axes, uint64_t seed)
{
    game->rules = rules;
    game->scene = (Scene){.enemies = game->enemy_store, .projectiles = game->projectile_store};
    game->tick = 0;
    game->spawns = random_stream(seed, STREAM_SPAWNS);
    player_place(game);
    spawner_open(game, axes);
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
