#include "game/arcade/arcade.h"

#include <string.h>

#define NO_TOUCH 2.0F /* later than the end of the tick */

#define HEAVY_DAMAGE 2.0
#define SEEKER_REACH 150.0F
#define SEEKER_TURN 0.12F /* of the way, each tick */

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

static void strike(const ArcadeTick *turn, Enemy *enemy, const Projectile *projectile)
{
    Game *game = turn->game;
    const bool is_arcade = game->rules->waves.enabled;
    Event event = {.kind = projectile->kind < PROJECTILE_EXTRA ? EVENT_HIT : EVENT_GRAZE,
                   .position = enemy->position,
                   .direction = projectile->direction,
                   .enemy_id = enemy->id};
    if (enemy->attention == ATTENTION_DUE) {
        event.reaction_s = (float)(game->tick - enemy->due_tick + 1) / TICKS_PER_SECOND;
    }
    events_add(turn->events, event);
    enemy->attention = ATTENTION_PAID;
    const double health_before = enemy->health;
    const double shots = projectile->kind == PROJECTILE_HEAVY ? HEAVY_DAMAGE : 1;
    enemy->health -= enemy->health_is_in_shots ? shots : turn->axes->player_damage;
    const bool is_dead = enemy->health <= TICK_TOLERANCE;
    if (!is_dead && !is_arcade) {
        return;
    }
    const Enemy struck = *enemy;
    if (is_dead) {
        remove_enemy(&game->scene, enemy);
    }
    event.kind = projectile->kind == PROJECTILE_ALLYS ? EVENT_ALLY_KILL : EVENT_KILL;
    event.reaction_s = 0;
    event.age_s = enemy_age_s(game, &struck);
    event.margin =
        enemy_walk_left(game, &struck, is_arcade ? (double)struck.speed : turn->axes->enemy_speed);
    if (is_arcade) {
        rewards_for_hit(turn, &struck, health_before, event);
    } else {
        event.points = (int32_t)lround(game->rules->enemy.score * turn->multiplier);
        events_add(turn->events, event);
    }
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
    const bool is_arcade = rules->waves.enabled;
    const double sides = (is_arcade ? LARGEST_KIND : rules->enemy.size) + rules->projectile.width +
                         rules->projectile.length;
    const double speed = is_arcade ? (double)DASH_SPEED + 5 * enemy_speed : enemy_speed;
    return (float)(sides / 2 + (rules->projectile.speed + speed) * TICK_SECONDS);
}

void projectile_launch(Scene *scene, Vector from, Vector direction, ProjectileKind kind)
{
    if (scene->projectile_count < MAX_PROJECTILES) {
        scene->projectiles[scene->projectile_count++] =
            (Projectile){.position = from, .previous = from, .direction = direction, .kind = kind};
    }
}

/* Only toward an enemy that is still ahead, so that a seeker cannot circle for ever. */
static Vector seeking(const Scene *scene, const Projectile *projectile)
{
    const Enemy *enemy = scene_nearest_enemy(scene, projectile->position);
    const Vector gap =
        enemy != NULL ? vector_subtract(enemy->position, projectile->position) : (Vector){0};
    if (vector_dot(gap, projectile->direction) <= 0 || vector_length(gap) > SEEKER_REACH) {
        return projectile->direction;
    }
    return vector_toward((Vector){0}, vector_between(projectile->direction,
                                                     vector_toward((Vector){0}, gap), SEEKER_TURN));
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
__attribute__((noinline)) static bool is_spent(const ArcadeTick *turn, const Projectile *projectile,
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
    if (has_left && projectile->kind < PROJECTILE_EXTRA) {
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
    const ArcadeTick turn = {game, axes, multiplier, events};
    Projectile *kept = scene->projectiles;
    for (const Projectile *before = kept, *end = kept + scene->projectile_count; before < end;
         before++) {
        const Vector direction =
            before->kind == PROJECTILE_SEEKER ? seeking(scene, before) : before->direction;
        const Vector position = vector_along(before->position, direction, stride);
        *kept = (Projectile){position, before->position, direction, before->kind};
        /* In most ticks it is in the open, where nothing can happen to it. */
        const bool is_in_open =
            !is_any_near(scene, kept->previous, near) && !is_outside(arena, position, (Vector){0});
        kept += is_in_open || !is_spent(&turn, kept, near);
    }
    scene->projectile_count = (int)(kept - scene->projectiles);
}
