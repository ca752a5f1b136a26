#include "model.h"

#include "../limit.h"

#include <string.h>

/* Chances at each outcome. */
#define DRIFT_ENDS 0.04
#define RETURNS 0.05

#define NEWCOMER_SETTLES 0.07

/* How a newcomer's kind follows from the kind of whoever they replace. */
#define KIND_DOUBT 0.001 /* the least share that a kind keeps, however badly it has fitted */
#define OTHER_SLOPE 0.05 /* the share of strangers whose curve differs from the last one's */

static double kind_total(const Model *model, Kind kind, SheetRow row)
{
    double total = 0;
    for (Form form = 0; form < FORM_COUNT; form++) {
        total += fs_row_total(model->sheets[kind][form].rows[row]);
    }
    return total;
}

static void seat(Sheet *sheet, const Newcomer *newcomer, double weight, bool is_replacement)
{
    double factors[ROW_COUNT] = {[ROW_WEIGHT] = 1, [ROW_NEWCOMER] = is_replacement};
    for (Cue cue = 0; cue < CUE_COUNT; cue++) {
        factors[ROW_OFFSET + cue] = newcomer->offsets[cue];
        factors[ROW_OFFSET_SQUARED + cue] = newcomer->offsets_squared[cue];
    }
    for (int row = 0; row < ROW_COUNT; row++) {
        for (int point = 0; point < GRID_POINTS; point++) {
            sheet->rows[row][point] += weight * factors[row] * newcomer->weights[point];
        }
    }
}

void fs_model_start(Model *model, const fs_difficulty_config *config, double level)
{
    memset(model, 0, sizeof *model);
    model->first_level = level;
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        const Newcomer newcomer = fs_kind_newcomer(kind, config, level);
        seat(&model->sheets[kind][FORM_STEADY], &newcomer, fs_kind_share(kind, config), false);
    }
}

/* Lets the forms turn into one another, and scales them all. */
static void change_form(Sheet sheets[FORM_COUNT], const fs_difficulty_config *config, double scale)
{
    const double begins = config->bayes.drift_rate;
    const double leaves = config->bayes.away_rate;
    for (int row = 0; row < ROW_COUNT; row++) {
        const double kept = row == ROW_NEWCOMER ? scale * (1 - NEWCOMER_SETTLES) : scale;
        for (int point = 0; point < GRID_POINTS; point++) {
            const double steady = sheets[FORM_STEADY].rows[row][point] * kept;
            const double learning = sheets[FORM_LEARNING].rows[row][point] * kept;
            const double tiring = sheets[FORM_TIRING].rows[row][point] * kept;
            const double away = sheets[FORM_AWAY].rows[row][point] * kept;

            sheets[FORM_STEADY].rows[row][point] =
                (steady * (1 - 2 * begins) + (learning + tiring) * DRIFT_ENDS) * (1 - leaves) +
                away * RETURNS;
            sheets[FORM_LEARNING].rows[row][point] =
                (steady * begins + learning * (1 - DRIFT_ENDS)) * (1 - leaves);
            sheets[FORM_TIRING].rows[row][point] =
                (steady * begins + tiring * (1 - DRIFT_ENDS)) * (1 - leaves);
            sheets[FORM_AWAY].rows[row][point] =
                (steady + learning + tiring) * leaves + away * (1 - RETURNS);
        }
    }
    const double drift = config->bayes.drift / GRID_SPACING;
    fs_sheet_slide(&sheets[FORM_LEARNING], drift, 0);
    fs_sheet_slide(&sheets[FORM_TIRING], 0, drift);
}

/* What a margin means is mostly the game's doing, so a stranger's replacement inherits that. */
static void inherit_comfort(Newcomer *newcomer, const Model *model, Kind kind, double total)
{
    if (total > 0) {
        newcomer->offsets[CUE_COMFORT] = kind_total(model, kind, ROW_OFFSET + CUE_COMFORT) / total;
        newcomer->offsets_squared[CUE_COMFORT] =
            kind_total(model, kind, ROW_OFFSET_SQUARED + CUE_COMFORT) / total;
    }
}

/* The game decides much of how sharp a curve is, and whether the known kinds fit at all. */
static double share_of_newcomers(Kind kind, const fs_difficulty_config *config,
                                 const double shares[KIND_COUNT])
{
    const double strangers = shares[KIND_GENTLE_STRANGER] + shares[KIND_SHARP_STRANGER];
    return is_stranger(kind)
               ? shares[kind] * (1 - 2 * OTHER_SLOPE) + strangers * OTHER_SLOPE + KIND_DOUBT
               : fs_kind_share(kind, config) * at_least(1 - strangers, KIND_DOUBT);
}

/* All that may have happened to the player since the last outcome. It leaves a total of about 1. */
static void let_time_pass(Model *model, const fs_difficulty_config *config)
{
    double shares[KIND_COUNT];
    double total = 0;
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        total += shares[kind] = kind_total(model, kind, ROW_WEIGHT);
    }
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        shares[kind] /= total;
    }
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        const double swaps =
            is_stranger(kind) ? config->bayes.swap_rate : config->bayes.known_swap_rate;
        Newcomer newcomer = fs_kind_newcomer(kind, config, model->first_level);
        if (is_stranger(kind)) {
            inherit_comfort(&newcomer, model, kind, shares[kind] * total);
        }
        change_form(model->sheets[kind], config, (1 - swaps) / total);
        seat(&model->sheets[kind][FORM_STEADY], &newcomer,
             swaps * share_of_newcomers(kind, config, shares), true);
    }
}

void fs_model_learn(Model *model, const fs_difficulty_config *config, const Outcome *outcome)
{
    const Clues clues = fs_clues_read(&model->reader, outcome);
    let_time_pass(model, config);
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        Evidence evidence;
        fs_kind_evidence(&evidence, kind, config, &clues);
        for (Form form = 0; form < FORM_AWAY; form++) {
            fs_sheet_learn(&model->sheets[kind][form], &evidence);
        }
        fs_sheet_scale(&model->sheets[kind][FORM_AWAY], fs_likelihood_if_away(config, &clues));
    }
}

Conclusion fs_model_conclude(const Model *model)
{
    double weights[GRID_POINTS] = {0};
    double totals[FORM_COUNT] = {0};
    double total = 0;
    double changed = 0;
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        for (Form form = 0; form < FORM_COUNT; form++) {
            const Sheet *sheet = &model->sheets[kind][form];
            for (int point = 0; point < GRID_POINTS; point++) {
                weights[point] += sheet->rows[ROW_WEIGHT][point];
            }
            const double weight = fs_row_total(sheet->rows[ROW_WEIGHT]);
            totals[form] += weight;
            total += weight;
            changed += fs_row_total(sheet->rows[ROW_NEWCOMER]);
        }
    }
    return (Conclusion){.belief = fs_grid_belief(weights, CENTRE_MEDIAN),
                        .changed = at_most(changed / total, 1),
                        .away = at_most(totals[FORM_AWAY] / total, 1),
                        .learning =
                            within((totals[FORM_LEARNING] - totals[FORM_TIRING]) / total, -1, 1)};
}
