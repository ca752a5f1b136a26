/* The app's life, and its frames. */
#include "app/app.h"

#include "app/session.h"
#include "app/stack.h"
#include "platform/clock.h"
#include "ui/kit/marks.h"
#include "ui/kit/theme.h"

#include <stdarg.h>
#include <stdlib.h>

#define TICK_BUDGET_S 0.012 /* past this, a game that is sped up falls behind instead */
#define PROGRESS_REST_S 0.03

App *app_create(const Launch *launch, Host host, Routes routes, Error *error)
{
    App *app = calloc(1, sizeof *app);
    if (app == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    app->host = host;
    app->routes = routes;
    app->launch = *launch;
    app->outputs.given = launch->outputs;
    app->canvas = (Canvas){.width = 1280,
                           .height = 720,
                           .clip = {0, 0, 1280, 720},
                           .scale = 1,
                           .fonts = fonts_create(error)};
    if (app->canvas.fonts == NULL) {
        free(app);
        return NULL;
    }
    choices_open(&app->profile.choices, launch->settings, launch->layers, launch->layer_count);
    Error damage;
    if (host.is_watched && !profile_load(&app->profile, &damage)) {
        app_tell(app, "%s", damage.message);
    }
    if (launch->ignores_saved_display) {
        *app_video(app) = launch->settings->video;
    }
    return app;
}

App *app_create_headless(const Settings *settings, Error *error)
{
    App *app = app_create(&(Launch){.settings = settings}, (Host){.clock_s = clock_steady_s},
                          (Routes){0}, error);
    if (app != NULL) {
        app->launch.settings = &app->profile.choices.own; /* so that the caller's need not last */
    }
    return app;
}

bool app_destroy(App *app, Error *error)
{
    if (app == NULL) {
        return true;
    }
    app_quit(app);
    stack_sweep(app);
    jobs_close(app);
    stack_destroy_kept(app);
    output_abandon(&app->outputs.csv.file);
    free(app->script_watch.text);
    fonts_destroy(app->canvas.fonts);
    const bool is_well = !app->has_failed;
    if (!is_well) {
        *error = app->failure;
    }
    free(app);
    return is_well;
}

void app_tell(App *app, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(app->notice, sizeof app->notice, format, arguments);
    va_end(arguments);
    fprintf(stderr, "flowstate: %s\n", app->notice);
    app->notice_ends_s = app->host.clock_s() + NOTICE_S;
    app->must_redraw = true;
}

void app_fail(App *app, const Error *error)
{
    if (!app->has_failed) {
        app->failure = *error;
    }
    app->has_failed = true;
}

int32_t app_game_speed(const App *app, const Track *track)
{
    if (track == NULL || track->source->seek != NULL) {
        return 100;
    }
    const int32_t own = track_frame(track)->settings->rules.assist.game_speed;
    return track_is_played_by_person(track)
               ? int_min(own, choices_game_speed(&app->profile.choices))
               : own;
}

bool app_tick(App *app)
{
    Screen *screen = stack_top(app);
    if (screen == NULL || screen_activity(screen).is_done) {
        return false;
    }
    screen->type->advance(screen);
    return true;
}

static bool goes_on(const App *app, const Screen *screen)
{
    const Activity activity = screen_activity(screen);
    return screen == stack_top(app) && activity.is_moving && !activity.is_done;
}

static void play_ticks(App *app, double now_s)
{
    Screen *screen = app->top;
    const Activity activity = screen_activity(screen);
    const double speed =
        (activity.speed > 0 ? activity.speed : 1) * app_game_speed(app, activity.heard) / 100;
    const bool has_just_begun = screen != app->moving_screen;
    if (has_just_begun) {
        speaker_pass_over(app->host.speaker, activity.heard);
    }
    if (!activity.is_moving || !app->has_drawn) {
        return;
    }
    int due = 1;
    if (app_video(app)->paced) {
        due = pacer_ticks_due(&app->pacer,
                              has_just_begun ? 1.0 / TICKS_PER_SECOND : now_s - app->last_frame_s,
                              speed);
        due = due == 0 && app->has_press ? pacer_ticks_early(&app->pacer) : due;
    }
    for (; due > 0 && goes_on(app, screen); due--) {
        screen->type->advance(screen);
        due = speed > 1 && app->host.clock_s() > now_s + TICK_BUDGET_S ? 0 : due;
    }
}

static bool shows_script_error(const App *app)
{
    const Screen *top = app->top;
    return app->script_watch.error[0] != '\0' && !app->script_watch.is_in_editor &&
           !top->type->is_overlay && (top->session != NULL || screen_activity(top).takes_scripts);
}

/* Returns the y below it. */
static float paint_notice(const Canvas *page, Box box, float top, Colour colour, const char *text)
{
    const float width = fminf(748, (float)text_length(text) * CELL_BODY + 1);
    const float height =
        (float)paragraph_lines(text, width, CELL_BODY) * CELL_BODY * LINE_HEIGHT_CELLS;
    const Box popup = {box.x + 20, top, width + 32, height + 22};
    paint_popup(page, popup, colour);
    paint_paragraph(page, (Vector){popup.x + 16, popup.y + 20}, width,
                    style_plain(CELL_BODY, COLOUR_INK, ALIGN_LEFT), text);
    return top + popup.height + 8;
}

/* None of these is in a screenshot or a video. */
static void paint_notices(App *app, bool has_notice)
{
    Canvas page = app->canvas;
    const Box box = canvas_fit_page(&page, PAGE_SIZE, PAGE_STRETCH);
    const Session *session = stack_base(app->top)->session;
    float top = 84;
    if (shows_script_error(app)) {
        top = paint_notice(&page, box, top, COLOUR_DEATH, app->script_watch.error);
    }
    if (has_notice) {
        paint_notice(&page, box, top, COLOUR_NOTICE, app->notice);
    }
    if (session != NULL && session->outputs.recorder != NULL) {
        /* Over the wordmark, or where there is none, clear of the arcade's words. */
        const bool is_arcade = session_frame(session)->settings->rules.waves.enabled;
        const Box light = {PAGE_MARGIN - 2,
                           layout_in_force(app_video(app), is_arcade) == LAYOUT_FULL ? 6 : 96, 120,
                           28};
        paint_box(&page, light, COLOUR_DEATH);
        paint_text(&page, box_centre(light), style_bold(CELL_BODY, COLOUR_PAGE, ALIGN_CENTRE),
                   "● RECORDING");
    }
}

static double time_to_rest(const App *app, double now_s)
{
    double rest_s = app->notice_ends_s > now_s ? app->notice_ends_s - now_s : (double)INFINITY;
    for (const Job *job = app->jobs; job != NULL; job = job->next) {
        rest_s = fmin(rest_s, job->worker != NULL && job->dialog != NULL ? PROGRESS_REST_S : 0);
    }
    return app->input.step != ACTION_NONE ? fmin(rest_s, fmax(0, app->input.next_step_s - now_s))
                                          : rest_s;
}

bool app_has_news(const App *app)
{
    return app->top == NULL || app->top->is_stale || app->must_redraw || app->has_press ||
           app->jobs != NULL;
}

static void refresh(App *app)
{
    stack_sweep(app);
    if (app->top != NULL && app->top->type->refresh != NULL) {
        app->top->type->refresh(app->top);
        stack_sweep(app);
    }
}

AppFrame app_frame(App *app, const Canvas *canvas)
{
    const double now_s = app->host.clock_s();
    app_step_pad(app);
    stack_sweep(app);
    if (app->top != NULL) {
        play_ticks(app, now_s);
    }
    app->last_frame_s = now_s;
    app->has_press = false;
    const double watch_rest_s = script_watch_look(app);
    refresh(app);
    jobs_finish_ended(app);
    stack_sweep(app);
    if (app->top == NULL) {
        return (AppFrame){.is_over = true};
    }
    const Activity activity = screen_activity(app->top);
    app->moving_screen = activity.is_moving ? app->top : NULL;
    const bool is_ending =
        activity.is_done || (app->top->session != NULL && session_is_over(app->top->session));
    speaker_play(app->host.speaker, &app->profile.choices.own.sound,
                 canvas != NULL ? activity.heard : NULL, activity.is_moving && !is_ending);
    AppFrame frame = {.rest_s = activity.is_moving || is_ending
                                    ? 0
                                    : fmin(time_to_rest(app, now_s), watch_rest_s),
                      .is_moving = activity.is_moving,
                      .is_played = activity.is_moving && track_is_played_by_person(activity.heard)};
    if (canvas != NULL) {
        const bool has_notice = now_s < app->notice_ends_s;
        app->must_redraw |= has_notice != app->shows_notice ||
                            ((has_notice || shows_script_error(app)) && activity.is_moving);
        frame.changed =
            app_draw(app, canvas,
                     activity.is_moving && app_video(app)->paced ? pacer_blend(&app->pacer) : 1);
        if (frame.changed.left < frame.changed.right) {
            paint_notices(app, has_notice);
        }
        app->shows_notice = has_notice;
    }
    app->has_drawn = true;
    /* The jobs come last, so that on a slow machine they get only what drawing has left. */
    if (app->jobs != NULL) {
        jobs_work(app, now_s + (frame.is_moving && app_is_in_browser(app) ? BROWSER_JOB_BUDGET_S
                                                                          : JOB_BUDGET_S));
        stack_sweep(app);
        frame.rest_s = app->jobs == NULL ? 0 : frame.rest_s;
    }
    return frame;
}
