/* A small picture for each of the home screen's tiles. */
#ifndef FLOWSTATE_UI_HOME_PICTURES_H
#define FLOWSTATE_UI_HOME_PICTURES_H

#include "ui/kit/canvas.h"

typedef enum HomeTile {
    HOME_PLAY,
    HOME_ARCADE,
    HOME_LEARN,
    HOME_COMPARE,
    HOME_RECORDINGS,
    HOME_LEVELS,
    HOME_TILE_COUNT
} HomeTile;

/* It is drawn as large as fits. */
void home_picture_draw(const Canvas *canvas, Box box, HomeTile tile);

#endif
