/* Draws a split screen: a row of panes, or the closing card in their place, over one shared plot.
 */
#ifndef FLOWSTATE_UI_COMPARE_PANES_H
#define FLOWSTATE_UI_COMPARE_PANES_H

#include "ui/compare/comparison.h"
#include "ui/kit/canvas.h"

typedef struct SplitLayout {
    Box page;
    Box panes[MAX_PANES];
    Box arenas[MAX_PANES];
    Box plot;
} SplitLayout;

/* Sets the canvas's scale and origin to the layout's units. It leaves so much free at the foot. */
SplitLayout split_layout_fit(Canvas *canvas, int count, float foot);

/* Each covers the whole canvas. The first leaves the arenas to the caller. */
void panes_draw(const Canvas *canvas, const SplitLayout *layout, const Comparison *comparison,
                int64_t tick);
void closing_card_draw(const Canvas *canvas, const SplitLayout *layout,
                       const Comparison *comparison);

#endif
