/* The bar under a replay: its buttons, and a timeline marked with deaths and mode switches. */
#ifndef FLOWSTATE_UI_HUD_TRANSPORT_H
#define FLOWSTATE_UI_HUD_TRANSPORT_H

#include "run/source.h"
#include "ui/paint/canvas.h"

typedef struct Transport {
    Canvas canvas;
    Box bar;
    Box pause;
    Box slower;
    Box faster;
    Box timeline;
} Transport;

/* Takes a strip from the foot of the canvas, whose clip is left as the rest. */
Transport transport_fit(Canvas *canvas);

void transport_draw(const Transport *transport, const Source *source, const Timeline *timeline,
                    bool paused, double speed);

#endif
