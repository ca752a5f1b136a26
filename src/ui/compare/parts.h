/* What the panes and the closing card share. */
#ifndef FLOWSTATE_UI_COMPARE_PARTS_H
#define FLOWSTATE_UI_COMPARE_PARTS_H

#include "ui/compare/panes.h"

/* Clears the canvas, and draws the title and the clock. */
void heading_draw(const Canvas *canvas, const SplitLayout *layout, const Comparison *comparison,
                  int64_t tick);

/* A pane's label and detail, cut to a width, from a top left corner. */
void pane_name_draw(const Canvas *canvas, Vector corner, float width, const Comparison *comparison,
                    int index);

void shared_plot_draw(const Canvas *canvas, Box box, const Comparison *comparison);

#endif
