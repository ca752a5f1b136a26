/* Chances and their log-odds. */
#ifndef FLOWSTATE_DIFFICULTY_ODDS_H
#define FLOWSTATE_DIFFICULTY_ODDS_H

#include "limit.h"
#include "portable_math.h"

#include <math.h>

static inline double logistic(double log_odds)
{
    return 1 / (1 + portable_exp(-log_odds));
}

static inline double log_odds_of(double chance)
{
    return portable_log(chance / (1 - chance));
}

/* The best chance that a player who lapses can have. It stays above the wanted one, or no level
 * would suit them. */
static inline double ceiling_above(double wanted, double lapse)
{
    return 1 - at_most(lapse, (1 - wanted) * 0.9);
}

#endif
