/* How the arcade's enemies attack. Every attack is signalled, and aimed when the signal
 * begins, so that stepping aside always works. */
#include "game/arcade/arcade.h"

#include "difficulty/portable_math.h"

#define DASH_FROM 260.0F
#define FAN_SPREAD 0.26F /* radians between shots */
#define BULLET_RADIUS 6.0F
#define USUAL_SPEED 80.0F
#define SPIRAL_TURN 0.3F /* radians between volleys */

enum { SPIRAL_TICKS = 112, SPIRAL_GAP_TICKS = 8 };

/* Evenly about the aim. */
static void fire(const Turn *turn, const Enemy *enemy, int count, float spread)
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
static void drop_bombs(const Turn *turn, const Enemy *enemy, int count)
{
    for (int i = 0; i < count; i++) {
        const Vector offset = vector_turned(enemy->aim, FULL_TURN * (float)i / (float)count);
        bomb_add(turn->game,
                 vector_along(turn->game->scene.player.position, offset, i > 0 ? 140 : 0),
                 enemy->born.harm, enemy->born_tick);
    }
    announce(turn, EVENT_ENEMY_SHOT, enemy->position);
}

static void summon(const Turn *turn, const Enemy *enemy, int count)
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
    enemy->act_ticks = ticks_of(kind->rest_s / (double)briskness / (1 + 0.25 * enemy->phase));
    enemy->attacks_made++;
}

static void attack(const Turn *turn, Enemy *enemy)
{
    const double shots = kind_of(turn->game, enemy)->shots;
    if (enemy->attack == ATTACK_DASH) {
        enemy->act = ACT_DASHING;
        enemy->act_ticks = ticks_of(DASH_SECONDS);
        announce(turn, EVENT_DASH, enemy->position);
        return;
    }
    if (enemy->attack == ATTACK_SPIRAL) {
        enemy->act = ACT_SPINNING;
        enemy->act_ticks = SPIRAL_TICKS;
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

static void consider_attack(const Turn *turn, Enemy *enemy)
{
    const Game *game = turn->game;
    const EnemyKind *kind = kind_of(game, enemy);
    const Vector player = game->scene.player.position;
    const Items *attacks = &kind->attacks[enemy->phase];
    if (attacks->count == 0) {
        return;
    }
    const Attack next = (Attack)attacks->items[enemy->attacks_made % attacks->count];
    const bool is_too_far = next == ATTACK_DASH && !is_boss(kind) &&
                            vector_length(vector_subtract(player, enemy->position)) > DASH_FROM;
    const Vector inside = inside_arena(game->rules, enemy->position, enemy->size / 2);
    if (vector_is_within(inside, enemy->position, 0.5F) && !is_too_far) {
        enemy->act = ACT_SIGNALLING;
        enemy->act_ticks = ticks_of(kind->signal_s);
        enemy->attack = next;
        enemy->aim = vector_toward(enemy->position, player);
        announce(turn, EVENT_SIGNAL, enemy->position);
    }
}

static void dash(const Game *game, Enemy *enemy)
{
    const Vector next = vector_along(enemy->position, enemy->aim, DASH_SPEED / TICKS_PER_SECOND);
    enemy->position = inside_arena(game->rules, next, enemy->size / 2);
    if (enemy->act_ticks == 0 || enemy->position.x != next.x || enemy->position.y != next.y) {
        rest_after_attack(game, enemy);
    }
}

static void spin(const Turn *turn, Enemy *enemy)
{
    if (enemy->act_ticks % SPIRAL_GAP_TICKS == 0) {
        const int arms = scaled(kind_of(turn->game, enemy)->shots / 2, enemy, 2);
        fire(turn, enemy, arms, FULL_TURN / (float)arms);
        enemy->aim = vector_turned(enemy->aim, SPIRAL_TURN);
    }
    if (enemy->act_ticks == 0) {
        rest_after_attack(turn->game, enemy);
    }
}

void enemy_act(const Turn *turn, Enemy *enemy)
{
    enemy->act_ticks -= enemy->act_ticks > 0;
    if (enemy->act == ACT_DASHING) {
        dash(turn->game, enemy);
    } else if (enemy->act == ACT_SPINNING) {
        spin(turn, enemy);
    } else if (enemy->act_ticks > 0) {
        return;
    } else if (enemy->act == ACT_SIGNALLING) {
        attack(turn, enemy);
    } else if (enemy->act == ACT_ARRIVING) {
        enemy->act = ACT_MOVING;
        enemy->act_ticks = TICKS_PER_SECOND / 2;
        announce(turn, EVENT_ARRIVAL, enemy->position);
    } else {
        consider_attack(turn, enemy);
    }
}
