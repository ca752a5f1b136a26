/* Glides to the level that the player model (see ../player) thinks right. */
#include "../player/player.h"
#include "controller.h"

#define GLIDE_RATE 2.0 /* levels a second, for each level that is left to go */
#define MERCY 0.1 /* levels, for each threat in a row that lands on someone who is not trying */

enum { OWN_GOAL, OWN_CHANGED, OWN_AWAY, OWN_LEARNING };

typedef struct Bayes {
    int64_t landed_in_a_row;
    /* As the model had them after the last outcome. */
    Belief belief;
    double changed;
    double away;
    double learning;
} Bayes;

static void read_model(const fs_loop *loop)
{
    Bayes *bayes = loop->memory;
    bayes->belief = fs_player_full_belief(loop->player);
    bayes->changed = fs_player_chance_of_form(loop->player, FORM_NEW);
    bayes->away = fs_player_chance_of_form(loop->player, FORM_AWAY);
    bayes->learning = fs_player_chance_of_form(loop->player, FORM_IMPROVING) -
                      fs_player_chance_of_form(loop->player, FORM_TIRING);
}

static void observe(const fs_loop *loop, const fs_outcome *outcome)
{
    Bayes *bayes = loop->memory;
    bayes->landed_in_a_row = outcome->cleared ? 0 : bayes->landed_in_a_row + 1;
    read_model(loop);
}

/* A player who seems not to be trying may really be lost, so the game eases anyway. The estimate
 * stays as it was, so the level returns when they play again. */
static double goal_of(const fs_loop *loop)
{
    const Bayes *bayes = loop->memory;
    const double mercy = MERCY * (double)bayes->landed_in_a_row * bayes->away;
    return loop->outcome_count == 0 ? loop->signals->level
                                    : at_least(bayes->belief.shown.estimate - mercy, 1);
}

/* It never makes the game harder straight after a threat has landed. */
static double rate(const fs_loop *loop)
{
    const double speed = loop->config->bayes.speed;
    return within(GLIDE_RATE * (goal_of(loop) - loop->signals->level), -speed,
                  ((Bayes *)loop->memory)->landed_in_a_row > 0 ? 0 : speed);
}

static void publish(const fs_loop *loop, fs_signals *signals)
{
    const Bayes *bayes = loop->memory;
    signals->belief = bayes->belief.shown;
    signals->confidence = bayes->belief.confidence;
    signals->own[OWN_GOAL] = goal_of(loop);
    signals->own[OWN_CHANGED] = bayes->changed;
    signals->own[OWN_AWAY] = bayes->away;
    signals->own[OWN_LEARNING] = bayes->learning;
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

static fs_reasoning reason(const fs_difficulty_config *config, const fs_signals *signals)
{
    (void)config;
    if (signals->evidence == FS_EVIDENCE_NONE) {
        return fs_reason_to_wait(signals);
    }
    const double goal = signals->own[OWN_GOAL];
    fs_reasoning reasoning = {.rule = "no rise after a death:"};
    if (signals->rate != 0 || goal <= signals->level + 0.01) {
        snprintf(reasoning.rule, sizeof reasoning.rule, "from %.2f toward %.2f:", signals->level,
                 goal);
    }
    snprintf(reasoning.reason, sizeof reasoning.reason, "%s %.1f to %.1f", story_of(signals),
             signals->belief.low, signals->belief.high);
    return reasoning;
}

static bool resume(const fs_loop *loop)
{
    read_model(loop);
    return is_count(((Bayes *)loop->memory)->landed_in_a_row);
}

const fs_controller fs_controller_bayes = {
    .name = "bayes",
    .purpose = "estimates the right level",
    .basis = FS_BASIS_OUTCOMES,
    .memory_size = sizeof(Bayes),
    .own = {[OWN_GOAL] = {"goal", 1, 10, 2, NULL},
            [OWN_CHANGED] = {"changed", 0, 1, 2, NULL},
            [OWN_AWAY] = {"away", 0, 1, 2, NULL},
            [OWN_LEARNING] = {"learning", -1, 1, 2, NULL}},
    .follow = read_model,
    .observe = observe,
    .rate = rate,
    .publish = publish,
    .reason = reason,
    .resume = resume,
};
