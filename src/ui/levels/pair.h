/* A level before and after balancing, as time passes and as it is painted. It draws nothing. */
#ifndef FLOWSTATE_UI_LEVELS_PAIR_H
#define FLOWSTATE_UI_LEVELS_PAIR_H

#include "app/job.h"
#include "app/screen.h"
#include "ui/levels/board.h"

typedef enum Side { SIDE_BEFORE, SIDE_AFTER, SIDE_COUNT } Side;

/* All zeros can be closed. Do not move it once it is open. */
typedef struct LevelPair {
    Screen *screen;
    BalanceRequest request; /* after changing it, call level_pair_change */
    int method;
    Board boards[SIDE_COUNT];
    Balanced balanced;
    bool is_stale;           /* the second board is out of date */
    int frames_to_balancing; /* 0 once it has begun */
    bool hurries;            /* the judging games are played at once, and not a few in each frame */
    bool is_paused;          /* the matches are; the judging goes on */

    /* The balancing has copies of its own, as it may be on another thread. */
    Job balancing;
    BalanceRequest request_in_hand;
    Simulator *simulator;
    Attempt attempt;
    Balanced draft;
} LevelPair;

/* Whatever the result, end with level_pair_close. Then show it a level. */
bool level_pair_open(LevelPair *pair, Screen *screen, const BalanceRequest *request, int method,
                     Error *error);
void level_pair_close(LevelPair *pair);

/* Starts to balance the level, as `levels balance` would. */
void level_pair_show(LevelPair *pair, const Level *level, bool hurries);

/* For a level that may change again soon: it is judged at once, and balanced after a pause. */
void level_pair_change(LevelPair *pair, const Level *level);

/* Starts the balancing, if it is needed and has not begun. */
void level_pair_balance(LevelPair *pair);

/* By a frame of 1/60 s. */
void level_pair_advance(LevelPair *pair);

static inline bool level_pair_is_settled(const LevelPair *pair)
{
    return !pair->is_stale && board_is_judged(&pair->boards[SIDE_BEFORE]) &&
           board_is_judged(&pair->boards[SIDE_AFTER]);
}

/* The level with a tile put on a cell. A start moves there, and cannot be painted over. */
Level level_painted(const Level *level, int cell, Tile tile);

#endif
