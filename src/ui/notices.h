/* What the window itself draws over any screen. Neither is in a screenshot or a video. */
#ifndef FLOWSTATE_UI_NOTICES_H
#define FLOWSTATE_UI_NOTICES_H

#include "ui/paint/canvas.h"

void notice_draw(const Canvas *canvas, const char *message);

/* It is opaque, so it can be drawn again over itself. */
void recording_light_draw(const Canvas *canvas);

#endif
