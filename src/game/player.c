#include "game/steps.h"

#include "difficulty/portable_math.h"

#define AIM_ASSIST 0.3F

void player_place(Game *game)
{
    const Rules *rules = game->rules;
    const double half = rules->player.size / 2;
    const Vector start = inside_arena(
        rules,
        (Vector){(float)(rules->player.start_x + half), (float)(rules->player.start_y + half)},
        (float)half);
    game->scene.player = (Player){.position = start, .previous = start, .facing = VECTOR_UP};
    game->reload_ticks = 0;
    game->kept_press = (Input){0};
}

void player_move(Game *game, const Input *input, float haste)
{
    Player *player = &game->scene.player;
    player->previous = player->position;
    const bool has_stick = input->stick.x != 0 || input->stick.y != 0;
    if ((input->move_x | input->move_y) == 0 && !has_stick) {
        return;
    }
    const Vector heading = has_stick ? input->stick : (Vector){input->move_x, input->move_y};
    const float stride = (float)(game->rules->player.speed * TICK_SECONDS) * haste;
    player->position =
        inside_arena(game->rules,
                     vector_along(player->position, heading,
                                  stride / clamp(vector_length(heading), 1, INFINITY)),
                     (float)game->rules->player.size / 2);
}

/* Part of the way toward the enemy that is nearest to the line of the shot, and ahead of it. */
static Vector assisted(const Scene *scene, Vector direction)
{
    float least = INFINITY;
    float turn = 0;
    for (int i = 0; i < scene->enemy_count; i++) {
        const Vector gap = vector_subtract(scene->enemies[i].position, scene->player.position);
        const float ahead = vector_dot(gap, direction);
        const float aside = vector_dot(gap, vector_across(direction));
        if (ahead > 0 && fabsf(aside) < least) {
            least = fabsf(aside);
            turn = portable_angle(aside, ahead);
        }
    }
    return vector_turned(direction, AIM_ASSIST * turn);
}

Vector weapon_direction(const Game *game)
{
    const Vector facing = game->scene.player.facing;
    return game->rules->assist.aim ? assisted(&game->scene, facing) : facing;
}

const Input *weapon_order(Game *game, const Input *input, double haste)
{
    if (input->trigger == TRIGGER_PRESSED) {
        game->kept_press = *input;
    }
    if (input->aimed && input->trigger == TRIGGER_RELEASED) {
        game->scene.player.facing = vector_toward(game->scene.player.position, input->aim);
    }
    game->reload_ticks -= 1;
    if (game->reload_ticks > TICK_TOLERANCE) {
        return NULL;
    }
    const bool is_automatic = game->rules->assist.auto_fire && game->scene.enemy_count > 0;
    const Input *order =
        input->trigger == TRIGGER_RELEASED && game->kept_press.trigger != TRIGGER_RELEASED
            ? &game->kept_press
            : input;
    if ((order->trigger == TRIGGER_RELEASED && !is_automatic) ||
        game->scene.projectile_count == MAX_PROJECTILES) {
        game->reload_ticks = 1; /* ready next tick, with no waiting saved up */
        return NULL;
    }
    game->kept_press.trigger = TRIGGER_RELEASED;
    /* What is left of a tick carries over while fire is held, so that any rate comes out exact. */
    const double carried = game->reload_ticks > -1 ? game->reload_ticks : 0;
    game->reload_ticks = carried + TICKS_PER_SECOND / (game->rules->player.fire_rate * haste);
    return order;
}

void weapon_fire(Game *game, const Input *input, EventList *events)
{
    const Input *order = weapon_order(game, input, 1);
    if (order == NULL) {
        return;
    }
    Scene *scene = &game->scene;
    const Vector from = scene->player.position;
    scene->player.facing = order->aimed ? vector_toward(from, order->aim) : VECTOR_UP;
    const Vector direction = weapon_direction(game);
    /* From the centre, so that even an enemy about to touch the player is on its path. */
    scene->projectiles[scene->projectile_count++] =
        (Projectile){.position = from, .previous = from, .direction = direction};
    events_add(events, (Event){.kind = EVENT_SHOT, .position = from, .direction = direction});
}
