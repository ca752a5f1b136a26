/* The application: a stack of screens, their jobs, and the user's profile. A host gives it events
 * and asks it for frames. Neither call waits. */
#ifndef FLOWSTATE_APP_APP_H
#define FLOWSTATE_APP_APP_H

#include "app/input.h"
#include "app/job.h"
#include "app/launch.h"
#include "app/pacer.h"
#include "app/profile.h"
#include "app/script_watch.h"
#include "ui/system/speaker.h"

typedef struct App App;

/* What the app needs of whatever runs it. */
typedef struct Host {
    double (*clock_s)(void);
    bool is_watched; /* by a person; a camera is not */
    bool has_threads;
    Speaker *speaker;                    /* optional */
    void (*show_file)(const char *path); /* optional: in whatever program the system has for it */
    /* A browser's user has no folder to look in, so it hands them each file that is saved. */
    void (*download)(const char *path);
    void (*edit_script)(const char *file_name, const char *text); /* optional: in its own editor */
} Host;

/* The screens that the app itself can open. */
typedef struct Routes {
    void (*open_home)(App *app);
    void (*open_file)(App *app, const char *path, bool has_more);
} Routes;

struct App {
    Host host;
    Routes routes;
    Launch launch;
    Profile profile;
    OutputSeries outputs;
    ScriptWatch script_watch;
    Screen *top;
    Screen *kept; /* closed screens that will open again */
    Job *jobs;

    InputState input;
    Device device; /* that was last used */
    Pacer pacer;
    double last_frame_s;
    const Screen *moving_screen; /* at the end of the last frame; NULL if none was */
    bool has_press;              /* since the last frame */

    Canvas canvas; /* as last drawn on, with the app's fonts */
    bool has_drawn;
    bool must_redraw;
    char notice[1024];
    double notice_ends_s;
    bool shows_notice;

    bool is_quitting;
    bool has_failed;
    Error failure; /* the first */
};

/* A watched app loads the user's profile. NULL on failure. */
App *app_create(const Launch *launch, Host host, Routes routes, Error *error);

/* For a picture or a video, with those settings and nothing of the user's. */
App *app_create_headless(const Settings *settings, Error *error);

/* Quits, and frees it. False, with the cause, if anything that was asked for at launch failed. NULL
 * does nothing. */
bool app_destroy(App *app, Error *error);

/* What a host does. */

void app_event(App *app, const UiEvent *event);

/* For a screen reader: presses one of the top screen's controls. */
void app_use_control(App *app, int index);

typedef struct AppFrame {
    bool is_over; /* the last screen has closed */
    Area changed;
    double rest_s; /* until the next frame is needed, unless an event comes; may be INFINITY */
    bool is_moving;
    bool is_played; /* by a person */
} AppFrame;

/* Plays the ticks that are due, draws, and gives the jobs what is left of JOB_BUDGET_S. The canvas
 * is NULL while nothing can be seen. */
#define JOB_BUDGET_S 0.008
#define BROWSER_JOB_BUDGET_S 0.005 /* as the browser needs more of each frame to show it */
AppFrame app_frame(App *app, const Canvas *canvas);

/* A camera plays one tick at a time instead. False if the screen is done. */
bool app_tick(App *app);

/* `blend` is how far the moment lies from the last tick but one to the last. Returns the area that
 * changed. */
Area app_draw(App *app, const Canvas *canvas, float blend);

/* A screen as it stands, on a new canvas for the caller to destroy. Its pixels are NULL if memory
 * is short. */
Canvas app_picture(App *app, Screen *screen, int width, int height);

/* What a screen asks for. */

/* Puts a screen of that type on top, and returns it: all zeros after its Screen, or as it was left
 * if it is kept. NULL if memory is short, which the user is told. */
void *app_open(App *app, const ScreenType *type);

/* The same, but always a new one, which is not kept. */
void *app_open_new(App *app, const ScreenType *type);

/* The topmost screen that has not been closed; NULL if there is none. */
Screen *stack_top(const App *app);

/* The topmost of that type that is open; NULL if there is none. */
Screen *app_find(const App *app, const ScreenType *type);

void app_close_above(App *app, const Screen *screen);
void app_quit(App *app);

/* Does what the action's key would do. */
void app_act(App *app, Action action);

/* Shows a message over the screen for a few seconds, and prints it on standard error. */
PRINTF_LIKE(2) void app_tell(App *app, const char *format, ...);

/* Makes the program end in failure, with the first such error. */
void app_fail(App *app, const Error *error);

static inline bool app_is_in_browser(const App *app)
{
    return app->host.download != NULL;
}

/* What to call a file in a message. */
static inline const char *app_file_name(const App *app, const char *path)
{
    return app_is_in_browser(app) ? path_leaf(path) : path;
}

/* The display settings in force. */
static inline VideoSettings *app_video(App *app)
{
    return &app->profile.choices.own.video;
}

/* Whether events have changed anything, so that a host that is resting should ask for a frame. */
bool app_has_news(const App *app);

/* In percent: how fast a track is shown, by its own assist and by the person's. */
int32_t app_game_speed(const App *app, const Track *track);

#endif
