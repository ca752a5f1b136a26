/* Holds the level, whatever the player does. */
#include "controller.h"

#include <stdio.h>

static double rate(const fs_difficulty_config *config, const fs_signals *signals)
{
    (void)config;
    (void)signals;
    return 0;
}

/* Static aims at nothing. It shows dda's target so that the error it ignores can be seen. */
static double target(const fs_difficulty_config *config, const fs_signals *signals)
{
    return fs_controller_dda.target(config, signals);
}

static Reasoning reason(const fs_difficulty_config *config, const fs_signals *signals)
{
    (void)config;
    Reasoning reasoning = {.rule = "no feedback:"};
    snprintf(reasoning.reason, sizeof reasoning.reason,
             "Performance is %.0f, but static mode ignores it", signals->performance);
    return reasoning;
}

const Controller fs_controller_static = {"static", "never moves the level", false, rate, target,
                                         reason};
