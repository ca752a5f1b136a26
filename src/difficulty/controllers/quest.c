/* Watson and Pelli's QUEST: a posterior over the player's threshold, for a curve of fixed shape.
 * Forgetting lets it follow a player who changes. */
#include "controller.h"

#include "../portable_math.h"

#define MOST_KNOWN 15 /* outcomes */
#define LEAST_LOG_WEIGHT (-600.0)

typedef struct Quest {
    double log_weights[GRID_POINTS]; /* the greatest is 0 */
    Belief belief;
    double goal;
} Quest;

static void sum_up(Quest *quest)
{
    double greatest = quest->log_weights[0];
    for (int point = 1; point < GRID_POINTS; point++) {
        greatest = at_least(greatest, quest->log_weights[point]);
    }
    double weights[GRID_POINTS];
    double total = 0;
    double moment = 0;
    for (int point = 0; point < GRID_POINTS; point++) {
        quest->log_weights[point] =
            at_least(quest->log_weights[point] - greatest, LEAST_LOG_WEIGHT);
        weights[point] = portable_exp(quest->log_weights[point]);
        total += weights[point];
        moment += weights[point] * grid_level(point);
    }
    quest->belief = fs_grid_belief(weights, within(moment / total, 1, 10));
}

static void follow(const fs_loop *loop)
{
    Quest *quest = loop->memory;
    quest->goal = loop->signals->level;
    /* In mid-play the level is a better guess, and a wide one would make the next move a jolt. */
    const double known = at_most((double)loop->outcome_count, MOST_KNOWN);
    const double spread = loop->config->quest.spread / sqrt(1 + known);
    for (int point = 0; point < GRID_POINTS; point++) {
        const double deviations = (grid_level(point) - quest->goal) / spread;
        quest->log_weights[point] = -deviations * deviations / 2;
    }
    sum_up(quest);
}

static void observe(const fs_loop *loop, const fs_outcome *outcome)
{
    const fs_difficulty_config *config = loop->config;
    Quest *quest = loop->memory;
    const double wanted = clear_share_wanted(config, config->quest.bias);
    const double ceiling = ceiling_above(wanted, config->quest.lapse);
    const double odds_a_point = portable_exp(config->quest.slope * GRID_SPACING);
    double odds =
        portable_exp(log_odds_of(wanted / ceiling) + config->quest.slope * (1 - outcome->level));
    for (int point = 0; point < GRID_POINTS; point++) {
        const double ways = outcome->cleared ? ceiling * odds : 1 + (1 - ceiling) * odds;
        quest->log_weights[point] = quest->log_weights[point] * (1 - config->quest.forgetting) +
                                    portable_log(ways / (1 + odds));
        odds *= odds_a_point;
    }
    sum_up(quest);
    quest->goal = quest->belief.shown.estimate;
}

static double rate(const fs_loop *loop)
{
    return rate_to(loop, in_level_range(loop->config, ((Quest *)loop->memory)->goal));
}

static void publish(const fs_loop *loop, fs_signals *signals)
{
    const Quest *quest = loop->memory;
    signals->belief = quest->belief.shown;
    signals->confidence = quest->belief.confidence;
}

static fs_reasoning reason(const fs_difficulty_config *config, const fs_signals *signals)
{
    const fs_belief *belief = &signals->belief;
    const char *limit = limit_reached(config, signals->level);
    fs_reasoning reasoning = {.is_whole = true};
    snprintf(reasoning.rule, sizeof reasoning.rule, "posterior mean = %.2f", belief->estimate);
    snprintf(reasoning.reason, sizeof reasoning.reason,
             "The level for %.0f%% cleared is likely from %.1f to %.1f; %s%s.",
             100 * clear_share_wanted(config, config->quest.bias), belief->low, belief->high,
             limit != NULL ? "play stops at the " : "each outcome moves play to the mean",
             limit != NULL ? limit : "");
    return reasoning;
}

static bool resume(const fs_loop *loop)
{
    Quest *quest = loop->memory;
    bool is_sound = is_within(quest->goal, 1, 10);
    for (int point = 0; point < GRID_POINTS; point++) {
        is_sound &= is_within(quest->log_weights[point], LEAST_LOG_WEIGHT, 0);
    }
    if (is_sound) {
        sum_up(quest);
    }
    return is_sound;
}

const fs_controller fs_controller_quest = {
    .name = "quest",
    .purpose = "homes in on a threshold",
    .basis = FS_BASIS_OUTCOMES,
    .memory_size = sizeof(Quest),
    .follow = follow,
    .observe = observe,
    .rate = rate,
    .publish = publish,
    .reason = reason,
    .resume = resume,
};
