#include "ui/system/desktop.h"

#include "platform/files.h"
#include "platform/signals.h"
#include "ui/system/devices.h"
#include "ui/system/dragging.h"
#include "ui/system/host.h"

#include <SDL.h>
#include <ctype.h>
#include <stdlib.h>

enum { HIDDEN_FRAME_MS = 80, PAD_POLL_MS = 12 };

struct Desktop {
    App *app;
    Window window;
    Devices devices;
    Speaker *speaker;
    bool has_shown_frame;
    bool is_full_screen; /* as the app and the window last agreed */
};

/* When the X server goes away, its library ends the program from inside a call. */
static App *app_to_save;

static void save_on_sudden_exit(void)
{
    app_destroy(app_to_save, &(Error){0});
}

static double clock_s(void)
{
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

static void show_file(const char *path)
{
#ifdef _WIN32 /* which takes a path as it is */
    SDL_OpenURL(path);
#else
    char whole[PATH_SIZE];
    char address[3 * PATH_SIZE + 8] = "file://";
    size_t used = strlen(address);
    for (const char *letter = path_resolve(path, whole) ? whole : ""; *letter != '\0'; letter++) {
        const unsigned char byte = (unsigned char)*letter;
        const bool is_plain = byte < 0x80 && (isalnum(byte) || strchr("/-_.", byte) != NULL);
        used += (size_t)snprintf(address + used, sizeof address - used, is_plain ? "%c" : "%%%02X",
                                 byte);
    }
    SDL_OpenURL(address);
#endif
}

Desktop *desktop_open(const Launch *launch, Routes routes, const char *instead, Error *error)
{
    if (!display_open(error)) {
        error_append(error, "; %s", instead);
        return NULL;
    }
    signals_catch_for_window();
    Desktop *desktop = calloc(1, sizeof *desktop);
    if (desktop == NULL) {
        error_set(error, "out of memory");
        display_close();
        return NULL;
    }
    desktop->speaker = launch->settings->video.paced ? speaker_create() : NULL;
    desktop->app = app_create(launch,
                              (Host){clock_s, .is_watched = true, .has_threads = true,
                                     desktop->speaker, .show_file = show_file},
                              routes, error);
    if (desktop->app != NULL && window_open(&desktop->window, app_video(desktop->app))) {
        desktop->is_full_screen = app_video(desktop->app)->fullscreen;
        app_to_save = desktop->app;
        atexit(save_on_sudden_exit);
        return desktop;
    }
    if (desktop->app != NULL) {
        error_set(error, "cannot open the window: %s", SDL_GetError());
    }
    desktop_close(desktop, error);
    return NULL;
}

App *desktop_app(const Desktop *desktop)
{
    return desktop->app;
}

bool desktop_close(Desktop *desktop, Error *error)
{
    app_to_save = NULL;
    const bool is_well = app_destroy(desktop->app, error);
    devices_close(&desktop->devices);
    speaker_destroy(desktop->speaker);
    window_close(&desktop->window);
    display_close();
    free(desktop);
    return is_well;
}

/* The app may ask for the full screen, and so may the window manager. */
static void follow_app(Desktop *desktop, AppFrame frame)
{
    Window *window = &desktop->window;
    const bool is_wanted = app_video(desktop->app)->fullscreen;
    if (is_wanted != desktop->is_full_screen) {
        SDL_SetWindowFullscreen(window->handle, is_wanted ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
    desktop->is_full_screen = window_has_flag(window, SDL_WINDOW_FULLSCREEN);
    if (is_wanted != desktop->is_full_screen) {
        app_event(desktop->app, &(UiEvent){.kind = desktop->is_full_screen ? UI_FULL_SCREEN_ON
                                                                           : UI_FULL_SCREEN_OFF});
    }
    /* So that a shot at the edge does not click on a second monitor. */
    SDL_SetWindowMouseGrab(window->handle, desktop->is_full_screen && frame.is_played);
    if (frame.is_moving) {
        SDL_DisableScreenSaver();
    } else {
        SDL_EnableScreenSaver();
    }
}

static void pass_on(Desktop *desktop, const SDL_Event *event)
{
    UiEvent ours;
    if (event->type == SDL_RENDER_DEVICE_RESET) {
        window_drop_canvas(&desktop->window);
    }
    if (devices_translate(&desktop->devices, &desktop->window, event, &ours)) {
        app_event(desktop->app, &ours);
    }
    if (event->type == SDL_DROPFILE || event->type == SDL_DROPTEXT) {
        SDL_free(event->drop.file);
    }
}

/* Until that time, or until an event changes something. A bare move of the mouse may not. */
static void rest(Desktop *desktop, double until_s)
{
    for (bool has_news = false; !has_news && clock_s() < until_s;) {
        SDL_Event event;
        const int wait_ms = isinf(until_s) ? -1 : (int)((until_s - clock_s()) * 1000) + 1;
        /* A pad cannot wake the program, and SDL would look at it a thousand times a second. */
        const bool has_pad = devices_have_pad(&desktop->devices);
        if (has_pad ? SDL_PollEvent(&event) : SDL_WaitEventTimeout(&event, wait_ms)) {
            pass_on(desktop, &event);
            has_news = app_has_news(desktop->app) ||
                       app_video(desktop->app)->fullscreen != desktop->is_full_screen;
        } else if (has_pad) {
            SDL_Delay(PAD_POLL_MS);
        }
    }
}

bool desktop_step(Desktop *desktop)
{
    Window *window = &desktop->window;
    const double began_s = clock_s();
    const bool is_hidden = window_has_flag(window, SDL_WINDOW_MINIMIZED);
    bool can_draw = is_hidden || window_fit(window);
    const AppFrame frame = app_frame(desktop->app, is_hidden || !can_draw ? NULL : &window->canvas);
    can_draw = can_draw && (is_hidden || frame.is_over || window_present(window, frame.changed));
    if (!can_draw) {
        Error error;
        error_set(&error, "cannot draw in the window: %s", SDL_GetError());
        app_fail(desktop->app, &error);
    }
    if (!can_draw || frame.is_over) {
        return false;
    }
    follow_app(desktop, frame);
    /* This is slow, so it waits until the second frame, unless there is time to spare. */
    if (desktop->has_shown_frame || frame.rest_s > 0) {
        devices_start(&desktop->devices);
    }
    desktop->has_shown_frame = true;
    if (frame.rest_s > 0) {
        rest(desktop, began_s + frame.rest_s);
    } else if (app_video(desktop->app)->paced) {
        /* Some drivers promise to wait for the display and then do not. This stops a little short
         * of a whole frame, so as not to make those that do wait miss one. */
        const double left_s = 0.9 / window_refresh_hz(window) - (clock_s() - began_s);
        SDL_Delay(is_hidden && frame.is_moving ? HIDDEN_FRAME_MS
                                               : (Uint32)(fmax(0, left_s) * 1000));
    }
    for (SDL_Event event; SDL_PollEvent(&event);) {
        pass_on(desktop, &event);
    }
    return true;
}

/* A failure, or the end of the app, is met again by the next step. */
static void draw_while_dragged(void *context)
{
    Desktop *desktop = context;
    Window *window = &desktop->window;
    if (window_fit(window)) {
        window_present(window, app_frame(desktop->app, &window->canvas).changed);
    }
}

bool host_run(const Launch *launch, Routes routes, const char *instead,
              bool (*start)(App *app, void *context, Error *error), void *context, Error *error)
{
    Desktop *desktop = desktop_open(launch, routes, instead, error);
    if (desktop == NULL) {
        return false;
    }
    if (start(desktop->app, context, error)) {
        dragging_watch(draw_while_dragged, desktop);
        while (desktop_step(desktop)) {
        }
        dragging_watch(NULL, NULL);
    } else {
        app_fail(desktop->app, error);
    }
    return desktop_close(desktop, error);
}
