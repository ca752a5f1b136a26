/* What follows when an enemy is hit: plates, a boss's phases, and all that a death sets off. */
#include "game/arcade/arcade.h"

#define KIND_BLAST_POWER 4.0F
#define VOLATILE_POWER 1.2F
#define SHARD_POWER 0.7F

enum { PLATE_STOP_TICKS = 2, PHASE_STOP_TICKS = 18, BOSS_STOP_TICKS = 40, SHARD_TICKS = 9 };

/* Of a boss's health, cut into so many. */
static int parts_left(const Enemy *enemy, double parts, double health)
{
    return (int)ceil(parts * fmin(1, health / (double)enemy->full_health));
}

static void wound_boss(const Turn *turn, Enemy *boss, double health_before, Event event)
{
    Scene *scene = &turn->game->scene;
    const double plates = kind_of(turn->game, boss)->plates;
    if (parts_left(boss, plates, boss->health) < parts_left(boss, plates, health_before)) {
        event.kind = event.kind == EVENT_ALLY_KILL ? EVENT_ALLY_KILL : EVENT_PLATE;
        scene->status.stop_ticks = PLATE_STOP_TICKS;
        rewards_pay(turn, boss, event);
    }
    const int phase = BOSS_PHASES - parts_left(boss, BOSS_PHASES, boss->health);
    if (phase > boss->phase) {
        boss->phase = (uint8_t)phase;
        boss->attacks_made = 0;
        scene->hazard_count = 0;
        scene->status.stop_ticks = PHASE_STOP_TICKS;
        scene->status.surge_ticks = present_wave(turn->game)->swarm != NO_KIND ? SURGE_TICKS : 0;
        announce(turn, EVENT_PHASE, boss->position);
    }
}

/* Returns whether that has cleared a threat. */
static bool take_out(Game *game, Enemy *enemy)
{
    Pack *pack = &game->arcade.packs[enemy->pack];
    enemy->health = 0;
    game->arcade.has_dead = true;
    return enemy->pack == 0 || (--pack->alive == 0 && !pack->has_reached_player);
}

static void explode(Game *game, const Enemy *enemy)
{
    const float rank = game->scene.status.ranks[UPGRADE_VOLATILE];
    game->arcade.blasts_due += 0.07F * rank;
    if (kind_of(game, enemy)->blast > 0) {
        blast_add(game, enemy->position, (float)kind_of(game, enemy)->blast + 3 * rank,
                  KIND_BLAST_POWER);
    } else if (game->arcade.blasts_due >= 1) {
        game->arcade.blasts_due = fminf(game->arcade.blasts_due - 1, 1);
        blast_add(game, enemy->position, 36 + 5 * rank, VOLATILE_POWER);
    }
}

static void scatter_shards(Game *game, const Enemy *enemy, Vector direction)
{
    const int rank = game->scene.status.ranks[UPGRADE_SHRAPNEL];
    for (int i = 0; i <= rank && rank > 0; i++) {
        shot_add(game, (Projectile){.position = enemy->position,
                                    .direction = vector_turned(
                                        direction, 2.2F * ((float)i / (float)rank - 0.5F)),
                                    .kind = PROJECTILE_SHARD,
                                    .power = SHARD_POWER,
                                    .ticks_left = SHARD_TICKS});
    }
}

/* The new enemies start away from the player, who then has a moment to see them. */
static void split(const Turn *turn, const Enemy *enemy)
{
    const EnemyKind *kind = kind_of(turn->game, enemy);
    for (int i = 0; i < (int)kind->splits && kind->offspring != NO_KIND; i++) {
        const Vector away = vector_toward(turn->game->scene.player.position, enemy->position);
        const Vector heading =
            vector_turned(away, 1.2F * ((float)i - (float)(kind->splits - 1) / 2));
        enemy_enter(turn, kind->offspring, vector_along(enemy->position, heading, enemy->size));
    }
}

void enemy_wound(const Turn *turn, Enemy *enemy, float power, Vector direction, Cause cause)
{
    Game *game = turn->game;
    const bool is_of_boss = is_boss(kind_of(game, enemy));
    const double health_before = enemy->health;
    Event event = {.kind = cause == CAUSE_HELP ? EVENT_ALLY_KILL : EVENT_KILL,
                   .position = enemy->position,
                   .direction = direction,
                   .enemy_id = enemy->id,
                   .subject = enemy->kind};
    enemy->health -= (double)power;
    if (enemy->health > TICK_TOLERANCE) {
        if (is_of_boss) {
            event.age_s = enemy_age_s(game, enemy);
            wound_boss(turn, enemy, health_before, event);
        }
        return;
    }
    if (take_out(game, enemy)) {
        event.age_s = enemy_age_s(game, enemy);
        event.margin = enemy_walk_left(game, enemy, (double)enemy->speed);
    } else if (cause != CAUSE_HELP) {
        event.kind = EVENT_SWARM_KILL;
    }
    rewards_pay(turn, enemy, event);
    if (is_of_boss) {
        game->scene.status.stop_ticks = BOSS_STOP_TICKS;
        game->scene.hazard_count = 0;
        announce(turn, EVENT_BOSS_DOWN, enemy->position);
    }
    if (cause != CAUSE_HELP) {
        explode(game, enemy);
    }
    if (cause == CAUSE_SHOT) {
        scatter_shards(game, enemy, direction);
    }
    split(turn, enemy);
}

void enemy_crash(const Turn *turn, Enemy *enemy)
{
    turn->game->arcade.packs[enemy->pack].has_reached_player = true;
    take_out(turn->game, enemy);
    announce(turn, EVENT_CRASH, enemy->position);
}

void dead_remove(Game *game)
{
    if (!game->arcade.has_dead) {
        return;
    }
    Scene *scene = &game->scene;
    int kept = 0;
    for (int i = 0; i < scene->enemy_count; i++) {
        if (scene->enemies[i].health > 0 && kept++ != i) {
            scene->enemies[kept - 1] = scene->enemies[i];
        }
    }
    scene->enemy_count = kept;
    game->arcade.has_dead = false;
}
