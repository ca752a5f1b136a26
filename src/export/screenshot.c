#include "export/screenshot.h"

#include "store/output_file.h"

#include <png.h>
#include <stdlib.h>

static bool write_rgb(const char *name, const Picture *picture, const uint8_t *rgb, Error *error)
{
    OutputFile file;
    if (!output_open(&file, name, error)) {
        return false;
    }
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)picture->width,
                       .height = (png_uint_32)picture->height,
                       .format = PNG_FORMAT_RGB,
                       .flags = PNG_IMAGE_FLAG_FAST};
    if (png_image_write_to_stdio(&image, file.stream, 0, rgb, 0, NULL)) {
        return output_commit(&file, error);
    }
    if (output_check(&file, error)) {
        error_set(error, "cannot write '%s': %s", name, image.message);
    }
    output_abandon(&file);
    return false;
}

bool screenshot_write(const char *name, const Picture *picture, Error *error)
{
    const size_t count = (size_t)picture->width * (size_t)picture->height;
    uint8_t *rgb = malloc(count * 3);
    if (rgb == NULL) {
        return error_set(error, "out of memory for '%s'", name);
    }
    for (size_t i = 0; i < count; i++) {
        rgb[3 * i] = (uint8_t)(picture->pixels[i] >> 16);
        rgb[3 * i + 1] = (uint8_t)(picture->pixels[i] >> 8);
        rgb[3 * i + 2] = (uint8_t)picture->pixels[i];
    }
    const bool written = write_rgb(name, picture, rgb, error);
    free(rgb);
    return written;
}
