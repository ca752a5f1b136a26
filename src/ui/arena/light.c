#include "ui/arena/light.h"

#include "ui/kit/palette.h"

#include <string.h>

enum { MOST_TINT = 96 }; /* in 256ths */

bool lighting_create(Lighting *lighting, const Canvas *arena)
{
    int pitch = 2;
    while ((float)pitch < 4.4F * arena->scale) {
        pitch *= 2;
    }
    const int columns = (arena->clip.right - arena->clip.left) / pitch + 2;
    const int rows = (arena->clip.bottom - arena->clip.top) / pitch + 2;
    *lighting = (Lighting){pitch, canvas_create(columns, rows), canvas_create(columns, rows),
                           canvas_create(columns * pitch, pitch + 1)};
    lighting->backdrop.scale = lighting->lights.scale = arena->scale / (float)pitch;
    if (lighting->backdrop.pixels == NULL || lighting->lights.pixels == NULL ||
        lighting->rows.pixels == NULL) {
        lighting_destroy(lighting);
    }
    return lighting->pitch > 0;
}

void lighting_destroy(Lighting *lighting)
{
    canvas_destroy(&lighting->backdrop);
    canvas_destroy(&lighting->lights);
    canvas_destroy(&lighting->rows);
    lighting->pitch = 0;
}

/* A pale colour would make a grey smear on a dark floor, so light keeps only its hue. */
static Colour deepened(Colour colour)
{
    Colour deep = colour & 0xFF000000;
    for (int shift = 0; shift < 24; shift += 8) {
        const uint32_t channel = colour >> shift & 0xFF;
        deep |= channel * channel * channel / (255 * 255) << shift;
    }
    return deep;
}

void paint_light(const Canvas *lights, Vector centre, float radius, Colour colour)
{
    colour = palette_colour(colour);
    paint_glow(lights, centre, radius,
               palette_theme() == THEME_DARK ? deepened(colour) : colour_faded(colour, 0.5F));
}

void paint_glow(const Canvas *grid, Vector centre, float radius, Colour colour)
{
    const Colour light = colour_covering(colour, 255);
    centre = canvas_to_pixels(grid, centre);
    radius *= grid->scale;
    const float per_square = 1 / (radius * radius + 1e-6F);
    const int bottom = int_min((int)(centre.y + radius) + 1, grid->height);
    for (int y = int_max((int)(centre.y - radius), 0); y < bottom; y++) {
        const float down = ((float)y - centre.y) * ((float)y - centre.y);
        const float half = sqrtf(clamp(radius * radius - down, 0, INFINITY));
        const int right = int_min((int)(centre.x + half) + 1, grid->width);
        Colour *row = canvas_row(grid, y);
        for (int x = int_max((int)(centre.x - half) + 1, 0); x < right; x++) {
            const float near =
                1 - (((float)x - centre.x) * ((float)x - centre.x) + down) * per_square;
            const float within = (near + fabsf(near)) / 2;
            row[x] =
                colour_over(colour_weighted(light, (uint32_t)(int)(256 * within * within)), row[x]);
        }
    }
}

static Colour mean_of(Colour a, Colour b)
{
    return (a & b) + ((a ^ b) >> 1 & 0x7F7F7F7F);
}

static void fill_between(Colour *restrict middle, const Colour *restrict above,
                         const Colour *restrict below, int count)
{
    for (int x = 0; x < count; x++) {
        middle[x] = mean_of(above[x], below[x]);
    }
}

/* Both ways, the pixels between two points are found by halving the gap again and again. */
static void spread_row(const Lighting *lighting, int row, Colour *pixels)
{
    const Colour *backdrop = canvas_row(&lighting->backdrop, row);
    const Colour *lights = canvas_row(&lighting->lights, row);
    const int last = (lighting->lights.width - 1) * lighting->pitch;
    for (int column = 0, x = 0; x <= last; column++, x += lighting->pitch) {
        pixels[x] =
            colour_over(colour_weighted(lights[column], MOST_TINT), backdrop[column]) | 0xFF000000;
    }
    for (int gap = lighting->pitch / 2; gap > 0; gap /= 2) {
        for (int x = gap; x < last; x += 2 * gap) {
            pixels[x] = mean_of(pixels[x - gap], pixels[x + gap]);
        }
    }
}

void lighting_lay(Lighting *lighting, const Canvas *arena)
{
    const Area clip = arena->clip;
    const Canvas *rows = &lighting->rows;
    const int pitch = lighting->pitch;
    const int width = clip.right - clip.left;
    const size_t size = (size_t)width * sizeof(Colour);
    spread_row(lighting, 0, canvas_row(rows, pitch));
    for (int top = clip.top, row = 1; top < clip.bottom; top += pitch, row++) {
        memcpy(canvas_row(rows, 0), canvas_row(rows, pitch), size);
        spread_row(lighting, row, canvas_row(rows, pitch));
        for (int gap = pitch / 2; gap > 0; gap /= 2) {
            for (int y = gap; y < pitch; y += 2 * gap) {
                fill_between(canvas_row(rows, y), canvas_row(rows, y - gap),
                             canvas_row(rows, y + gap), width);
            }
        }
        for (int y = 0; y < pitch && top + y < clip.bottom; y++) {
            memcpy(canvas_row(arena, top + y) + clip.left, canvas_row(rows, y), size);
        }
    }
    memset(lighting->lights.pixels, 0,
           (size_t)lighting->lights.width * (size_t)lighting->lights.height * sizeof(Colour));
}
