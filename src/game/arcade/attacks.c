/* How the arcade's enemies move and attack. Every attack is signalled, and aimed when the signal
 * begins, so that stepping aside always works. */
#include "game/arcade/arcade.h"

#include "difficulty/portable_math.h"

#define FULL_TURN 6.2831853F
#define WEAVE_TICKS 100.0F
#define HOLD_OFF 250.0F
#define HOLD_OFF_SHRINKS 11.0F /* a second, so that none can be left alone for ever */
#define DASH_FROM 260.0F
#define FAN_SPREAD 0.26F /* radians between shots */
#define BULLET_RADIUS 6.0F
#define USUAL_SPEED 80.0F

static float side_of(const Enemy *enemy)
{
    return enemy->id % 2 == 0 ? 1.0F : -1.0F;
}

static bool is_inside(const Rules *rules, const Enemy *enemy)
{
    const float half = enemy->size / 2;
    return enemy->position.x >= half && enemy->position.x <= (float)rules->arena.width - half &&
           enemy->position.y >= half && enemy->position.y <= (float)rules->arena.height - half;
}

static Vector heading_of(const Game *game, const Enemy *enemy)
{
    const Rules *rules = game->rules;
    const Vector player = game->scene.player.position;
    const Vector toward = vector_toward(enemy->position, player);
    const float age = (float)(game->tick - enemy->born_tick);
    const Gait gait = kind_of(game, enemy)->gait;
    if (gait == GAIT_PATROL) {
        const float swing = portable_sin(age * enemy->speed / (float)rules->arena.width / 26);
        const Vector post = {(float)rules->arena.width * (0.5F + 0.33F * swing), enemy->size + 10};
        const Vector gap = vector_subtract(post, enemy->position);
        return vector_scale(gap, 1 / fmaxf(vector_length(gap) / 2, 8));
    }
    const float distance = vector_length(vector_subtract(player, enemy->position));
    if (gait == GAIT_WEAVE) {
        const float sway = portable_cos(FULL_TURN * age / WEAVE_TICKS) * fminf(1, distance / 200);
        return vector_along(vector_scale(toward, 0.8F), vector_across(toward),
                            side_of(enemy) * sway);
    }
    if (gait == GAIT_HOLD_OFF && !is_inside(rules, enemy)) {
        return vector_toward(enemy->position, (Vector){(float)rules->arena.width / 2,
                                                       (float)rules->arena.height / 2});
    }
    if (gait == GAIT_HOLD_OFF && distance < HOLD_OFF - HOLD_OFF_SHRINKS * age / TICKS_PER_SECOND) {
        return vector_scale(vector_across(toward), 0.3F * side_of(enemy));
    }
    return toward;
}

/* Evenly about the aim. */
static void fire(const ArcadeTick *turn, const Enemy *enemy, int count, float spread)
{
    const float speed = 70 + enemy->born.speed;
    for (int i = 0; i < count; i++) {
        const int from_middle = (i + 1) / 2 * (i % 2 == 0 ? 1 : -1);
        const Vector heading = vector_turned(enemy->aim, spread * (float)from_middle);
        hazard_add(turn->game,
                   (Hazard){.position = vector_along(enemy->position, heading, enemy->size / 2),
                            .velocity = vector_scale(heading, speed / TICKS_PER_SECOND),
                            .radius = BULLET_RADIUS,
                            .harm = enemy->born.harm,
                            .born_tick = enemy->born_tick});
    }
    announce(turn, EVENT_ENEMY_SHOT, enemy->position);
}

/* The first falls on the player, and any others round about. */
static void drop_bombs(const ArcadeTick *turn, const Enemy *enemy, int count)
{
    for (int i = 0; i < count; i++) {
        const Vector offset = vector_turned(enemy->aim, FULL_TURN * (float)i / (float)count);
        bomb_add(turn->game,
                 vector_along(turn->game->scene.player.position, offset, i > 0 ? 140 : 0),
                 enemy->born.harm, enemy->born_tick);
    }
    announce(turn, EVENT_ENEMY_SHOT, enemy->position);
}

static void summon(const ArcadeTick *turn, const Enemy *enemy, int count)
{
    const int offspring = kind_of(turn->game, enemy)->offspring;
    for (int i = 0; i < count && offspring != NO_KIND; i++) {
        const Vector heading =
            vector_turned(enemy->aim, 0.9F * ((float)i - (float)(count - 1) / 2));
        enemy_enter(turn, offspring, vector_along(enemy->position, heading, enemy->size / 2));
    }
    announce(turn, EVENT_DASH, enemy->position);
}

static int scaled(double count, const Enemy *enemy, int least)
{
    return (int)fmax(least, fmin(count * (double)enemy->born.complexity + 0.5, 48));
}

static void rest_after_attack(const Game *game, Enemy *enemy)
{
    const EnemyKind *kind = kind_of(game, enemy);
    const float briskness = sqrtf(clamp(enemy->born.speed / USUAL_SPEED, 0.25F, 4));
    enemy->act = ACT_MOVING;
    enemy->act_ticks = ticks_of(kind->rest_s / (double)briskness);
    enemy->attacks_made++;
}

static void attack(const ArcadeTick *turn, Enemy *enemy)
{
    const double shots = kind_of(turn->game, enemy)->shots;
    if (enemy->attack == ATTACK_DASH) {
        enemy->act = ACT_DASHING;
        enemy->act_ticks = ticks_of(DASH_SECONDS);
        announce(turn, EVENT_DASH, enemy->position);
        return;
    }
    if (enemy->attack == ATTACK_FAN) {
        fire(turn, enemy, scaled(shots, enemy, 1), FAN_SPREAD);
    } else if (enemy->attack == ATTACK_RING) {
        const int count = scaled(3 * shots, enemy, 6);
        fire(turn, enemy, count, FULL_TURN / (float)count);
    } else if (enemy->attack == ATTACK_BOMB) {
        drop_bombs(turn, enemy, scaled(shots / 2, enemy, 1));
    } else {
        summon(turn, enemy, scaled(shots / 2, enemy, 1));
    }
    rest_after_attack(turn->game, enemy);
}

static void consider_attack(const ArcadeTick *turn, Enemy *enemy)
{
    const Game *game = turn->game;
    const EnemyKind *kind = kind_of(game, enemy);
    const Vector player = game->scene.player.position;
    const Attack next = (Attack)kind->attacks.items[enemy->attacks_made % kind->attacks.count];
    const bool is_too_far = next == ATTACK_DASH && !is_boss(kind) &&
                            vector_length(vector_subtract(player, enemy->position)) > DASH_FROM;
    if (is_inside(game->rules, enemy) && !is_too_far) {
        enemy->act = ACT_SIGNALLING;
        enemy->act_ticks = ticks_of(kind->signal_s);
        enemy->attack = next;
        enemy->aim = vector_toward(enemy->position, player);
        announce(turn, EVENT_SIGNAL, enemy->position);
    }
}

static void dash(const Game *game, Enemy *enemy)
{
    const float half = enemy->size / 2;
    const Vector next = vector_along(enemy->position, enemy->aim, DASH_SPEED / TICKS_PER_SECOND);
    enemy->position = (Vector){clamp(next.x, half, (float)game->rules->arena.width - half),
                               clamp(next.y, half, (float)game->rules->arena.height - half)};
    if (enemy->act_ticks == 0 || enemy->position.x != next.x || enemy->position.y != next.y) {
        rest_after_attack(game, enemy);
    }
}

void enemies_act(const ArcadeTick *turn)
{
    Game *game = turn->game;
    const int count = game->scene.enemy_count; /* those that are summoned act from the next tick */
    for (int i = 0; i < count; i++) {
        Enemy *enemy = &game->scene.enemies[i];
        const EnemyKind *kind = kind_of(game, enemy);
        enemy->previous = enemy->position;
        enemy->act_ticks -= enemy->act_ticks > 0;
        if (enemy->act == ACT_DASHING) {
            dash(game, enemy);
        } else if (enemy->act == ACT_SIGNALLING && enemy->act_ticks == 0) {
            attack(turn, enemy);
        } else if (enemy->act == ACT_MOVING) {
            enemy->position = vector_along(enemy->position, heading_of(game, enemy),
                                           enemy->speed / TICKS_PER_SECOND);
            if (enemy->act_ticks == 0 && kind->attacks.count > 0) {
                consider_attack(turn, enemy);
            }
        }
    }
}
