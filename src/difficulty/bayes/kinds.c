#include "kinds.h"

#include "../odds.h"

#define STEEPEST_SLOPE 30.0
#define RANGE_EDGE_SLOPE 4.0
#define LEAST_CLEAR_CHANCE 1e-4
#define SILENCE_WHILE_TRYING 0.05

/* The lowest point stands for everyone whom even level 1 is too much for. */
#define LOST_LEVEL (-1.5)
#define LOST_WEIGHT 4.0 /* in points */

/* In the shooter, the share of threats that land untouched: at the right level, and for someone
 * who is not trying or has no chance. */
#define UNTOUCHED_USUALLY 0.2
#define UNTOUCHED_AT_WORST 0.92
#define COMFORT_CREEP 0.002

/* A stranger's margins are given the benefit of the doubt, but only about half of the weight that
 * margins have where outcomes and margins come from one roll of the dice. */
#define STRANGER_COMFORT (-0.2)
#define STRANGER_COMFORT_SLOPE 0.15 /* as a share of the slope of their outcomes */
#define STRANGER_COMFORT_SPREAD 0.15
#define STRANGER_COMFORT_NOISE 0.2
#define STRANGER_TEMPO_NOISE 0.5

/* A tempo that says nothing of skill still shows when someone else has taken over. */
#define ANY_TEMPO 2.0
#define ANY_TEMPO_SPREAD 0.8
#define SPRAYER_TEMPO_NOISE 0.2

static double squared(double value)
{
    return value * value;
}

/* Log-odds of `at_level` at `level`, which rise by `slope` for each level above it. */
static void fill_logistic(double chances[GRID_POINTS], double level, double at_level, double slope)
{
    const double per_point = exp(-slope * GRID_SPACING);
    chances[0] = exp(-at_level - slope * (grid_level(0) - level));
    for (int point = 1; point < GRID_POINTS; point++) {
        chances[point] = chances[point - 1] * per_point;
    }
    for (int point = 0; point < GRID_POINTS; point++) {
        chances[point] = 1 / (1 + chances[point]);
    }
}

static void fill_range(double weights[GRID_POINTS], double from, double to, double outside)
{
    double not_too_high[GRID_POINTS];
    fill_logistic(weights, from, 0, RANGE_EDGE_SLOPE);
    fill_logistic(not_too_high, to, 0, -RANGE_EDGE_SLOPE);
    for (int point = 0; point < GRID_POINTS; point++) {
        weights[point] = weights[point] * not_too_high[point] + outside;
    }
}

/* With long tails. */
static void fill_bell(double weights[GRID_POINTS], double level, double spread)
{
    const double narrowness = 1 / (3 * squared(spread));
    for (int point = 0; point < GRID_POINTS; point++) {
        weights[point] = 1 / squared(1 + squared(grid_level(point) - level) * narrowness);
    }
}

double fs_kind_share(Kind kind, const fs_difficulty_config *config)
{
    const double trust = config->bayes.trust;
    const double aimers = trust * (1 - config->bayes.sprayer_share);
    const double shares[] = {[KIND_AIMER] = aimers * (1 - config->bayes.odd_share),
                             [KIND_ODD_AIMER] = aimers * config->bayes.odd_share,
                             [KIND_SPRAYER] = trust * config->bayes.sprayer_share};
    return is_stranger(kind) ? (1 - trust) / 2 : shares[kind];
}

static double tempo_spread_of(Kind kind, const fs_difficulty_config *config)
{
    if (kind >= KIND_SPRAYER) {
        return ANY_TEMPO_SPREAD;
    }
    return kind == KIND_AIMER ? config->bayes.tempo_spread : config->bayes.odd_spread;
}

Newcomer fs_kind_newcomer(Kind kind, const fs_difficulty_config *config, double level)
{
    Newcomer newcomer = {.offsets_squared[CUE_TEMPO] = squared(tempo_spread_of(kind, config))};
    if (is_stranger(kind)) {
        newcomer.offsets_squared[CUE_COMFORT] = squared(STRANGER_COMFORT_SPREAD);
        fill_bell(newcomer.weights, level, config->bayes.spread);
    } else {
        /* How likely a level outside the range is, against one inside. People come far weaker
         * than any bot. */
        static const double outside[] = {
            [KIND_AIMER] = 0.003, [KIND_ODD_AIMER] = 0.5, [KIND_SPRAYER] = 0.03};
        newcomer.offsets_squared[CUE_COMFORT] = squared(config->bayes.comfort_spread);
        fill_range(newcomer.weights,
                   kind == KIND_SPRAYER ? config->bayes.sprayer_from : config->bayes.aimer_from,
                   config->bayes.players_to, outside[kind]);
    }
    newcomer.weights[0] *= LOST_WEIGHT;
    const double scale = 1 / fs_row_total(newcomer.weights);
    for (int point = 0; point < GRID_POINTS; point++) {
        newcomer.weights[point] *= scale;
    }
    return newcomer;
}

/* In the shooter a level matters more, and luck less, the higher it is. */
static double sharpness_at(const fs_difficulty_config *config, double level)
{
    return exp(config->bayes.steepening * (level - PIVOT_LEVEL));
}

static double slope_of(Kind kind, const fs_difficulty_config *config, double level)
{
    if (is_stranger(kind)) {
        return kind == KIND_GENTLE_STRANGER ? config->bayes.gentle_slope
                                            : config->bayes.sharp_slope;
    }
    const double slope =
        kind == KIND_SPRAYER ? config->bayes.sprayer_slope : config->bayes.aimer_slope;
    return at_most(slope * sharpness_at(config, level), STEEPEST_SLOPE);
}

/* Of the margin of a threat that landed. Another game may well give every one the same. */
static double likelihood_of_touch(const fs_difficulty_config *config, const Clues *clues,
                                  double untouched_share)
{
    if (config->bayes.trust == 0 || clues->margin == 0) {
        return 1;
    }
    return clues->margin > 0.999 ? untouched_share : 1 - untouched_share;
}

static void judge_outcome(double likelihoods[GRID_POINTS], Kind kind,
                          const fs_difficulty_config *config, const Clues *clues)
{
    const double ceiling = ceiling_above(config->target_clear, config->bayes.lapse);
    const double at_level = log_odds_of(config->target_clear / ceiling);
    const double slope = slope_of(kind, config, clues->level);
    const double if_trying = clues->is_silent ? SILENCE_WHILE_TRYING : 1;
    fill_logistic(likelihoods, clues->level, at_level, slope);
    likelihoods[0] = logistic(at_level + slope * (LOST_LEVEL - clues->level));
    for (int point = 0; point < GRID_POINTS; point++) {
        const double lands = 1 - at_least(ceiling * likelihoods[point], LEAST_CLEAR_CHANCE);
        const double untouched = UNTOUCHED_USUALLY + (UNTOUCHED_AT_WORST - UNTOUCHED_USUALLY) *
                                                         squared(squared(squared(lands)));
        likelihoods[point] =
            if_trying *
            (clues->cleared ? 1 - lands : lands * likelihood_of_touch(config, clues, untouched));
    }
}

static void judge_strangers_comfort(Reading *reading, Kind kind, const fs_difficulty_config *config,
                                    const Clues *clues)
{
    double usual[GRID_POINTS];
    fill_logistic(usual, clues->level, STRANGER_COMFORT,
                  STRANGER_COMFORT_SLOPE * slope_of(kind, config, clues->level));
    for (int point = 0; point < GRID_POINTS; point++) {
        reading->surprise[point] = clues->relative_comfort - usual[point];
        reading->variance[point] = squared(STRANGER_COMFORT_NOISE);
    }
}

static void judge_known_comfort(Reading *reading, Kind kind, const fs_difficulty_config *config,
                                const Clues *clues)
{
    const double noise =
        (kind == KIND_SPRAYER ? config->bayes.sprayer_noise : config->bayes.aimer_noise) /
        sharpness_at(config, clues->level);
    double usual[GRID_POINTS];
    fill_logistic(usual, clues->level,
                  config->bayes.comfort + config->bayes.comfort_carry * clues->ease +
                      config->bayes.comfort_room * clues->room,
                  config->bayes.comfort_slope);
    for (int point = 0; point < GRID_POINTS; point++) {
        reading->surprise[point] = clues->comfort - usual[point];
        /* Whoever is far above the level is comfortable every time. */
        reading->variance[point] = squared(noise * within(1 - usual[point], 0.05, 0.7));
    }
}

static void judge_aimers_tempo(Reading *reading, const fs_difficulty_config *config,
                               const Clues *clues)
{
    const double for_room =
        clues->room *
        (config->bayes.tempo_room + config->bayes.tempo_room_tilt * (clues->level - PIVOT_LEVEL));
    const double at_pivot = clues->tempo - config->bayes.tempo - for_room;
    const double slope = config->bayes.tempo_slope;
    const double bend = config->bayes.tempo_bend;
    const double variance = squared(config->bayes.tempo_noise) / clues->tempo_s;
    for (int point = 0; point < GRID_POINTS; point++) {
        const double above = grid_level(point) - PIVOT_LEVEL;
        reading->surprise[point] = at_pivot - above * (slope + above * bend);
        reading->variance[point] = variance;
    }
}

static void judge_any_tempo(Reading *reading, double noise, const Clues *clues)
{
    for (int point = 0; point < GRID_POINTS; point++) {
        reading->surprise[point] = clues->tempo - ANY_TEMPO;
        reading->variance[point] = squared(noise) / clues->tempo_s;
    }
}

void fs_kind_evidence(Evidence *evidence, Kind kind, const fs_difficulty_config *config,
                      const Clues *clues)
{
    judge_outcome(evidence->likelihoods, kind, config, clues);

    Reading *comfort = &evidence->readings[CUE_COMFORT];
    comfort->is_present = clues->cleared && clues->margin > 0;
    comfort->creep = squared(COMFORT_CREEP);
    if (comfort->is_present) {
        (is_stranger(kind) ? judge_strangers_comfort : judge_known_comfort)(comfort, kind, config,
                                                                            clues);
    }

    Reading *tempo = &evidence->readings[CUE_TEMPO];
    tempo->is_present = clues->tempo_s > 0;
    tempo->creep =
        squared(kind == KIND_AIMER ? config->bayes.tempo_creep : config->bayes.odd_creep);
    if (tempo->is_present && kind < KIND_SPRAYER) {
        judge_aimers_tempo(tempo, config, clues);
    } else if (tempo->is_present) {
        judge_any_tempo(tempo, is_stranger(kind) ? STRANGER_TEMPO_NOISE : SPRAYER_TEMPO_NOISE,
                        clues);
    }
}

/* Were clears less rare, a weak player could pass for one who is not trying, and get no relief. */
double fs_likelihood_if_away(const fs_difficulty_config *config, const Clues *clues)
{
    return clues->cleared ? 0.0005 : likelihood_of_touch(config, clues, UNTOUCHED_AT_WORST);
}
