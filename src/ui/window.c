#include "ui/window.h"

#include "ui/arena/figures.h"
#include "ui/keys.h"
#include "ui/pacer.h"

#include <SDL.h>

enum { LEAST_WIDTH = 320, LEAST_HEIGHT = 180, USUAL_REFRESH_HZ = 60, HIDDEN_FRAME_MS = 80 };

typedef struct Window {
    SDL_Window *handle;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    SDL_Cursor *cursor;
    Canvas canvas;
    bool fresh; /* the canvas or the texture has lost what was drawn */
    bool closed;
} Window;

bool display_open(Error *error)
{
    /* A windowed game is no reason to switch off the desktop's compositor. */
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return error_set(error, "cannot open a display: %s", SDL_GetError());
    }
    const char *driver = SDL_GetCurrentVideoDriver();
    const char *wanted = SDL_getenv("SDL_VIDEODRIVER");
    const bool unseen = strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0 ||
                        strcmp(driver, "evdev") == 0;
    if (unseen && (wanted == NULL || wanted[0] == '\0')) {
        SDL_Quit();
        return error_set(error, "there is no display to open a window on");
    }
    return true;
}

void display_close(void)
{
    SDL_Quit();
}

static SDL_Surface *surface_of(const Canvas *canvas)
{
    return SDL_CreateRGBSurfaceWithFormatFrom(canvas->pixels, canvas->width, canvas->height, 32,
                                              canvas->width * (int)sizeof(Colour),
                                              SDL_PIXELFORMAT_ARGB8888);
}

/* The system moves the crosshair, so it never lags behind the hand. Where a system has no coloured
 * cursors or icons, its own will do. */
static void decorate(Window *window)
{
    Canvas crosshair = crosshair_sprite();
    SDL_Surface *surface = surface_of(&crosshair);
    window->cursor = SDL_CreateColorCursor(surface, crosshair.width / 2, crosshair.height / 2);
    SDL_SetCursor(window->cursor);
    SDL_FreeSurface(surface);
    canvas_destroy(&crosshair);

    Canvas icon = icon_sprite();
    surface = surface_of(&icon);
    SDL_SetWindowIcon(window->handle, surface);
    SDL_FreeSurface(surface);
    canvas_destroy(&icon);
}

static bool open_window(Window *window, const VideoSettings *video)
{
    const Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN |
                         (video->fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    window->handle = SDL_CreateWindow("Flowstate", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      video->width, video->height, flags);
    if (window->handle == NULL) {
        return false;
    }
    window->renderer =
        SDL_CreateRenderer(window->handle, -1, video->paced ? SDL_RENDERER_PRESENTVSYNC : 0);
    if (window->renderer == NULL) {
        return false;
    }
    SDL_SetWindowMinimumSize(window->handle, LEAST_WIDTH, LEAST_HEIGHT);
    decorate(window);
    SDL_StopTextInput(); /* or an input method would swallow the letter keys */
    SDL_ShowWindow(window->handle);
    return true;
}

static void drop_canvas(Window *window)
{
    if (window->texture != NULL) {
        SDL_DestroyTexture(window->texture);
        window->texture = NULL;
    }
    canvas_destroy(&window->canvas);
}

static void close_window(Window *window)
{
    drop_canvas(window);
    SDL_FreeCursor(window->cursor);
    if (window->renderer != NULL) {
        SDL_DestroyRenderer(window->renderer);
    }
    if (window->handle != NULL) {
        SDL_DestroyWindow(window->handle);
    }
}

/* One pixel of the canvas for each real pixel, on a HiDPI display too. */
static bool fit_canvas(Window *window)
{
    int width = 0;
    int height = 0;
    if (SDL_GetRendererOutputSize(window->renderer, &width, &height) != 0) {
        return false;
    }
    if (width == window->canvas.width && height == window->canvas.height) {
        return true;
    }
    drop_canvas(window);
    window->fresh = true;
    window->canvas = canvas_create(width, height);
    if (window->canvas.pixels == NULL) {
        SDL_OutOfMemory();
        return false;
    }
    window->texture = SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_RGB888,
                                        SDL_TEXTUREACCESS_STREAMING, width, height);
    return window->texture != NULL;
}

static bool present(Window *window, Screen *screen, float blend)
{
    if (!fit_canvas(window)) {
        return false;
    }
    const Canvas *canvas = &window->canvas;
    const Area area = screen->draw(screen, canvas, window->fresh, blend);
    window->fresh = false;
    const SDL_Rect changed = {area.left, area.top, area.right - area.left, area.bottom - area.top};
    if (SDL_UpdateTexture(window->texture, &changed, canvas_row(canvas, area.top) + area.left,
                          canvas->width * (int)sizeof(Colour)) != 0 ||
        SDL_RenderCopy(window->renderer, window->texture, NULL, NULL) != 0) {
        return false;
    }
    SDL_RenderPresent(window->renderer);
    return true;
}

/* Mouse events come in the window's points, of which a HiDPI display has fewer than pixels. */
static void point_to_pixels(const Window *window, Sint32 *x, Sint32 *y)
{
    int width = 1;
    int height = 1;
    SDL_GetWindowSize(window->handle, &width, &height);
    *x = *x * window->canvas.width / width;
    *y = *y * window->canvas.height / height;
}

static bool has_flag(const Window *window, Uint32 flag)
{
    return (SDL_GetWindowFlags(window->handle) & flag) != 0;
}

static void route(Window *window, Screen *screen, SDL_Event *event)
{
    if (event->type == SDL_QUIT) {
        window->closed = true;
    } else if (event->type == SDL_RENDER_DEVICE_RESET) {
        drop_canvas(window);
    } else if (event->type == SDL_KEYDOWN &&
               action_of(event->key.keysym.scancode) == ACTION_FULL_SCREEN) {
        if (event->key.repeat == 0) {
            const bool full = has_flag(window, SDL_WINDOW_FULLSCREEN);
            SDL_SetWindowFullscreen(window->handle, full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
        }
    } else {
        if (event->type == SDL_MOUSEMOTION) {
            point_to_pixels(window, &event->motion.x, &event->motion.y);
        } else if (event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP) {
            point_to_pixels(window, &event->button.x, &event->button.y);
        }
        screen->handle(screen, event);
    }
}

static double seconds_now(void)
{
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

/* Some drivers promise to wait for the display and then do not. This stops a little short of a
 * whole frame, so as not to make those that do wait miss one. */
static void rest_until_next_frame(const Window *window, double frame_began)
{
    SDL_DisplayMode mode;
    const bool known =
        SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode) == 0 &&
        mode.refresh_rate > 0;
    const double left_s =
        0.9 / (known ? mode.refresh_rate : USUAL_REFRESH_HZ) - (seconds_now() - frame_began);
    if (left_s > 0) {
        SDL_Delay((Uint32)(left_s * 1000));
    }
}

/* A still screen sleeps until something happens. A bare move of the mouse changes nothing there. */
static void take_events(Window *window, Screen *screen)
{
    SDL_Event event;
    bool waiting = screen->state(screen) == SCREEN_STILL;
    while (waiting ? SDL_WaitEvent(&event) : SDL_PollEvent(&event)) {
        waiting = waiting && event.type == SDL_MOUSEMOTION;
        route(window, screen, &event);
    }
}

static bool run_screen(Window *window, Screen *screen, bool paced)
{
    Pacer pacer = {0};
    bool shown = present(window, screen, 1);
    double frame_began = seconds_now();
    while (shown && !window->closed && screen->state(screen) != SCREEN_DONE) {
        const bool was_moving = screen->state(screen) == SCREEN_MOVING;
        take_events(window, screen);
        const double now = seconds_now();
        const double elapsed_s = was_moving ? now - frame_began : 1.0 / TICKS_PER_SECOND;
        frame_began = now;
        for (int due = paced ? pacer_ticks_due(&pacer, elapsed_s) : 1;
             due > 0 && screen->state(screen) == SCREEN_MOVING; due--) {
            screen->advance(screen);
        }
        const bool interpolated = paced && screen->state(screen) == SCREEN_MOVING;
        if (has_flag(window, SDL_WINDOW_MINIMIZED)) {
            SDL_Delay(interpolated ? HIDDEN_FRAME_MS : 0);
            continue;
        }
        shown = present(window, screen, interpolated ? pacer_blend(&pacer) : 1);
        if (interpolated) {
            rest_until_next_frame(window, frame_began);
        }
    }
    return shown;
}

bool window_show(Screen *screen, const VideoSettings *video, Error *error)
{
    Window window = {0};
    const bool shown = (open_window(&window, video) && run_screen(&window, screen, video->paced)) ||
                       error_set(error, "cannot show the window: %s", SDL_GetError());
    close_window(&window);
    return shown;
}
