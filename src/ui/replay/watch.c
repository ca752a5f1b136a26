#include "ui/hud/view.h"
#include "ui/replay/replay.h"

typedef struct WatchScreen {
    Screen screen;
    Track *track;
    View view;
} WatchScreen;

static void lay_out(Screen *screen, Kit *kit)
{
    View *view = &((WatchScreen *)screen)->view;
    view_lay_out(view, kit);
    view_add_buttons(view, kit, false);
}

static void draw(const Screen *screen, const Kit *kit)
{
    (void)kit;
    view_draw(&((const WatchScreen *)screen)->view);
}

static void draw_over(const Screen *screen, const Canvas *page)
{
    view_draw_over(&((const WatchScreen *)screen)->view, page->clip);
}

static Activity activity(const Screen *screen)
{
    const Track *track = ((const WatchScreen *)screen)->track;
    return (Activity){.is_moving = true, .is_done = track_is_over(track), .heard = track};
}

static void advance(Screen *screen)
{
    Track *track = ((WatchScreen *)screen)->track;
    track_advance(track, (Input){0});
    screen->is_stale |= track->history.news_tick == track_frame(track)->tick;
}

bool watch_open(App *app, Track *track, Error *error)
{
    static const ScreenType type = {"watch",           sizeof(WatchScreen),    .lay_out = lay_out,
                                    .draw = draw,      .draw_over = draw_over, .activity = activity,
                                    .advance = advance};
    WatchScreen *watch = app_open(app, &type);
    if (watch == NULL) {
        return error_set(error, "out of memory");
    }
    watch->track = track;
    watch->view = (View){.track = track, .is_playing = true};
    return true;
}
