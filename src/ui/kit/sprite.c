#include "ui/kit/sprite.h"

Canvas sprite_create(float radius, float scale)
{
    const int half = (int)ceilf(radius * scale);
    Canvas sprite = canvas_create(2 * half, 2 * half);
    sprite.origin = (Vector){(float)half, (float)half};
    sprite.scale = scale;
    return sprite;
}

static void lay_row(Colour *restrict under, const Colour *restrict over, int count)
{
    for (int x = 0; x < count; x++) {
        under[x] = colour_over(over[x], under[x]);
    }
}

void paint_sprite(const Canvas *canvas, const Canvas *sprite, Vector centre)
{
    const Vector corner = vector_subtract(canvas_to_pixels(canvas, centre), sprite->origin);
    const int left = nearest_pixel(corner.x);
    const int top = nearest_pixel(corner.y);
    const Area area =
        area_overlap((Area){left, top, left + sprite->width, top + sprite->height}, canvas->clip);
    for (int y = area.top; y < area.bottom && area.left < area.right; y++) {
        lay_row(canvas_row(canvas, y) + area.left, canvas_row(sprite, y - top) + area.left - left,
                area.right - area.left);
    }
}
