/* Estimates the level that suits the player (see ../bayes), and glides there. */
#include "../bayes/model.h"
#include "controller.h"

enum { OWN_GOAL, OWN_CHANGED, OWN_AWAY, OWN_LEARNING };

typedef struct Bayes {
    Conclusion conclusion;
    int64_t landed_in_a_row;
    bool is_back; /* from not trying */
    double back_for_s;
    Model model;
} Bayes;

static void observe(const Loop *loop, const Outcome *outcome)
{
    Bayes *bayes = loop->memory;
    const bool was_away = bayes->conclusion.away > 0.5;
    bayes->back_for_s += outcome->gap_s;
    /* The threats that piled up while the player was not trying are no test of them. */
    if (!bayes->is_back || outcome->age_s <= bayes->back_for_s) {
        fs_model_learn(&bayes->model, loop->config, outcome);
        bayes->conclusion = fs_model_conclude(&bayes->model);
    }
    if (was_away && bayes->conclusion.away <= 0.5) {
        bayes->is_back = true;
        bayes->back_for_s = 0;
    }
    bayes->landed_in_a_row = outcome->cleared ? 0 : bayes->landed_in_a_row + 1;
}

/* What was played under another mode is evidence too. */
static void begin(const Loop *loop)
{
    Bayes *bayes = loop->memory;
    fs_model_start(&bayes->model, loop->config, loop->config->level);
    bayes->conclusion = fs_model_conclude(&bayes->model);
    for (int age = LEDGER_OUTCOMES - 1; age >= 0; age--) {
        const Outcome *outcome = fs_ledger_outcome(loop->ledger, age);
        if (outcome != NULL) {
            observe(loop, outcome);
        }
    }
}

/* Until there is an outcome, a level set by hand is the best guess there is. */
static void follow(const Loop *loop)
{
    Bayes *bayes = loop->memory;
    if (fs_ledger_outcome_count(loop->ledger) == 0) {
        fs_model_start(&bayes->model, loop->config, loop->signals->level);
        bayes->conclusion = fs_model_conclude(&bayes->model);
    }
}

/* Someone who seems not to be trying may be truly lost, so the game eases all the same. The
 * estimate does not, so the relief ends when they play again. */
static double goal_of(const Loop *loop)
{
    const Bayes *bayes = loop->memory;
    const Conclusion *conclusion = &bayes->conclusion;
    const double mercy =
        loop->config->bayes.mercy * (double)bayes->landed_in_a_row * conclusion->away;
    return fs_ledger_outcome_count(loop->ledger) == 0
               ? loop->signals->level
               : at_least(conclusion->belief.shown.estimate - mercy, 1);
}

/* It never makes the game harder straight after a threat has landed. */
static double rate(const Loop *loop)
{
    const double speed = loop->config->bayes.speed;
    return within(loop->config->bayes.gain * (goal_of(loop) - loop->signals->level), -speed,
                  ((Bayes *)loop->memory)->landed_in_a_row > 0 ? 0 : speed);
}

static void publish(const Loop *loop, fs_signals *signals)
{
    const Conclusion *conclusion = &((Bayes *)loop->memory)->conclusion;
    signals->belief = conclusion->belief.shown;
    signals->confidence = conclusion->belief.confidence;
    signals->own[OWN_GOAL] = goal_of(loop);
    signals->own[OWN_CHANGED] = conclusion->changed;
    signals->own[OWN_AWAY] = conclusion->away;
    signals->own[OWN_LEARNING] = conclusion->learning;
}

static const char *story_of(const fs_signals *signals)
{
    if (signals->own[OWN_AWAY] > 0.5) {
        return "The player seems not to be trying, and still rates";
    }
    if (signals->own[OWN_CHANGED] > 0.5) {
        return "This looks like a new player, suited to";
    }
    if (fabs(signals->own[OWN_LEARNING]) > 0.5) {
        return signals->own[OWN_LEARNING] > 0 ? "The player is improving, and is now suited to"
                                              : "The player is tiring, and is now suited to";
    }
    return "The player is likely suited to";
}

static Reasoning reason(const fs_difficulty_config *config, const fs_signals *signals)
{
    (void)config;
    if (signals->evidence == FS_EVIDENCE_NONE) {
        return fs_reason_to_wait(signals);
    }
    const double goal = signals->own[OWN_GOAL];
    Reasoning reasoning = {.rule = "no rise after a death:"};
    if (signals->rate != 0 || goal <= signals->level + 0.01) {
        snprintf(reasoning.rule, sizeof reasoning.rule, "from %.2f toward %.2f:", signals->level,
                 goal);
    }
    snprintf(reasoning.reason, sizeof reasoning.reason, "%s %.1f to %.1f", story_of(signals),
             signals->belief.low, signals->belief.high);
    return reasoning;
}

const Controller fs_controller_bayes = {
    .name = "bayes",
    .purpose = "estimates the right level",
    .basis = FS_BASIS_OUTCOMES,
    .memory_size = sizeof(Bayes),
    .own = {[OWN_GOAL] = {"goal", 1, 10, 2, NULL},
            [OWN_CHANGED] = {"changed", 0, 1, 2, NULL},
            [OWN_AWAY] = {"away", 0, 1, 2, NULL},
            [OWN_LEARNING] = {"learning", -1, 1, 2, NULL}},
    .begin = begin,
    .follow = follow,
    .observe = observe,
    .rate = rate,
    .publish = publish,
    .reason = reason,
};
