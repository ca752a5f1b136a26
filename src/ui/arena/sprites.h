/* The shapes of the things in the game. */
#ifndef FLOWSTATE_UI_ARENA_SPRITES_H
#define FLOWSTATE_UI_ARENA_SPRITES_H

#include "ui/kit/shapes.h"

/* A pose's size is half the side of the square that the rules give the figure. */

/* A dart. `thrust` is its last tick's move, which its exhaust trails. */
void paint_player(const Canvas *canvas, Pose pose, Vector thrust, Colour colour);

/* A round body with one eye and a pair of pincers, all within ENEMY_REACH sizes of its centre. */
#define ENEMY_REACH 1.33F
void paint_enemy(const Canvas *canvas, Pose pose, Colour colour);

/* A streak. The pose's size is half its length. */
void paint_projectile(const Canvas *canvas, Pose pose, float width);

/* For the caller to destroy. */
Canvas crosshair_sprite(void);
Canvas icon_sprite(int side); /* in pixels, and even */

#endif
