/* Everything round the arena. */
#ifndef FLOWSTATE_UI_HUD_HUD_H
#define FLOWSTATE_UI_HUD_HUD_H

#include "run/history.h"
#include "ui/hud/layout.h"

/* The keys for playing may be left off. */
void hud_draw(const Canvas *canvas, const Layout *layout, const Frame *frame,
              const History *history, bool with_keys);

/* The same in the presenter's layout. */
void presenter_draw(const Canvas *canvas, const Layout *layout, const Frame *frame,
                    const History *history);

/* The loop on one line: skill, level, the flow state and what the mode is doing. */
void strip_draw(const Canvas *canvas, Box box, const Frame *frame);

/* The original's own HUD: six lines of text in a box. */
void six_lines_draw(const Canvas *canvas, Box box, const Frame *frame);

#endif
