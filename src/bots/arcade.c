#include "bots/arcade.h"

#define LOOK_AHEAD_TICKS 60.0F
#define CLEARANCE 30.0F
#define SIDESTEP 60.0F
#define WALL_MARGIN 20.0F
#define FIGHTING_RANGE 210.0F
#define ELBOW_ROOM 110.0F /* from any enemy, before it goes for a pickup */
#define LEAST_HEED 0.3    /* the chance that even a bot that never dodges heeds a warning */

enum { DIRECTIONS = 8 };

/* How deep a point lies in the danger zone along a path: from 0, outside it, to 1. */
static float in_path(Vector point, Vector from, Vector path, float berth)
{
    const Vector gap = vector_subtract(point, from);
    const float along = clamp(vector_dot(gap, path) / (vector_dot(path, path) + 1e-6F), 0, 1);
    return fmaxf(0, 1 - vector_length(vector_along(gap, path, -along)) / berth);
}

/* The danger at a point, from attacks that have been signalled or fired. */
static float danger_at(const Scene *scene, Vector point)
{
    float danger = 0;
    for (const Hazard *hazard = scene->hazards; hazard < scene->hazards + scene->hazard_count;
         hazard++) {
        danger += in_path(point, hazard->position, vector_scale(hazard->velocity, LOOK_AHEAD_TICKS),
                          hazard->radius + CLEARANCE * 0.7F);
    }
    for (const Enemy *enemy = scene->enemies; enemy < scene->enemies + scene->enemy_count;
         enemy++) {
        if (enemy->act != ACT_MOVING && enemy->attack == ATTACK_DASH) {
            danger += in_path(point, enemy->position,
                              vector_scale(enemy->aim, DASH_SPEED * (float)DASH_SECONDS),
                              enemy->size / 2 + CLEARANCE);
        }
    }
    return danger;
}

static Vector inside(const Rules *rules, Vector point)
{
    return (Vector){clamp(point.x, WALL_MARGIN, (float)rules->arena.width - WALL_MARGIN),
                    clamp(point.y, WALL_MARGIN, (float)rules->arena.height - WALL_MARGIN)};
}

static Vector way_out(const Bot *bot, const Scene *scene, Vector wanted)
{
    Vector best = scene->player.position;
    float least = INFINITY;
    for (int i = 0; i < 2 * DIRECTIONS; i++) {
        const Vector heading = vector_turned(VECTOR_UP, 6.2831853F * (float)i / DIRECTIONS);
        const Vector place =
            inside(bot->rules, vector_along(scene->player.position, heading,
                                            i < DIRECTIONS ? SIDESTEP : SIDESTEP * 1.6F));
        const Enemy *enemy = scene_nearest_enemy(scene, place);
        const float crowding =
            enemy != NULL ? in_path(place, enemy->position, (Vector){0}, enemy->size + 50) : 0;
        const float cost = danger_at(scene, place) + crowding +
                           vector_length(vector_subtract(place, wanted)) / 2000;
        if (cost < least) {
            least = cost;
            best = place;
        }
    }
    return best;
}

static const Pickup *wanted_pickup(const Bot *bot, const Scene *scene)
{
    const Pickup *wanted = NULL;
    float least = INFINITY;
    const bool is_hurt = (double)scene->status.health < bot->rules->player.health;
    for (const Pickup *pickup = scene->pickups; pickup < scene->pickups + scene->pickup_count;
         pickup++) {
        const Enemy *guard = scene_nearest_enemy(scene, pickup->position);
        const bool is_guarded = guard != NULL && in_path(pickup->position, guard->position,
                                                         (Vector){0}, ELBOW_ROOM) > 0;
        const float distance =
            vector_length(vector_subtract(pickup->position, scene->player.position));
        if ((pickup->gift != WEAPON_PLAIN || is_hurt) && !is_guarded && distance < least) {
            least = distance;
            wanted = pickup;
        }
    }
    return wanted;
}

static void engage(Plan *plan, const Bot *bot, const Scene *scene, const Enemy *enemy, float skill)
{
    const Vector player = scene->player.position;
    const float distance = vector_length(vector_subtract(enemy->position, player));
    const Gait gait = bot->rules->campaign.kinds[enemy->kind].gait;
    /* A better bot aims further ahead of a moving enemy. */
    const float ticks = distance / (float)bot->rules->projectile.speed * TICKS_PER_SECOND + 12;
    const Vector drift = vector_subtract(enemy->position, enemy->previous);
    const Vector across = vector_across(vector_toward(player, enemy->position));
    if (gait != GAIT_WEAVE && enemy->act == ACT_MOVING) {
        plan->target =
            vector_along(plan->target, across, vector_dot(drift, across) * ticks * skill);
    }
    if (gait == GAIT_HOLD_OFF || gait == GAIT_PATROL) {
        const float range = FIGHTING_RANGE + enemy->size;
        plan->shoots = true;
        plan->walks = plan->walks && distance > range;
        plan->destination = plan->walks ? vector_between(enemy->position, player, range / distance)
                                        : plan->destination;
    }
}

void plan_for_arcade(Plan *plan, Bot *bot, const Scene *scene, const Traits *traits)
{
    const Vector player = scene->player.position;
    const Enemy *enemy = scene_nearest_enemy(scene, player);
    const float heed = (float)fmin(1, LEAST_HEED + traits->dodging);
    const bool is_pressed =
        enemy != NULL && in_path(player, enemy->position, (Vector){0}, ELBOW_ROOM) > 0;
    if (enemy != NULL && !plan->flees) {
        engage(plan, bot, scene, enemy, heed);
    }
    const Pickup *pickup = is_pressed ? NULL : wanted_pickup(bot, scene);
    if (pickup != NULL) {
        plan->walks = true;
        plan->destination = pickup->position;
    }
    plan->summons = scene->enemy_count > 1;
    const Vector wanted = plan->walks ? plan->destination : player;
    const Vector next =
        vector_along(player, vector_toward(player, wanted), plan->walks ? SIDESTEP / 2 : 0);
    if (danger_at(scene, player) > 0 && random_unit(&bot->random) < heed) {
        plan->walks = plan->flees = true;
        plan->destination = way_out(bot, scene, wanted);
    } else if (danger_at(scene, next) > 0 && !plan->flees && random_unit(&bot->random) < heed) {
        plan->walks = false;
    }
}
