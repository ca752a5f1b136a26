/* The looks of the arcade's enemies. Each shape has its own outline as well as its own colour. */
#ifndef FLOWSTATE_UI_ARENA_FOES_H
#define FLOWSTATE_UI_ARENA_FOES_H

#include "game/campaign.h"
#include "ui/paint/shapes.h"

Colour colour_of_shape(Shape shape);

/* Within ENEMY_REACH sizes of its centre. */
void paint_foe(const Canvas *canvas, Shape shape, Pose pose, Colour colour);

#endif
