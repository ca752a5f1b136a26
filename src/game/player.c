#include "game/steps.h"

#include "difficulty/portable_math.h"

#define AIM_ASSIST 0.3F
#define SPREAD_ANGLE 0.17F /* radians */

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
    if ((input->move_x | input->move_y) == 0) {
        return;
    }
    const Vector heading = {input->move_x, input->move_y};
    const float stride = (float)(game->rules->player.speed * TICK_SECONDS);
    player->position = inside_arena(
        game->rules, vector_along(player->position, heading, stride / vector_length(heading)));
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

static void launch(Game *game, const Input *input, EventList *events)
{
    static const ProjectileKind kinds[WEAPON_COUNT] = {
        [WEAPON_HEAVY] = PROJECTILE_HEAVY, [WEAPON_SEEKER] = PROJECTILE_SEEKER};
    Scene *scene = &game->scene;
    Player *player = &scene->player;
    player->facing = input->aimed ? vector_toward(player->position, input->aim) : VECTOR_UP;
    const Vector direction =
        game->rules->assist.aim ? assisted(scene, player->facing) : player->facing;
    /* From the centre, so that even an enemy about to touch the player is on its path. */
    projectile_launch(scene, player->position, direction, kinds[scene->status.weapon]);
    for (int side = -1; side <= 1 && scene->status.weapon == WEAPON_SPREAD; side += 2) {
        projectile_launch(scene, player->position,
                          vector_turned(direction, SPREAD_ANGLE * (float)side), PROJECTILE_EXTRA);
    }
    events_add(events,
               (Event){.kind = EVENT_SHOT, .position = player->position, .direction = direction});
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
    const bool is_automatic = game->rules->assist.auto_fire && game->scene.enemy_count > 0;
    const Input *order =
        input->trigger == TRIGGER_RELEASED && game->kept_press.trigger != TRIGGER_RELEASED
            ? &game->kept_press
            : input;
    if ((order->trigger == TRIGGER_RELEASED && !is_automatic) ||
        game->scene.projectile_count == MAX_PROJECTILES) {
        game->reload_ticks = 1; /* ready next tick, with no waiting saved up */
        return;
    }
    launch(game, order, events);
    game->kept_press.trigger = TRIGGER_RELEASED;
    /* What is left of a tick carries over while fire is held, so that any rate comes out exact. */
    const double carried = game->reload_ticks > -1 ? game->reload_ticks : 0;
    game->reload_ticks = carried + TICKS_PER_SECOND / game->rules->player.fire_rate;
}
