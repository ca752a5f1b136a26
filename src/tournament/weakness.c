/* Each weakness is measured in levels, on the bots whose skill does not change, and the largest is
 * named. */
#include "tournament/weakness.h"

#include "run/statistics.h"

#include <math.h>

#define LEAST_WORTH_NAMING 0.25 /* levels */
#define LEAST_TRAVEL 0.05       /* levels a minute */

enum { LATE_SLICES = BOUT_SLICES / 2, FIRST_LATE_SLICE = BOUT_SLICES - LATE_SLICES };

static double late_mean(const float values[BOUT_SLICES])
{
    double sum = 0;
    for (int slice = FIRST_LATE_SLICE; slice < BOUT_SLICES; slice++) {
        sum += (double)values[slice];
    }
    return sum / LATE_SLICES;
}

/* The level's mean distance from its own straight line, so that a slow climb is no swing. */
static double late_swing(const Bout *bout)
{
    const double mean = late_mean(bout->levels);
    const double middle = (FIRST_LATE_SLICE + BOUT_SLICES - 1) / 2.0;
    double products = 0;
    double squares = 0;
    for (int slice = FIRST_LATE_SLICE; slice < BOUT_SLICES; slice++) {
        products += (slice - middle) * (double)bout->levels[slice];
        squares += (slice - middle) * (slice - middle);
    }
    double distances = 0;
    for (int slice = FIRST_LATE_SLICE; slice < BOUT_SLICES; slice++) {
        distances +=
            fabs((double)bout->levels[slice] - mean - products / squares * (slice - middle));
    }
    return distances / LATE_SLICES;
}

/* The weak are those whose ideal level is below the mean. A bias is above 0 if the game is too
 * hard.
 */
typedef struct Symptoms {
    Moments weak_bias;
    Moments strong_bias;
    Moments swing;
    Moments early_error; /* over and above the late */
    Moments travel;
} Symptoms;

static Symptoms symptoms_of(const Terms *terms, const Contestant *contestants, const Bout *bouts)
{
    Moments ideals = {0};
    for (int bot = 0; bot < terms->count; bot++) {
        moments_add(&ideals, contestants[bot].change == CHANGE_NONE ? contestants[bot].ideal[0]
                                                                    : (double)NAN);
    }
    Symptoms symptoms = {0};
    for (int bot = 0; bot < terms->count; bot++) {
        const Bout *bout = &bouts[bot];
        const double ideal = contestants[bot].ideal[0];
        if (contestants[bot].change == CHANGE_NONE) {
            moments_add(ideal < ideals.mean ? &symptoms.weak_bias : &symptoms.strong_bias,
                        late_mean(bout->levels) - ideal);
            moments_add(&symptoms.swing, late_swing(bout));
            moments_add(&symptoms.early_error,
                        bout->measures[MEASURE_ERROR] - late_mean(bout->errors));
            moments_add(&symptoms.travel, bout->measures[MEASURE_TRAVEL]);
        }
    }
    return symptoms;
}

Diagnosis diagnose(const Terms *terms, const Contestant *contestants, const Bout *bouts)
{
    const Symptoms symptoms = symptoms_of(terms, contestants, bouts);
    const double weak = symptoms.weak_bias.mean;
    const double strong = symptoms.strong_bias.mean;
    if (symptoms.travel.mean < LEAST_TRAVEL) {
        return (Diagnosis){WEAKNESS_STILL, 0};
    }
    /* Too hard for the weak and too easy for the strong, but closing in: it has yet to arrive. */
    const double shortfall = symptoms.early_error.mean > 0 ? fmax(fmin(weak, -strong), 0) : 0;
    const double sizes[WEAKNESS_COUNT] = {
        [WEAKNESS_NONE] = LEAST_WORTH_NAMING,
        [WEAKNESS_SLOW] = symptoms.early_error.mean + shortfall,
        [WEAKNESS_SWINGS] = symptoms.swing.mean,
        [WEAKNESS_HARD_ON_ALL] =
            fmin(weak, strong) > fmax(weak, strong) / 2 ? fmax(weak, strong) : 0,
        [WEAKNESS_EASY_ON_ALL] =
            fmax(weak, strong) < fmin(weak, strong) / 2 ? -fmin(weak, strong) : 0,
        [WEAKNESS_HARD_ON_WEAK] = weak - shortfall,
        [WEAKNESS_EASY_ON_WEAK] = -weak,
        [WEAKNESS_HARD_ON_STRONG] = strong,
        [WEAKNESS_EASY_ON_STRONG] = -strong - shortfall};
    Weakness worst = WEAKNESS_NONE;
    for (Weakness weakness = 0; weakness < WEAKNESS_COUNT; weakness++) {
        worst = sizes[weakness] > sizes[worst] ? weakness : worst;
    }
    if (worst == WEAKNESS_HARD_ON_ALL || worst == WEAKNESS_EASY_ON_ALL) {
        return (Diagnosis){worst, fabs(weak + strong) / 2};
    }
    if (worst > WEAKNESS_EASY_ON_ALL) {
        return (Diagnosis){worst, fabs(worst <= WEAKNESS_EASY_ON_WEAK ? weak : strong)};
    }
    return (Diagnosis){worst, sizes[worst]};
}

const char *weakness_name(Weakness weakness)
{
    static const char *const names[WEAKNESS_COUNT] = {"no clear weakness",
                                                      "never moves",
                                                      "slow",
                                                      "swings",
                                                      "too hard on everyone",
                                                      "too easy on everyone",
                                                      "too hard on the weak",
                                                      "too easy on the weak",
                                                      "too hard on the strong",
                                                      "too easy on the strong"};
    return names[weakness];
}

DiagnosisText diagnosis_text(Diagnosis diagnosis)
{
    const Weakness weakness = diagnosis.weakness;
    DiagnosisText line;
    snprintf(line.text, sizeof line.text,
             weakness <= WEAKNESS_STILL    ? "%s"
             : weakness == WEAKNESS_SLOW   ? "%s, which costs it %.1f levels"
             : weakness == WEAKNESS_SWINGS ? "%s by %.1f levels each way"
                                           : "%s, by %.1f levels",
             weakness_name(weakness), diagnosis.levels);
    return line;
}
