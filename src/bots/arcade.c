/* In the arcade a bot weighs a few places that it could step to, and takes the safest. */
#include "bots/planning.h"

#define LEAST_HEED 0.15F /* the chance that even a bot that never dodges looks for a way out */
#define STEP 75.0F
#define SIGHT 250.0F
#define BERTH 34.0F /* that it gives a body or a shot */
#define FIGHTING_RANGE 250.0F
#define ELBOW_ROOM 130.0F /* with that much, it turns to what shoots at it */
#define DASH_WORTH 0.45F  /* the danger from which it may dash */

enum { DIRECTIONS = 8, MOST_DANGERS = 48, READING_TICKS = 100 };

/* Each danger is a path, which something will sweep in the next moments. */
typedef struct Dangers {
    int count;
    float x[MOST_DANGERS];
    float y[MOST_DANGERS];
    float path_x[MOST_DANGERS];
    float path_y[MOST_DANGERS];
    float per_path_square[MOST_DANGERS];
    float per_berth_square[MOST_DANGERS];
} Dangers;

/* What one glance has taken in. */
typedef struct View {
    Vector start; /* where it will be when its hands act on this glance */
    float heed;
    float delay_ticks;
    const Enemy *nearest; /* each may be NULL */
    const Enemy *nearest_armed;
    Dangers dangers;
} View;

static void note_danger(Dangers *dangers, Vector from, Vector path, float radius)
{
    if (dangers->count < MOST_DANGERS) {
        const int i = dangers->count++;
        dangers->x[i] = from.x;
        dangers->y[i] = from.y;
        dangers->path_x[i] = path.x;
        dangers->path_y[i] = path.y;
        dangers->per_path_square[i] = 1 / (vector_dot(path, path) + 1e-6F);
        dangers->per_berth_square[i] = 1 / ((radius + BERTH) * (radius + BERTH));
    }
}

/* About 1 on a danger's path, and falling smoothly with the distance from it. */
static float danger_at(const Dangers *dangers, Vector point)
{
    float each[MOST_DANGERS];
    for (int i = 0; i < dangers->count; i++) {
        const Vector gap = {point.x - dangers->x[i], point.y - dangers->y[i]};
        const Vector path = {dangers->path_x[i], dangers->path_y[i]};
        /* A clamp from 0 to 1, written so that the compiler does four dangers at a time. */
        const float share = vector_dot(gap, path) * dangers->per_path_square[i];
        const Vector miss = vector_along(gap, path, -(fabsf(share) - fabsf(share - 1) + 1) / 2);
        const float spread = 1 + vector_dot(miss, miss) * dangers->per_berth_square[i];
        each[i] = 1 / (spread * spread);
    }
    float sum = 0;
    for (int i = 0; i < dangers->count; i++) {
        sum += each[i];
    }
    return sum;
}

static void note_moving(View *view, Vector position, Vector velocity, float radius, float ticks)
{
    if (vector_is_within(position, view->start, SIGHT)) {
        note_danger(&view->dangers,
                    vector_along(position, velocity, view->delay_ticks * view->heed),
                    vector_scale(velocity, ticks), radius);
    }
}

static void look_round(View *view, const Bot *bot, const Scene *scene)
{
    for (const Hazard *hazard = scene->hazards; hazard < scene->hazards + scene->hazard_count;
         hazard++) {
        note_moving(view, hazard->position, hazard->velocity, hazard->radius - BERTH / 3, 35);
    }
    float least = INFINITY;
    float least_armed = INFINITY;
    for (const Enemy *enemy = scene->enemies; enemy < scene->enemies + scene->enemy_count;
         enemy++) {
        const Vector gap = vector_subtract(enemy->position, view->start);
        const float square = vector_dot(gap, gap);
        if (square < least && is_in_arena(bot->rules, enemy->position)) {
            least = square;
            view->nearest = enemy;
        }
        if (enemy->is_armed && square < least_armed && is_in_arena(bot->rules, enemy->position)) {
            least_armed = square;
            view->nearest_armed = enemy;
        }
        if (enemy->act != ACT_MOVING && enemy->attack == ATTACK_DASH) {
            note_danger(&view->dangers, enemy->position,
                        vector_scale(enemy->aim, DASH_SPEED * (float)DASH_SECONDS),
                        enemy->size / 2);
        } else {
            note_moving(view, enemy->position, vector_subtract(enemy->position, enemy->previous),
                        enemy->size / 2, 20);
        }
    }
}

/* NULL if there is none worth fetching. */
static const Pickup *wanted_pickup(const Bot *bot, const Scene *scene)
{
    const Pickup *wanted = NULL;
    float least = INFINITY;
    const bool is_hurt = (double)scene->status.health < bot->rules->player.health;
    for (const Pickup *pickup = scene->pickups; pickup < scene->pickups + scene->pickup_count;
         pickup++) {
        const float distance =
            vector_length(vector_subtract(pickup->position, scene->player.position));
        const float effort = pickup->gift == WEAPON_PLAIN ? distance / 3 : distance;
        if ((pickup->gift != WEAPON_PLAIN || is_hurt) && effort < least) {
            least = effort;
            wanted = pickup;
        }
    }
    return wanted;
}

/* Where it would be if nothing were in the way, and how much it wants that for each step. */
typedef struct Wish {
    Vector place;
    float strength;
} Wish;

static Wish wish_of(Bot *bot, const Scene *scene, const View *view)
{
    const Pickup *pickup = wanted_pickup(bot, scene);
    if (pickup != NULL) {
        return (Wish){pickup->position, 0.25F};
    }
    const Enemy *armed = view->nearest_armed;
    if (armed != NULL &&
        !vector_is_within(armed->position, view->start, FIGHTING_RANGE + armed->size)) {
        return (Wish){armed->position, 0.05F};
    }
    /* Its home wanders, since bombs fall on whoever stays in one place. */
    if (bot->haunt_glances-- <= 0) {
        const Vector middle = {(float)bot->rules->arena.width / 2,
                               (float)bot->rules->arena.height / 2};
        bot->haunt_glances = 8 + random_below(&bot->random, 8);
        bot->haunt =
            vector_add(vector_between(bot_home(bot), middle, 0.6F),
                       (Vector){90 * random_bell(&bot->random), 55 * random_bell(&bot->random)});
    }
    return (Wish){bot->haunt, 0.03F};
}

static float cost_of(const Bot *bot, const View *view, Wish wish, Vector place)
{
    const Vector off_wall = vector_subtract(inside_arena(bot->rules, place, 90), place);
    return danger_at(&view->dangers, place) +
           0.6F * danger_at(&view->dangers, vector_between(view->start, place, 0.45F)) +
           wish.strength * vector_length(vector_subtract(place, wish.place)) / STEP +
           vector_dot(off_wall, off_wall) / 40000;
}

static void plan_step(Plan *plan, Bot *bot, const Scene *scene, const View *view, Wish wish)
{
    static const Vector headings[DIRECTIONS] = {
        {1, 0},  {0.707F, 0.707F},   {0, 1},  {-0.707F, 0.707F},
        {-1, 0}, {-0.707F, -0.707F}, {0, -1}, {0.707F, -0.707F}};
    plan->destination = vector_is_within(wish.place, view->start, STEP) ? wish.place : view->start;
    float least = cost_of(bot, view, wish, plan->destination);
    for (int i = 0; i < DIRECTIONS; i++) {
        const Vector place =
            inside_arena(bot->rules, vector_along(view->start, headings[i], STEP), 20);
        const float cost = cost_of(bot, view, wish, place);
        if (cost < least) {
            least = cost;
            plan->destination = place;
        }
    }
    plan->dashes = scene->status.dash_wait_ticks == 0 &&
                   danger_at(&view->dangers, view->start) > DASH_WORTH / view->heed &&
                   random_unit(&bot->random) < view->heed;
    if (plan->dashes) {
        plan->destination = vector_between(view->start, plan->destination, 2);
    }
}

static void plan_fire(Plan *plan, const Bot *bot, const Scene *scene, const View *view,
                      const Traits *traits)
{
    const bool has_room = view->nearest != NULL &&
                          !vector_is_within(view->nearest->position, view->start, ELBOW_ROOM);
    const Enemy *enemy = has_room && view->nearest_armed != NULL &&
                                 vector_is_within(view->nearest_armed->position, view->start,
                                                  (float)bot->rules->projectile.range)
                             ? view->nearest_armed
                             : view->nearest;
    if (enemy == NULL) {
        return;
    }
    /* A better bot aims further ahead of a moving enemy. */
    const float distance = vector_length(vector_subtract(enemy->position, view->start));
    const float ticks = distance / (float)bot->rules->projectile.speed * TICKS_PER_SECOND +
                        1.5F * view->delay_ticks;
    const Vector toward = vector_toward(view->start, enemy->position);
    const Vector across = vector_across(toward);
    const float drift = vector_dot(vector_subtract(enemy->position, enemy->previous), across);
    plan->shoots = distance < bot->habits->range;
    plan->target = vector_along(enemy->position, across, drift * ticks * view->heed);
    plan->aim_error = aim_error_toward(bot, scene, traits, toward);
}

/* It leans toward the family that it has most of, as people who make a build do. */
static int pick_card(Bot *bot, const Status *status)
{
    float liking[FAMILY_COUNT] = {0};
    for (Upgrade upgrade = 0; upgrade < UPGRADE_COUNT; upgrade++) {
        liking[upgrade_info(upgrade)->family] += 0.1F * (float)status->ranks[upgrade];
    }
    int best = 0;
    float most = -1;
    for (int card = 0; card < OFFERS; card++) {
        const float appeal =
            liking[upgrade_info(status->offers[card])->family] + random_unit(&bot->random);
        best = appeal > most ? card : best;
        most = fmaxf(most, appeal);
    }
    return best;
}

static Plan plan_choice(Bot *bot, const Scene *scene)
{
    if (scene->status.period_age < READING_TICKS) {
        return (Plan){0};
    }
    bot->card = bot->card > 0 ? bot->card : 1 + pick_card(bot, &scene->status);
    return (Plan){.walks = true, .destination = card_centre(bot->rules, bot->card - 1)};
}

Plan plan_for_arcade(Bot *bot, const Scene *scene, const Traits *traits)
{
    if (scene->status.is_choosing) {
        return plan_choice(bot, scene);
    }
    bot->card = 0;
    const Vector player = scene->player.position;
    const float dodging = 1 - (1 - (float)traits->dodging) * (1 - bot->habits->dodging_boost);
    View view;
    view.heed = fminf(1, LEAST_HEED + 1.3F * dodging);
    view.delay_ticks = (float)traits->reaction_ms * (2.0F / 3 * TICKS_PER_SECOND / 1000);
    view.start = player;
    view.nearest = view.nearest_armed = NULL;
    view.dangers.count = 0;
    if (bot->acting.walks) {
        const float reach = (float)bot->rules->player.speed / TICKS_PER_SECOND * view.delay_ticks;
        const float left = vector_length(vector_subtract(bot->acting.destination, player));
        view.start = vector_along(player, vector_toward(player, bot->acting.destination),
                                  fminf(reach, left));
    }
    look_round(&view, bot, scene);
    const Wish wish = wish_of(bot, scene, &view);
    /* Unless it heeds the dangers, it ends the step that it is on, or edges blindly toward its
     * wish. */
    const bool is_under_way =
        bot->acting.walks && !vector_is_within(bot->acting.destination, view.start, 1);
    Plan plan = {.walks = true,
                 .summons = scene->enemy_count > 1,
                 .destination =
                     is_under_way ? bot->acting.destination
                                  : vector_along(view.start, vector_toward(view.start, wish.place),
                                                 view.delay_ticks)};
    plan_fire(&plan, bot, scene, &view, traits);
    if (random_unit(&bot->random) < view.heed) {
        plan_step(&plan, bot, scene, &view, wish);
    }
    plan.dashes |= scene->status.period == PERIOD_TUTORIAL && scene->status.wave == TUTORIAL_DASH &&
                   scene->status.dash_wait_ticks == 0;
    return plan;
}
