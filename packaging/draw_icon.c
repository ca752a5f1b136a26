/* draw_icon SIDE FILE writes the window's icon as a PNG, for the build to install. */
#include "ui/arena/sprites.h"

#include <png.h>
#include <stdlib.h>

/* A canvas is premultiplied by alpha, and a PNG is not. */
static png_byte plain_channel(Colour colour, int shift)
{
    const Colour alpha = colour >> 24;
    const Colour value = alpha == 0 ? 0 : (colour >> shift & 0xFF) * 255 / alpha;
    return (png_byte)(value < 255 ? value : 255);
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("usage: draw_icon SIDE FILE\n", stderr);
        return EXIT_FAILURE;
    }
    Canvas icon = icon_sprite((int)strtol(argv[1], NULL, 10));
    png_byte *bytes = (png_byte *)icon.pixels;
    for (int i = 0; bytes != NULL && i < icon.width * icon.height; i++) {
        const Colour colour = icon.pixels[i];
        png_byte *rgba = (png_byte *)&icon.pixels[i];
        rgba[0] = plain_channel(colour, 16);
        rgba[1] = plain_channel(colour, 8);
        rgba[2] = plain_channel(colour, 0);
        rgba[3] = (png_byte)(colour >> 24);
    }
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)icon.width,
                       .height = (png_uint_32)icon.height,
                       .format = PNG_FORMAT_RGBA};
    const bool written = png_image_write_to_file(&image, argv[2], 0, bytes, 0, NULL) != 0;
    if (!written) {
        fprintf(stderr, "draw_icon: cannot write '%s': %s\n", argv[2], image.message);
    }
    canvas_destroy(&icon);
    return written ? EXIT_SUCCESS : EXIT_FAILURE;
}
