/* The level that suits a bot, found by playing. */
#ifndef FLOWSTATE_TOURNAMENT_IDEAL_H
#define FLOWSTATE_TOURNAMENT_IDEAL_H

#include "settings/settings.h"

#define IDEAL_SECONDS 2400.0 /* of play, which find a level to about a tenth or better */

/* The fixed level at which the settings' bot clears difficulty.target_clear of its threats, or the
 * nearest that the range of levels allows. The arcade's waves differ, so there it plays the first
 * `stretch_s` again and again. NaN if memory is short. */
double ideal_level(const Settings *settings, uint64_t seed, double seconds, double stretch_s);

/* The same in small steps. NULL if memory is short. To give up on it, free it. */
typedef struct IdealSearch IdealSearch;
IdealSearch *ideal_search_create(const Settings *settings, uint64_t seed, double seconds,
                                 double stretch_s);

/* False after the last. */
bool ideal_search_step(IdealSearch *search);

/* Does any steps that are left, frees the search and gives the level. NULL gives NaN. */
double ideal_search_finish(IdealSearch *search);

#endif
