#include "tournament/population.h"

#include "run/frame.h"
#include "tournament/ideal.h"

#include <stdlib.h>

#define LEAST_SWAP 0.15 /* in mean merit, between a bot and the friend who takes its seat */

enum { TRAITS = 5 };

/* How good a bot is at each trait, from 0 to 1. None says anything of another. */
typedef struct TraitScores {
    double of[TRAITS];
} TraitScores;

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

static TraitScores draw_merits(Random *random)
{
    TraitScores merits;
    for (int i = 0; i < TRAITS; i++) {
        merits.of[i] = uniform(random, 0, 1);
    }
    return merits;
}

static double mean_merit(TraitScores merits)
{
    double sum = 0;
    for (int i = 0; i < TRAITS; i++) {
        sum += merits.of[i];
    }
    return sum / TRAITS;
}

/* Each range is wider than bot.skill's. Most players lapse seldom, and a few often. */
static Traits traits_of(TraitScores merits)
{
    return (Traits){.reaction_ms = 600 - 420 * merits.of[0],
                    .aim_error_deg = 24 - 22 * merits.of[1],
                    .lapse_rate = 0.16 * (1 - merits.of[2]) * (1 - merits.of[2]),
                    .fire_rate = 1.2 + 7.8 * merits.of[3],
                    .dodging = 0.8 * merits.of[4]};
}

static void plan_gradual_change(BotConfig *bot, TraitScores merits, bool rises, double seconds,
                                Random *random)
{
    const double size = uniform(random, 0.15, 0.45);
    TraitScores lower;
    TraitScores higher;
    for (int i = 0; i < TRAITS; i++) {
        lower.of[i] = merits.of[i] * (1 - size);
        higher.of[i] = lower.of[i] + size;
    }
    bot->traits = traits_of(rises ? lower : higher);
    bot->traits_after = traits_of(rises ? higher : lower);
    bot->change_at_s = seconds * uniform(random, 0.1, 0.4);
    bot->change_over_s = seconds * uniform(random, 0.25, 0.45);
}

static void plan_swap(BotConfig *bot, TraitScores merits, double seconds, Random *random)
{
    TraitScores friends;
    do {
        friends = draw_merits(random);
    } while (fabs(mean_merit(friends) - mean_merit(merits)) < LEAST_SWAP);
    bot->traits_after = traits_of(friends);
    bot->style_after = 1 + (int32_t)(random_bits(random) % STYLE_COUNT);
    bot->change_at_s = seconds * uniform(random, 0.25, 0.65);
    bot->change_over_s = 0;
}

/* As on a chessboard, so that each family meets every style and every change. */
static Hands hands_of(int index)
{
    return (Hands)((index + index % POPULATION_CYCLE / STYLE_COUNT / 2 + index / POPULATION_CYCLE) %
                   HANDS_COUNT);
}

Contestant contestant_draw(const Terms *terms, Stream stream, int index)
{
    Random random = random_stream(terms->seed, stream);
    random = random_stream(random_bits(&random) + (uint64_t)index, stream);
    Contestant contestant = {.bot = settings_defaults().bot, .change = change_of(index)};
    contestant.seed = random_bits(&random) >> 32;
    const TraitScores merits = draw_merits(&random);
    BotConfig *bot = &contestant.bot;
    bot->style = (BotStyle)(index % STYLE_COUNT);
    bot->hands = stream == STREAM_TUNING_BOTS ? HANDS_DIRECT : hands_of(index);
    bot->skill = mean_merit(merits); /* which the traits overrule, but it makes the bot custom */
    bot->traits = traits_of(merits);
    if (contestant.change == CHANGE_SWAPS) {
        plan_swap(bot, merits, terms->seconds, &random);
    } else if (contestant.change != CHANGE_NONE) {
        plan_gradual_change(bot, merits, contestant.change == CHANGE_LEARNS, terms->seconds,
                            &random);
    }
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

bool change_needs_point(Change change, int point)
{
    return point == 0 ||
           (change == CHANGE_SWAPS ? point == IDEAL_POINTS - 1 : change != CHANGE_NONE);
}

/* Each bot gets the same time for the search. A bot that changes has several ideal levels, which
 * share that time. */
static double seconds_for_point(Change change)
{
    int count = 0;
    for (int point = 0; point < IDEAL_POINTS; point++) {
        count += change_needs_point(change, point);
    }
    return IDEAL_SECONDS / count;
}

IdealSearch *contestant_search(const Contestant *contestant, const Terms *terms, int point)
{
    const BotConfig *bot = &contestant->bot;
    const double seconds =
        point == 0 ? -1 : bot->change_at_s + bot->change_over_s * point / (IDEAL_POINTS - 1);
    Settings frozen = terms_settings(terms);
    frozen.bot = *bot;
    frozen.bot.traits = bot_traits_at(bot, seconds);
    frozen.bot.style = bot_style_at(bot, seconds);
    frozen.bot.change_at_s = INFINITY;
    /* The search uses another seed than the scored run, or luck in that run would move the ideal
     * level. */
    return ideal_search_create(&frozen, ~contestant->seed - (uint64_t)point,
                               seconds_for_point(contestant->change), terms->seconds);
}

int64_t contestant_search_work(const Contestant *contestant)
{
    return ticks_in(seconds_for_point(contestant->change));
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
    if (!change_needs_point(contestant->change, point)) {
        return 0;
    }
    contestant->ideal[point] =
        ideal_search_finish(contestant_search(contestant, survey->terms, point));
    return isnan(contestant->ideal[point]) ? -1 : contestant_search_work(contestant);
}

Contestant *population_draw(const Terms *terms, Stream stream)
{
    Contestant *contestants = calloc((size_t)terms->count, sizeof *contestants);
    for (int i = 0; contestants != NULL && i < terms->count; i++) {
        contestants[i] = contestant_draw(terms, stream, i);
    }
    return contestants;
}

Contestant *population_create(const Terms *terms, Stream stream, const BatchRunner *runner,
                              Error *error)
{
    Survey survey = {terms, population_draw(terms, stream)};
    if (survey.contestants == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    if (!batch_run(runner, (Batch){(int64_t)terms->count * IDEAL_POINTS, survey_point, &survey},
                   error)) {
        free(survey.contestants);
        return NULL;
    }
    return survey.contestants;
}

int64_t population_work(const Terms *terms)
{
    return terms->count * ticks_in(IDEAL_SECONDS);
}
