#include "ui/screens/summary.h"

#include "ui/charts/charts.h"

typedef struct SummaryScreen {
    Screen screen;
    const Summary *summary;
    Linger linger;
} SummaryScreen;

static ScreenState state(const Screen *screen)
{
    return state_while_lingering(((const SummaryScreen *)screen)->linger);
}

/* Not on just any key: a timed run ends while the hands are still playing. */
static void handle(Screen *screen, const SDL_Event *event)
{
    const Action action = action_pressed(event);
    if (action == ACTION_CONFIRM || is_pause_or_menu(action) || action == ACTION_QUIT ||
        action == ACTION_BACK) {
        ((SummaryScreen *)screen)->linger = 0;
    }
}

static void advance(Screen *screen)
{
    ((SummaryScreen *)screen)->linger--;
}

static Area draw(Screen *screen, const Canvas *canvas, Redraw redraw, float blend)
{
    (void)blend;
    if (redraw == REDRAW_CHANGES) {
        return (Area){0};
    }
    summary_page_draw(canvas, ((SummaryScreen *)screen)->summary,
                      "Enter, Esc or a right click closes");
    return canvas->clip;
}

static void destroy(Screen *screen)
{
    free(screen);
}

Screen *summary_screen_create(const Summary *summary, Linger linger, Error *error)
{
    SummaryScreen *screen = screen_allocate(
        sizeof *screen, (Screen){state, handle, advance, draw, destroy, NULL}, error);
    if (screen != NULL) {
        screen->summary = summary;
        screen->linger = linger;
    }
    return (Screen *)screen;
}
