#include "ui/system/window.h"

#include "ui/arena/sprites.h"

#include <string.h>

enum { LEAST_WIDTH = 320, LEAST_HEIGHT = 180, USUAL_REFRESH_HZ = 60 };

bool display_open(Error *error)
{
    /* A windowed game is no reason to switch off the desktop's compositor. */
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1"); /* by name, as it is newer than SDL 2.0.18 */
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_MOUSE_TOUCH_EVENTS, "0");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return error_set(error, "cannot open a display: %s", SDL_GetError());
    }
    const char *driver = SDL_GetCurrentVideoDriver();
    const char *wanted = SDL_getenv("SDL_VIDEODRIVER");
    const bool is_invisible = strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0 ||
                              strcmp(driver, "evdev") == 0;
    if (is_invisible && (wanted == NULL || wanted[0] == '\0')) {
        SDL_Quit();
        return error_set(error, "there is no display to open a window on");
    }
    return true;
}

void display_close(void)
{
    SDL_Quit();
}

static SDL_Surface *picture_of(const Canvas *canvas)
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
    SDL_Surface *picture = picture_of(&crosshair);
    window->cursor = SDL_CreateColorCursor(picture, crosshair.width / 2, crosshair.height / 2);
    SDL_SetCursor(window->cursor);
    SDL_FreeSurface(picture);
    canvas_destroy(&crosshair);

    Canvas icon = icon_sprite(64);
    picture = picture_of(&icon);
    SDL_SetWindowIcon(window->handle, picture);
    SDL_FreeSurface(picture);
    canvas_destroy(&icon);
}

/* The default size does not fit on the screen of an old projector. */
static bool is_too_large(const VideoSettings *video)
{
    SDL_Rect room;
    return SDL_GetDisplayUsableBounds(0, &room) == 0 &&
           (video->width > room.w || video->height > room.h);
}

bool window_open(Window *window, const VideoSettings *video)
{
    const Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN |
                         (video->fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0) |
                         (is_too_large(video) ? SDL_WINDOW_MAXIMIZED : 0);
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

void window_drop_canvas(Window *window)
{
    if (window->texture != NULL) {
        SDL_DestroyTexture(window->texture);
        window->texture = NULL;
    }
    canvas_destroy(&window->canvas);
}

void window_close(Window *window)
{
    window_drop_canvas(window);
    SDL_FreeCursor(window->cursor);
    if (window->renderer != NULL) {
        SDL_DestroyRenderer(window->renderer);
    }
    if (window->handle != NULL) {
        SDL_DestroyWindow(window->handle);
    }
}

bool window_fit(Window *window)
{
    int width = 0;
    int height = 0;
    if (SDL_GetRendererOutputSize(window->renderer, &width, &height) != 0) {
        return false;
    }
    if (width == window->canvas.width && height == window->canvas.height) {
        return true;
    }
    window_drop_canvas(window);
    window->canvas = canvas_create(width, height);
    if (window->canvas.pixels == NULL) {
        SDL_OutOfMemory();
        return false;
    }
    window->texture = SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_RGB888,
                                        SDL_TEXTUREACCESS_STREAMING, width, height);
    return window->texture != NULL;
}

bool window_present(Window *window, Area area)
{
    const Canvas *canvas = &window->canvas;
    const SDL_Rect changed = {area.left, area.top, area.right - area.left, area.bottom - area.top};
    if ((!SDL_RectEmpty(&changed) &&
         SDL_UpdateTexture(window->texture, &changed, canvas_row(canvas, area.top) + area.left,
                           canvas->width * (int)sizeof(Colour)) != 0) ||
        SDL_RenderCopy(window->renderer, window->texture, NULL, NULL) != 0) {
        return false;
    }
    SDL_RenderPresent(window->renderer);
    return true;
}

Vector window_pixel_at(const Window *window, Sint32 x, Sint32 y)
{
    int width = 1;
    int height = 1;
    SDL_GetWindowSize(window->handle, &width, &height);
    const int column = x * window->canvas.width / width;
    const int row = y * window->canvas.height / height;
    return (Vector){(float)column, (float)row};
}

int window_refresh_hz(const Window *window)
{
    SDL_DisplayMode mode;
    const bool known =
        SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode) == 0 &&
        mode.refresh_rate > 0;
    return known ? mode.refresh_rate : USUAL_REFRESH_HZ;
}
