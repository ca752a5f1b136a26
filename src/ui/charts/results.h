/* How an arcade game went, and the high scores. */
#ifndef FLOWSTATE_UI_CHARTS_RESULTS_H
#define FLOWSTATE_UI_CHARTS_RESULTS_H

#include "run/scores.h"
#include "run/track.h"
#include "ui/paint/canvas.h"

/* Each needs a box about 330 high; the first, 700 wide, and the second, 350. */
void game_results_draw(const Canvas *canvas, Box box, const Track *track, const ScoreTable *scores);
void high_scores_draw(const Canvas *canvas, Box box, const ScoreTable *scores);

#endif
