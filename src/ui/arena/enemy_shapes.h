/* The looks of the arcade's enemies. Each shape has its own outline as well as its own colour. */
#ifndef FLOWSTATE_UI_ARENA_ENEMY_SHAPES_H
#define FLOWSTATE_UI_ARENA_ENEMY_SHAPES_H

#include "game/campaign.h"
#include "ui/kit/shapes.h"

Colour colour_of_shape(Shape shape);

/* Within ENEMY_REACH sizes of its centre. */
void paint_shaped_enemy(const Canvas *canvas, Shape shape, Pose pose, Colour colour);

#endif
