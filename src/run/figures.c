#include "run/figures.h"

#include "difficulty/portable_math.h"

#define FITTING_SHARE 0.85
/* How fast the odds of a kill fall with the level, in log-odds a level; the bots' is 1.5 to 3. */
#define ODDS_SLOPE 1.8

enum { LEAST_OUTCOMES = 10 }; /* that place a player */

static void add_each(int64_t *sums, const int64_t *more, int count)
{
    for (int i = 0; i < count; i++) {
        sums[i] += more[i];
    }
}

void figures_add_step(Figures *figures, const fs_signals *signals)
{
    figures->steps++;
    figures->level_sum += llrint(signals->level * 1e6);
    figures->steps_in_state[signals->flow_state] += signals->evidence != FS_EVIDENCE_NONE;
    figures->steps_at_rank[signals->rank]++;
}

void figures_merge(Figures *sum, const Figures *more)
{
    sum->steps += more->steps;
    sum->level_sum += more->level_sum;
    sum->totals.score += more->totals.score;
    sum->totals.kills += more->totals.kills;
    sum->totals.cleared += more->totals.cleared;
    sum->totals.deaths += more->totals.deaths;
    sum->totals.hurts += more->totals.hurts;
    sum->totals.landed += more->totals.landed;
    sum->totals.harm += more->totals.harm;
    add_each(sum->steps_in_state, more->steps_in_state, FS_STATE_COUNT);
    add_each(sum->steps_at_rank, more->steps_at_rank, FS_RANK_COUNT);
    add_each(sum->kills_at, more->kills_at, LEVEL_BINS);
    add_each(sum->landed_at, more->landed_at, LEVEL_BINS);
}

static double quotient(int64_t part, int64_t whole)
{
    return whole > 0 ? (double)part / (double)whole : 0;
}

double figures_seconds(const Figures *figures)
{
    return quotient(figures->steps, FS_STEPS_PER_SECOND);
}

double figures_mean_level(const Figures *figures)
{
    return quotient(figures->level_sum, figures->steps) / 1e6;
}

int64_t figures_measured_steps(const Figures *figures)
{
    int64_t measured = 0;
    for (int i = 0; i < FS_STATE_COUNT; i++) {
        measured += figures->steps_in_state[i];
    }
    return measured;
}

double figures_share_in_state(const Figures *figures, int state)
{
    return quotient(figures->steps_in_state[state], figures_measured_steps(figures));
}

double figures_share_at_rank(const Figures *figures, int rank)
{
    return quotient(figures->steps_at_rank[rank], figures->steps);
}

double figures_share_cleared(const Figures *figures)
{
    return quotient(figures->totals.cleared, figures->totals.cleared + figures->totals.landed);
}

double figures_deaths_a_minute(const Figures *figures)
{
    return quotient(figures->totals.deaths, figures->steps) * FS_STEPS_PER_SECOND * 60;
}

int64_t figures_most_outcomes(const Figures *figures)
{
    int64_t most = 1;
    for (int bin = 0; bin < LEVEL_BINS; bin++) {
        most = figures->kills_at[bin] > most ? figures->kills_at[bin] : most;
        most = figures->landed_at[bin] > most ? figures->landed_at[bin] : most;
    }
    return most;
}

static double deaths_expected(const Figures *figures, double fitting_level)
{
    double deaths = 0;
    for (int bin = 0; bin < LEVEL_BINS; bin++) {
        const double odds = FITTING_SHARE / (1 - FITTING_SHARE) *
                            portable_exp(ODDS_SLOPE * (fitting_level - (bin + 1)));
        deaths += (double)(figures->kills_at[bin] + figures->landed_at[bin]) / (1 + odds);
    }
    return deaths;
}

/* The most likely level is the one that predicts as many deaths as there were. */
double figures_fitting_level(const Figures *figures)
{
    const double deaths = (double)figures->totals.landed;
    double low = 1;
    double high = 10;
    while (high - low > 0.001) {
        const double middle = (low + high) / 2;
        *(deaths_expected(figures, middle) > deaths ? &low : &high) = middle;
    }
    return low;
}

SkillClass figures_skill(const Figures *figures, RuleSet rule_set)
{
    /* Midway between the fitting levels of the named bots. */
    static const double edges[] = {
        [SKILL_NOVICE] = 4.7, [SKILL_CASUAL] = 6.2, [SKILL_SKILLED] = 7.4};
    if (rule_set == RULES_ARCADE) {
        return SKILL_ARCADE;
    }
    if (figures->totals.kills + figures->totals.landed < LEAST_OUTCOMES) {
        return SKILL_TOO_SHORT;
    }
    if (figures->totals.kills == 0 || figures->totals.landed == 0) {
        return figures->totals.kills == 0 ? SKILL_NO_KILLS : SKILL_NO_DEATHS;
    }
    const double level = figures_fitting_level(figures);
    SkillClass skill = SKILL_NOVICE;
    while (skill < SKILL_EXPERT && level >= edges[skill]) {
        skill++;
    }
    return skill;
}

const char *skill_name(SkillClass skill)
{
    static const char *const names[SKILL_CLASS_COUNT] = {
        "novice", "casual", "skilled", "expert", "no kills", "no deaths", "too short", "arcade"};
    return names[skill];
}

const char *rank_title(int rank)
{
    static const char *const titles[FS_RANK_COUNT + 1] = {"very easy", "easy",    "normal", "hard",
                                                          "very hard", "extreme", NULL};
    return titles[rank];
}
