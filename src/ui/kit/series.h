/* What goes on a plot: the course of a whole run, and the traces of a forecast. */
#ifndef FLOWSTATE_UI_KIT_SERIES_H
#define FLOWSTATE_UI_KIT_SERIES_H

#include "run/forecast.h"
#include "ui/kit/plot.h"

/* Each line is as high as level 10, or performance 100, at the top. */
void course_paint_level(const Canvas *canvas, const Plot *plot, const Course *course,
                        Colour colour);
void course_paint_performance(const Canvas *canvas, const Plot *plot, const Course *course);
void course_paint_beliefs(const Canvas *canvas, const Plot *plot, const Course *course,
                          Colour line);
void course_paint_deaths(const Canvas *canvas, const Plot *plot, const Course *course, float y,
                         Colour colour);

/* Which signal of a trace is drawn, and how. */
typedef struct Slice {
    Signal signal;
    float top;   /* the value at the top of the plot */
    double skip; /* seconds of the trace that lie before the plot's left edge */
} Slice;

/* The runs of all the seeds, as a band. */
void fan_paint_band(const Canvas *canvas, const Plot *plot, Slice slice, const Forecast *forecast,
                    int fan, Colour colour);
void trace_paint(const Canvas *canvas, const Plot *plot, Slice slice, const Trace *trace,
                 float width, Colour colour);

/* Along the top of a forecast's field. An empty error paints nothing. */
void paint_script_error(const Canvas *canvas, Box field, const char *error);

#endif
