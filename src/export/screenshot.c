#include "export/screenshot.h"

#include "export/output_file.h"

#include <png.h>

bool screenshot_write(const char *name, const Picture *picture, Error *error)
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
    if (png_image_write_to_stdio(&image, file.stream, 0, picture->rgb, 0, NULL)) {
        return output_commit(&file, error);
    }
    if (output_check(&file, error)) {
        error_set(error, "cannot write '%s': %s", name, image.message);
    }
    output_abandon(&file);
    return false;
}
