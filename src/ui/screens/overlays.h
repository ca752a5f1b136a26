/* What the play screen says to a person. All but help stay inside the arena's box, so that the HUD
 * can still be read. */
#ifndef FLOWSTATE_UI_SCREENS_OVERLAYS_H
#define FLOWSTATE_UI_SCREENS_OVERLAYS_H

#include "run/frame.h"
#include "ui/paint/canvas.h"

/* With a title, it is for a round that starts on Enter and whose mode cannot be switched. */
void how_to_draw(const Canvas *canvas, Box arena, const char *title, const Settings *settings);
void pause_draw(const Canvas *canvas, Box arena, bool at_top, bool in_round);

void help_draw(const Canvas *canvas, Box page, const Frame *frame);

#endif
