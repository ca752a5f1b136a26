/* The figures round a board: each player's state in the match, and the win shares. */
#ifndef FLOWSTATE_UI_LEVELS_METERS_H
#define FLOWSTATE_UI_LEVELS_METERS_H

#include "forage/match.h"
#include "ui/kit/canvas.h"

#define METERS_COLUMN ((Vector){92, 290})
#define METERS_ROW_HEIGHT 50.0F

/* In a column or a row, whichever the box is. */
void meters_draw(const Canvas *canvas, Box box, int player, const Forager *forager,
                 const char *name);

/* Only the player and the meals, in a thin column. */
void meals_draw(const Canvas *canvas, Box box, int player, const Forager *forager);

#define SHARES_HEIGHT 100.0F
#define BRIEF_SHARES_HEIGHT 42.0F

/* Under SHARES_HEIGHT, only the bar and a line. */
void shares_draw(const Canvas *canvas, Box box, Tally tally, double target);

/* Nothing until the judging is done. Returns its width. */
float ruling_draw(const Canvas *canvas, Vector right, float cell, Tally tally, double target);

#endif
