/* A screen advances, takes input and draws. The window runs any screen, and so can a camera. */
#ifndef FLOWSTATE_UI_SCREEN_H
#define FLOWSTATE_UI_SCREEN_H

#include "common/error.h"
#include "common/picture.h"
#include "ui/paint/canvas.h"

union SDL_Event;

typedef enum ScreenState {
    SCREEN_MOVING,
    SCREEN_STILL, /* nothing will change until an event comes */
    SCREEN_DONE,
} ScreenState;

typedef struct Screen Screen;

struct Screen {
    ScreenState (*state)(const Screen *screen);
    /* A mouse event's position is in the pixels of the canvas last drawn on. */
    void (*handle)(Screen *screen, const union SDL_Event *event);
    /* By one tick; only while it is moving. */
    void (*advance)(Screen *screen);
    /* Draws the moment `blend` of the way from the last tick but one to the last, and returns the
     * area that changed. A canvas that is not `fresh` still holds what was last drawn. */
    Area (*draw)(Screen *screen, const Canvas *canvas, bool fresh, float blend);
    void (*destroy)(Screen *screen);
};

/* Fills a picture whose size is set. It needs no display. */
bool screen_photograph(Screen *screen, Picture *picture, Error *error);

#endif
