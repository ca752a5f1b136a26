/* Draws a screen into memory, with no display. */
#ifndef FLOWSTATE_UI_CAMERA_H
#define FLOWSTATE_UI_CAMERA_H

#include "ui/screen.h"

typedef struct Camera {
    Screen *screen;
    Canvas canvas;
    bool has_shot;
} Camera;

/* Whatever the result, end with camera_close. Meanwhile nothing else may draw the screen. */
bool camera_open(Camera *camera, Screen *screen, int width, int height, Error *error);
void camera_close(Camera *camera);

/* Valid until the next. */
Picture camera_shoot(Camera *camera, float blend);

#endif
