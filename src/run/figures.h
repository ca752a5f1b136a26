/* What can be added up over any stretches of play: a run, one mode of it, or a whole class. */
#ifndef FLOWSTATE_RUN_FIGURES_H
#define FLOWSTATE_RUN_FIGURES_H

#include "run/frame.h"

enum { LEVEL_BINS = 10 }; /* bin n is play at about level n + 1 */

/* Said wherever flow states are reported. */
#define FROM_PLAY "judged from play, not a measured feeling"

typedef struct Figures {
    int64_t steps;
    int64_t level_sum; /* in millionths, so that a level that holds has an exact mean */
    Totals totals;
    int64_t steps_in_state[FS_STATE_COUNT]; /* from the first outcome on */
    int64_t steps_at_rank[FS_RANK_COUNT];
    int64_t kills_at[LEVEL_BINS];
    int64_t landed_at[LEVEL_BINS];
} Figures;

/* Which bot's play the kills and deaths resemble, whatever the mode and the level. */
typedef enum SkillClass {
    SKILL_NOVICE,
    SKILL_CASUAL,
    SKILL_SKILLED,
    SKILL_EXPERT,
    /* The rest say why the play cannot be placed. */
    SKILL_NO_KILLS,
    SKILL_NO_DEATHS,
    SKILL_TOO_SHORT,
    SKILL_ARCADE, /* the bots were measured under the classic rules */
    SKILL_CLASS_COUNT
} SkillClass;

void figures_add_step(Figures *figures, const fs_signals *signals);
void figures_merge(Figures *sum, const Figures *more);

/* How many steps had a flow state. */
int64_t figures_measured_steps(const Figures *figures);

/* Each is 0 where there is nothing to count. */
double figures_seconds(const Figures *figures);
double figures_mean_level(const Figures *figures);
double figures_share_in_state(const Figures *figures, int state);
double figures_share_at_rank(const Figures *figures, int rank);
double figures_share_cleared(const Figures *figures);
double figures_deaths_a_minute(const Figures *figures);

/* The most kills, or deaths, in any one bin; at least 1. */
int64_t figures_most_outcomes(const Figures *figures);

/* An estimate of the steady level at which this player would kill 85% of the enemies. It needs both
 * kills and deaths to go by. */
double figures_fitting_level(const Figures *figures);

SkillClass figures_skill(const Figures *figures, RuleSet rule_set);
const char *skill_name(SkillClass skill);

/* A rank as people are shown it. The library and the CSV keep the original's names, two of which
 * are also bots'. NULL after the last. */
const char *rank_title(int rank);

#endif
