#include "forage/race.h"

#include "difficulty/portable_math.h"

#include <math.h>

#define HOPE 1.8 /* standard errors in a candidate's favour */

#define TOO_MANY_DRAWS 0.42 /* past this, the judge may count half */

enum { RANKING_GAMES = 90, MOST_GAMES = 60000, GAMES_A_STEP = 500 };

typedef struct Estimate {
    double gap; /* between player 1's share and the target */
    double draws;
    double gap_error;
    double draws_error;
    double lead; /* in score, by either player */
} Estimate;

/* Of one game's winner, on a level that is near the target. */
static double variance_at(double target)
{
    return fmax(target * (1 - target), FAIR_MARGIN);
}

static Estimate estimate_of(Tally tally, double target)
{
    const double games = (double)tally_games(tally);
    const double decided = games - (double)tally.draws;
    const double share = ((double)tally.wins[0] + 0.25) / (decided + 0.5);
    const double draws = ((double)tally.draws + 0.25) / (games + 0.5);

    return (Estimate){fabs(share - target), draws, sqrt(variance_at(target) / (decided + 1)),
                      sqrt(draws * (1 - draws) / games), fabs((double)tally.lead / games)};
}

static Estimate at_best(Estimate estimate)
{
    return (Estimate){fmax(estimate.gap - HOPE * estimate.gap_error, 0),
                      fmax(estimate.draws - HOPE * estimate.draws_error, 0), 0, 0, estimate.lead};
}

static double chance_below(double limit, double mean, double variance)
{
    return portable_erfc((mean - limit) / sqrt(2 * variance)) / 2;
}

/* The judge's sampling error is added to our own. */
static double chance_of(Estimate estimate, double target)
{
    const double variance = variance_at(target) / (JUDGING_GAMES * (1 - estimate.draws)) +
                            estimate.gap_error * estimate.gap_error;
    const double draws_variance =
        0.25 / JUDGING_GAMES + estimate.draws_error * estimate.draws_error;
    return (chance_below(FAIR_MARGIN, estimate.gap, variance) -
            chance_below(-FAIR_MARGIN, estimate.gap, variance)) *
           chance_below(0.5, estimate.draws, draws_variance);
}

/* Where one player always wins, only the size of the lead shows the way. */
static double flaw_of(Estimate estimate)
{
    return fmin(estimate.gap + 0.5 * estimate.gap_error, 0.5) + 0.08 * estimate.draws +
           0.7 * fmax(estimate.draws - TOO_MANY_DRAWS, 0) + 0.06 * estimate.lead;
}

static Prospect prospect_of(Estimate estimate, double target)
{
    return (Prospect){chance_of(estimate, target), flaw_of(estimate)};
}

Race race_begin(Attempt *attempt, const Level *level, int first_games, Bar bar)
{
    simulator_prepare(attempt->simulator, level, attempt->request->rules);
    return (Race){.bar = bar, .games_due = first_games};
}

bool race_step(Race *race, Attempt *attempt)
{
    const int count = race->games_due < GAMES_A_STEP ? (int)race->games_due : GAMES_A_STEP;
    tally_add(&race->tally, attempt_play_on(attempt, count));
    race->games_due -= count;
    if (race->games_due > 0) {
        return true;
    }
    const double target = attempt->request->target;
    const int64_t games = tally_games(race->tally);
    const Estimate estimate = estimate_of(race->tally, target);
    const bool may_pass =
        games < MOST_GAMES && chance_of(at_best(estimate), target) >= race->bar.chance;
    const bool may_rank = games < RANKING_GAMES && flaw_of(estimate) < race->bar.flaw;
    race->prospect = prospect_of(estimate, target);
    race->games_due = games;
    return race->prospect.chance < race->bar.chance && (may_pass || may_rank);
}
