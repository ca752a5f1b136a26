#include "game/steps.h"

static Vector inside_arena(const Rules *rules, Vector position)
{
    const float half = (float)rules->player.size / 2;
    return (Vector){clamp(position.x, half, (float)rules->arena.width - half),
                    clamp(position.y, half, (float)rules->arena.height - half)};
}

void player_place(Game *game)
{
    const Rules *rules = game->rules;
    const double half = rules->player.size / 2;
    const Vector start = inside_arena(rules, (Vector){(float)(rules->player.start_x + half),
                                                      (float)(rules->player.start_y + half)});
    game->scene.player = (Player){.position = start, .previous = start, .facing = VECTOR_UP};
    game->reload_ticks = 0;
    game->kept_press = (Input){0};
}

void player_move(Game *game, const Input *input)
{
    Player *player = &game->scene.player;
    player->previous = player->position;
    if (input->move_x == 0 && input->move_y == 0) {
        return;
    }
    const Vector heading = {input->move_x, input->move_y};
    const float stride = (float)(game->rules->player.speed * TICK_SECONDS);
    player->position = inside_arena(
        game->rules, vector_along(player->position, heading, stride / vector_length(heading)));
}

static void launch(Scene *scene, const Input *input, EventList *events)
{
    Player *player = &scene->player;
    player->facing = input->aimed ? vector_toward(player->position, input->aim) : VECTOR_UP;
    /* From the centre, so that even an enemy about to touch the player is on its path. */
    scene->projectiles[scene->projectile_count++] =
        (Projectile){.position = player->position, .direction = player->facing};
    events_add(
        events,
        (Event){.kind = EVENT_SHOT, .position = player->position, .direction = player->facing});
}

void weapon_fire(Game *game, const Input *input, EventList *events)
{
    if (input->trigger == TRIGGER_PRESSED) {
        game->kept_press = *input;
    }
    if (input->aimed && input->trigger == TRIGGER_RELEASED) {
        game->scene.player.facing = vector_toward(game->scene.player.position, input->aim);
    }
    game->reload_ticks -= 1;
    if (game->reload_ticks > TICK_TOLERANCE) {
        return;
    }
    const Input *order = input->trigger == TRIGGER_RELEASED ? &game->kept_press : input;
    if (order->trigger == TRIGGER_RELEASED || game->scene.projectile_count == MAX_PROJECTILES) {
        game->reload_ticks = 1; /* ready next tick, with no waiting saved up */
        return;
    }
    launch(&game->scene, order, events);
    game->kept_press.trigger = TRIGGER_RELEASED;
    /* What is left of a tick carries over while fire is held, so that any rate comes out exact. */
    const double carried = game->reload_ticks > -1 ? game->reload_ticks : 0;
    game->reload_ticks = carried + TICKS_PER_SECOND / game->rules->player.fire_rate;
}
