#include "game/steps.h"

/* Every enemy takes the same two draws, so that the nth is the same whatever the mode. */
static void spawn(Game *game, const fs_axes *axes, float y)
{
    const Rules *rules = game->rules;
    const float size = (float)rules->enemy.size;
    const float x = size / 2 + random_unit(&game->spawns) * ((float)rules->arena.width - size);
    const double dither = (double)random_unit(&game->spawns) * axes->player_damage;
    /* Taking up to one shot's damage off makes the mean number of shots smooth in the level. */
    const double health =
        fmax(SLIVER_OF_HEALTH, axes->enemy_hp - (rules->enemy.dither_health ? dither : 0));
    game->scene.enemies[game->scene.enemy_count++] = (Enemy){.position = {x, y},
                                                             .previous = {x, y},
                                                             .size = size,
                                                             .health = health,
                                                             .full_health = (float)health,
                                                             .id = ++game->enemies_born,
                                                             .born_tick = game->tick};
}

void spawner_open(Game *game, const fs_axes *axes)
{

    const float size = (float)game->rules->enemy.size;
    const float depth = fmaxf(0, (float)game->rules->arena.height / 3 - size);
    for (int i = 0; i < game->rules->enemy.opening_count; i++) {
        spawn(game, axes, size / 2 + random_unit(&game->spawns) * depth);
    }
}

void spawner_advance(Game *game, const fs_axes *axes)
{
    game->enemies_due += TICK_SECONDS / axes->spawn_interval;
    while (game->enemies_due >= 1 - TICK_TOLERANCE) {
        if (game->scene.enemy_count == MAX_ENEMIES) {
            game->enemies_due = 1;
            return;
        }
        game->enemies_due -= 1;
        spawn(game, axes, -(float)game->rules->enemy.size / 2);
    }
}
