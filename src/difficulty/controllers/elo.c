/* Rates the player as chess does, on the scale of the levels: a rating is the level at which half
 * the threats would be cleared. */
#include "controller.h"

enum { OWN_RATING, OWN_K, OWN_EXPECTED };

typedef struct Rating {
    double goal; /* the level that the rating calls for; the two differ by a constant */
    double outcomes;
} Rating;

static double wanted_log_odds(const fs_difficulty_config *config)
{
    return log_odds_of(config->target_clear) + config->elo.bias;
}

static double k_now(const fs_difficulty_config *config, const Rating *rating)
{
    const double unsettled = config->elo.settling / (config->elo.settling + rating->outcomes);
    return config->elo.k + (config->elo.first_k - config->elo.k) * unsettled;
}

/* The large first steps are for a new player. In mid-play they would make the level jump. */
static void begin(const fs_loop *loop)
{
    ((Rating *)loop->memory)->outcomes = (double)loop->outcome_count;
}

static void follow(const fs_loop *loop)
{
    ((Rating *)loop->memory)->goal = loop->signals->level;
}

static void observe(const fs_loop *loop, const fs_outcome *outcome)
{
    const fs_difficulty_config *config = loop->config;
    Rating *rating = loop->memory;
    const double expected =
        logistic(wanted_log_odds(config) + config->elo.slope * (rating->goal - outcome->level));
    /* A large K suits the small surprise of a clear. After a loss it would be a fall from which the
     * smaller K that follows could not climb back. */
    const double move = k_now(config, rating) * ((double)outcome->cleared - expected);
    rating->goal = in_level_range(config, rating->goal + at_least(move, -config->first_loss));
    rating->outcomes++;
}

static double rate(const fs_loop *loop)
{
    return rate_to(loop, ((Rating *)loop->memory)->goal);
}

static void publish(const fs_loop *loop, fs_signals *signals)
{
    const fs_difficulty_config *config = loop->config;
    const Rating *rating = loop->memory;
    signals->own[OWN_RATING] = rating->goal + wanted_log_odds(config) / config->elo.slope;
    signals->own[OWN_K] = k_now(config, rating);
    signals->own[OWN_EXPECTED] = clear_share_wanted(config, config->elo.bias);
}

static fs_reasoning reason(const fs_difficulty_config *config, const fs_signals *signals)
{
    const char *limit = limit_reached(config, signals->level);
    fs_reasoning reasoning = {.is_whole = true};
    snprintf(reasoning.rule, sizeof reasoning.rule, "rating += %.2f × (result - %.2f)",
             signals->own[OWN_K], signals->own[OWN_EXPECTED]);
    snprintf(reasoning.reason, sizeof reasoning.reason,
             "A player rated %.2f should clear %.0f%% of threats at level %.2f, so that is the "
             "level.",
             signals->own[OWN_RATING], 100 * signals->own[OWN_EXPECTED], signals->level);
    if (limit != NULL) {
        snprintf(reasoning.reason, sizeof reasoning.reason,
                 "The level is at its %s of %.3g, and the rating goes no further than %.2f.", limit,
                 signals->level, signals->own[OWN_RATING]);
    }
    return reasoning;
}

static bool resume(const fs_loop *loop)
{
    const Rating *rating = loop->memory;
    return is_within(rating->goal, 1, 10) && is_within(rating->outcomes, 0, LARGEST_COUNT);
}

const fs_controller fs_controller_elo = {
    .name = "elo",
    .purpose = "rates players, as chess does",
    .basis = FS_BASIS_OUTCOMES,
    .memory_size = sizeof(Rating),
    .own = {[OWN_RATING] = {"rating", -200, 200, 2, NULL},
            [OWN_K] = {"k", 0, 20, 2, NULL},
            [OWN_EXPECTED] = {"expected", 0, 1, 2, NULL}},
    .begin = begin,
    .follow = follow,
    .observe = observe,
    .rate = rate,
    .publish = publish,
    .reason = reason,
    .resume = resume,
};
