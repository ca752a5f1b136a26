#include "export/yuv.h"

#include <stddef.h>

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

void yuv_update(uint8_t *image, const Picture *picture)
{
    const ptrdiff_t width = picture->width;
    const ptrdiff_t plane = width * picture->height;
    const ptrdiff_t left = picture->changed.left & ~1;
    const ptrdiff_t count = ((picture->changed.right + 1) & ~1) - left;
    for (ptrdiff_t y = picture->changed.top & ~1; y < picture->changed.bottom; y += 2) {
        const ptrdiff_t at = y * width + left;
        uint8_t *u = image + plane + y / 2 * (width / 2) + left / 2;
        convert_luma(image + at, picture->pixels + at, count);
        convert_luma(image + at + width, picture->pixels + at + width, count);
        convert_chroma(u, u + plane / 4, picture->pixels + at, picture->pixels + at + width,
                       count / 2);
    }
}
