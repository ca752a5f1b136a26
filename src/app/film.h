/* Plays a headless app's screen for so many ticks, and makes a video of it if one is wanted. */
#ifndef FLOWSTATE_APP_FILM_H
#define FLOWSTATE_APP_FILM_H

#include "app/app.h"
#include "app/soundtrack.h"

/* All zeros can be closed. */
typedef struct Film {
    App *app;
    Video *video; /* NULL if there is none */
    Canvas canvas;
    Soundtrack soundtrack;
    double fps;
    int64_t ticks;
    int64_t ticks_played;
    int64_t frame_count;
    int64_t frames_shot;
} Film;

/* The path may be NULL, and must outlive the film. Fails at once if the video cannot be written. */
bool film_open(Film *film, App *app, const char *path, int64_t ticks, Error *error);

/* Plays a tick or shoots a frame. False on failure. A screen that is done ends the film early. */
bool film_step(Film *film, Error *error);

static inline bool film_is_shot(const Film *film)
{
    return film->frames_shot == film->frame_count && film->ticks_played == film->ticks;
}

/* Unless its video was finished, nothing is left on the disk. */
void film_close(Film *film);

#endif
