/* What a kill brings: points, the combo, pickups, and sometimes more enemies. */
#include "game/arcade/arcade.h"

#define PICKUP_REACH 26.0F
#define MAGNET_REACH 60.0F
#define MAGNET_STRIDE 4.0F
#define NEEDIEST 2.5              /* times as many health packs for a player with no health left */
#define LONGEST_PAID_FIGHT_S 90.0 /* so that a boss cannot be kept alive to be farmed */

enum { PLATE_STOP_TICKS = 3, BOSS_STOP_TICKS = 40, MOST_SPARE_LIVES = 2 };

void pickup_drop(const ArcadeTick *turn, Weapon gift, Vector position)
{
    Scene *scene = &turn->game->scene;
    const Rules *rules = turn->game->rules;
    if (scene->pickup_count == MAX_PICKUPS) {
        return;
    }
    const Vector inside = {clamp(position.x, 24, (float)rules->arena.width - 24),
                           clamp(position.y, 24, (float)rules->arena.height - 24)};
    scene->pickups[scene->pickup_count++] = (Pickup){inside, gift, ticks_of(rules->drops.last_s)};
    announce(turn, EVENT_DROP, inside);
}

/* Each kill adds a fraction of a drop, and a pickup appears when the sum reaches 1. With random
 * drops, bad luck could leave a player with none. */
static void owe_drops(const ArcadeTick *turn, double worth, Vector position)
{
    Game *game = turn->game;
    const Rules *rules = game->rules;
    const double missing = 1 - (double)game->scene.status.health / rules->player.health;
    const double supply = worth * turn->axes->resources;
    game->arcade.health_due += supply * rules->drops.health_share * (1 + (NEEDIEST - 1) * missing);
    game->arcade.weapon_due += supply * rules->drops.weapon_share;
    if (game->arcade.health_due >= 1) {
        game->arcade.health_due = fmin(game->arcade.health_due - 1, 1);
        pickup_drop(turn, WEAPON_PLAIN, position);
    } else if (game->arcade.weapon_due >= 1) {
        game->arcade.weapon_due = fmin(game->arcade.weapon_due - 1, 1);
        pickup_drop(turn, (Weapon)(1 + random_bits(&game->drops) % (WEAPON_COUNT - 1)), position);
    }
}

/* Points rise with the level faster than harm does, so the better player is never the one who dies
 * sooner. */
void points_award(const ArcadeTick *turn, Event event)
{
    Game *game = turn->game;
    Status *status = &game->scene.status;
    events_add(turn->events, event);
    game->arcade.points_toward_life += event.points;
    if (game->arcade.points_toward_life < game->rules->player.life_every) {
        return;
    }
    game->arcade.points_toward_life =
        fmod(game->arcade.points_toward_life, game->rules->player.life_every);
    if (status->lives < game->rules->player.lives + MOST_SPARE_LIVES) {
        status->lives++;
        announce(turn, EVENT_LIFE_GAINED, game->scene.player.position);
    }
}

static void pay(const ArcadeTick *turn, const Enemy *enemy, Event event)
{
    Game *game = turn->game;
    Status *status = &game->scene.status;
    const EnemyKind *kind = kind_of(game, enemy);
    const int32_t combo = combo_of(game->rules, status);
    const bool is_allys = event.kind == EVENT_ALLY_KILL;
    const bool is_stalling = status->period == PERIOD_FIGHT && !is_boss(kind) &&
                             campaign_wave(&game->rules->campaign, status->wave)->boss != NO_KIND &&
                             status->period_age > ticks_of(LONGEST_PAID_FIGHT_S);
    const bool is_paid = !is_stalling && status->period != PERIOD_TUTORIAL;
    event.points =
        (int32_t)lround(kind->score * (double)enemy->born.multiplier * (is_allys ? 1 : combo)) *
        is_paid;
    points_award(turn, event);
    status->streak += !is_allys && status->streak < INT16_MAX;
    if (combo_of(game->rules, status) > combo) {
        announce(turn, EVENT_COMBO, game->scene.player.position);
    }
    if (is_paid) {
        /* Below a boss, where it can be reached. */
        owe_drops(
            turn, kind->cost,
            vector_along(enemy->position, VECTOR_UP, is_boss(kind) ? -enemy->size * 1.5F : 0));
    }
}

static int plates_left(const EnemyKind *kind, const Enemy *enemy, double health)
{
    return (int)ceil(kind->plates * fmin(1, health / (double)enemy->full_health));
}

void rewards_for_hit(const ArcadeTick *turn, const Enemy *enemy, double health_before, Event event)
{
    Status *status = &turn->game->scene.status;
    const EnemyKind *kind = kind_of(turn->game, enemy);
    if (enemy->health > TICK_TOLERANCE) {
        if (plates_left(kind, enemy, enemy->health) < plates_left(kind, enemy, health_before)) {
            event.kind = event.kind == EVENT_ALLY_KILL ? EVENT_ALLY_KILL : EVENT_PLATE;
            event.margin = 0; /* a boss is not on its way anywhere */
            status->stop_ticks = PLATE_STOP_TICKS;
            pay(turn, enemy, event);
        }
        return;
    }
    pay(turn, enemy, event);
    if (is_boss(kind)) {
        status->stop_ticks = BOSS_STOP_TICKS;
        turn->game->scene.hazard_count = 0;
        announce(turn, EVENT_BOSS_DOWN, enemy->position);
    }
    /* The new enemies start away from the player, who then has a moment to see them. */
    const Vector away = vector_toward(turn->game->scene.player.position, enemy->position);
    for (int i = 0; i < (int)kind->splits && kind->offspring != NO_KIND; i++) {
        const Vector heading =
            vector_turned(away, 1.2F * ((float)i - (float)(kind->splits - 1) / 2));
        enemy_enter(turn, kind->offspring, vector_along(enemy->position, heading, enemy->size));
    }
}

static void collect(const ArcadeTick *turn, const Pickup *pickup)
{
    const Rules *rules = turn->game->rules;
    Status *status = &turn->game->scene.status;
    if (pickup->gift == WEAPON_PLAIN) {
        status->health =
            (float)fmin((double)status->health + rules->drops.health * fmax(1, turn->multiplier),
                        rules->player.health);
    } else {
        status->weapon = pickup->gift;
        status->weapon_ticks = ticks_of(rules->drops.weapon_s);
    }
    announce(turn, pickup->gift == WEAPON_PLAIN ? EVENT_HEAL : EVENT_POWER_UP, pickup->position);
}

void pickups_advance(const ArcadeTick *turn)
{
    Scene *scene = &turn->game->scene;
    int kept = 0;
    for (int i = 0; i < scene->pickup_count; i++) {
        Pickup pickup = scene->pickups[i];
        const Vector gap = vector_subtract(scene->player.position, pickup.position);
        const float distance = vector_length(gap);
        if (distance < PICKUP_REACH) {
            collect(turn, &pickup);
            continue;
        }
        if (distance < MAGNET_REACH) {
            pickup.position = vector_along(pickup.position, gap, MAGNET_STRIDE / distance);
        }
        if (--pickup.ticks_left > 0) {
            scene->pickups[kept++] = pickup;
        }
    }
    scene->pickup_count = kept;
}
