/* How the arcade's player moves and dashes. */
#include "game/arcade/arcade.h"

#define DASH_HASTE 3.2F

enum { DASH_TICKS = 10, SAFE_TICKS_A_RANK = 14 };

static void ram(const Turn *turn)
{
    const Scene *scene = &turn->game->scene;
    const float rank = scene->status.ranks[UPGRADE_RAM];
    if (rank > 0) {
        blast_add(turn->game, scene->player.position, 70 + 22 * rank, 2 + 2 * rank);
    }
}

/* The way that the player is steering, or else the way that they face. */
static void begin_dash(const Turn *turn, const Input *input)
{
    Game *game = turn->game;
    Status *status = &game->scene.status;
    const Vector steering =
        vector_length(input->stick) > 0 ? input->stick : (Vector){input->move_x, input->move_y};
    game->arcade.dash_heading = vector_length(steering) > 0 ? vector_toward((Vector){0}, steering)
                                                            : game->scene.player.facing;
    status->dash_ticks = DASH_TICKS;
    status->dash_wait_ticks = dash_wait_ticks_of(game->rules, status);
    events_add(turn->events, (Event){.kind = EVENT_DODGE,
                                     .position = game->scene.player.position,
                                     .direction = game->arcade.dash_heading});
    ram(turn);
}

void ship_move(const Turn *turn, const Input *input)
{
    Game *game = turn->game;
    Status *status = &game->scene.status;
    status->dash_wait_ticks -= status->dash_wait_ticks > 0;
    game->arcade.has_used_dash_key &= input->dashes;
    if (input->dashes && !game->arcade.has_used_dash_key && status->dash_wait_ticks == 0 &&
        status->dash_ticks == 0) {
        game->arcade.has_used_dash_key = true;
        begin_dash(turn, input);
    }
    if (status->dash_ticks == 0) {
        player_move(game, input, 1 + 0.07F * (float)status->ranks[UPGRADE_THRUSTERS]);
        return;
    }
    player_move(game, &(Input){.stick = game->arcade.dash_heading}, DASH_HASTE);
    if (--status->dash_ticks == 0) {
        const int32_t safe_ticks = SAFE_TICKS_A_RANK * status->ranks[UPGRADE_THRUSTERS];
        status->safe_ticks = safe_ticks > status->safe_ticks ? safe_ticks : status->safe_ticks;
        ram(turn);
    }
}
