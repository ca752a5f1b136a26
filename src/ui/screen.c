#include "ui/screen.h"

#include <SDL.h>

bool screen_photograph(Screen *screen, Picture *picture, Error *error)
{
    Canvas canvas = canvas_create(picture->width, picture->height);
    picture->rgb = malloc((size_t)picture->width * (size_t)picture->height * 3);
    bool taken = canvas.pixels != NULL && picture->rgb != NULL;
    if (taken) {
        screen->draw(screen, &canvas, true, 1);
        taken = SDL_ConvertPixels(canvas.width, canvas.height, SDL_PIXELFORMAT_RGB888,
                                  canvas.pixels, canvas.width * (int)sizeof(Colour),
                                  SDL_PIXELFORMAT_RGB24, picture->rgb, picture->width * 3) == 0;
    }
    canvas_destroy(&canvas);
    return taken || error_set(error, "out of memory for a picture of %dx%d", picture->width,
                              picture->height);
}
