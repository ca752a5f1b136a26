/* What the panes and the closing card share. */
#ifndef FLOWSTATE_UI_COMPARE_PARTS_H
#define FLOWSTATE_UI_COMPARE_PARTS_H

#include "ui/charts/charts.h"
#include "ui/compare/panes.h"

/* Far apart for the commoner kinds of colour blindness too; and each line is labelled as well. */
static inline Colour colour_of_pane(int index)
{
    static const Colour colours[MAX_PANES] = {0xFFE4E8F5U, 0xFFFFB347U, 0xFF4FD0FFU, 0xFFC792FFU};
    return colours[index];
}

/* Clears the canvas, and draws the title and the clock. */
void heading_draw(const Canvas *canvas, const SplitLayout *layout, const Comparison *comparison,
                  int64_t tick);

/* A pane's label and detail, cut to a width, from a top left corner. */
void pane_name_draw(const Canvas *canvas, Vector corner, float width, const Comparison *comparison,
                    int index);

void shared_plot_draw(const Canvas *canvas, Box box, const Comparison *comparison);

#endif
