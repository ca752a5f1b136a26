/* Draws a frame's arena. */
#ifndef FLOWSTATE_UI_ARENA_ARENA_H
#define FLOWSTATE_UI_ARENA_ARENA_H

#include "run/history.h"
#include "ui/paint/canvas.h"

enum { BEARING_STEPS = 4, BEARING_GRID = 2 * BEARING_STEPS + 1 };

/* What has been drawn once to be copied often. All zeros is empty. */
typedef struct ArenaArt {
    Canvas floor;
    Canvas enemies[MAX_KINDS][BEARING_GRID][BEARING_GRID]; /* by the direction that they face */
} ArenaArt;

/* How the viewer likes it. */
typedef struct Comfort {
    bool reduced_motion;
    float text_scale;
} Comfort;

static inline Comfort comfort_of(const VideoSettings *video)
{
    return (Comfort){video->reduced_motion, (float)video->text_size / 100};
}

/* Call when the canvas or the rules change, and at the end. */
void arena_art_clear(ArenaArt *art);

/* A view whose units are the game's, fitted into a box. */
Canvas arena_canvas(const Canvas *canvas, Box box, const Rules *rules);

void arena_draw(const Canvas *arena, ArenaArt *art, const Frame *frame, const History *history,
                Comfort comfort, float blend);

#endif
