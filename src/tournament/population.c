#include "tournament/population.h"

#include "run/frame.h"
#include "tournament/ideal.h"

#include <stdlib.h>

#define LEAST_SWAP 0.2  /* in skill, between a bot and the friend who takes its seat */
#define MOST_QUIRK 0.35 /* in skill, between a bot and the one whose trait it has */

const char *change_name(Change change)
{
    static const char *const names[CHANGE_COUNT] = {"steady", "learns", "tires", "swaps"};
    return names[change];
}

Settings terms_settings(const Terms *terms)
{
    Settings settings = *terms->settings;
    settings.rules.assist.invincible = settings.rules.waves.endless = true;
    return settings;
}

static Change change_of(int index)
{
    static const Change changes[POPULATION_CYCLE / STYLE_COUNT] = {
        CHANGE_NONE, CHANGE_LEARNS, CHANGE_NONE, CHANGE_TIRES, CHANGE_NONE, CHANGE_SWAPS};
    return changes[index % POPULATION_CYCLE / STYLE_COUNT];
}

static double uniform(Random *random, double from, double to)
{
    return from + (to - from) * (double)random_unit(random);
}

static void plan_gradual_change(BotConfig *bot, bool rises, double seconds, Random *random)
{
    const double size = uniform(random, 0.15, 0.45);
    const double lower = uniform(random, 0, 1 - size);
    bot->skill = rises ? lower : lower + size;
    bot->skill_after = rises ? lower + size : lower;
    bot->change_at_s = seconds * uniform(random, 0.1, 0.4);
    bot->change_over_s = seconds * uniform(random, 0.25, 0.45);
}

static void plan_swap(BotConfig *bot, double seconds, Random *random)
{
    do {
        bot->skill_after = uniform(random, 0, 1);
    } while (fabs(bot->skill_after - bot->skill) < LEAST_SWAP);
    bot->style_after = 1 + (int32_t)(random_bits(random) % STYLE_COUNT);
    bot->change_at_s = seconds * uniform(random, 0.25, 0.65);
    bot->change_over_s = 0;
}

/* People are not better at everything in step, so half the bots have one trait out of line. */
static void add_quirk(BotConfig *bot, Random *random)
{
    const double skill = bot->skill + uniform(random, -MOST_QUIRK, MOST_QUIRK);
    const Traits other = bot_traits(bot, fmin(fmax(skill, 0), 1));
    const uint64_t draw = random_bits(random) % 6;
    if (draw == 0) {
        bot->traits.reaction_ms = other.reaction_ms;
    } else if (draw == 1) {
        bot->traits.aim_error_deg = other.aim_error_deg;
    } else if (draw == 2) {
        bot->traits.fire_rate = other.fire_rate;
    }
}

Contestant contestant_draw(const Terms *terms, Stream stream, int index)
{
    Random random = random_stream(terms->seed, stream);
    random = random_stream(random_bits(&random) + (uint64_t)index, stream);
    Contestant contestant = {.bot = settings_defaults().bot, .change = change_of(index)};
    contestant.seed = random_bits(&random) >> 32;
    BotConfig *bot = &contestant.bot;
    bot->style = (BotStyle)(index % STYLE_COUNT);
    bot->skill = uniform(&random, 0, 1);
    if (contestant.change == CHANGE_SWAPS) {
        plan_swap(bot, terms->seconds, &random); /* with no quirk, which the friend would inherit */
        return contestant;
    }
    if (contestant.change != CHANGE_NONE) {
        plan_gradual_change(bot, contestant.change == CHANGE_LEARNS, terms->seconds, &random);
    }
    add_quirk(bot, &random);
    return contestant;
}

double contestant_ideal_at(const Contestant *contestant, double seconds)
{
    const BotConfig *bot = &contestant->bot;
    const double *ideal = contestant->ideal;
    const double since_change = seconds - bot->change_at_s;
    if (contestant->change == CHANGE_NONE || since_change < 0) {
        return ideal[0];
    }
    if (since_change >= bot->change_over_s) {
        return ideal[IDEAL_POINTS - 1];
    }
    const double place = since_change / bot->change_over_s * (IDEAL_POINTS - 1);
    const int point = (int)place;
    return ideal[point] + (ideal[point + 1] - ideal[point]) * (place - point);
}

static bool needs_point(Change change, int point)
{
    return point == 0 ||
           (change == CHANGE_SWAPS ? point == IDEAL_POINTS - 1 : change != CHANGE_NONE);
}

typedef struct Survey {
    const Terms *terms;
    Contestant *contestants;
} Survey;

static int64_t survey_point(void *context, int64_t job)
{
    const Survey *survey = context;
    Contestant *contestant = &survey->contestants[job / IDEAL_POINTS];
    const int point = (int)(job % IDEAL_POINTS);
    if (!needs_point(contestant->change, point)) {
        return 0;
    }
    const BotConfig *bot = &contestant->bot;
    const double seconds =
        point == 0 ? -1 : bot->change_at_s + bot->change_over_s * point / (IDEAL_POINTS - 1);
    Settings frozen = terms_settings(survey->terms);
    frozen.bot = *bot;
    frozen.bot.skill = bot_skill_at(bot, seconds);
    frozen.bot.style = bot_style_at(bot, seconds);
    frozen.bot.skill_after = NAN;
    frozen.bot.style_after = 0;
    /* Not on the seed that it is scored on, or a lucky run would be part of the standard. */
    contestant->ideal[point] =
        ideal_level(&frozen, ~contestant->seed - (uint64_t)point, survey->terms->seconds);
    return isnan(contestant->ideal[point]) ? -1 : ticks_in(IDEAL_SECONDS);
}

Contestant *population_create(const Terms *terms, Stream stream, const Crew *crew, Error *error)
{
    Survey survey = {terms, calloc((size_t)terms->count, sizeof(Contestant))};
    if (survey.contestants == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    for (int i = 0; i < terms->count; i++) {
        survey.contestants[i] = contestant_draw(terms, stream, i);
    }
    if (!batch_run(crew, (Batch){(int64_t)terms->count * IDEAL_POINTS, survey_point, &survey},
                   error)) {
        free(survey.contestants);
        return NULL;
    }
    return survey.contestants;
}

int64_t population_work(const Terms *terms)
{
    int64_t points = 0;
    for (int job = 0; job < terms->count * IDEAL_POINTS; job++) {
        points += needs_point(change_of(job / IDEAL_POINTS), job % IDEAL_POINTS);
    }
    return points * ticks_in(IDEAL_SECONDS);
}
