/* Steers the challenge toward the skill: briskly outside flow, gently inside it. */
#include "controller.h"

#include <stdio.h>

static double rate(const fs_difficulty_config *config, const fs_signals *signals)
{
    if (!config->flow.steers) {
        return 0;
    }
    const double of_state = config->flow.rates[signals->flow_state];
    return signals->flow_state == FS_STATE_FLOW ? of_state * (signals->ratio - 1) : of_state;
}

/* It rests at a ratio of 1, where performance equals challenge. */
static double target(const fs_difficulty_config *config, const fs_signals *signals)
{
    (void)config;
    return signals->challenge;
}

static Reasoning reason(const fs_difficulty_config *config, const fs_signals *signals)
{
    const char *state = fs_flow_state_name((int)signals->flow_state);
    Reasoning reasoning;
    if (!config->flow.steers) {
        snprintf(reasoning.rule, sizeof reasoning.rule, "no feedback:");
    } else if (signals->flow_state == FS_STATE_FLOW) {
        snprintf(reasoning.rule, sizeof reasoning.rule,
                 "%.3g × (%.2f - 1) =", config->flow.rates[FS_STATE_FLOW], signals->ratio);
    } else {
        snprintf(reasoning.rule, sizeof reasoning.rule, "fixed rate in %s:", state);
    }

    const char *caveat = config->flow.steers ? "" : " but flow mode only labels";
    if (signals->flow_state == fs_band_of(config, signals->ratio)) {
        snprintf(reasoning.reason, sizeof reasoning.reason,
                 "Skill %.0f over challenge %.0f is %.2f, which is %s%s", signals->skill,
                 signals->challenge, signals->ratio, state, caveat);
    } else {
        snprintf(reasoning.reason, sizeof reasoning.reason,
                 "The ratio is %.2f, but %s, which makes it %s%s", signals->ratio,
                 signals->flow_state == FS_STATE_FRUSTRATION ? "deaths outnumber kills"
                                                             : "there was a death",
                 state, caveat);
    }
    return reasoning;
}

const Controller fs_controller_flow = {"flow", "matches challenge to skill", true, rate, target,
                                       reason};
