#include "ui/screens/replay.h"

#include "ui/charts/charts.h"
#include "ui/hud/transport.h"
#include "ui/view.h"

#define SLOWEST 0.25
#define FASTEST 8.0

enum { SKIP_TICKS = 5 * TICKS_PER_SECOND };

typedef struct ReplayScreen {
    Screen screen;
    Track *track;
    bool closes_at_end;
    View view;
    Canvas above; /* the transport */
    Transport transport;
    Timeline timeline;
    double position; /* in ticks. The track follows it when next drawn, so a drag costs a seek a
                        frame. */
    double speed;
    bool paused;
    bool scrubbing;
    bool quit;
    bool shows_summary;
    bool has_summary;
    Summary summary;
} ReplayScreen;

static bool is_at_end(const ReplayScreen *replay)
{
    return replay->position >= (double)replay->track->last_tick;
}

static ScreenState state(const Screen *screen)
{
    const ReplayScreen *replay = (const ReplayScreen *)screen;
    if (replay->quit || replay->track->failed || (replay->closes_at_end && is_at_end(replay))) {
        return SCREEN_DONE;
    }
    return replay->paused || replay->scrubbing || replay->shows_summary ? SCREEN_STILL
                                                                        : SCREEN_MOVING;
}

static void go_to(ReplayScreen *replay, double tick)
{
    const Track *track = replay->track;
    replay->position =
        fmin(fmax(tick, (double)track->source->first_tick), (double)track->last_tick);
    replay->shows_summary = false;
}

static void toggle_pause(ReplayScreen *replay)
{
    replay->paused = !replay->paused && !replay->shows_summary;
    go_to(replay, !replay->paused && is_at_end(replay) ? 0 : replay->position);
}

static void act(ReplayScreen *replay, Action action)
{
    if (action == ACTION_FIRE || is_pause_or_menu(action)) {
        toggle_pause(replay);
    } else if (action == ACTION_LEFT || action == ACTION_RIGHT) {
        go_to(replay, replay->position + (action == ACTION_LEFT ? -SKIP_TICKS : SKIP_TICKS));
    } else if (action == ACTION_STEP || action == ACTION_STEP_BACK) {
        replay->paused = true;
        go_to(replay, ceil(replay->position) + (action == ACTION_STEP ? 1 : -1));
    } else if (action == ACTION_UP || action == ACTION_DOWN) {
        replay->speed =
            fmin(fmax(replay->speed * (action == ACTION_UP ? 2 : 0.5), SLOWEST), FASTEST);
    } else if (action == ACTION_RESTART) {
        go_to(replay, 0);
    } else {
        replay->shows_summary ^= action == ACTION_PANEL;
        replay->quit |= action == ACTION_QUIT;
        view_act(&replay->view, action);
    }
}

static void scrub_to(ReplayScreen *replay, Sint32 x)
{
    const Source *source = replay->track->source;
    const Box timeline = replay->transport.timeline;
    const float share =
        (canvas_from_pixels(&replay->transport.canvas, (Vector){(float)x, 0}).x - timeline.x) /
        timeline.width;
    go_to(replay, round((double)source->first_tick +
                        (double)share * (double)(source->last_tick - source->first_tick)));
}

static void click(ReplayScreen *replay, const SDL_MouseButtonEvent *button)
{
    const Transport *transport = &replay->transport;
    const Vector point =
        canvas_from_pixels(&transport->canvas, (Vector){(float)button->x, (float)button->y});
    if (box_holds(box_inset(transport->timeline, -8), point)) {
        replay->scrubbing = true;
        scrub_to(replay, button->x);
    } else if (box_holds(transport->slower, point) || box_holds(transport->faster, point)) {
        act(replay, box_holds(transport->faster, point) ? ACTION_UP : ACTION_DOWN);
    } else if (box_holds(transport->pause, point)) {
        toggle_pause(replay);
    }
}

static void handle(Screen *screen, const SDL_Event *event)
{
    ReplayScreen *replay = (ReplayScreen *)screen;
    if (event->type == SDL_KEYDOWN) {
        /* Holding a key repeats a step or a skip, and nothing else. */
        const Action held = action_of(event->key.keysym.scancode);
        const bool repeats = held == ACTION_STEP || held == ACTION_STEP_BACK ||
                             held == ACTION_LEFT || held == ACTION_RIGHT;
        act(replay, repeats ? held : action_pressed(event));
    } else if (is_click(event)) {
        click(replay, &event->button);
    } else if (event->type == SDL_MOUSEMOTION && replay->scrubbing) {
        scrub_to(replay, event->motion.x);
    } else if (event->type == SDL_MOUSEBUTTONUP || takes_attention_away(event)) {
        replay->scrubbing = false;
        replay->paused |= event->type == SDL_WINDOWEVENT &&
                          event->window.event == SDL_WINDOWEVENT_MINIMIZED &&
                          !replay->closes_at_end;
    }
}

static void advance(Screen *screen)
{
    ReplayScreen *replay = (ReplayScreen *)screen;
    go_to(replay, replay->position + replay->speed);
    replay->paused = replay->shows_summary = is_at_end(replay) && !replay->closes_at_end;
}

static void catch_up(ReplayScreen *replay)
{
    Track *track = replay->track;
    const int64_t wanted = (int64_t)ceil(replay->position);
    if (replay->shows_summary && !replay->has_summary) {
        replay->has_summary = true;
        track->failed = !source_sum_up(track->source, &replay->summary, &track->error);
        track_seek(track, wanted);
    }
    const int64_t ahead = wanted - track_frame(track)->tick;
    if (ahead < 0 || ahead > SKIP_TICKS) {
        track_seek(track, wanted);
        view_spoil(&replay->view);
    }
    while (!track->failed && track_frame(track)->tick < wanted) {
        track_advance(track, (Input){0});
    }
}

static Area draw(Screen *screen, const Canvas *canvas, Redraw redraw, float blend)
{
    ReplayScreen *replay = (ReplayScreen *)screen;
    if (redraw == REDRAW_REFIT) {
        replay->above = *canvas;
        replay->transport = transport_fit(&replay->above);
    }
    catch_up(replay);
    if (replay->track->failed) {
        return (Area){0};
    }
    const double moment = replay->position - (1 - (double)blend) * replay->speed;
    view_draw(&replay->view, &replay->above, redraw,
              clamp((float)(1 + moment - ceil(replay->position)), 0, 1));
    if (replay->shows_summary) {
        summary_page_draw(&replay->above, &replay->summary, "Tab goes back");
        view_spoil(&replay->view);
    }
    transport_draw(&replay->transport, replay->track->source, &replay->timeline,
                   replay->paused || replay->shows_summary, replay->speed);
    return canvas->clip;
}

static void destroy(Screen *screen)
{
    view_close(&((ReplayScreen *)screen)->view);
    free(screen);
}

Screen *replay_screen_create(Track *track, const VideoSettings *video, bool closes_at_end,
                             Error *error)
{
    ReplayScreen *replay = screen_allocate(
        sizeof *replay, (Screen){state, handle, advance, draw, destroy, track}, error);
    if (replay == NULL || !track->source->outline(track->source, &replay->timeline, error)) {
        free(replay);
        return NULL;
    }
    replay->track = track;
    replay->closes_at_end = closes_at_end;
    replay->view = view_of(track, video);
    replay->view.hides_hints = true;
    replay->transport.canvas.scale = 1;
    replay->position = (double)track_frame(track)->tick;
    replay->speed = 1;
    return &replay->screen;
}
