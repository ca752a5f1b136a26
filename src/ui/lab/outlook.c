#include "ui/charts/fans.h"
#include "ui/hud/parts.h"
#include "ui/lab/parts.h"

#define LABELS_WIDTH 106.0F
#define HEAD_HEIGHT 18.0F
#define FOOT_HEIGHT 20.0F

static const struct {
    const char *name;
    Colour colour;
} bots[OUTLOOK_BOTS] = {
    {"weak", COLOUR_SECOND_RUN}, {"middling", COLOUR_FIRST_RUN}, {"strong", COLOUR_FOURTH_RUN}};

static void paint_forecast(const Canvas *canvas, const Plot *plot, const Forecast *forecast,
                           int64_t tick)
{
    const Slice slice = {SIGNAL_LEVEL, 10, (double)(tick - forecast->tick) / TICKS_PER_SECOND};
    EndLabel labels[OUTLOOK_BOTS];
    for (int fan = 0; fan < OUTLOOK_BOTS; fan++) {
        fan_paint_band(canvas, plot, slice, forecast, fan, bots[fan].colour);
    }
    for (int fan = 0; fan < OUTLOOK_BOTS; fan++) {
        const float level = forecast_outcome(forecast, fan, SIGNAL_LEVEL, OUTLOOK_SECONDS);
        trace_paint(canvas, plot, slice, &forecast->fans[fan][0], 2, bots[fan].colour);
        labels[fan] = (EndLabel){.colour = bots[fan].colour, .height = level / 10};
        snprintf(labels[fan].text, sizeof labels[fan].text, "%.*f %s", level < 9.95F ? 1 : 0,
                 (double)level, bots[fan].name);
    }
    plot_paint_end_labels(canvas, plot, labels, OUTLOOK_BOTS);
}

static void paint_headings(const Canvas *canvas, Box past, Box future, const Frame *frame,
                           int seeds)
{
    const Style note = style_plain(CELL_SMALL, COLOUR_DIM, ALIGN_LEFT);
    Vector at = {past.x, past.y - 10};
    at.x += paint_text(canvas, at, style_bold(CELL_SMALL, COLOUR_ENEMY, ALIGN_LEFT), "level %.1f ",
                       frame->signals->level);
    if (past.width > 200) {
        paint_text(canvas, at, style_bold(CELL_SMALL, COLOUR_PLAYER, ALIGN_LEFT), " performance");
    }
    at = (Vector){future.x, at.y};
    at.x += paint_text(canvas, at, style_bold(CELL_SMALL, COLOUR_INK, ALIGN_LEFT),
                       "If a bot took over now");
    if (seeds == 0) {
        paint_text(canvas, at, note, ": working it out");
    } else {
        paint_text(canvas, at, note,
                   future.width > 450 ? ": one run, and the band of %d" : ": bands of %d runs",
                   seeds);
    }
    static const char *const times[] = {"-1 min", "now", "+1 min", "+2 min", "+3 min"};
    for (int i = 0; i < COUNT_OF(times); i++) {
        paint_text(canvas, (Vector){past.x + past.width * (float)i, past.y + past.height + 11},
                   style_plain(CELL_SMALL, COLOUR_DIM, i == 0 ? ALIGN_LEFT : ALIGN_CENTRE), "%s",
                   times[i]);
    }
}

void outlook_draw(const Canvas *canvas, Box box, const Lab *lab)
{
    const Plot whole = {{box.x + 24, box.y + HEAD_HEIGHT, box.width - 24 - LABELS_WIDTH,
                         box.height - HEAD_HEIGHT - FOOT_HEIGHT},
                        HISTORY_SECONDS + OUTLOOK_SECONDS,
                        0};
    Box past = whole.box;
    past.width *= (float)(HISTORY_SECONDS / whole.seconds);
    const Plot future = {{past.x + past.width, past.y, whole.box.width - past.width, past.height},
                         OUTLOOK_SECONDS,
                         0};
    const Forecast *forecast = forecaster_forecast(lab->forecaster);
    plot_paint_scale(canvas, &whole, 10);
    paint_headings(canvas, past, future.box, lab_frame(lab), forecast->seeds);
    if (forecast->seeds > 0) {
        paint_forecast(canvas, &future, forecast, lab_frame(lab)->tick);
    }
    paint_box(canvas, (Box){future.box.x - 0.5F, past.y, 1, past.height}, COLOUR_DIM);
    Edit latest = lab->track->history.edit;
    const CommandList pending = run_pending(lab->run);
    edit_add(&latest, &pending);
    time_plot_paint_past(canvas, past, &lab->track->history, &latest);
}
