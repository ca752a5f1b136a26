/* Dynamic difficulty adjustment: the level moves in proportion to the error in performance. */
#include "controller.h"

#include <math.h>
#include <stdio.h>

static double signed_gain(const fs_difficulty_config *config)
{
    return config->dda.backwards ? -config->dda.gain : config->dda.gain;
}

static double target(const fs_difficulty_config *config, const fs_signals *signals)
{
    (void)signals;
    return config->dda.target;
}

static double rate(const fs_difficulty_config *config, const fs_signals *signals)
{
    return signed_gain(config) * (signals->performance - config->dda.target);
}

static Reasoning reason(const fs_difficulty_config *config, const fs_signals *signals)
{
    const double error = signals->performance - config->dda.target;
    Reasoning reasoning;
    snprintf(reasoning.rule, sizeof reasoning.rule, "%.3g × (%.1f - %.4g) =", signed_gain(config),
             signals->performance, config->dda.target);
    snprintf(reasoning.reason, sizeof reasoning.reason,
             "Performance %.1f is %.1f %s the target of %.4g%s", signals->performance, fabs(error),
             error < 0 ? "below" : "above", config->dda.target,
             config->dda.backwards ? " but the sign is backwards" : "");
    return reasoning;
}

const Controller fs_controller_dda = {"dda", "steers performance to a target", true, rate, target,
                                      reason};
