#include "ui/kit/series.h"

#include "ui/kit/theme.h"

void course_paint_level(const Canvas *canvas, const Plot *plot, const Course *course, Colour colour)
{
    Pen pen = {canvas, plot, colour, .width = 3.5F};
    for (int i = 0; i < course->count; i++) {
        pen_line_to(&pen, course_seconds(course, i), course->points[i].level / 10);
    }
    pen_lift(&pen);
}

void course_paint_performance(const Canvas *canvas, const Plot *plot, const Course *course)
{
    Pen pen = {canvas, plot, COLOUR_PLAYER, .width = 1.5F};
    for (int i = 0; i < course->count; i++) {
        pen_line_to(&pen, course_seconds(course, i), course->points[i].performance / 100);
    }
    pen_lift(&pen);
}

void course_paint_beliefs(const Canvas *canvas, const Plot *plot, const Course *course, Colour line)
{
    Pen pen = {canvas, plot, .colour = colour_of_belief(line)};
    for (int i = 0; i < course->count; i++) {
        pen_belief_to(&pen, course_seconds(course, i), course->points[i].low,
                      course->points[i].high);
    }
}

void course_paint_deaths(const Canvas *canvas, const Plot *plot, const Course *course, float y,
                         Colour colour)
{
    for (int i = 0; i < course->count; i++) {
        if (course->points[i].died) {
            plot_paint_death(canvas, plot, course_seconds(course, i), y, colour);
        }
    }
}

static int last_second(const Plot *plot, Slice slice, const Trace *trace)
{
    return (int)fmin(trace->count - 1, ceil(slice.skip + plot->seconds));
}

void fan_paint_band(const Canvas *canvas, const Plot *plot, Slice slice, const Forecast *forecast,
                    int fan, Colour colour)
{
    Pen pen = {canvas, plot, .colour = colour_faded(colour, 0.17F)};
    for (int second = (int)slice.skip; second <= last_second(plot, slice, &forecast->fans[fan][0]);
         second++) {
        const Spread spread = forecast_spread(forecast, fan, slice.signal, second);
        pen_band_to(&pen, second - slice.skip, spread.least / slice.top, spread.most / slice.top);
    }
}

void trace_paint(const Canvas *canvas, const Plot *plot, Slice slice, const Trace *trace,
                 float width, Colour colour)
{
    Pen pen = {canvas, plot, colour, .width = width};
    for (int second = (int)slice.skip; second <= last_second(plot, slice, trace); second++) {
        pen_line_to(&pen, second - slice.skip,
                    trace->instants[second].signals[slice.signal] / slice.top);
    }
    pen_lift(&pen);
}

void paint_script_error(const Canvas *canvas, Box field, const char *error)
{
    if (error[0] != '\0') {
        paint_box(canvas, (Box){field.x, field.y, field.width, 20}, COLOUR_CARD);
        paint_text_cut(canvas, (Vector){field.x + 6, field.y + 10}, field.width - 12,
                       style_bold(CELL_SMALL, COLOUR_DEATH, ALIGN_LEFT), error);
    }
}
