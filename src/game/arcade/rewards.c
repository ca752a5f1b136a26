/* What a kill brings: points, the combo, pickups, and charge for the last stand. */
#include "game/arcade/arcade.h"

#define PICKUP_REACH 26.0F
#define MAGNET_REACH 60.0F
#define MAGNET_STRIDE 4.0F
#define NEEDIEST 6.0              /* times as many health packs for a player with no health left */
#define LONGEST_PAID_FIGHT_S 90.0 /* so that a boss cannot be kept alive to be farmed */

enum { MOST_SPARE_LIVES = 2 };

void pickup_drop(const Turn *turn, Weapon gift, Vector position)
{
    Scene *scene = &turn->game->scene;
    const Rules *rules = turn->game->rules;
    if (scene->pickup_count == MAX_PICKUPS) {
        return;
    }
    const Vector inside = inside_arena(rules, position, 24);
    scene->pickups[scene->pickup_count++] = (Pickup){inside, gift, ticks_of(rules->drops.last_s)};
    announce(turn, EVENT_DROP, inside);
}

/* Each threat that is cleared adds a fraction of a drop, and a pickup appears when the sum
 * reaches 1. With random drops, bad luck could leave a player with none. */
static void owe_drops(const Turn *turn, double worth, Vector position)
{
    Game *game = turn->game;
    const Rules *rules = game->rules;
    const double missing = 1 - (double)game->scene.status.health / rules->player.health;
    const double supply = worth * turn->axes->resources;
    game->arcade.health_due +=
        supply * rules->drops.health_share * (1 + (NEEDIEST - 1) * missing * missing);
    game->arcade.weapon_due +=
        supply * rules->drops.weapon_share * (1 + 2 * game->scene.status.ranks[UPGRADE_SALVAGE]);
    if (game->arcade.health_due >= 1) {
        game->arcade.health_due = fmin(game->arcade.health_due - 1, 1);
        pickup_drop(turn, WEAPON_PLAIN, position);
    } else if (game->arcade.weapon_due >= 1) {
        game->arcade.weapon_due = fmin(game->arcade.weapon_due - 1, 1);
        pickup_drop(turn, (Weapon)(1 + random_bits(&game->drops) % (WEAPON_COUNT - 1)), position);
    }
}

void points_award(const Turn *turn, Event event)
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

/* Faster at a higher level, where more threats come and so more of them land. That way, playing
 * better never makes the game harder to win. */
static void charge_stand(const Turn *turn)
{
    Status *status = &turn->game->scene.status;
    const double threats = turn->game->rules->player.stand_every;
    const double m = turn->multiplier;
    if (threats > 0) {
        status->stand = (float)fmin(1, (double)status->stand + m * m * m / threats);
    }
}

void rewards_pay(const Turn *turn, const Enemy *enemy, Event event)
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
        (int32_t)(kind->score * (double)enemy->born.multiplier * (is_allys ? 1 : combo) + 0.5) *
        is_paid;
    points_award(turn, event);
    status->streak += !is_allys && status->streak < INT16_MAX;
    if (combo_of(game->rules, status) > combo) {
        announce(turn, EVENT_COMBO, game->scene.player.position);
    }
    if (status->period != PERIOD_TUTORIAL &&
        (event_is_cleared(&event) || (is_allys && enemy->pack == 0))) {
        charge_stand(turn);
        /* Below a boss, where it can be reached. */
        owe_drops(
            turn, kind->cost,
            vector_along(enemy->position, VECTOR_UP, is_boss(kind) ? -enemy->size * 1.5F : 0));
    }
}

static void collect(const Turn *turn, const Pickup *pickup)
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

void pickups_advance(const Turn *turn)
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
        if (distance < MAGNET_REACH * (float)(1 + 2 * scene->status.ranks[UPGRADE_SALVAGE]) ||
            scene->status.period == PERIOD_REST) {
            pickup.position = vector_along(pickup.position, gap, MAGNET_STRIDE / distance);
        }
        if (--pickup.ticks_left > 0) {
            scene->pickups[kept++] = pickup;
        }
    }
    scene->pickup_count = kept;
}
