/* The wingman of assist.ally. */
#include "game/arcade/arcade.h"

#include <stddef.h>

#define ALLY_FOLLOWS 0.08F /* of the way to its place, each tick */

enum { ALLY_RELOAD_TICKS = 10 };

void ally_advance(const Turn *turn, const Input *input)
{
    Game *game = turn->game;
    Status *status = &game->scene.status;
    const Vector player = game->scene.player.position;
    if (!game->rules->assist.ally) {
        status->ally_ticks = 0;
    } else if (input->summons && status->ally_wait_ticks == 0) {
        status->ally_ticks = ticks_of(game->rules->assist.ally_s);
        status->ally_wait_ticks = status->ally_ticks + ticks_of(game->rules->assist.ally_wait_s);
        status->ally = player;
        announce(turn, EVENT_ALLY, player);
    }
    status->ally_wait_ticks -= status->ally_wait_ticks > 0;
    if (status->ally_ticks == 0) {
        return;
    }
    status->ally_ticks--;
    const float side = player.x > (float)game->rules->arena.width / 2 ? -1 : 1;
    status->ally =
        vector_between(status->ally, vector_add(player, (Vector){48 * side, 0}), ALLY_FOLLOWS);
    const Enemy *enemy = scene_nearest_enemy(&game->scene, player);
    if (enemy != NULL && status->ally_ticks % ALLY_RELOAD_TICKS == 0) {
        shot_add(game, (Projectile){.position = status->ally,
                                    .direction = vector_toward(status->ally, enemy->position),
                                    .kind = PROJECTILE_ALLYS,
                                    .power = 1});
    }
}
