#include "ui/hud/parts.h"
#include "ui/kit/series.h"
#include "ui/kit/theme.h"
#include "ui/lab/parts.h"

#define LABELS_WIDTH 106.0F
#define HEAD_HEIGHT 18.0F
#define FOOT_HEIGHT 20.0F

/* The forecast scrolls with the run, and is made anew before its end comes into sight, or sooner if
 * the level has left its start behind. */
enum { FRESH_SECONDS = 10, SPARE_SECONDS = 5 };
#define FRESH_LEVELS 0.6

static const struct {
    BotName name;
    Colour colour;
} bots[LAB_FORECAST_BOTS] = {{BOT_NOVICE, COLOUR_SECOND_RUN},
                             {BOT_CASUAL, COLOUR_FIRST_RUN},
                             {BOT_EXPERT, COLOUR_FOURTH_RUN}};

void forecast_chart_refresh(Screen *screen)
{
    Lab *lab = (Lab *)screen;
    const Run *run = screen->session->run;
    const Frame *frame = run_frame(run);
    const bool has_strayed = fabs(frame->signals->level - lab->asked_level) > FRESH_LEVELS;
    if (run_revision(run) == lab->asked_revision &&
        frame->tick - lab->asked_tick < ticks_in(has_strayed ? 2 : FRESH_SECONDS)) {
        return;
    }
    lab->asked_revision = run_revision(run);
    lab->asked_tick = frame->tick;
    lab->asked_level = frame->signals->level;
    WhatIf what_if = {.seconds = LAB_FORECAST_SECONDS + FRESH_SECONDS + SPARE_SECONDS,
                      .seed = frame->seed + 1};
    BotConfig bot = settings_defaults().bot;
    bot.style = frame->settings->bot.style;
    for (int i = 0; i < LAB_FORECAST_BOTS; i++) {
        bot.name = bots[i].name;
        if (!what_if_add(&what_if, run, &bot)) {
            what_if_clear(&what_if);
            return;
        }
    }
    forecaster_ask(&lab->forecaster, &what_if);
}

static void paint_forecast(const Canvas *canvas, const Plot *plot, const Forecast *forecast,
                           int64_t tick)
{
    const Slice slice = {
        SIGNAL_LEVEL, 10,
        fmin((double)(tick - forecast->tick) / TICKS_PER_SECOND, LAB_FORECAST_SECONDS)};
    EndLabel labels[LAB_FORECAST_BOTS];
    for (int fan = 0; fan < LAB_FORECAST_BOTS; fan++) {
        fan_paint_band(canvas, plot, slice, forecast, fan, bots[fan].colour);
    }
    for (int fan = 0; fan < LAB_FORECAST_BOTS; fan++) {
        const float level = forecast_outcome(forecast, fan, SIGNAL_LEVEL, LAB_FORECAST_SECONDS);
        trace_paint(canvas, plot, slice, &forecast->fans[fan][0], 2, bots[fan].colour);
        labels[fan] = (EndLabel){.colour = bots[fan].colour, .height = level / 10};
        snprintf(labels[fan].text, sizeof labels[fan].text, "%.*f %s", level < 9.95F ? 1 : 0,
                 (double)level, bot_name((int)bots[fan].name));
    }
    plot_paint_end_labels(canvas, plot, plot->seconds, CELL_SMALL, labels, LAB_FORECAST_BOTS);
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

void forecast_chart_draw(const Canvas *canvas, const Lab *lab)
{
    const Box box = lab->forecast_box;
    const Session *session = lab->screen.session;
    const Plot whole = {{box.x + 24, box.y + HEAD_HEIGHT, box.width - 24 - LABELS_WIDTH,
                         box.height - HEAD_HEIGHT - FOOT_HEIGHT},
                        HISTORY_SECONDS + LAB_FORECAST_SECONDS,
                        0};
    Box past = whole.box;
    past.width *= (float)(HISTORY_SECONDS / whole.seconds);
    const Plot future = {{past.x + past.width, past.y, whole.box.width - past.width, past.height},
                         LAB_FORECAST_SECONDS,
                         0};
    const Forecast *forecast = &lab->forecaster.forecast;
    plot_paint_scale(canvas, &whole, 10);
    paint_headings(canvas, past, future.box, lab_frame(lab), forecast->seeds);
    if (forecast->seeds > 0) {
        paint_forecast(canvas, &future, forecast, lab_frame(lab)->tick);
    }
    if (forecast->seeds > 0) {
        paint_script_error(canvas, future.box, forecast->script_error);
    }
    paint_box(canvas, (Box){future.box.x - 0.5F, past.y, 1, past.height}, COLOUR_DIM);
    Edit latest = session->track->history.edit;
    const CommandList pending = run_pending(session->run);
    edit_add(&latest, &pending);
    time_plot_paint_past(canvas, past, &session->track->history, &latest);
}
