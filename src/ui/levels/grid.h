/* A board's tiles and players, and the swaps that were made on it. */
#ifndef FLOWSTATE_UI_LEVELS_GRID_H
#define FLOWSTATE_UI_LEVELS_GRID_H

#include "ui/kit/canvas.h"
#include "ui/levels/board.h"

/* The largest box of square tiles that fits in the middle of the room. */
Box grid_fit(const Level *level, Box room);

Box grid_square(const Level *level, Box grid, int cell);

/* `swaps` may be NULL. `blend` is as a screen's. */
void grid_draw(const Canvas *canvas, Box grid, const Board *board, const Balanced *swaps,
               float blend);

/* In words, for a match that is over. */
const char *match_ending(const Match *match);

#endif
