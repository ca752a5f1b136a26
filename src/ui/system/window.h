/* The system's side of a window: a canvas, and the means of showing it. A failure leaves its cause
 * with SDL_GetError. */
#ifndef FLOWSTATE_UI_SYSTEM_WINDOW_H
#define FLOWSTATE_UI_SYSTEM_WINDOW_H

#include "settings/settings.h"
#include "ui/kit/canvas.h"

#include <SDL.h>

/* Fails if a window would be seen by no one, unless SDL_VIDEODRIVER asks for just that. */
bool display_open(Error *error);
void display_close(void);

/* All zeros can be closed. */
typedef struct Window {
    SDL_Window *handle;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    SDL_Cursor *cursor;
    Canvas canvas;
} Window;

bool window_open(Window *window, const VideoSettings *video);
void window_close(Window *window);

/* Gives the canvas one pixel for each real pixel, on a HiDPI display too. */
bool window_fit(Window *window);
void window_drop_canvas(Window *window);

/* Shows the canvas, of which that area has changed. */
bool window_present(Window *window, Area area);

/* Mouse events come in the window's points, of which a HiDPI display has fewer than pixels. */
Vector window_pixel_at(const Window *window, Sint32 x, Sint32 y);

int window_refresh_hz(const Window *window);

static inline bool window_has_flag(const Window *window, Uint32 flag)
{
    return (SDL_GetWindowFlags(window->handle) & flag) != 0;
}

#endif
