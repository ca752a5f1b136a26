/* Draws a frame's arena. */
#ifndef FLOWSTATE_UI_ARENA_ARENA_H
#define FLOWSTATE_UI_ARENA_ARENA_H

#include "run/history.h"
#include "ui/arena/floor.h"

enum { BEARING_STEPS = 4, BEARING_GRID = 2 * BEARING_STEPS + 1 };

/* What has been drawn once to be copied often. All zeros is empty. */
typedef struct ArenaArt {
    Canvas floor;
    Floor arcade_floor;
    Canvas enemy_shot;
    Canvas enemies[MAX_KINDS][BEARING_GRID][BEARING_GRID]; /* by the direction that they face */
} ArenaArt;

/* How the viewer likes it. */
typedef struct ArenaStyle {
    bool reduced_motion;
    float text_scale;
    bool hides_captions; /* the small words that drift up from events */
    bool hides_level;    /* and so points, harm and exact health, which are figures that tell it */
} ArenaStyle;

static inline ArenaStyle arena_style_of(const VideoSettings *video)
{
    return (ArenaStyle){video->reduced_motion, (float)video->text_size / 100, false, false};
}

/* On a projector, words are large or absent. */
static inline ArenaStyle arena_style_on_slide(ArenaStyle style)
{
    return (ArenaStyle){style.reduced_motion, 1.5F, true, style.hides_level};
}

/* Sped up, shakes and the glow of a hit would come fast enough to flicker. */
static inline ArenaStyle arena_style_at_speed(ArenaStyle style, double speed)
{
    style.reduced_motion |= speed > 1;
    return style;
}

/* Call when the canvas or the rules change, and at the end. */
void arena_art_clear(ArenaArt *art);

/* A view whose units are the game's, fitted into a box. */
Canvas arena_canvas(const Canvas *canvas, Box box, const Rules *rules);

/* The keys and the button that are down, in the bottom left corner of the canvas's clip. */
void key_display_draw(const Canvas *canvas, float margin, const Frame *frame,
                      const History *history);

void arena_draw(const Canvas *arena, ArenaArt *art, const Frame *frame, const History *history,
                ArenaStyle style, float blend);

/* On a canvas that is clipped to the arena, in the page's units. */
void printed_lines_draw(const Canvas *canvas, const Frame *frame, const History *history);

#endif
