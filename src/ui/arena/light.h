/* The glow on the arcade's floor. Lights are gathered on a coarse grid, over a backdrop on the same
 * grid, and that is then spread smoothly over the pixels. So a crowd glows for the cost of one
 * pass. */
#ifndef FLOWSTATE_UI_ARENA_LIGHT_H
#define FLOWSTATE_UI_ARENA_LIGHT_H

#include "ui/kit/canvas.h"

/* All zeros is empty. Each of its canvases has a pixel for each point of the grid. */
typedef struct Lighting {
    int pitch;       /* pixels from one point to the next; a power of 2 */
    Canvas backdrop; /* in the arena's units, and for the caller to paint */
    Canvas lights;
    Canvas rows; /* of pixels, from one row of the grid to the next */
} Lighting;

/* For the canvas's clip. False if memory is short. */
bool lighting_create(Lighting *lighting, const Canvas *arena);
void lighting_destroy(Lighting *lighting);

/* A soft round spot with the colour's own opacity at its centre. */
void paint_glow(const Canvas *grid, Vector centre, float radius, Colour colour);
/* The same, in a colour of the theme. */
void paint_light(const Canvas *lights, Vector centre, float radius, Colour colour);

/* Covers the arena, and puts the lights out. However many there are, they tint the backdrop by
 * three eighths at most, so whatever is drawn on it still stands out. */
void lighting_lay(Lighting *lighting, const Canvas *arena);

#endif
