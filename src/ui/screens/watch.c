#include "ui/screens/watch.h"

#include "ui/view.h"

typedef struct WatchScreen {
    Screen screen;
    Track *track;
    View view;
} WatchScreen;

static ScreenState state(const Screen *screen)
{
    return track_is_over(((const WatchScreen *)screen)->track) ? SCREEN_DONE : SCREEN_MOVING;
}

static void handle(Screen *screen, const SDL_Event *event)
{
    (void)screen;
    (void)event;
}

static void advance(Screen *screen)
{
    track_advance(((WatchScreen *)screen)->track, (Input){0});
}

static Area draw(Screen *screen, const Canvas *canvas, Redraw redraw, float blend)
{
    return view_draw(&((WatchScreen *)screen)->view, canvas, redraw, blend);
}

static void destroy(Screen *screen)
{
    view_close(&((WatchScreen *)screen)->view);
    free(screen);
}

Screen *watch_screen_create(Track *track, const VideoSettings *video, Error *error)
{
    WatchScreen *watch = screen_allocate(
        sizeof *watch, (Screen){state, handle, advance, draw, destroy, track}, error);
    if (watch != NULL) {
        watch->track = track;
        watch->view = view_of(track, video);
    }
    return (Screen *)watch;
}
