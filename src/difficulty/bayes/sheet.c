#include "sheet.h"

#include <math.h>
#include <string.h>

/* Cues follow Student's t with seven degrees of freedom, so one freak reading moves little. */
#define FREEDOM 7.0
#define T_PEAK 0.385
#define TINY_WEIGHT 1e-200

_Static_assert(GRID_POINTS % 2 == 0, "points are added in pairs");

double fs_row_total(const double row[GRID_POINTS])
{
    /* In two halves, which the processor adds side by side. */
    double halves[2] = {0};
    for (int point = 0; point < GRID_POINTS; point += 2) {
        halves[0] += row[point];
        halves[1] += row[point + 1];
    }
    return halves[0] + halves[1];
}

/* A Kalman update at each point, in which an outlier counts as a noisier reading. */
static void read_cue(Sheet *restrict sheet, Cue cue, const Reading *restrict reading,
                     double likelihoods[restrict GRID_POINTS])
{
    double offsets[GRID_POINTS];
    double squares[GRID_POINTS];
    for (int point = 0; point < GRID_POINTS; point++) {
        const double weight = sheet->rows[ROW_WEIGHT][point];
        const double per_weight = 1 / (weight + TINY_WEIGHT);
        const double before = sheet->rows[ROW_OFFSET + cue][point] * per_weight;
        const double doubt =
            fabs(sheet->rows[ROW_OFFSET_SQUARED + cue][point] * per_weight - before * before) +
            reading->creep;
        const double miss = reading->surprise[point] - before;
        const double precision = 1 / (doubt + reading->variance[point]);
        const double fit = FREEDOM / (FREEDOM + miss * miss * precision);
        const double trusted = doubt * fit * ((FREEDOM + 1) / FREEDOM);
        const double gain = trusted / (trusted + reading->variance[point]);
        const double after = before + gain * miss;
        likelihoods[point] *= T_PEAK * sqrt(precision) * (fit * fit) * (fit * fit);
        offsets[point] = weight * after;
        squares[point] = weight * (doubt * (1 - gain) + after * after);
    }
    memcpy(sheet->rows[ROW_OFFSET + cue], offsets, sizeof offsets);
    memcpy(sheet->rows[ROW_OFFSET_SQUARED + cue], squares, sizeof squares);
}

void fs_sheet_learn(Sheet *sheet, const Evidence *evidence)
{
    double likelihoods[GRID_POINTS];
    memcpy(likelihoods, evidence->likelihoods, sizeof likelihoods);
    for (Cue cue = 0; cue < CUE_COUNT; cue++) {
        if (evidence->readings[cue].is_present) {
            read_cue(sheet, cue, &evidence->readings[cue], likelihoods);
        }
    }
    for (int row = 0; row < ROW_COUNT; row++) {
        for (int point = 0; point < GRID_POINTS; point++) {
            sheet->rows[row][point] *= likelihoods[point];
        }
    }
}

void fs_sheet_scale(Sheet *sheet, double factor)
{
    for (int row = 0; row < ROW_COUNT; row++) {
        for (int point = 0; point < GRID_POINTS; point++) {
            sheet->rows[row][point] *= factor;
        }
    }
}

void fs_sheet_slide(Sheet *sheet, double up, double down)
{
    enum { LAST = GRID_POINTS - 1 };
    for (int row = 0; row < ROW_COUNT; row++) {
        double *values = sheet->rows[row];
        double before[GRID_POINTS];
        memcpy(before, values, sizeof before);
        values[0] = before[0] * (1 - up) + before[1] * down;
        for (int point = 1; point < LAST; point++) {
            values[point] =
                before[point] * (1 - up - down) + before[point - 1] * up + before[point + 1] * down;
        }
        values[LAST] = before[LAST] * (1 - down) + before[LAST - 1] * up;
    }
}
