#include "ui/replay/replay.h"

#include "common/clock_text.h"
#include "store/recording/playback.h"
#include "ui/hud/view.h"
#include "ui/kit/plot.h"
#include "ui/kit/shapes.h"
#include "ui/kit/theme.h"
#include "ui/recordings/exports.h"
#include "ui/summary/summary.h"

#define SLOWEST 0.25
#define FASTEST 8.0
#define BAR_HEIGHT 72.0F
enum { SKIP_TICKS = 5 * TICKS_PER_SECOND };

typedef enum ReplayControl { REPLAY_TIMELINE, REPLAY_VIDEO } ReplayControl;

typedef struct ReplayScreen {
    Screen screen;
    Track *track;
    char path[PATH_SIZE];
    bool closes_at_end;
    int64_t tick; /* The track follows it once a frame, so a drag costs a seek a frame. */
    double speed;
    bool is_paused;

    bool shows_summary;
    bool has_summary;
    Job summing; /* while it runs, the track's frame cannot be drawn */
    Summary summary;

    View view;
    Canvas above; /* the bar */
    Plot plot;
    Timeline timeline;
} ReplayScreen;

static bool is_at_end(const ReplayScreen *replay)
{
    return replay->tick >= replay->track->last_tick;
}

static void lay_out(Screen *screen, Kit *kit)
{
    ReplayScreen *replay = (ReplayScreen *)screen;
    const Source *source = replay->track->source;
    Canvas strip = kit->canvas;
    strip.scale = fminf((float)strip.width / PAGE_SIZE.x, (float)strip.height / PAGE_SIZE.y);
    strip.clip.top = kit->canvas.clip.bottom -= (int)ceilf(BAR_HEIGHT * strip.scale);
    strip.origin = (Vector){0, (float)strip.clip.top};
    replay->above = kit->canvas;
    if (!replay->shows_summary) {
        view_lay_out(&replay->view, kit);
    }
    kit->canvas = strip;
    kit->page = (Box){0, 0, (float)strip.width / strip.scale, BAR_HEIGHT};
    replay->plot = (Plot){{216, 4, kit->page.width - 216 - 150, 36},
                          (double)(source->last_tick - source->first_tick),
                          0};

    ButtonBar bar = {{PAGE_MARGIN, 6}, 32, .is_outer = true, .hides_keys = true};
    bar_add(kit, &bar,
            (Control){.label = replay->is_paused ? "Play" : "Pause",
                      .action = ACTION_PAUSE,
                      .box.width = 70,
                      .cell = CELL_BODY,
                      .look = LOOK_LEADING});
    bar_add_speed(kit, &bar, replay->speed);
    kit_add(kit, (Control){CONTROL_SLIDER, "Timeline", .id = REPLAY_TIMELINE,
                           .value = (double)replay->tick, .least = (double)source->first_tick,
                           .most = (double)source->last_tick, .step = SKIP_TICKS,
                           .box = replay->plot.box, .look = LOOK_CUSTOM, .is_outer = true});
    bar = (ButtonBar){{PAGE_MARGIN, 45}, 23, .is_outer = true};
    bar_add(kit, &bar, (Control){.label = "To the start", .action = ACTION_RESTART});
    bar_add(kit, &bar, (Control){.label = "← 5 s", .action = ACTION_LEFT, .hides_key = true});
    bar_add(kit, &bar, (Control){.label = "5 s →", .action = ACTION_RIGHT, .hides_key = true});
    bar_add(kit, &bar, (Control){.label = "Tick back", .action = ACTION_STEP_BACK});
    bar_add(kit, &bar, (Control){.label = "Tick on", .action = ACTION_STEP});
    bar_add(kit, &bar,
            (Control){.label = "Summary",
                      .action = ACTION_PANEL,
                      .look = replay->shows_summary ? LOOK_CHOSEN : LOOK_PLAIN});
    bar_add(kit, &bar, (Control){.label = "Layout", .action = ACTION_LAYOUT});
    bar_add(kit, &bar, (Control){.label = "Keys", .action = ACTION_SHOW_KEYS});
    bar = (ButtonBar){{0, 45}, 23, .is_outer = true};
    bar_add(kit, &bar, (Control){.label = "Screenshot", .action = ACTION_SCREENSHOT});
    bar_add(kit, &bar,
            (Control){.label = "Export video", .id = REPLAY_VIDEO, .own_key = KEY_LETTER('V')});
    bar_add(kit, &bar, (Control){.label = "Home", .action = ACTION_HOME});
    bar_add(kit, &bar, (Control){.label = "Close", .action = ACTION_QUIT});
    bar_align_right(kit, &bar, kit->page.width - PAGE_MARGIN);
}

/* The level, with deaths below it and mode switches as flags. The plot's unit is a tick. */
static void paint_timeline(const Canvas *canvas, const ReplayScreen *replay)
{
    const Plot *plot = &replay->plot;
    const double played = (double)(replay->tick - replay->track->source->first_tick);
    const double slice_ticks = plot->seconds / TIMELINE_SLICES;
    Pen pen = {.canvas = canvas, .plot = plot};
    Flags flags = {0};
    paint_box(canvas, plot->box, COLOUR_WELL);
    for (int i = 0; i <= TIMELINE_SLICES; i++) {
        pen.colour = colour_faded(COLOUR_ENEMY, i * slice_ticks <= played ? 0.7F : 0.28F);
        pen_band_to(&pen, i * slice_ticks, 0.25F,
                    0.25F + 0.075F * replay->timeline.slices[int_max(i - 1, 0)].level);
    }
    for (int i = TIMELINE_SLICES - 1; i >= 0; i--) {
        if (replay->timeline.slices[i].death) {
            plot_paint_death(canvas, plot, i * slice_ticks, plot->box.y + plot->box.height - 4,
                             COLOUR_DEATH);
        }
        if (replay->timeline.slices[i].mode_switch) {
            plot_paint_switch(canvas, plot, i * slice_ticks,
                              mode_name(replay->timeline.slices[i].mode, replay->timeline.script),
                              &flags);
        }
    }
    paint_rounded(
        canvas,
        (Box){plot_place(plot, played, 0).x - 2.5F, plot->box.y - 3, 5, plot->box.height + 6}, 2,
        COLOUR_INK);
}

static void draw(const Screen *screen, const Kit *kit)
{
    const ReplayScreen *replay = (const ReplayScreen *)screen;
    if (!replay->shows_summary) {
        view_draw(&replay->view);
    } else if (replay->has_summary) {
        summary_page_draw(&replay->above, &replay->summary, PAGE_SIZE.x);
    } else {
        paint_area(&replay->above, replay->above.clip, COLOUR_PAGE);
    }
    paint_area(&kit->canvas, kit->canvas.clip, COLOUR_CARD);
    paint_timeline(&kit->canvas, replay);
    paint_text(&kit->canvas, (Vector){kit->page.width - PAGE_MARGIN, 23},
               style_bold(CELL_BODY, COLOUR_INK, ALIGN_RIGHT), "%s / %s",
               clock_text((double)replay->tick / TICKS_PER_SECOND).text,
               clock_text((double)replay->track->source->last_tick / TICKS_PER_SECOND).text);
}

static void draw_over(const Screen *screen, const Canvas *page)
{
    const ReplayScreen *replay = (const ReplayScreen *)screen;
    if (!replay->shows_summary) {
        view_draw_over(&replay->view, page->clip);
    }
}

static JobState sum_up(Job *job)
{
    ReplayScreen *replay = job->owner;
    Source *source = replay->track->source;
    const bool is_read = source->extend_summary(source, &replay->summary, &job->error);
    job->progress = (float)(source->frame->tick - source->first_tick) /
                    (float)(source->last_tick - source->first_tick + 1);
    return job_state(job, is_read, !source_is_at_end(source));
}

static void finish_summary(Job *job)
{
    ReplayScreen *replay = job->owner;
    replay->has_summary = replay->shows_summary = job_succeeded(job);
    replay->screen.is_stale = true;
    track_seek(replay->track, replay->tick);
}

static void show_summary(ReplayScreen *replay)
{
    Track *track = replay->track;
    replay->shows_summary = replay->is_paused = replay->screen.is_stale = true;
    if (!replay->has_summary) {
        track->failed =
            !track->source->begin_summary(track->source, &replay->summary, &track->error);
        job_start_with_dialog(replay->screen.app, &replay->summing);
    }
}

static void go_to(ReplayScreen *replay, int64_t tick)
{
    const Track *track = replay->track;
    replay->tick = (int64_t)fmin(fmax((double)tick, (double)track->source->first_tick),
                                 (double)track->last_tick);
    replay->shows_summary = false;
    replay->screen.is_stale = true;
}

static void catch_up(Screen *screen)
{
    ReplayScreen *replay = (ReplayScreen *)screen;
    Track *track = replay->track;
    const int64_t ahead = replay->tick - track_frame(track)->tick;
    if (replay->summing.is_running) {
        return;
    }
    if (ahead < 0 || ahead > SKIP_TICKS) {
        track_seek(track, replay->tick);
    }
    while (!track->failed && track_frame(track)->tick < replay->tick) {
        track_advance(track, (Input){0});
    }
}

static void use(Screen *screen, ControlUse used)
{
    ReplayScreen *replay = (ReplayScreen *)screen;
    if (used.id == REPLAY_TIMELINE) {
        go_to(replay, llround(used.value));
    } else {
        export_recording_video(screen->app, replay->path);
    }
}

static void handle(Screen *screen, const UiEvent *event)
{
    ReplayScreen *replay = (ReplayScreen *)screen;
    const Action action = action_pressed(event);
    if (replay->summing.is_running) {
        return;
    }
    /* Holding a key repeats a step or a skip, and nothing else. */
    if (event->action == ACTION_LEFT || event->action == ACTION_RIGHT) {
        go_to(replay, replay->tick + (int64_t)way_of(event->action) * SKIP_TICKS);
    } else if (event->action == ACTION_STEP || event->action == ACTION_STEP_BACK) {
        replay->is_paused = true;
        go_to(replay, replay->tick + (event->action == ACTION_STEP ? 1 : -1));
    } else if (action == ACTION_QUIT || (is_way_out(action) && screen->below != NULL)) {
        screen_close(screen);
    } else if (action == ACTION_FIRE || action == ACTION_CONFIRM || action == ACTION_PAUSE ||
               action == ACTION_MENU) {
        replay->is_paused = !replay->is_paused;
        go_to(replay, !replay->is_paused && is_at_end(replay) ? 0 : replay->tick);
    } else if (action == ACTION_RESTART || (action == ACTION_PANEL && replay->shows_summary)) {
        go_to(replay, action == ACTION_RESTART ? 0 : replay->tick);
    } else if (action == ACTION_PANEL) {
        show_summary(replay);
    }
    replay->speed = speed_after(replay->speed,
                                action == ACTION_UP     ? ACTION_FASTER
                                : action == ACTION_DOWN ? ACTION_SLOWER
                                                        : action,
                                SLOWEST, FASTEST);
    replay->is_paused |= event->kind == UI_HIDDEN && !replay->closes_at_end;
    view_act(&replay->view, app_video(screen->app), action);
}

static Activity activity(const Screen *screen)
{
    const ReplayScreen *replay = (const ReplayScreen *)screen;
    return (Activity){.is_moving = !replay->is_paused && screen->kit.grip != GRIP_CONTROL,
                      .is_done =
                          replay->track->failed || (replay->closes_at_end && is_at_end(replay)),
                      .speed = replay->speed,
                      .heard = replay->shows_summary ? NULL : replay->track};
}

static void advance(Screen *screen)
{
    ReplayScreen *replay = (ReplayScreen *)screen;
    replay->tick += !is_at_end(replay);
    catch_up(screen);
    screen->is_stale |= replay->track->history.news_tick == replay->tick;
    if (is_at_end(replay) && !replay->closes_at_end) {
        show_summary(replay);
    }
}

static void leave(Screen *screen)
{
    ReplayScreen *replay = (ReplayScreen *)screen;
    job_stop(&replay->summing);
    if (replay->track->failed) {
        screen_fail(screen, &replay->track->error);
    }
    track_destroy(replay->track);
}

bool replay_open(App *app, Track *track, const char *path, bool closes_at_end, Error *error)
{
    static const ScreenType type = {"replay",
                                    sizeof(ReplayScreen),
                                    .lay_out = lay_out,
                                    .draw = draw,
                                    .draw_over = draw_over,
                                    .use = use,
                                    .handle = handle,
                                    .activity = activity,
                                    .advance = advance,
                                    .refresh = catch_up,
                                    .leave = leave};
    Timeline timeline;
    const bool is_read = track != NULL && track->source->outline(track->source, &timeline, error);
    ReplayScreen *replay = is_read ? app_open(app, &type) : NULL;
    if (replay == NULL) {
        track_destroy(track);
        return is_read && error_set(error, "out of memory");
    }
    replay->track = track;
    snprintf(replay->path, sizeof replay->path, "%s", path);
    replay->closes_at_end = closes_at_end;
    replay->tick = track_frame(track)->tick;
    replay->speed = 1;
    replay->summing = (Job){JOB_SHARED, "Reading the recording", sum_up, .finish = finish_summary,
                            .owner = replay};
    replay->view.track = track;
    replay->timeline = timeline;
    return true;
}

void replay_open_file(App *app, const char *path)
{
    Error error;
    if (!replay_open(app, track_create(playback_open(path, PACE_WATCHED, &error), true, &error),
                     path, false, &error)) {
        app_tell(app, "%s", error.message);
    }
}
