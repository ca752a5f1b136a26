/* Where the arcade's enemies head. Each looks up six times a second, and flies straight between. */
#include "game/arcade/arcade.h"

#define WEAVE_TICKS 100.0F
#define HOLD_OFF 250.0F
#define HOLD_OFF_SHRINKS 11.0F /* a second, so that none can be left alone for ever */
#define ELBOW_ROOM 1.9F        /* in its own sizes, from the centre of the next */
#define FROST_SPEED 0.55F

enum { STEER_TICKS = 10 };

static float side_of(const Enemy *enemy)
{
    return enemy->id % 2 == 0 ? 1.0F : -1.0F;
}

/* A figure of eight. */
static Vector patrol(const Game *game, const Enemy *enemy, float age)
{
    const Vector arena = {(float)game->rules->arena.width, (float)game->rules->arena.height};
    const float angle = fmaxf(0, age - ARRIVAL_TICKS) * enemy->speed / arena.x / 26;
    const Vector post = {arena.x * (0.5F + 0.3F * portable_sin(angle)),
                         arena.y * (0.32F + 0.1F * portable_sin(2 * angle))};
    const Vector gap = vector_subtract(post, enemy->position);
    return vector_scale(gap, 1 / fmaxf(vector_length(gap) / 2, 12));
}

static Vector heading_of(const Game *game, Enemy *enemy, Gait gait)
{
    const Rules *rules = game->rules;
    const Vector player = game->scene.player.position;
    const Vector toward = vector_toward(enemy->position, player);
    const float age = (float)(game->tick - enemy->born_tick);
    if (gait == GAIT_CHASE) {
        return toward;
    }
    if (gait == GAIT_PATROL) {
        return patrol(game, enemy, age);
    }
    if (gait == GAIT_WEAVE) {
        const float distance = vector_length(vector_subtract(player, enemy->position));
        const float sway = portable_cos(FULL_TURN * age / WEAVE_TICKS) * fminf(1, distance / 200);
        return vector_along(vector_scale(toward, 0.8F), vector_across(toward),
                            side_of(enemy) * sway);
    }
    const float margin = gait == GAIT_CROSS ? 0 : enemy->size / 2;
    const Vector inward =
        vector_subtract(inside_arena(rules, enemy->position, margin), enemy->position);
    if (gait == GAIT_CROSS) {
        const bool is_leaving =
            vector_dot(inward, enemy->aim) < 0 || vector_length(enemy->aim) == 0;
        enemy->aim = is_leaving ? toward : enemy->aim;
        return enemy->aim;
    }
    if (vector_length(inward) > 0) {
        return vector_toward(enemy->position, (Vector){(float)rules->arena.width / 2,
                                                       (float)rules->arena.height / 2});
    }
    const float room = fmaxf(0, HOLD_OFF - HOLD_OFF_SHRINKS * age / TICKS_PER_SECOND);
    return vector_is_within(enemy->position, player, room)
               ? vector_scale(vector_across(toward), 0.3F * side_of(enemy))
               : toward;
}

/* About how far it must move to be clear of the others. Without this, a pack that is led about
 * would shrink to one point. */
static Vector push_from_others(const Game *game, const Enemy *enemy)
{
    const float room = ELBOW_ROOM * enemy->size;
    const float per_square = 1 / (room * room);
    Vector push = {0};
    Nearby search = enemies_near(game, enemy->position, room - USUAL_RADIUS);
    for (const Enemy *other = NULL; (other = nearby_next(&search)) != NULL;) {
        const Vector gap = vector_subtract(enemy->position, other->position);
        const float nearness = 1 - vector_dot(gap, gap) * per_square;
        const float overlap =
            (nearness + fabsf(nearness)) / 2; /* 0 if it is less, with no branch */
        push = vector_along(push, gap, overlap * overlap);
    }
    return push;
}

static void steer(const Game *game, Enemy *enemy)
{
    const Gait gait = kind_of(game, enemy)->gait;
    const bool is_chilled = vector_is_within(enemy->position, game->scene.player.position,
                                             frost_radius(&game->scene.status));
    Vector wanted =
        vector_scale(heading_of(game, enemy, gait),
                     enemy->speed * ((is_chilled ? FROST_SPEED : 1) / TICKS_PER_SECOND));
    if (enemy->pack != 0 && gait != GAIT_CROSS) {
        wanted = vector_along(wanted, push_from_others(game, enemy), 2.0F / STEER_TICKS);
    }
    enemy->velocity = vector_between(enemy->velocity, wanted, 0.7F);
}

void enemies_steer(Game *game)
{
    for (int i = game->tick % STEER_TICKS; i < game->scene.enemy_count; i += STEER_TICKS) {
        steer(game, &game->scene.enemies[i]);
    }
}
