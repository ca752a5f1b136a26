/* A bot glances at the screen, and its hands act on that glance only when it takes the next. */
#include "bots/bot.h"

#include "bots/planning.h"

#define DODGE_DISTANCE 70.0F
#define CLICK_JITTER 0.2F /* the deviation of the time between clicks, as a share of it */
#define CLOSE_ENOUGH 5.0F /* to a destination: about one tick's walk */

Bot bot_start(const BotConfig *config, const Rules *rules, uint64_t seed)
{
    return (Bot){.config = config, .rules = rules, .random = random_stream(seed, STREAM_BOT)};
}

/* Back and to one side, on the side with more room. */
static Vector dodge(const Bot *bot, Vector player, Vector toward_enemy)
{
    const Vector side = vector_across(toward_enemy);
    const float room = vector_dot(side, vector_subtract(bot_home(bot), player));
    return vector_along(vector_along(player, toward_enemy, -DODGE_DISTANCE * 0.7F), side,
                        copysignf(DODGE_DISTANCE * 0.7F, room));
}

static Plan plan_for(Bot *bot, const Scene *scene, const Traits *traits)
{
    const Vector player = scene->player.position;
    const Enemy *enemy = scene_nearest_enemy(scene, player);
    Plan plan = {.walks = true, .destination = bot_home(bot)};
    if (enemy == NULL) {
        return plan;
    }
    const Vector gap = vector_subtract(enemy->position, player);
    const Vector toward = vector_toward(player, enemy->position);
    const float distance = vector_dot(gap, toward);
    const Habits *habits = bot->habits;
    plan.shoots = distance < habits->range;
    plan.target = enemy->position;
    plan.aim_error = aim_error_toward(bot, scene, traits, toward);
    plan.walks = distance > habits->safe_distance;
    const float dodging = 1 - (1 - (float)traits->dodging) * (1 - habits->dodging_boost);
    if (distance < habits->danger_distance && random_unit(&bot->random) < dodging) {
        plan.walks = true;
        plan.destination = dodge(bot, player, toward);
    }
    return plan;
}

/* Something new waits half a gap for a glance and a whole gap for the hands, so a gap is two
 * thirds of the reaction time. Like people's, the gaps have a floor and a long slow tail. */
static int32_t ticks_to_next_glance(Bot *bot, const Traits *traits)
{
    const float mean = (float)traits->reaction_ms * (2.0F / 3 * TICKS_PER_SECOND / 1000);
    const float draw = random_unit(&bot->random);
    const float spread = 0.75F + draw * draw * draw;
    return (int32_t)(mean * spread + random_unit(&bot->random));
}

__attribute__((noinline)) static void glance(Bot *bot, const Scene *scene, int32_t tick)
{
    const double seconds = (double)tick / TICKS_PER_SECOND;
    bot->playing = !isnan(bot_skill_at(bot->config, seconds));
    if (!bot->playing) {
        return;
    }
    Traits traits = bot_traits_at(bot->config, seconds);
    /* A slower game leaves more real time for everything. */
    const double speed = bot->rules->assist.game_speed / 100.0;
    traits.reaction_ms *= speed;
    traits.fire_rate /= speed;
    if (bot->rules->waves.enabled) { /* where it holds fire, and spends the time on its aim */
        traits.aim_error_deg *= speed;
    }
    bot->habits = style_habits(bot_style_at(bot->config, seconds));
    bot->ticks_between_clicks = (float)(TICKS_PER_SECOND / traits.fire_rate);
    if (random_unit(&bot->random) < (float)traits.lapse_rate) {
        bot->acting = bot->coming = (Plan){0};
        bot->next_glance_tick = tick + TICKS_PER_SECOND;
        return;
    }
    bot->acting = bot->coming;
    if (bot->config->hands == HANDS_POINTER && bot->acting.shoots) {
        pointer_aim(&bot->pointer, scene->player.position, bot->acting.target,
                    bot->acting.aim_error, &traits, &bot->random);
    }
    bot->coming = (bot->rules->waves.enabled ? plan_for_arcade : plan_for)(bot, scene, &traits);
    bot->next_glance_tick = tick + ticks_to_next_glance(bot, &traits);
}

static int8_t key_toward(float gap)
{
    return (int8_t)((gap > CLOSE_ENOUGH) - (gap < -CLOSE_ENOUGH));
}

static Trigger trigger_finger(Bot *bot)
{
    if (bot->config->holds_fire || bot->habits->holds_fire) {
        return TRIGGER_HELD;
    }
    if (bot->rules->waves.enabled) { /* against a crowd, nobody clicks for each shot */
        return bot->acting.shoots ? TRIGGER_HELD : TRIGGER_RELEASED;
    }
    if (bot->config->hands == HANDS_POINTER) {
        return pointer_clicks(&bot->pointer, bot->acting.shoots, bot->ticks_between_clicks,
                              &bot->random)
                   ? TRIGGER_PRESSED
                   : TRIGGER_RELEASED;
    }
    bot->ticks_to_click -= 1;
    if (bot->ticks_to_click > 0) {
        return TRIGGER_RELEASED;
    }
    if (!bot->acting.shoots) {
        bot->ticks_to_click = 0;
        return TRIGGER_RELEASED;
    }
    bot->ticks_to_click +=
        bot->ticks_between_clicks * (1 + CLICK_JITTER * random_bell(&bot->random));
    return TRIGGER_PRESSED;
}

Input bot_input(Bot *bot, const Scene *scene, int32_t tick)
{
    if (tick >= bot->next_glance_tick) {
        glance(bot, scene, tick);
    }
    if (!bot->playing) {
        return (Input){0};
    }
    const Plan *plan = &bot->acting;
    const Vector player = scene->player.position;
    Input input = {
        .trigger = trigger_finger(bot), .summons = plan->summons, .dashes = plan->dashes};
    if (plan->walks) {
        input.move_x = key_toward(plan->destination.x - player.x);
        input.move_y = key_toward(plan->destination.y - player.y);
    }
    if (bot->pointer.is_placed && bot->config->hands == HANDS_POINTER) {
        pointer_move(&bot->pointer);
        input.aimed = input.trigger != TRIGGER_RELEASED || bot->rules->assist.auto_fire;
        input.aim = input.aimed ? bot->pointer.position : (Vector){0};
    } else if (plan->shoots &&
               (input.trigger != TRIGGER_RELEASED || bot->rules->assist.auto_fire)) {
        const Vector across = vector_across(vector_subtract(plan->target, player));
        input.aimed = true;
        input.aim = vector_along(plan->target, across, plan->aim_error * random_bell(&bot->random));
    }
    return input;
}
