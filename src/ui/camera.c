#include "ui/camera.h"

#include "ui/paint/text.h"

bool camera_open(Camera *camera, Screen *screen, int width, int height, Error *error)
{
    *camera = (Camera){.screen = screen, .canvas = canvas_create(width, height)};
    if (camera->canvas.pixels == NULL) {
        return error_set(error, "out of memory for a picture of %dx%d", width, height);
    }
    camera->canvas.fonts = fonts_create(error);
    return camera->canvas.fonts != NULL;
}

void camera_close(Camera *camera)
{
    fonts_destroy(camera->canvas.fonts);
    canvas_destroy(&camera->canvas);
}

Picture camera_shoot(Camera *camera, float blend)
{
    const Canvas *canvas = &camera->canvas;
    const Area changed = camera->screen->draw(
        camera->screen, canvas, camera->has_shot ? REDRAW_CHANGES : REDRAW_REFIT, blend);
    camera->has_shot = true;
    return (Picture){canvas->pixels, canvas->width, canvas->height, changed};
}
