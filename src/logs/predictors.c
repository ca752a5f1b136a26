#include "logs/predictors.h"

#include "common/names.h"
#include "difficulty/portable_math.h"

#include <math.h>
#include <stddef.h>

#define SUREST 1e-4 /* no chance is nearer than this to 0 or 1 */

/* One constant of the model: how far a game may well move it, and how far at most. */
typedef struct FitRange {
    size_t offset;
    double doubt; /* of its logarithm, if `least` is above 0 */
    double least;
    double most;
} FitRange;

#define AT(name) offsetof(fs_difficulty_config, bayes.name)

static const FitRange freedoms[] = {
    {AT(guess), 0.4, 0, 0.9},        {AT(lapse), 1, 0.0001, 0.25},
    {AT(slope), 1.5, 0.02, 20},      {AT(slope_spread), 0.5, 0.01, 1.5},
    {AT(head_start), 6, -50, 50},    {AT(spread), 1.2, 0.02, 50},
    {AT(learning), 1.2, 0.001, 5},   {AT(wander), 1, 0.0001, 1},
    {AT(trend), 0.4, 0.0001, 1},     {AT(trend_rate), 0.7, 1e-6, 0.25},
    {AT(swap_rate), 0.7, 1e-9, 0.1},
};

_Static_assert(COUNT_OF(freedoms) <= MAX_NUMBERS, "the numbers must fit");

const char *approach_name(Approach approach)
{
    static const char *const names[APPROACH_COUNT] = {
        "the player model", "Elo, fitted", "one curve for everyone, fitted",
        "the player's running mean", "one chance for all, fitted"};
    return names[approach];
}

int approach_number_count(Approach approach)
{
    static const int counts[APPROACH_COUNT] = {COUNT_OF(freedoms), 3, 2, 0, 1};
    return counts[approach];
}

fs_difficulty_config predictor_config(const Predictor *predictor)
{
    fs_difficulty_config config = *predictor->config;
    for (int i = predictor->holds_guess; i < COUNT_OF(freedoms); i++) {
        const FitRange *freedom = &freedoms[i];
        const double move = freedom->doubt * predictor->numbers.at[i];
        double *value = (void *)((char *)&config + freedom->offset);
        if (move != 0) {
            /* A constant that may be 0 is mirrored at 0. If it were clamped there, the fit could
             * never move it again. */
            const double moved = freedom->least > 0    ? *value * portable_exp(move)
                                 : freedom->least == 0 ? fabs(*value + move)
                                                       : *value + move;
            *value = fmin(fmax(moved, freedom->least), freedom->most);
        }
    }
    return config;
}

static double level_of(LogScale scale, double difficulty)
{
    return scale.high > scale.low ? 1 + 9 * (difficulty - scale.low) / (scale.high - scale.low)
                                  : 5.5;
}

static float never_sure(double chance)
{
    return (float)fmin(fmax(chance, SUREST), 1 - SUREST);
}

static void follow_by_model(const Predictor *predictor, fs_player *player,
                            const LoggedAttempt *attempts, int32_t first, float *chances)
{
    fs_player_reset(player);
    for (int32_t i = first; i != NO_ATTEMPT; i = attempts[i].next) {
        const double level = level_of(predictor->scale, attempts[i].difficulty);
        chances[i] = never_sure(fs_player_chance(player, level));
        fs_player_observe(player, level, attempts[i].cleared, 0);
    }
}

/* The simpler curves are Elo with no step, and with no slope either. */
static void follow_by_rating(const Predictor *predictor, const LoggedAttempt *attempts,
                             int32_t first, float *chances)
{
    const double *numbers = predictor->numbers.at;
    const Approach approach = predictor->approach;
    const double guess = approach == APPROACH_ONE_CHANCE ? 0 : predictor->config->bayes.guess;
    const double slope = approach == APPROACH_ONE_CHANCE ? 0 : 0.5 + 2 * numbers[1];
    const double step = approach == APPROACH_ELO ? 0.2 * portable_exp(1.5 * numbers[2]) : 0;
    double rating = 1 + 5 * numbers[0];
    for (int32_t i = first; i != NO_ATTEMPT; i = attempts[i].next) {
        const double level = level_of(predictor->scale, attempts[i].difficulty);
        const double chance =
            guess + (1 - guess) / (1 + portable_exp(slope * (level - 5.5) - rating));
        chances[i] = never_sure(chance);
        rating += step * ((double)attempts[i].cleared - chance);
    }
}

/* By Laplace's rule, so that it starts at a half. */
static void follow_by_mean(const LoggedAttempt *attempts, int32_t first, float *chances)
{
    double cleared = 1;
    double count = 2;
    for (int32_t i = first; i != NO_ATTEMPT; i = attempts[i].next) {
        chances[i] = never_sure(cleared / count++);
        cleared += attempts[i].cleared;
    }
}

bool predictor_run(const Predictor *predictor, const AttemptLog *log, float *chances)
{
    const fs_difficulty_config config = predictor_config(predictor);
    fs_player *player = fs_player_create(&config);
    if (player == NULL) {
        return false;
    }
    for (int32_t first = 0; first < log->count; first++) {
        if (!log->attempts[first].is_first) {
            continue;
        }
        if (predictor->approach == APPROACH_MODEL) {
            follow_by_model(predictor, player, log->attempts, first, chances);
        } else if (predictor->approach == APPROACH_RUNNING_MEAN) {
            follow_by_mean(log->attempts, first, chances);
        } else {
            follow_by_rating(predictor, log->attempts, first, chances);
        }
    }
    fs_player_destroy(player);
    return true;
}
