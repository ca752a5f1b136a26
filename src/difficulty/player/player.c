#include "player.h"

#include "../odds.h"
#include "../portable_math.h"

#include <stdlib.h>

/* Chances at each outcome. */
#define TREND_ENDS 0.02F
#define NEW_SETTLES 0.1F /* once the player is surely new */
#define LEAVES 0.0007F
#define RETURNS 0.08F

#define CLEARED_WHILE_AWAY 0.002F /* besides the guess rate */
#define SILENT_WHILE_TRYING 0.4F  /* of threats that land */

/* A player's usual margin is learnt as a logarithm, because a game may give it on any scale. */
#define MARGIN_IF_UNKNOWN 0.15
#define MARGIN_SPREAD_IF_UNKNOWN 1.5F
#define MARGIN_SPREAD 0.3F
#define MARGIN_WANDER 0.01F
#define MARGIN_AT_SWAP 0.1F
#define LEAST_MARGIN 1e-6

#define MOST_CAUTION 0.15F          /* levels, so that a first clear never lowers the estimate */
#define LEARNING_DELAY 5.0F         /* outcomes */
#define FORGETTING_S (30 * 86400.0) /* an absence that loses about two thirds of what was known */
#define FARTHEST_LEVEL 1000.0F
#define LEAST_VARIANCE 1e-6F
#define MOST_VARIANCE 1e7F

static float squared(float value)
{
    return value * value;
}

static float held_within(float value, float least, float most)
{
    const float raised = value > least ? value : least;
    return raised < most ? raised : most;
}

void fs_player_configure(fs_player *player, const fs_difficulty_config *config)
{
    /* Four points that stand for a normal distribution. */
    static const double deviations[SLOPES] = {-1.7, -0.55, 0.55, 1.7};
    static const float shares[SLOPES] = {0.13F, 0.37F, 0.37F, 0.13F};
    const double guess = config->bayes.guess;
    const double reach = 1 - guess - at_most(config->bayes.lapse, (1 - guess) / 2);
    const double target = log_odds_of(within((config->target_clear - guess) / reach, 0.02, 0.995));
    PlayerConstants *constants = &player->constants;
    *constants = (PlayerConstants){.curves = {.guess = (float)guess, .reach = (float)reach},
                                   .head_start = (float)config->bayes.head_start,
                                   .spread = (float)config->bayes.spread,
                                   .learning = (float)config->bayes.learning,
                                   .wander = (float)config->bayes.wander,
                                   .trend = (float)config->bayes.trend,
                                   .trend_rate = (float)config->bayes.trend_rate,
                                   .swap_rate = (float)config->bayes.swap_rate};
    const bool knows_margin = config->bayes.margin > 0;
    constants->log_margin =
        (float)portable_log(knows_margin ? config->bayes.margin : MARGIN_IF_UNKNOWN);
    constants->margin_spread = knows_margin ? MARGIN_SPREAD : MARGIN_SPREAD_IF_UNKNOWN;
    for (int i = 0; i < SLOPES; i++) {
        const double slope =
            config->bayes.slope * portable_exp(config->bayes.slope_spread * deviations[i]);
        constants->curves.slope[i] = (float)slope;
        constants->shares[i] = shares[i];
        constants->levels_a_log_odds[i] = (float)(1 / slope);
        constants->caution[i] = PROBIT_SCALE / 2 * (float)(slope * target);
        constants->to_target[i] = (float)(((double)SKILL_LOG_ODDS - target) / slope);
    }
}

static Hypotheses stranger(const fs_player *player)
{
    const PlayerConstants *constants = &player->constants;
    Hypotheses hypotheses = {0};
    for (int i = 0; i < SLOPES; i++) {
        hypotheses.weight[i] = constants->shares[i];
        hypotheses.skill[i] =
            (float)player->first_level + constants->head_start - constants->to_target[i];
        hypotheses.skill_variance[i] = squared(constants->spread);
        hypotheses.margin[i] = constants->log_margin;
        hypotheses.margin_variance[i] = squared(constants->margin_spread);
    }
    return hypotheses;
}

void fs_player_start(fs_player *player, double level)
{
    player->first_level = level;
    player->outcome_count = 0;
    for (PlayerForm form = 0; form < FORM_COUNT; form++) {
        player->forms[form] = stranger(player);
        fs_hypotheses_scale(&player->forms[form], form == FORM_STEADY ? 1.0F : 0.0F);
    }
}

/* The slope and the scale of the margins are mostly the game's, so a newcomer inherits them. */
static Hypotheses newcomer_after(const fs_player *player, const Hypotheses *before)
{
    Hypotheses newcomer = stranger(player);
    for (int i = 0; i < SLOPES; i++) {
        newcomer.weight[i] = before->weight[i] + newcomer.weight[i] * LEAVES;
        newcomer.margin[i] = before->margin[i];
        newcomer.margin_variance[i] = before->margin_variance[i] + squared(MARGIN_AT_SWAP);
    }
    return newcomer;
}

static void change_form(fs_player *player)
{
    Hypotheses *forms = player->forms;
    const float begins = player->constants.trend_rate;
    const float swaps = player->constants.swap_rate;
    const float settles = NEW_SETTLES * squared(hypotheses_weight(&forms[FORM_NEW]));
    const Hypotheses steady = forms[FORM_STEADY];
    Hypotheses trying = steady;
    for (PlayerForm form = FORM_IMPROVING; form < FORM_AWAY; form++) {
        fs_hypotheses_add(&trying, &forms[form], 1);
    }
    const float ends[FORM_COUNT] = {[FORM_STEADY] = 2 * begins,
                                    [FORM_IMPROVING] = TREND_ENDS,
                                    [FORM_TIRING] = TREND_ENDS,
                                    [FORM_NEW] = settles,
                                    [FORM_AWAY] = RETURNS};
    fs_hypotheses_scale(&forms[FORM_STEADY], 1 - ends[FORM_STEADY]);
    for (PlayerForm form = FORM_IMPROVING; form < FORM_COUNT; form++) {
        fs_hypotheses_add(&forms[FORM_STEADY], &forms[form], ends[form]);
        fs_hypotheses_scale(&forms[form], 1 - ends[form]);
    }
    const Hypotheses newcomer = newcomer_after(player, &trying);
    fs_hypotheses_add(&forms[FORM_IMPROVING], &steady, begins);
    fs_hypotheses_add(&forms[FORM_TIRING], &steady, begins);
    fs_hypotheses_add(&forms[FORM_NEW], &newcomer, swaps / (1 - swaps));
    fs_hypotheses_add(&forms[FORM_AWAY], &trying, LEAVES);
}

static void drift(Hypotheses *restrict hypotheses, const PlayerConstants *restrict constants,
                  float gain, float doubt)
{
    for (int i = 0; i < SLOPES; i++) {
        const float levels = constants->levels_a_log_odds[i];
        hypotheses->skill[i] =
            held_within(hypotheses->skill[i] + gain * levels, -FARTHEST_LEVEL, FARTHEST_LEVEL);
        hypotheses->skill_variance[i] = held_within(
            hypotheses->skill_variance[i] + doubt * levels * levels, LEAST_VARIANCE, MOST_VARIANCE);
        hypotheses->margin[i] = held_within(hypotheses->margin[i], -FARTHEST_LEVEL, FARTHEST_LEVEL);
        hypotheses->margin_variance[i] = held_within(
            hypotheses->margin_variance[i] + squared(MARGIN_WANDER), LEAST_VARIANCE, MOST_VARIANCE);
        /* Rounding must not make the two more than perfectly linked. */
        const float most =
            0.9999F * sqrtf(hypotheses->skill_variance[i] * hypotheses->margin_variance[i]);
        hypotheses->covariance[i] = held_within(hypotheses->covariance[i], -most, most);
    }
}

static float total_weight(const Hypotheses *forms, PlayerForm end)
{
    float total = 0;
    for (PlayerForm form = 0; form < end; form++) {
        total += hypotheses_weight(&forms[form]);
    }
    return total;
}

static void normalise(fs_player *player)
{
    const float scale = 1 / total_weight(player->forms, FORM_COUNT);
    for (PlayerForm form = 0; form < FORM_COUNT; form++) {
        fs_hypotheses_scale(&player->forms[form], scale);
    }
}

static void let_time_pass(fs_player *player)
{
    const PlayerConstants *constants = &player->constants;
    /* People differ in how fast they learn, by about as much as they learn. */
    const float learnt = constants->learning / ((float)++player->outcome_count + LEARNING_DELAY);
    const float doubt = squared(constants->wander) + LEARNING_DELAY * squared(learnt);
    normalise(player);
    change_form(player);
    for (PlayerForm form = 0; form < FORM_COUNT; form++) {
        const float way = (float)((form == FORM_IMPROVING) - (form == FORM_TIRING));
        drift(&player->forms[form], constants, learnt + way * constants->trend, doubt);
    }
    normalise(player);
}

void fs_player_learn(fs_player *player, const fs_outcome *outcome, bool is_silent)
{
    const Curves *curves = &player->constants.curves;
    Hypotheses *forms = player->forms;
    const float level = (float)outcome->level;
    for (PlayerForm form = 0; form < FORM_AWAY; form++) {
        fs_hypotheses_see_outcome(&forms[form], curves, level, outcome->cleared);
    }
    const float lucky = curves->guess + CLEARED_WHILE_AWAY;
    float if_away = outcome->cleared ? lucky : (1 - lucky) / (is_silent ? SILENT_WHILE_TRYING : 1);
    if (outcome->cleared && outcome->margin > 0) {
        const float log_margin = (float)portable_log(at_least(outcome->margin, LEAST_MARGIN));
        const float before = total_weight(forms, FORM_AWAY);
        for (PlayerForm form = 0; form < FORM_AWAY; form++) {
            fs_hypotheses_see_margin(&forms[form], curves, level, log_margin);
        }
        if_away *=
            total_weight(forms, FORM_AWAY) / (before + 1e-30F); /* a margin says nothing of that */
    }
    fs_hypotheses_scale(&forms[FORM_AWAY], if_away + 1e-20F);
    let_time_pass(player);
}

void fs_player_note_absence(fs_player *player, double seconds)
{
    const float forgotten = (float)(1 - portable_exp(-seconds / FORGETTING_S));
    const float most = squared(player->constants.spread);
    for (Hypotheses *form = player->forms; form < player->forms + FORM_COUNT; form++) {
        for (int i = 0; i < SLOPES; i++) {
            form->skill_variance[i] +=
                forgotten * held_within(most - form->skill_variance[i], 0, most);
        }
    }
}

/* Near the level where the hypotheses' chances average to the target: a steep curve moves that
 * average more than a gentle one, so it counts for more. Doubt flattens a curve, and lowers the
 * level. */
double fs_player_estimate(const fs_player *player)
{
    const PlayerConstants *constants = &player->constants;
    const float most = player->outcome_count > 0 ? MOST_CAUTION : 0;
    float pulls[SLOPES] = {0};
    float moments[SLOPES] = {0};
    for (const Hypotheses *form = player->forms; form < player->forms + FORM_COUNT; form++) {
        for (int i = 0; i < SLOPES; i++) {
            const float pull = form->weight[i] * constants->curves.slope[i];
            const float caution =
                held_within(constants->caution[i] * form->skill_variance[i], -most, most);
            pulls[i] += pull;
            moments[i] += pull * (form->skill[i] + constants->to_target[i] - caution);
        }
    }
    return (double)(sum_of_slopes(moments) / sum_of_slopes(pulls));
}

static void add_bell(float weights[GRID_POINTS], float weight, float mean, float variance)
{
    const float narrowness = 1 / (variance + squared((float)GRID_SPACING / 2));
    const float height = weight * sqrtf(narrowness);
    const float centre = held_within(mean, 1, 10);
    for (int point = 0; point < GRID_POINTS; point++) {
        weights[point] +=
            height *
            quick_exp(-narrowness / 2 * squared(1 + (float)point * (float)GRID_SPACING - centre));
    }
}

Belief fs_player_full_belief(const fs_player *player)
{
    float sums[GRID_POINTS] = {0};
    for (const Hypotheses *form = player->forms; form < player->forms + FORM_COUNT; form++) {
        for (int i = 0; i < SLOPES; i++) {
            if (form->weight[i] > 0.002F) { /* any less could not be seen */
                add_bell(sums, form->weight[i], form->skill[i] + player->constants.to_target[i],
                         form->skill_variance[i]);
            }
        }
    }
    double weights[GRID_POINTS];
    for (int point = 0; point < GRID_POINTS; point++) {
        weights[point] = (double)sums[point];
    }
    return fs_grid_belief(weights, within(fs_player_estimate(player), 1, 10));
}

fs_belief fs_player_belief(const fs_player *player)
{
    return fs_player_full_belief(player).shown;
}

double fs_player_chance_of_form(const fs_player *player, PlayerForm form)
{
    return at_most((double)hypotheses_weight(&player->forms[form]), 1);
}

static double level_in_reach(double level)
{
    return within(level, -(double)FARTHEST_LEVEL, (double)FARTHEST_LEVEL);
}

double fs_player_chance(const fs_player *player, double level)
{
    float sum = 0;
    for (PlayerForm form = 0; form < FORM_COUNT; form++) {
        sum += fs_hypotheses_chance(
            &player->forms[form], &player->constants.curves,
            (float)(isnan(level) ? player->first_level : level_in_reach(level)));
    }
    return at_most((double)sum, 1);
}

double fs_player_level_for(const fs_player *player, double chance)
{
    double low = 1;
    double high = 10;
    if (fs_player_chance(player, high) >= chance) {
        return high;
    }
    if (!(fs_player_chance(player, low) > chance)) {
        return low;
    }
    while (high - low > 1e-5) {
        const double middle = (low + high) / 2;
        *(fs_player_chance(player, middle) > chance ? &low : &high) = middle;
    }
    return (low + high) / 2;
}

bool fs_player_is_sound(const fs_player *player)
{
    const double far = 2 * (double)FARTHEST_LEVEL;
    bool is_sound = is_within(player->first_level, 1, 10) &&
                    is_within((double)total_weight(player->forms, FORM_COUNT), 0.99, 1.01);
    for (const Hypotheses *form = player->forms; form < player->forms + FORM_COUNT; form++) {
        for (int i = 0; i < SLOPES; i++) {
            const double variances[] = {(double)form->skill_variance[i],
                                        (double)form->margin_variance[i]};
            const double covariance = (double)form->covariance[i];
            is_sound &= form->weight[i] >= 0 && is_within((double)form->skill[i], -far, far) &&
                        is_within((double)form->margin[i], -far, far) &&
                        is_within(variances[0], (double)LEAST_VARIANCE, (double)MOST_VARIANCE) &&
                        is_within(variances[1], (double)LEAST_VARIANCE, (double)MOST_VARIANCE) &&
                        covariance * covariance <= variances[0] * variances[1];
        }
    }
    return is_sound;
}

fs_player *fs_player_create(const fs_difficulty_config *config)
{
    fs_player *player = fs_difficulty_check(config) == NULL ? malloc(sizeof *player) : NULL;
    if (player != NULL) {
        fs_player_configure(player, config);
        fs_player_start(player, config->level);
    }
    return player;
}

void fs_player_destroy(fs_player *player)
{
    free(player);
}

void fs_player_reset(fs_player *player)
{
    fs_player_start(player, player->first_level);
}

void fs_player_observe(fs_player *player, double level, bool cleared, double margin)
{
    if (!isnan(level)) {
        const fs_outcome outcome = {.cleared = cleared,
                                    .level = level_in_reach(level),
                                    .margin = margin > 0 ? at_most(margin, 1) : 0};
        fs_player_learn(player, &outcome, false);
    }
}
