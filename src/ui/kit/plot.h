/* Anything over time: the field, its lines and bands, and the marks on it. */
#ifndef FLOWSTATE_UI_KIT_PLOT_H
#define FLOWSTATE_UI_KIT_PLOT_H

#include "ui/kit/canvas.h"

/* A field on which time runs from 0 to `seconds`, and height from 0 to 1. */
typedef struct Plot {
    Box box;
    double seconds;
    double clock_s; /* what the run's own clock read at 0 */
} Plot;

/* A point that is outside the field is brought to its edge. */
Vector plot_place(const Plot *plot, double seconds, float height);

/* The field, with a scale from 0 to `top` at its left; the times below it; and both, for the level.
 */
void plot_paint_scale(const Canvas *canvas, const Plot *plot, double top);
void plot_paint_times(const Canvas *canvas, const Plot *plot);
void plot_paint_field(const Canvas *canvas, const Plot *plot);

/* At its right. */
void plot_paint_performance_scale(const Canvas *canvas, const Plot *plot);

/* Draws a line or a band through the points that it is given, in order of time. Set the first four.
 */
typedef struct Pen {
    const Canvas *canvas;
    const Plot *plot;
    Colour colour;
    float width; /* of a line */
    bool is_down;
    Vector drawn; /* as far as it has drawn; for a band, the upper edge */
    Vector given; /* the last point; for a band, the lower edge */
} Pen;

void pen_line_to(Pen *pen, double seconds, float height);
void pen_band_to(Pen *pen, double seconds, float low, float high);

/* Ends a line, and returns its last point. The next point begins another. */
Vector pen_lift(Pen *pen);

/* Where a mode believes the right level to lie, in levels. A `high` of 0 is no belief. */
void pen_belief_to(Pen *pen, double seconds, float low, float high);

static inline Colour colour_of_belief(Colour line)
{
    return colour_faded(line, 0.35F);
}

void plot_paint_death(const Canvas *canvas, const Plot *plot, double seconds, float y,
                      Colour colour);

enum { FLAG_LANES = 3 };

/* How much of each lane, from a plot's right edge, flags have taken. All zeros is none. */
typedef struct Flags {
    float taken[FLAG_LANES];
} Flags;

/* Marks a moment. Go from right to left: each flag takes the highest free lane. */
void plot_paint_flag(const Canvas *canvas, const Plot *plot, double seconds, const char *text,
                     Colour colour, Flags *flags);
void plot_paint_switch(const Canvas *canvas, const Plot *plot, double seconds, const char *mode,
                       Flags *flags);

typedef struct EndLabel {
    char text[96];
    Colour colour;
    float height;
} EndLabel;

/* To the right of that moment, each as near its height as the others allow. */
void plot_paint_end_labels(const Canvas *canvas, const Plot *plot, double seconds, float cell,
                           EndLabel *labels, int count);

#endif
