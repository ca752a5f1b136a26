#include "ui/kit/canvas.h"

#include "ui/kit/palette.h"

#include <stdlib.h>

Canvas canvas_create(int width, int height)
{
    return (Canvas){.pixels = calloc((size_t)width * (size_t)height + 1, sizeof(Colour)),
                    .width = width,
                    .height = height,
                    .clip = {0, 0, width, height},
                    .scale = 1};
}

void canvas_destroy(Canvas *canvas)
{
    free(canvas->pixels);
    *canvas = (Canvas){0};
}

Box canvas_fit_page(Canvas *canvas, Vector least, float stretch)
{
    const Area clip = canvas->clip;
    const Vector pixels = {fmaxf(1, (float)(clip.right - clip.left)),
                           fmaxf(1, (float)(clip.bottom - clip.top))};
    const float scale = fminf(pixels.x / least.x, pixels.y / least.y);
    const Box page = {0, 0, fminf(pixels.x / scale, least.x + stretch),
                      fminf(pixels.y / scale, least.y + stretch)};
    canvas->scale = scale;
    canvas->origin = (Vector){(float)clip.left + roundf((pixels.x - page.width * scale) / 2),
                              (float)clip.top + roundf((pixels.y - page.height * scale) / 2)};
    return page;
}

Area canvas_area(const Canvas *canvas, Box box)
{
    const Vector corner = canvas_to_pixels(canvas, (Vector){box.x, box.y});
    const Vector far = canvas_to_pixels(canvas, (Vector){box.x + box.width, box.y + box.height});
    Area area = {nearest_pixel(corner.x), nearest_pixel(corner.y), nearest_pixel(far.x),
                 nearest_pixel(far.y)};
    area.right += area.right == area.left && box.width > 0;
    area.bottom += area.bottom == area.top && box.height > 0;
    return area_overlap(area, canvas->clip);
}

Canvas canvas_within(const Canvas *canvas, Box box, float zoom)
{
    Canvas view = *canvas;
    view.clip = canvas_area(canvas, box);
    view.origin = canvas_to_pixels(canvas, (Vector){box.x, box.y});
    view.scale *= zoom;
    return view;
}

void paint_area(const Canvas *canvas, Area area, Colour colour)
{
    colour = palette_colour(colour);
    const Colour over = colour_covering(colour, 255);
    for (int y = area.top; y < area.bottom; y++) {
        Colour *row = canvas_row(canvas, y);
        if (colour >> 24 == 0xFF) {
            for (int x = area.left; x < area.right; x++) {
                row[x] = colour;
            }
        } else {
            for (int x = area.left; x < area.right; x++) {
                row[x] = colour_over(over, row[x]);
            }
        }
    }
}

void paint_box(const Canvas *canvas, Box box, Colour colour)
{
    paint_area(canvas, canvas_area(canvas, box), colour);
}
