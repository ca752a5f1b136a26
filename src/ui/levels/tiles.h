/* The tiles and the players. Each has a shape of its own, so that none rests on its hue. */
#ifndef FLOWSTATE_UI_LEVELS_TILES_H
#define FLOWSTATE_UI_LEVELS_TILES_H

#include "forage/level.h"
#include "ui/kit/theme.h"

/* Player 1 is 0. */
static inline Colour colour_of_player(int player)
{
    return player == 0 ? COLOUR_PLAYER : COLOUR_ENEMY;
}

/* A start is drawn as an empty outline of its player. */
void paint_tile(const Canvas *canvas, Box square, Tile tile);
void paint_scrub(const Canvas *canvas, Box square);

/* It has its number if there is room. */
void paint_forager(const Canvas *canvas, Vector centre, float radius, int player);

#endif
