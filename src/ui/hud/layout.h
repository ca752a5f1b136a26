/* Where everything stands. The cards run clockwise, as the loop does:
 *
 *     1 play        ->  2 performance
 *       ^               3 controller
 *     5 axes  <-  4 level
 *
 * The page is 1280 x 720 units, scaled to fit. A window of another shape widens the right column or
 * deepens the bottom row, up to a point, and then gets margins. */
#ifndef FLOWSTATE_UI_HUD_LAYOUT_H
#define FLOWSTATE_UI_HUD_LAYOUT_H

#include "game/rules.h"
#include "ui/kit/canvas.h"

#define CARD_GAP 16.0F
#define WIDE_GAUGES 280.0F

/* A tab for each of the first modes, and one that opens the picker. */
enum { PICKER_TAB = 3, TABS };

typedef struct Layout {
    Box page;
    Box top_bar;
    Box tabs[TABS];
    Box play;
    Box arena; /* inside play */
    Box performance;
    Box controller;
    Box level;
    Box axes;
    Box overlay; /* what the how-to or the picker lies in */
} Layout;

/* Gives the layout for a canvas, and sets its scale and origin to the layout's units. */
Layout layout_fit(Canvas *canvas);

/* The same for a projector. `performance` holds the gauges, `controller` the rule if the gauges
 * have no room for the reason, and `level` the plot. */
Layout presenter_fit(Canvas *canvas);

/* The arena as large as it can be. `controller` is the strip below it. */
Layout strip_fit(Canvas *canvas, const Rules *rules, float text_scale);

#endif
