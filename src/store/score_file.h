/* The file of high scores: an SQLite database, so that no failure can lose an earlier score. */
#ifndef FLOWSTATE_STORE_SCORE_FILE_H
#define FLOWSTATE_STORE_SCORE_FILE_H

#include "run/scores.h"

enum { SCORES_APPLICATION_ID = 0x466C5363 /* "FlSc" */ };

/* Adds a score, if one is given, and fills in the table's best and its place. `*id` is 0 for a new
 * game, and then names its row, so that endless play can better it. A damaged file is set aside and
 * a new one begun; that, or any failure, is told in the table's note. */
void score_file_update(const char *path, ScoreTable *table, const Score *score, int64_t *id);

#endif
