/* The parts of the HUD. Each reads only a frame and its history. */
#ifndef FLOWSTATE_UI_HUD_PARTS_H
#define FLOWSTATE_UI_HUD_PARTS_H

#include "run/history.h"
#include "ui/hud/layout.h"
#include "ui/kit/control.h"

Control mode_tab(const Layout *layout, int tab, const Frame *frame);

/* The top left corner of what the tabs and the hints leave of the top bar. */
Vector top_bar_rest(const Layout *layout, const Frame *frame);

void mode_tabs_draw(const Canvas *canvas, const Layout *layout, const Frame *frame);
void top_bar_draw(const Canvas *canvas, const Layout *layout, const Frame *frame, bool with_keys);

void play_card_draw(const Canvas *canvas, Box box, const Frame *frame);
void performance_card_draw(const Canvas *canvas, Box box, const Frame *frame,
                           const History *history);
void controller_card_draw(const Canvas *canvas, Box box, const Frame *frame);
void level_card_draw(const Canvas *canvas, Box box, const Frame *frame, const History *history);
void axes_card_draw(const Canvas *canvas, Box box, const Frame *frame);

void flow_chart_draw(const Canvas *canvas, Box box, const Frame *frame, const History *history);
void time_plot_draw(const Canvas *canvas, Box box, const History *history, const char *landing);

/* Only the lines and marks, with the last minute across the whole box. `latest` is what has been
 * changed since the newest sample. */
void time_plot_paint_past(const Canvas *canvas, Box box, const History *history,
                          const Edit *latest);

/* The waterfall of the performance's terms. */
void performance_terms_draw(const Canvas *canvas, Box box, const Frame *frame);

#endif
