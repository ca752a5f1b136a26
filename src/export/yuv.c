#include "export/yuv.h"

#include <stdlib.h>
#include <string.h>

enum { STRIP_WIDTH = 128 };

static uint8_t luma(uint32_t pixel)
{
    const uint32_t sum =
        47 * (pixel >> 16 & 0xFF) + 157 * (pixel >> 8 & 0xFF) + 16 * (pixel & 0xFF);
    return (uint8_t)((sum + 16 * 256 + 128) >> 8);
}

static void convert_luma(uint8_t *restrict out, const uint32_t *restrict pixels, ptrdiff_t count)
{
    for (ptrdiff_t x = 0; x < count; x++) {
        out[x] = luma(pixels[x]);
    }
}

/* Each sample is of a square of four pixels, whose red and blue are summed side by side. */
static void convert_chroma(uint8_t *restrict u, uint8_t *restrict v, const uint32_t *restrict upper,
                           const uint32_t *restrict lower, ptrdiff_t count)
{
    for (ptrdiff_t x = 0; x < count; x++) {
        const uint32_t square[] = {upper[2 * x], upper[2 * x + 1], lower[2 * x], lower[2 * x + 1]};
        uint32_t red_blue = 0;
        uint32_t green = 0;
        for (int i = 0; i < 4; i++) {
            red_blue += square[i] & 0xFF00FF;
            green += square[i] >> 8 & 0xFF;
        }
        const uint32_t red = red_blue >> 16;
        const uint32_t blue = red_blue & 0xFFFF;
        u[x] = (uint8_t)((128 * 1024 + 512 + 112 * blue - 26 * red - 86 * green) >> 10);
        v[x] = (uint8_t)((128 * 1024 + 512 + 112 * red - 102 * green - 10 * blue) >> 10);
    }
}

Yuv yuv_create(int width, int height)
{
    const size_t pixels = (size_t)width * (size_t)height;
    return (Yuv){.image = malloc(pixels * 3 / 2),
                 .size = pixels * 3 / 2,
                 .source = malloc(pixels * sizeof(uint32_t))};
}

void yuv_destroy(Yuv *yuv)
{
    free(yuv->image);
    free(yuv->source);
}

/* A strip two pixels high. Comparing it is several times faster than converting it, and even in an
 * area that was drawn afresh most strips are as they were. */
static void update_strip(Yuv *yuv, const Picture *picture, ptrdiff_t x, ptrdiff_t y,
                         ptrdiff_t count)
{
    const ptrdiff_t width = picture->width;
    const ptrdiff_t plane = width * picture->height;
    const ptrdiff_t at = y * width + x;
    const uint32_t *upper = picture->pixels + at;
    const size_t size = (size_t)count * sizeof *upper;
    if (yuv->is_filled && memcmp(yuv->source + at, upper, size) == 0 &&
        memcmp(yuv->source + at + width, upper + width, size) == 0) {
        return;
    }
    memcpy(yuv->source + at, upper, size);
    memcpy(yuv->source + at + width, upper + width, size);
    uint8_t *u = yuv->image + plane + y / 2 * (width / 2) + x / 2;
    convert_luma(yuv->image + at, upper, count);
    convert_luma(yuv->image + at + width, upper + width, count);
    convert_chroma(u, u + plane / 4, upper, upper + width, count / 2);
}

void yuv_update(Yuv *yuv, const Picture *picture)
{
    const Area area =
        yuv->is_filled ? picture->changed : (Area){0, 0, picture->width, picture->height};
    const ptrdiff_t right = (area.right + 1) & ~1;
    for (ptrdiff_t y = area.top & ~1; y < area.bottom; y += 2) {
        for (ptrdiff_t x = area.left & ~1; x < right; x += STRIP_WIDTH) {
            update_strip(yuv, picture, x, y, right - x < STRIP_WIDTH ? right - x : STRIP_WIDTH);
        }
    }
    yuv->is_filled = true;
}
