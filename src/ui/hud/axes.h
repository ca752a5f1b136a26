/* The axes as they are shown: their names and present values, and their curves over the levels. */
#ifndef FLOWSTATE_UI_HUD_AXES_H
#define FLOWSTATE_UI_HUD_AXES_H

#include "run/frame.h"
#include "ui/kit/canvas.h"

/* The first few act under any rules, and the rest in the arcade only. */
enum { ACTING_AXES = 4, AXIS_COUNT = 7 };

typedef enum Slope { SLOPE_GROWING, SLOPE_INVERSE, SLOPE_SHRINKING } Slope;

typedef struct Axis {
    const char *name;
    const char *section; /* of its settings */
    const char *unit;
    int decimals;
    Slope slope;
    size_t place; /* in fs_axes */
    const fs_curve *curve;
    double value;
    double most; /* within the range of levels */
} Axis;

void axes_read(const Frame *frame, Axis axes[AXIS_COUNT]);

/* ACTING_AXES of them from `first` on, each with its formula and a dot at the present level. They
 * stand in a row, or in a tall box two by two. */
void axis_curves_draw(const Canvas *canvas, Box box, const Frame *frame, int first);

#endif
