/* The multiplier m, from which the axes and the challenge follow. */
#ifndef FLOWSTATE_DIFFICULTY_MULTIPLIER_H
#define FLOWSTATE_DIFFICULTY_MULTIPLIER_H

#include "limit.h"

#include <flowstate/difficulty.h>

/* Never below its value at level 1 with no preset. */
static inline double multiplier_at(const fs_difficulty_config *config, double level)
{
    return at_least(level + (5 - config->preset.level), 1) / config->neutral_level;
}

static inline double level_at(const fs_difficulty_config *config, double multiplier)
{
    return multiplier * config->neutral_level - (5 - config->preset.level);
}

#endif
