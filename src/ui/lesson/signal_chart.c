/* One signal over time, for each of a step's runs. */
#include "ui/kit/series.h"
#include "ui/kit/shapes.h"
#include "ui/kit/theme.h"
#include "ui/lesson/parts.h"

#define SCALE_WIDTH 34.0F
#define HEAD_HEIGHT 22.0F
#define FOOT_HEIGHT 22.0F

const char *run_name(const LessonState *state, int index)
{
    return index == 0 && state->runs.has_person ? "you" : state->runs.setup->entrants[index].name;
}

static float latest(const Trace *trace, Signal signal)
{
    return trace->instants[trace->count - 1].signals[signal];
}

/* A total's scale goes by the forecast, so that it holds still while the runs are watched. */
static float top_of(const LessonState *state, Signal signal)
{
    static const float rounds[] = {1, 1.5F, 2, 3, 4, 6};
    const Forecast *forecast = &state->forecaster.forecast;
    if (!is_total(signal)) {
        return signal <= SIGNAL_SKILL ? 10 : signal == SIGNAL_RATIO ? 4.0F : 100;
    }
    float most = 0;
    for (int i = 0; i < state->runs.count; i++) {
        most = fmaxf(most, latest(&state->runs.traces[i], signal));
        if (forecast->seeds > 0) {
            most =
                fmaxf(most, forecast_spread(forecast, i, signal, state->runs.setup->seconds).most);
        }
    }
    for (int i = 0;; i++) {
        const int decade = i / COUNT_OF(rounds);
        const float top = rounds[i % COUNT_OF(rounds)] * powf(10, (float)decade + 1);
        if (top >= most) {
            return top;
        }
    }
}

/* NaN if the signal has none. */
static double target_of(Signal signal, const Frame *frame)
{
    if (signal == SIGNAL_PERFORMANCE && frame->signals->mode == FS_MODE_DDA) {
        return frame->signals->target;
    }
    if (signal == SIGNAL_CLEARED) {
        return 100 * frame->settings->difficulty.target_clear;
    }
    return signal == SIGNAL_RATIO ? 1 : (double)NAN;
}

static void paint_target(const Canvas *canvas, const Plot *plot, const LessonState *state,
                         Slice slice)
{
    const float target = (float)target_of(slice.signal, track_frame(state->runs.tracks[0]));
    const float y = plot_place(plot, 0, target / slice.top).y;
    if (slice.signal == SIGNAL_RATIO) {
        const double *edges =
            track_frame(state->runs.tracks[0])->settings->difficulty.flow.band_edges;
        Pen pen = {canvas, plot, .colour = colour_of_belief(COLOUR_FLOW)};
        for (int end = 0; end < 2; end++) {
            pen_band_to(&pen, end * plot->seconds, (float)edges[FS_STATE_ANXIETY] / slice.top,
                        (float)edges[FS_STATE_FLOW] / slice.top);
        }
    }
    for (int dash = 0; !isnan(target) && (float)dash * 10 + 5 < plot->box.width; dash++) {
        paint_box(canvas, (Box){plot->box.x + (float)dash * 10, y - 0.5F, 5, 1.5F}, COLOUR_DIM);
    }
}

static EndLabel label_of(const LessonState *state, int index, Slice slice, float value,
                         bool with_name)
{
    EndLabel label = {.colour = colour_of_run(index), .height = value / slice.top};
    const bool is_fine = slice.top <= 10 && !is_total(slice.signal) && value < 9.95F;
    const bool is_large = value >= 10000;
    char number[24] = "";
    if (lesson_runs_tick(&state->runs) > 0) {
        snprintf(number, sizeof number, "%s%.*f%s", with_name ? ": " : "", is_fine,
                 (double)(is_large ? value / 1000 : value), is_large ? "k" : "");
    }
    snprintf(label.text, sizeof label.text, "%s%s", with_name ? run_name(state, index) : "",
             number);
    return label;
}

static Plot plot_in(Box box, const LessonState *state, bool with_names)
{
    int letters = 0;
    for (int i = 0; with_names && i < state->runs.count; i++) {
        letters = int_max(letters, text_length(run_name(state, i)) + 2);
    }
    const float labels = (float)(letters + 4) * CELL_SMALL + 6;
    return (Plot){{box.x + SCALE_WIDTH, box.y + HEAD_HEIGHT, box.width - SCALE_WIDTH - labels,
                   box.height - HEAD_HEIGHT - FOOT_HEIGHT},
                  state->runs.setup->seconds,
                  0};
}

static void paint_title(const Canvas *canvas, const Plot *plot, float width, Signal signal,
                        int seeds)
{
    Vector at = {plot->box.x, plot->box.y - 12};
    at.x += paint_text(canvas, at, style_bold(CELL_SMALL, COLOUR_INK, ALIGN_LEFT), "%s%s",
                       signal == SIGNAL_CLEARED ? "% killed" : signal_name((int)signal),
                       signal >= SIGNAL_CLEARED && width > 200 ? " so far" : "");
    if (seeds > 0 && width > 500) {
        paint_text(canvas, at, style_plain(CELL_SMALL, COLOUR_DIM, ALIGN_LEFT),
                   "  line: one run; band and figure: %d runs", seeds);
    }
}

void signal_chart_draw(const Canvas *canvas, Box box, const LessonState *state, Signal signal,
                       bool with_names)
{
    const LessonRuns *runs = &state->runs;
    const Forecast *forecast = &state->forecaster.forecast;
    const bool is_played = lesson_runs_tick(runs) > 0;
    const int seeds = is_played && !is_live(step_on_show(state)) ? forecast->seeds : 0;
    const Plot plot = plot_in(box, state, with_names);
    const Slice slice = {signal, top_of(state, signal), 0};
    EndLabel labels[MAX_FANS];
    plot_paint_scale(canvas, &plot, (double)slice.top);
    plot_paint_times(canvas, &plot);
    paint_title(canvas, &plot, box.width, signal, seeds);
    paint_target(canvas, &plot, state, slice);
    for (int i = 0; i < runs->count; i++) {
        float value = latest(&runs->traces[i], signal);
        if (seeds > 0 && (i > 0 || !runs->has_person)) {
            fan_paint_band(canvas, &plot, slice, forecast, i, colour_of_run(i));
            value = forecast_outcome(forecast, i, signal, runs->setup->seconds);
        }
        labels[i] = label_of(state, i, slice, value, with_names);
    }
    for (int i = runs->count - 1; i >= 0; i--) {
        trace_paint(canvas, &plot, slice, &runs->traces[i],
                    signal <= SIGNAL_SKILL || signal >= SIGNAL_CLEARED ? 2.5F : 1.5F,
                    colour_of_run(i));
    }
    if (!is_played && !runs->has_person) {
        const Vector middle = box_centre(plot.box);
        paint_disc(canvas, middle, 22, COLOUR_CARD);
        paint_text(canvas, middle, style_bold(CELL_HUGE, COLOUR_NOTICE, ALIGN_CENTRE), "?");
    }
    plot_paint_end_labels(canvas, &plot, plot.seconds, CELL_SMALL, labels, runs->count);
}
