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

/* Most pairs are far apart, so only those that end the tick within `near` are swept. */
static Enemy *first_on_path(const Game *game, const Projectile *projectile, float near)
{
    Enemy *first = NULL;
    float soonest = NO_TOUCH;
    for (int i = 0; i < game->scene.enemy_count; i++) {
        Enemy *enemy = &game->scene.enemies[i];
        const Vector gap = vector_subtract(projectile->position, enemy->position);
        if (vector_dot(gap, gap) > near * near) {
            continue;
        }
        const float enemy_half = (float)game->rules->enemy.size / 2;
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

static void strike(Game *game, Enemy *enemy, Vector direction, const fs_axes *axes,
                   double multiplier, EventList *events)
{
    Event event = {.kind = EVENT_HIT,
                   .position = enemy->position,
                   .direction = direction,
                   .enemy_id = enemy->id};
    if (enemy->attention == ATTENTION_DUE) {
        event.reaction_s = (float)(game->tick - enemy->due_tick + 1) / TICKS_PER_SECOND;
    }
    events_add(events, event);
    enemy->attention = ATTENTION_PAID;
    enemy->health -= axes->player_damage;
    if (enemy->health > TICK_TOLERANCE) {
        return;
    }
    event.kind = EVENT_KILL;
    event.reaction_s = 0;
    event.age_s = enemy_age_s(game, enemy);
    event.margin = enemy_walk_left(game, enemy, axes->enemy_speed);

    event.points = (int32_t)lround(game->rules->enemy.score * multiplier);
    events_add(events, event);
    const Enemy *last = &game->scene.enemies[--game->scene.enemy_count];
    memmove(enemy, enemy + 1, (size_t)(last - enemy) * sizeof *enemy);
}

static bool is_outside(const Rules *rules, Vector position, Vector margin)
{
    return position.x < -margin.x || position.x > (float)rules->arena.width + margin.x ||
           position.y < -margin.y || position.y > (float)rules->arena.height + margin.y;
}

static bool has_left(const Rules *rules, const Projectile *projectile)
{
    return is_outside(rules, projectile->position, (Vector){0}) &&
           is_outside(rules, projectile->position, half_extent(rules, projectile->direction));
}

/* The farthest apart that a projectile and an enemy can end a tick in which they touched. */
static float touching_distance(const Rules *rules, double enemy_speed)
{
    const double sides = rules->enemy.size + rules->projectile.width + rules->projectile.length;
    return (float)(sides * M_SQRT1_2 + (rules->projectile.speed + enemy_speed) * TICK_SECONDS);
}

void projectiles_fly(Game *game, const fs_axes *axes, double multiplier, EventList *events)
{
    Scene *scene = &game->scene;
    const float stride = (float)(game->rules->projectile.speed * TICK_SECONDS);
    const float near = touching_distance(game->rules, axes->enemy_speed);
    int kept = 0;
    for (int i = 0; i < scene->projectile_count; i++) {
        const Projectile *before = &scene->projectiles[i];
        const Projectile projectile = {vector_along(before->position, before->direction, stride),
                                       before->position, before->direction};
        Enemy *enemy = first_on_path(game, &projectile, near);
        if (enemy != NULL) {
            strike(game, enemy, projectile.direction, axes, multiplier, events);
        } else if (has_left(game->rules, &projectile)) {
            events_add(events, (Event){.kind = EVENT_MISS,
                                       .position = projectile.position,
                                       .direction = projectile.direction});
        } else {
            scene->projectiles[kept++] = projectile;
        }
    }
    scene->projectile_count = kept;
}
