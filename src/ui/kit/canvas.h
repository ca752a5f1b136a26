/* Pixels in memory, and a scale and origin for drawing on them. Everything is drawn at the real
 * resolution, so it is sharp at any size, and the window and a screenshot show the same picture. */
#ifndef FLOWSTATE_UI_KIT_CANVAS_H
#define FLOWSTATE_UI_KIT_CANVAS_H

#include "common/picture.h"
#include "game/vector.h"

#include <stdbool.h>
#include <stddef.h>

/* 0xAARRGGBB. In a canvas the colours are premultiplied by alpha; as arguments they are not. */
typedef uint32_t Colour;

/* In a canvas's units. */
typedef struct Box {
    float x;
    float y;
    float width;
    float height;
} Box;

typedef struct Fonts Fonts;

/* A copy is another view of the same pixels. */
typedef struct Canvas {
    Colour *pixels;
    int width;
    int height;
    Area clip;
    Vector origin; /* the pixel at (0, 0) */
    float scale;   /* pixels a unit */
    Fonts *fonts;  /* lent by whoever draws text; with none, text is left out */
} Canvas;

/* Transparent, at a scale of 1. Its pixels are NULL if memory is short. */
Canvas canvas_create(int width, int height);
void canvas_destroy(Canvas *canvas);

/* A view clipped to the box, with its origin at the box's corner and units `zoom` times as big. */
Canvas canvas_within(const Canvas *canvas, Box box, float zoom);

/* Scales and centres a page of `least` units in the canvas's clip. A clip of another shape lets the
 * page grow by up to `stretch` units one way, and then gets margins. Returns the page. */
Box canvas_fit_page(Canvas *canvas, Vector least, float stretch);

/* The pixels that a box covers, clipped. */
Area canvas_area(const Canvas *canvas, Box box);

/* Its edges snap to whole pixels, and it is never thinner than one. */
void paint_box(const Canvas *canvas, Box box, Colour colour);
void paint_area(const Canvas *canvas, Area area, Colour colour);

static inline int int_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int int_max(int a, int b)
{
    return a > b ? a : b;
}

static inline int nearest_pixel(float value)
{
    return (int)(value + copysignf(0.5F, value));
}

static inline Vector canvas_to_pixels(const Canvas *canvas, Vector point)
{
    return vector_along(canvas->origin, point, canvas->scale);
}

static inline Vector canvas_from_pixels(const Canvas *canvas, Vector pixel)
{
    return vector_scale(vector_subtract(pixel, canvas->origin), 1 / canvas->scale);
}

static inline Colour *canvas_row(const Canvas *canvas, int y)
{
    return canvas->pixels + (ptrdiff_t)y * canvas->width;
}

static inline Area area_overlap(Area a, Area b)
{
    return (Area){int_max(a.left, b.left), int_max(a.top, b.top), int_min(a.right, b.right),
                  int_min(a.bottom, b.bottom)};
}

static inline bool area_is_empty(Area area)
{
    return area.left >= area.right || area.top >= area.bottom;
}

static inline Box box_inset(Box box, float by)
{
    return (Box){box.x + by, box.y + by, box.width - 2 * by, box.height - 2 * by};
}

static inline Vector box_centre(Box box)
{
    return (Vector){box.x + box.width / 2, box.y + box.height / 2};
}

static inline bool box_holds(Box box, Vector point)
{
    return point.x >= box.x && point.x < box.x + box.width && point.y >= box.y &&
           point.y < box.y + box.height;
}

static inline Colour colour_faded(Colour colour, float opacity)
{
    return (colour & 0xFFFFFF) | (Colour)((float)(colour >> 24) * clamp(opacity, 0, 1)) << 24;
}

/* All four channels times weight / 256, two at a time. */
static inline Colour colour_weighted(Colour colour, uint32_t weight)
{
    return ((colour & 0xFF00FF) * weight >> 8 & 0xFF00FF) |
           ((colour >> 8 & 0xFF00FF) * weight & 0xFF00FF00);
}

/* Lays a premultiplied colour over a pixel. */
static inline Colour colour_over(Colour over, Colour under)
{
    return over + colour_weighted(under, 256 - (over >> 24));
}

/* The premultiplied form of a colour that covers `coverage` / 255 of a pixel. */
static inline Colour colour_covering(Colour colour, uint32_t coverage)
{
    const uint32_t alpha = ((colour >> 24) * coverage + 255) >> 8;
    return colour_weighted(colour | 0xFF000000, alpha + 1);
}

#endif
