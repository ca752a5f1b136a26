/* Pixels as H.264 takes them. ffmpeg could convert them, but it would convert every pixel of every
 * frame, after a copy nearly three times the size; that doubles the time of an export. */
#ifndef FLOWSTATE_EXPORT_YUV_H
#define FLOWSTATE_EXPORT_YUV_H

#include "common/picture.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct Yuv {
    uint8_t *image; /* yuv420p, BT.709, limited range */
    size_t size;
    uint32_t *source; /* the pixels that it was made from */
    bool is_filled;
} Yuv;

/* For an even width and height. A pointer in it is NULL if memory is short. */
Yuv yuv_create(int width, int height);
void yuv_destroy(Yuv *yuv);

/* Brings the image up to date with the next picture of a series. */
void yuv_update(Yuv *yuv, const Picture *picture);

#endif
