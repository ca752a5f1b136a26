/* The last minute: level and performance against the target, with deaths, changes by hand and the
 * range that a mode believes in. */
#include "ui/hud/parts.h"
#include "ui/kit/plot.h"
#include "ui/kit/shapes.h"
#include "ui/kit/theme.h"

#define LEGEND_HEIGHT 22.0F
#define FOOT_HEIGHT 16.0F

enum { DASH_SAMPLES = 6 };

typedef enum Series { SERIES_PERFORMANCE, SERIES_LEVEL, SERIES_TARGET, SERIES_COUNT } Series;

static const struct {
    const char *name;
    Colour colour;
    float width;
} series_looks[SERIES_COUNT] = {
    [SERIES_PERFORMANCE] = {"performance", COLOUR_PLAYER, 2},
    [SERIES_LEVEL] = {"level", COLOUR_ENEMY, 3.5F},
    [SERIES_TARGET] = {"target", COLOUR_INK, 1.5F},
};

/* From 0 to 1. Level 10 stands as high as performance 100. */
static float height_of(const Sample *sample, Series series)
{
    if (series == SERIES_LEVEL) {
        return sample->level / 10;
    }
    return clamp((series == SERIES_TARGET ? sample->target : sample->performance) / 100, 0, 1);
}

static double seconds_at(int age)
{
    return HISTORY_SECONDS - (double)age / FS_STEPS_PER_SECOND;
}

static void paint_legend(const Canvas *canvas, Vector at, const Sample *newest, const char *landing)
{
    const Style style = style_plain(CELL_SMALL, COLOUR_DIM, ALIGN_RIGHT);
    at.x -= paint_text(canvas, at, style, "%s", landing) + 11;
    paint_cross(canvas, at, 3.5F, 2, COLOUR_DEATH);
    at.x -= 22;
    if (newest != NULL && newest->high > 0) {
        at.x -= paint_text(canvas, at, style, "likely range") + 8;
        paint_box(canvas, (Box){at.x - 14, at.y - 6, 14, 12}, colour_of_belief(COLOUR_ENEMY));
        at.x -= 32;
    }
    const bool has_target = newest == NULL || newest->has_target;
    for (int series = has_target ? SERIES_TARGET : SERIES_LEVEL; series >= 0; series--) {
        at.x -= paint_text(canvas, at, style, "%s", series_looks[series].name) + 8;
        const float length = series == SERIES_TARGET ? 5 : 14;
        paint_line(canvas, at, (Vector){at.x - length, at.y}, series_looks[series].width,
                   series_looks[series].colour);
        paint_line(canvas, (Vector){at.x - 14, at.y}, (Vector){at.x - 14 + length, at.y},
                   series_looks[series].width, series_looks[series].colour);
        at.x -= 32;
    }
}

static void paint_scales(const Canvas *canvas, const Plot *plot)
{
    const Box box = plot->box;
    const float foot = box.y + box.height + FOOT_HEIGHT / 2 + 2;
    plot_paint_scale(canvas, plot, 10);
    plot_paint_performance_scale(canvas, plot);
    paint_text(canvas, (Vector){box.x, foot}, style_plain(CELL_SMALL, COLOUR_DIM, ALIGN_LEFT),
               "%d s ago", HISTORY_SECONDS);
    paint_text(canvas, (Vector){box.x + box.width, foot},
               style_plain(CELL_SMALL, COLOUR_DIM, ALIGN_RIGHT), "now");
}

static void paint_series(const Canvas *canvas, const Plot *plot, const History *history)
{
    Pen band = {canvas, plot, .colour = colour_of_belief(COLOUR_ENEMY)};
    const int oldest = (int)fmin((double)history->sample_count, HISTORY_SAMPLES) - 1;
    for (int age = oldest; age >= 0; age--) {
        pen_belief_to(&band, seconds_at(age), history_sample(history, age)->low,
                      history_sample(history, age)->high);
    }
    for (Series series = 0; series < SERIES_COUNT; series++) {
        Pen pen = {canvas, plot, series_looks[series].colour, .width = series_looks[series].width};
        for (int age = oldest; age >= 0; age--) {
            const Sample *sample = history_sample(history, age);
            if (series == SERIES_TARGET &&
                (!sample->has_target || age % (2 * DASH_SAMPLES) > DASH_SAMPLES)) {
                pen_lift(&pen);
            } else {
                pen_line_to(&pen, seconds_at(age), height_of(sample, series));
            }
        }
        pen_lift(&pen);
    }
}

/* A drag is many edits, each soon after the last. Only the final one gets a flag. */
enum { DRAG_SAMPLES = FS_STEPS_PER_SECOND };

static void paint_edit(const Canvas *canvas, const Plot *plot, int age, const Edit *edit,
                       Flags *flags)
{
    const Command *command = &edit->last;
    char text[96];
    if (edit->count > 1) {
        snprintf(text, sizeof text, "%d changes", (int)edit->count);
    } else if (command->kind == COMMAND_SET) {
        const Setting *setting = command->setting.row;
        const Words value = value_words(setting, command->setting.value);
        const int room = (int)((plot->box.width - 8) / CELL_SMALL) - text_length(value.text) - 1;
        snprintf(text, sizeof text, "%.*s %s", int_max(room, 0), setting_words(setting).text,
                 value.text);
    } else if (command->kind == COMMAND_SET_LEVEL) {
        snprintf(text, sizeof text, "level %.3g", command->level);
    } else {
        snprintf(text, sizeof text, "%s", command->pilot == PILOT_BOT ? "bot" : "you");
    }
    plot_paint_flag(canvas, plot, seconds_at(age), text, COLOUR_DIM, flags);
}

static void paint_marks(const Canvas *canvas, const Plot *plot, const History *history,
                        const Edit *later)
{
    Flags flags = {0};
    const Sample *sample = NULL;

    int later_age = 0;
    if (later->count > 0) {
        paint_edit(canvas, plot, 0, later, &flags);
    }
    for (int age = 0; (sample = history_sample(history, age)) != NULL; age++) {
        const Sample *before = history_sample(history, age + 1);
        if (before != NULL && before->mode_name != sample->mode_name) {
            plot_paint_switch(canvas, plot, seconds_at(age), sample->mode_name, &flags);
        }
        if (sample->edit.count > 0) {
            if (later->count == 0 || sample->edit.count > 1 || age - later_age > DRAG_SAMPLES ||
                !commands_share_subject(&later->last, &sample->edit.last)) {
                paint_edit(canvas, plot, age, &sample->edit, &flags);
            }
            later = &sample->edit;
            later_age = age;
        }
        if (sample->died) {
            plot_paint_death(canvas, plot, seconds_at(age), plot->box.y + plot->box.height - 6,
                             COLOUR_DEATH);
        }
    }
}

void time_plot_paint_past(const Canvas *canvas, Box box, const History *history, const Edit *latest)
{
    const Plot plot = {box, HISTORY_SECONDS, 0};
    paint_series(canvas, &plot, history);
    paint_marks(canvas, &plot, history, latest);
}

void time_plot_draw(const Canvas *canvas, Box box, const History *history, const char *landing)
{
    const Box plot = {box.x + 24, box.y + LEGEND_HEIGHT, box.width - 56,
                      box.height - LEGEND_HEIGHT - FOOT_HEIGHT};
    paint_legend(canvas, (Vector){plot.x + plot.width, box.y + 10}, history_sample(history, 0),
                 landing);
    paint_scales(canvas, &(Plot){plot, HISTORY_SECONDS, 0});
    time_plot_paint_past(canvas, plot, history, &history->edit);
}
