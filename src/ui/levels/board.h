/* One level on show: a match being played on it, and the games that judge it coming in. It draws
 * nothing. Its time is in frames of 1/60 s, as a tick is the forage game's own. */
#ifndef FLOWSTATE_UI_LEVELS_BOARD_H
#define FLOWSTATE_UI_LEVELS_BOARD_H

#include "forage/balance.h"

enum { GLIDE_FRAMES = 12 };

/* All zeros can be closed. */
typedef struct Board {
    Simulator *simulator;
    Level level;
    ForageRules rules;
    Match match;
    int came_from[2];
    int frames_still; /* since the match's last tick */
    Random match_rolls;
    Tally tally;
    Random judging_rolls;
} Board;

bool board_open(Board *board, Error *error);
void board_close(Board *board);

/* Starts a match, and an empty tally that will end as `levels simulate` does with the same seed. */
void board_set(Board *board, const Level *level, const BalanceRequest *request);

void board_restart_match(Board *board);

/* As match_tick. */
void board_tick(Board *board, const Stride *const people[2]);

/* A frame of agents playing at a pace that can be followed, match after match. */
void board_advance_agents(Board *board);

/* Plays up to so many more of the judging games. */
void board_judge(Board *board, int64_t games);

/* Few at first, to show how far a share can stray in a few games. */
static inline int64_t board_games_a_frame(const Board *board)
{
    return 1 + tally_games(board->tally) / 60;
}

static inline bool board_is_judged(const Board *board)
{
    return tally_games(board->tally) == JUDGING_GAMES;
}

#endif
