#include "logs/scoring.h"

#include "difficulty/portable_math.h"
#include "logs/fitting.h"

#include <math.h>

double log_loss_of(const AttemptLog *log, const float *chances)
{
    double sum = 0;
    for (int32_t i = 0; i < log->count; i++) {
        sum -= portable_log((double)(log->attempts[i].cleared ? chances[i] : 1 - chances[i]));
    }
    return sum / log->count;
}

static void calibrate(LogScore *score, const AttemptLog *log, const float *chances)
{
    for (int32_t i = 0; i < log->count; i++) {
        CalibrationBin *bin = &score->bins[(int)(chances[i] * CALIBRATION_BINS)];
        bin->count++;
        bin->chance += ((double)chances[i] - bin->chance) / bin->count;
        bin->cleared += ((double)log->attempts[i].cleared - bin->cleared) / bin->count;
    }
}

bool log_score(LogScore *score, const Predictor *model, const AttemptLog *log, float *chances,
               Error *error)
{
    *score = (LogScore){.attempts = log->count,
                        .players = log->player_count,
                        .scale = model->scale,
                        .guess = model->config->bayes.guess};
    for (int approach = APPROACH_COUNT - 1; approach >= APPROACH_MODEL; approach--) {
        Predictor predictor = *model;
        predictor.approach = (Approach)approach;
        if (approach != APPROACH_MODEL && !predictor_fit(&predictor, log, error)) {
            return false;
        }
        if (!predictor_run(&predictor, log, chances)) {
            return error_set(error, "out of memory");
        }
        score->losses[approach] = log_loss_of(log, chances);
    }
    calibrate(score, log, chances);
    return true;
}
