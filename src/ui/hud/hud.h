/* Everything round the arena. */
#ifndef FLOWSTATE_UI_HUD_HUD_H
#define FLOWSTATE_UI_HUD_HUD_H

#include "run/history.h"
#include "ui/hud/layout.h"

/* Covers the whole canvas, the arena's place too. */
void hud_draw(const Canvas *canvas, const Layout *layout, const Frame *frame,
              const History *history);

#endif
