/* High scores, which are kept for each preset and mode. */
#ifndef FLOWSTATE_RUN_SCORES_H
#define FLOWSTATE_RUN_SCORES_H

#include "run/frame.h"

enum { SCORES_SHOWN = 6 };

typedef struct Score {
    int64_t points;
    int32_t wave;
    bool has_won;
    AssistSet assists;
    char day[11]; /* as in 2027-01-31 */
} Score;

typedef struct ScoreTable {
    Preset preset;
    char mode[16]; /* "mixed" if it was changed in play */
    int count;
    Score best[SCORES_SHOWN];
    int earlier_count; /* of games from before the arcade had crowds */
    Score earlier[SCORES_SHOWN];
    int place;       /* of the game just played, from 1; 0 if it is not among them all */
    char note[1024]; /* why it is not, or what went wrong; or empty */
} ScoreTable;

enum { MIXED_MODES = FS_MODE_COUNT }; /* in place of a mode */

/* An empty table. */
ScoreTable scores_of(Preset preset, int mode);

/* An empty table for the frame's game. Its note says why, if that game cannot have a high score. */
ScoreTable scores_for(const Frame *frame);

/* With no day. */
Score score_of(const Frame *frame);

#endif
