/* A board on a card, with as much round it as there is room for. No text is under CELL_SMALL. */
#ifndef FLOWSTATE_UI_LEVELS_PANEL_H
#define FLOWSTATE_UI_LEVELS_PANEL_H

#include "ui/levels/pair.h"

typedef struct Panel {
    const Board *board;
    const Balanced *swaps; /* to mark; may be NULL */
    double target;
    const char *title;
    const char *note;     /* beside the title, if there is room */
    const char *names[2]; /* of the players; NULL for the archetype's */
    const char *veil;     /* if not NULL, it is said over the board, which is out of date */
    bool hides_shares;    /* as while a class is guessing them */
} Panel;

/* The box is at least 260 x 200. `blend` is as a screen's. */
void panel_draw(const Canvas *canvas, Box box, const Panel *panel, float blend);

/* Where panel_draw puts the tiles. */
Box panel_grid(Box box, const Level *level);
Control panel_control(Box box, const Level *level, int id);

/* Before and after, side by side. The hint, which may be NULL, stands by the first title. */
void level_pair_draw(const Canvas *canvas, Box box, const LevelPair *pair, const char *hint,
                     float blend);

/* Where level_pair_draw puts a side's panel. */
Box level_pair_panel_box(Box box, Side side);

#endif
