/* A screen advances, takes input and draws. The window runs any screen, and so does the camera. */
#ifndef FLOWSTATE_UI_SCREEN_H
#define FLOWSTATE_UI_SCREEN_H

#include "common/error.h"
#include "ui/paint/canvas.h"

#include <stdlib.h>

struct Track;
union SDL_Event;

typedef enum ScreenState {
    SCREEN_MOVING,
    SCREEN_STILL,     /* nothing will change until an event comes */
    SCREEN_POINTED,   /* the same, but a bare move of the pointer counts as one */
    SCREEN_LISTENING, /* still, and it wants even the keys that the window would act on */
    SCREEN_DONE,
} ScreenState;

/* Each includes those before it. */
typedef enum Redraw {
    REDRAW_CHANGES, /* the canvas still holds what was last drawn */
    REDRAW_ALL,
    REDRAW_REFIT, /* it is another canvas */
} Redraw;

static inline Redraw redraw_larger(Redraw a, Redraw b)
{
    return a > b ? a : b;
}

/* For how many ticks a closing card stays before its screen is done. */
typedef int64_t Linger;
#define LINGER_UNTIL_DISMISSED INT64_MAX

typedef struct Screen Screen;

struct Screen {
    ScreenState (*state)(const Screen *screen);
    /* A mouse event's position is in the pixels of the canvas last drawn on. */
    void (*handle)(Screen *screen, const union SDL_Event *event);
    /* By one tick; only while it is moving. */
    void (*advance)(Screen *screen);
    /* Draws the moment `blend` of the way from the last tick but one to the last, and returns the
     * area that changed. */
    Area (*draw)(Screen *screen, const Canvas *canvas, Redraw redraw, float blend);
    void (*destroy)(Screen *screen);
    const struct Track *heard; /* whose events make its sound; NULL for none */
};

/* Zeroed room for a struct that begins with a Screen. NULL on failure. */
static inline void *screen_allocate(size_t size, Screen functions, Error *error)
{
    Screen *screen = calloc(1, size);
    if (screen == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    *screen = functions;
    return screen;
}

static inline void screen_destroy(Screen *screen)
{
    if (screen != NULL) {
        screen->destroy(screen);
    }
}

static inline ScreenState state_while_lingering(Linger ticks_left)
{
    if (ticks_left == LINGER_UNTIL_DISMISSED) {
        return SCREEN_STILL;
    }
    return ticks_left > 0 ? SCREEN_MOVING : SCREEN_DONE;
}

#endif
