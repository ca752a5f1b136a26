/* The parts of the HUD. Each reads only a frame and its history. */
#ifndef FLOWSTATE_UI_HUD_PARTS_H
#define FLOWSTATE_UI_HUD_PARTS_H

#include "ui/hud/hud.h"
#include "ui/hud/mode_words.h"
#include "ui/hud/widgets.h"

void top_bar_draw(const Canvas *canvas, const Layout *layout, const Frame *frame, bool with_keys);

void play_card_draw(const Canvas *canvas, Box box, const Frame *frame);
void performance_card_draw(const Canvas *canvas, Box box, const Frame *frame,
                           const History *history);
void controller_card_draw(const Canvas *canvas, Box box, const Frame *frame);
void level_card_draw(const Canvas *canvas, Box box, const Frame *frame, const History *history);
void axes_card_draw(const Canvas *canvas, Box box, const Frame *frame);

void flow_chart_draw(const Canvas *canvas, Box box, const Frame *frame, const History *history);
void time_plot_draw(const Canvas *canvas, Box box, const History *history, const char *landing);

#endif
