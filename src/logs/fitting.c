/* Fisher's scoring, which is Newton's method with the curvature that the chances themselves give.
 * A step that does not help is damped and tried again. */
#include "logs/fitting.h"

#include "logs/sample.h"
#include "logs/scoring.h"
#include "run/batch.h"

#include <math.h>

#define NUDGE 0.01      /* of a number, to see how the chances change */
#define LEAST_GAIN 0.02 /* in the loss of the whole log, that is worth another round */
#define FIRST_DAMPING 10.0
#define MOST_DAMPING 1e7

enum { MOST_ROUNDS = 60 };

typedef struct Fit {
    Predictor predictor;
    AttemptLog log;
    int count;      /* of numbers */
    float *chances; /* a row for the present numbers, and then one with each number nudged */
    double cost;
    double damping;
} Fit;

/* The curvature, with the downhill slope as a last column. */
typedef struct Equations {
    double rows[MAX_NUMBERS][MAX_NUMBERS + 1];
} Equations;

static float *row_of_chances(const Fit *fit, int64_t row)
{
    return fit->chances + row * fit->log.count;
}

/* NaN if memory is short. It fills the first row of chances. */
static double cost_of(const Fit *fit, const Predictor *predictor)
{
    if (!predictor_run(predictor, &fit->log, fit->chances)) {
        return NAN;
    }
    double cost = log_loss_of(&fit->log, fit->chances) * fit->log.count;
    for (int i = 0; i < fit->count; i++) {
        cost += predictor->numbers.at[i] * predictor->numbers.at[i] / 2;
    }
    return cost;
}

static int64_t run_nudged(void *context, int64_t number)
{
    const Fit *fit = context;
    Predictor nudged = fit->predictor;
    nudged.numbers.at[number] += NUDGE;
    return predictor_run(&nudged, &fit->log, row_of_chances(fit, number + 1)) ? 1 : -1;
}

static Equations equations_of(const Fit *fit)
{
    Equations equations = {0};
    for (int32_t attempt = 0; attempt < fit->log.count; attempt++) {
        const double chance = (double)fit->chances[attempt];
        double changes[MAX_NUMBERS + 1];
        for (int i = 0; i < fit->count; i++) {
            changes[i] = ((double)row_of_chances(fit, i + 1)[attempt] - chance) / NUDGE;
        }
        changes[fit->count] = (double)fit->log.attempts[attempt].cleared - chance;
        for (int i = 0; i < fit->count; i++) {
            const double weight = changes[i] / (chance * (1 - chance));
            for (int j = 0; j <= fit->count; j++) {
                equations.rows[i][j] += weight * changes[j];
            }
        }
    }
    for (int i = 0; i < fit->count; i++) {
        equations.rows[i][i] += 1;
        equations.rows[i][fit->count] -= fit->predictor.numbers.at[i];
    }
    return equations;
}

/* By elimination. The curvature is positive definite, so no pivot can be 0. */
static Predictor stepped(const Fit *fit, Equations equations)
{
    const int count = fit->count;
    for (int i = 0; i < count; i++) {
        equations.rows[i][i] += fit->damping;
    }
    for (int pivot = 0; pivot < count; pivot++) {
        for (int i = 0; i < count; i++) {
            const double share =
                i == pivot ? 0 : equations.rows[i][pivot] / equations.rows[pivot][pivot];
            for (int j = pivot; j <= count; j++) {
                equations.rows[i][j] -= share * equations.rows[pivot][j];
            }
        }
    }
    Predictor predictor = fit->predictor;
    for (int i = 0; i < count; i++) {
        predictor.numbers.at[i] += equations.rows[i][count] / equations.rows[i][i];
    }
    return predictor;
}

/* Returns what it gained. */
static double improve(Fit *fit)
{
    const Equations equations = equations_of(fit);
    while (fit->damping < MOST_DAMPING) {
        const Predictor trial = stepped(fit, equations);
        const double gain = fit->cost - cost_of(fit, &trial);
        if (gain > 0) {
            fit->predictor = trial;
            fit->cost -= gain;
            fit->damping /= 3;
            return gain;
        }
        fit->damping = fit->damping * 5 + 1;
    }
    return 0;
}

static bool descend(Fit *fit, Error *error)
{
    fit->chances = calloc((size_t)fit->log.count, (size_t)(fit->count + 1) * sizeof(float));
    fit->cost = fit->chances != NULL ? cost_of(fit, &fit->predictor) : (double)NAN;
    if (isnan(fit->cost)) {
        return error_set(error, "out of memory");
    }
    double gain = INFINITY;
    for (int round = 0; round < MOST_ROUNDS && gain > LEAST_GAIN; round++) {
        if (!batch_run(&(BatchRunner){0}, (Batch){fit->count, run_nudged, fit}, error)) {
            return false;
        }
        gain = improve(fit);
    }
    return true;
}

bool predictor_fit(Predictor *predictor, const AttemptLog *log, Error *error)
{
    Fit fit = {.predictor = *predictor,
               .count = approach_number_count(predictor->approach),
               .damping = FIRST_DAMPING};
    const bool fitted = fit.count == 0 || (log_sample(&fit.log, log, MOST_FITTED_ROWS, error) &&
                                           descend(&fit, error));
    *predictor = fit.predictor;
    log_close(&fit.log);
    free(fit.chances);
    return fitted;
}
