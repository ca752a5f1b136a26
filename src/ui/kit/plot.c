#include "ui/kit/plot.h"

#include "common/clock_text.h"
#include "ui/kit/shapes.h"
#include "ui/kit/theme.h"

#define FLAG_PITCH 18.0F

Vector plot_place(const Plot *plot, double seconds, float height)
{
    const float share = clamp((float)(seconds / fmax(plot->seconds, 0.1)), 0, 1);
    return (Vector){plot->box.x + plot->box.width * share,
                    plot->box.y + plot->box.height * (1 - clamp(height, 0, 1))};
}

/* The least round number of seconds that cuts the time into no more than so many parts. */
static double seconds_between_marks(double seconds, double parts)
{
    static const double round_times[] = {1, 2, 5, 10, 15, 30, 60, 120, 300};
    for (size_t i = 0; i < sizeof round_times / sizeof round_times[0]; i++) {
        if (seconds <= parts * round_times[i]) {
            return round_times[i];
        }
    }
    return 600 * ceil(seconds / parts / 600);
}

/* As many as there is room for, such that each is 1, 2 or 5 times a power of ten. */
static int round_parts(double top, int most)
{
    for (int parts = most; parts > 1; parts--) {
        const double step = top / parts;
        const double leading = step / pow(10, floor(log10(step)));
        if (leading == 1 || leading == 2 || leading == 5) {
            return parts;
        }
    }
    return 1;
}

void plot_paint_scale(const Canvas *canvas, const Plot *plot, double top)
{
    const Box box = plot->box;
    const int parts = round_parts(top, box.height > 130 ? 5 : 3);
    paint_box(canvas, box, COLOUR_WELL);
    for (int part = 0; part <= parts; part++) {
        const float y = plot_place(plot, 0, (float)part / (float)parts).y;
        const double value = top * part / parts;
        paint_box(canvas, (Box){box.x, y, box.width, 1}, colour_faded(COLOUR_RULE, 0.7F));
        paint_text(canvas, (Vector){box.x - 7, y}, style_plain(CELL_SMALL, COLOUR_DIM, ALIGN_RIGHT),
                   "%g%s", value >= 1000 ? value / 1000 : value, value >= 1000 ? "k" : "");
    }
}

void plot_paint_times(const Canvas *canvas, const Plot *plot)
{
    const double parts = fmin(8, fmax(1, (double)plot->box.width / 56));
    const double interval = seconds_between_marks(plot->seconds, parts);
    for (int mark = 0; mark * interval <= plot->seconds; mark++) {
        const Vector foot = plot_place(plot, mark * interval, 0);
        paint_text(canvas, (Vector){foot.x, foot.y + 14},
                   style_plain(CELL_SMALL, COLOUR_DIM, ALIGN_CENTRE), "%s",
                   clock_text(plot->clock_s + mark * interval).text);
    }
}

void plot_paint_field(const Canvas *canvas, const Plot *plot)
{
    plot_paint_scale(canvas, plot, 10);
    plot_paint_times(canvas, plot);
}

void plot_paint_performance_scale(const Canvas *canvas, const Plot *plot)
{
    for (int mark = 0; mark <= 100; mark += 50) {
        paint_text(canvas,
                   vector_add(plot_place(plot, plot->seconds, (float)mark / 100), (Vector){7, 0}),
                   style_plain(CELL_SMALL, COLOUR_PLAYER, ALIGN_LEFT), "%d", mark);
    }
}

void pen_line_to(Pen *pen, double seconds, float height)
{
    pen->given = plot_place(pen->plot, seconds, height);
    const Vector stroke = vector_subtract(pen->given, pen->drawn);
    /* A flat stroke that is shorter than it is wide costs time and shows nothing more. */
    if (pen->is_down && stroke.x < pen->width * 1.5F && fabsf(stroke.y) < 1) {
        return;
    }
    if (pen->is_down) {
        paint_line(pen->canvas, pen->drawn, pen->given, pen->width, pen->colour);
    }
    pen->drawn = pen->given;
    pen->is_down = true;
}

Vector pen_lift(Pen *pen)
{
    if (pen->is_down && pen->given.x != pen->drawn.x) {
        paint_line(pen->canvas, pen->drawn, pen->given, pen->width, pen->colour);
    }
    pen->is_down = false;
    return pen->given;
}

/* A column of pixels at a time, so that no pixel is painted twice. */
void pen_band_to(Pen *pen, double seconds, float low, float high)
{
    const Vector top = canvas_to_pixels(pen->canvas, plot_place(pen->plot, seconds, high));
    const Vector bottom = canvas_to_pixels(pen->canvas, plot_place(pen->plot, seconds, low));
    for (int x = nearest_pixel(pen->drawn.x); pen->is_down && x < nearest_pixel(top.x); x++) {
        const float along = clamp(((float)x + 0.5F - pen->drawn.x) / (top.x - pen->drawn.x), 0, 1);
        const Area column = {x, nearest_pixel(vector_between(pen->drawn, top, along).y), x + 1,
                             nearest_pixel(vector_between(pen->given, bottom, along).y)};
        paint_area(pen->canvas, area_overlap(column, pen->canvas->clip), pen->colour);
    }
    pen->drawn = top;
    pen->given = bottom;
    pen->is_down = true;
}

void pen_belief_to(Pen *pen, double seconds, float low, float high)
{
    if (high > 0) {
        pen_band_to(pen, seconds, low / 10, high / 10);
    }
    pen->is_down = high > 0;
}

void plot_paint_death(const Canvas *canvas, const Plot *plot, double seconds, float y,
                      Colour colour)
{
    paint_cross(canvas, (Vector){plot_place(plot, seconds, 0).x, y}, 3.2F, 2, colour);
}

void plot_paint_flag(const Canvas *canvas, const Plot *plot, double seconds, const char *text,
                     Colour colour, Flags *flags)
{
    const Box box = plot->box;
    const float x = plot_place(plot, seconds, 0).x;
    const float reach = box.x + box.width - x;
    const float width = (float)text_length(text) * CELL_SMALL + 8;
    const float to_edge = fmaxf(reach, width);
    int lane = 0;
    while (lane < FLAG_LANES && to_edge - width < flags->taken[lane]) {
        lane++;
    }
    /* The pole stops short of any flag that stands over it already. */
    float top = 0;
    for (int over = 0; over < FLAG_LANES; over++) {
        top = flags->taken[over] > reach ? FLAG_PITCH * (float)(over + 1) : top;
    }
    paint_box(canvas, (Box){x - 0.5F, box.y + top, 1.5F, box.height - top}, colour);
    if (lane < FLAG_LANES && FLAG_PITCH * (float)lane < box.height - 16 && text[0] != '\0') {
        const Box flag = {box.x + box.width - to_edge, box.y + FLAG_PITCH * (float)lane, width, 16};
        paint_box(canvas, flag, colour);
        paint_text(canvas, box_centre(flag), style_bold(CELL_SMALL, COLOUR_PAGE, ALIGN_CENTRE),
                   "%s", text);
        flags->taken[lane] = to_edge;
    }
}

void plot_paint_switch(const Canvas *canvas, const Plot *plot, double seconds, const char *mode,
                       Flags *flags)
{
    plot_paint_flag(canvas, plot, seconds, utf8_cut(mode, 12).text, COLOUR_NOTICE, flags);
}

void plot_paint_end_labels(const Canvas *canvas, const Plot *plot, double seconds, float cell,
                           EndLabel *labels, int count)
{
    /* Highest first. Labels at one height keep their order. */
    for (int i = 1; i < count; i++) {
        for (int j = i; j > 0 && labels[j].height > labels[j - 1].height; j--) {
            const EndLabel higher = labels[j];
            labels[j] = labels[j - 1];
            labels[j - 1] = higher;
        }
    }
    const float pitch = cell * 15 / 8;
    const float lowest = plot->box.y + plot->box.height - 5;
    float y = -INFINITY;
    for (int i = 0; i < count; i++) {
        const Vector end = plot_place(plot, seconds, labels[i].height);
        y = fminf(fmaxf(end.y, y + pitch), lowest - pitch * (float)(count - 1 - i));
        const float x = end.x + (cell > CELL_SMALL ? 11.0F : 6);
        const float room = canvas_from_pixels(canvas, (Vector){(float)canvas->clip.right, 0}).x - x;
        paint_text_cut(canvas, (Vector){x, y}, room + 1,
                       style_bold(cell, labels[i].colour, ALIGN_LEFT), labels[i].text);
    }
}
