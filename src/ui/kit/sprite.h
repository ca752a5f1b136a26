/* A small picture, drawn once at its final size and then stamped thousands of times a frame. */
#ifndef FLOWSTATE_UI_KIT_SPRITE_H
#define FLOWSTATE_UI_KIT_SPRITE_H

#include "ui/kit/canvas.h"

/* A transparent square with its origin in the middle and room for `radius` units all round. */
Canvas sprite_create(float radius, float scale);

/* Puts the sprite's origin on the pixel nearest to a point. */
void paint_sprite(const Canvas *canvas, const Canvas *sprite, Vector centre);

#endif
