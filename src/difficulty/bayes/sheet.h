/* One hypothesis about the player, spread over the levels that might suit them. Each point has a
 * weight and, for each cue, a normal belief about how far this player's cue lies from the usual. */
#ifndef FLOWSTATE_DIFFICULTY_BAYES_SHEET_H
#define FLOWSTATE_DIFFICULTY_BAYES_SHEET_H

#include "../grid.h"

typedef enum Cue { CUE_COMFORT, CUE_TEMPO, CUE_COUNT } Cue;

/* Every row is multiplied by the weight, so sheets are mixed by adding them, row by row. */
typedef enum SheetRow {
    ROW_WEIGHT,
    ROW_NEWCOMER, /* the part of the weight that says the player has lately been replaced */
    ROW_OFFSET,   /* one for each cue */
    ROW_OFFSET_SQUARED = ROW_OFFSET + CUE_COUNT,
    ROW_COUNT = ROW_OFFSET_SQUARED + CUE_COUNT
} SheetRow;

typedef struct Sheet {
    double rows[ROW_COUNT][GRID_POINTS];
} Sheet;

/* A cue, as each point would see it. */
typedef struct Reading {
    bool is_present;
    double surprise[GRID_POINTS]; /* what was seen, less what is usual */
    double variance[GRID_POINTS]; /* of the noise */
    double creep;                 /* the variance by which the offset may have moved */
} Reading;

/* All that one outcome says. */
typedef struct Evidence {
    double likelihoods[GRID_POINTS]; /* of the outcome itself */
    Reading readings[CUE_COUNT];
} Evidence;

double fs_row_total(const double row[GRID_POINTS]);

/* Weighs the points by the evidence, and updates their offsets. */
void fs_sheet_learn(Sheet *sheet, const Evidence *evidence);

void fs_sheet_scale(Sheet *sheet, double factor);

/* Moves a share of each point to the point above, and another to the point below. */
void fs_sheet_slide(Sheet *sheet, double up, double down);

#endif
