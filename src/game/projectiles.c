/* The classic rules' shots. */
#include "game/steps.h"

#include <string.h>

#define NO_TOUCH 2.0F /* later than the end of the tick */

typedef struct Span {
    float begin;
    float end;
} Span;

/* Narrows a span of the tick to when a coordinate that goes from `from` to `to` is within reach. */
static Span while_within(Span span, float from, float to, float reach)
{
    if (from == to) {
        return span;
    }
    const float edge = to > from ? reach : -reach;
    const float enters = (-edge - from) / (to - from);
    const float leaves = (edge - from) / (to - from);
    return (Span){enters > span.begin ? enters : span.begin, leaves < span.end ? leaves : span.end};
}

static bool stays_clear(float from, float to, float reach)
{
    return (from < to ? from : to) >= reach || (from > to ? from : to) <= -reach;
}

/* The share of the tick after which the two first overlap. Both are swept, so neither can jump
 * over the other at any speed. */
static float first_touch(const Projectile *projectile, const Enemy *enemy, Vector reach)
{
    const Vector from = vector_subtract(projectile->previous, enemy->previous);
    const Vector to = vector_subtract(projectile->position, enemy->position);
    if (stays_clear(from.y, to.y, reach.y) || stays_clear(from.x, to.x, reach.x)) {
        return NO_TOUCH;
    }
    const Span span =
        while_within(while_within((Span){0, 1}, from.x, to.x, reach.x), from.y, to.y, reach.y);
    return span.begin < span.end ? span.begin : NO_TOUCH;
}

/* Half the size of the upright box round a projectile, which lies along its direction. */
static Vector half_extent(const Rules *rules, Vector direction)
{
    const Vector along = {fabsf(direction.x), fabsf(direction.y)};
    const float width = (float)rules->projectile.width / 2;
    const float length = (float)rules->projectile.length / 2;
    return (Vector){along.x * length + along.y * width, along.y * length + along.x * width};
}

/* Their distance across or down, whichever is greater. */
static float apart_at_start(Vector start, const Enemy *enemy)
{
    const float x = fabsf(start.x - enemy->previous.x);
    const float y = fabsf(start.y - enemy->previous.y);
    return x > y ? x : y;
}

/* Most pairs are far apart, so only those that begin the tick within `near` are swept. */
static Enemy *first_on_path(const Game *game, const Projectile *projectile, float near)
{
    Enemy *first = NULL;
    float soonest = NO_TOUCH;
    for (int i = 0; i < game->scene.enemy_count; i++) {
        Enemy *enemy = &game->scene.enemies[i];
        if (apart_at_start(projectile->previous, enemy) > near) {
            continue;
        }
        const float enemy_half = enemy->size / 2;
        const Vector reach = vector_add(half_extent(game->rules, projectile->direction),
                                        (Vector){enemy_half, enemy_half});
        const float touch = first_touch(projectile, enemy, reach);
        if (touch < soonest) {
            soonest = touch;
            first = enemy;
        }
    }
    return first;
}

static void remove_enemy(Scene *scene, Enemy *enemy)
{
    const Enemy *last = &scene->enemies[--scene->enemy_count];
    memmove(enemy, enemy + 1, (size_t)(last - enemy) * sizeof *enemy);
}

static void strike(const Turn *turn, Enemy *enemy, const Projectile *projectile)
{
    Game *game = turn->game;
    Event event = {.kind = EVENT_HIT,
                   .position = enemy->position,
                   .direction = projectile->direction,
                   .enemy_id = enemy->id};
    if (enemy->attention == ATTENTION_DUE) {
        event.reaction_s = (float)(game->tick - enemy->due_tick + 1) / TICKS_PER_SECOND;
    }
    events_add(turn->events, event);
    enemy->attention = ATTENTION_PAID;
    enemy->health -= turn->axes->player_damage;
    if (enemy->health > TICK_TOLERANCE) {
        return;
    }
    event.kind = EVENT_KILL;
    event.reaction_s = 0;
    event.age_s = enemy_age_s(game, enemy);
    event.margin = enemy_walk_left(game, enemy, turn->axes->enemy_speed);
    event.points = (int32_t)lround(game->rules->enemy.score * turn->multiplier);
    events_add(turn->events, event);
    remove_enemy(&game->scene, enemy);
}

static Vector arena_size(const Rules *rules)
{
    return (Vector){(float)rules->arena.width, (float)rules->arena.height};
}

static bool is_outside(Vector arena, Vector position, Vector margin)
{
    return position.x < -margin.x || position.x > arena.x + margin.x || position.y < -margin.y ||
           position.y > arena.y + margin.y;
}

/* The farthest apart that a projectile and an enemy can begin a tick in which they touch. */
static float touching_distance(const Rules *rules, double enemy_speed)
{
    const double sides = rules->enemy.size + rules->projectile.width + rules->projectile.length;
    return (float)(sides / 2 + (rules->projectile.speed + enemy_speed) * TICK_SECONDS);
}

static bool is_any_near(const Scene *scene, Vector start, float near)
{
    float least = INFINITY;
    for (int i = 0; i < scene->enemy_count; i++) {
        const float apart = apart_at_start(start, &scene->enemies[i]);
        least = apart < least ? apart : least;
    }
    return least <= near;
}

/* Whether it has hit or left. Out of line, so that the loop that calls it stays small. */
__attribute__((noinline)) static bool is_spent(const Turn *turn, const Projectile *projectile,
                                               float near)
{
    Enemy *enemy = first_on_path(turn->game, projectile, near);
    if (enemy != NULL) {
        strike(turn, enemy, projectile);
        return true;
    }
    const Rules *rules = turn->game->rules;
    const bool has_left = is_outside(arena_size(rules), projectile->position,
                                     half_extent(rules, projectile->direction));
    if (has_left) {
        events_add(turn->events, (Event){.kind = EVENT_MISS,
                                         .position = projectile->position,
                                         .direction = projectile->direction});
    }
    return has_left;
}

void projectiles_fly(Game *game, const fs_axes *axes, double multiplier, EventList *events)
{
    Scene *scene = &game->scene;
    if (scene->projectile_count == 0) {
        return;
    }
    const float stride = (float)(game->rules->projectile.speed * TICK_SECONDS);
    const float near = touching_distance(game->rules, axes->enemy_speed);
    const Vector arena = arena_size(game->rules);
    const Turn turn = {game, axes, multiplier, events};
    Projectile *kept = scene->projectiles;
    for (const Projectile *before = kept, *end = kept + scene->projectile_count; before < end;
         before++) {
        const Vector start = before->position;
        const Vector position = vector_along(start, before->direction, stride);
        kept->direction = before->direction;
        kept->previous = start;
        kept->position = position;
        /* In most ticks it is in the open, where nothing can happen to it. */
        const bool is_in_open =
            !is_any_near(scene, kept->previous, near) && !is_outside(arena, position, (Vector){0});
        kept += is_in_open || !is_spent(&turn, kept, near);
    }
    scene->projectile_count = (int)(kept - scene->projectiles);
}
