/* Pixels on their way from whoever drew them to whoever stores them. It is a view, not a copy. */
#ifndef FLOWSTATE_COMMON_PICTURE_H
#define FLOWSTATE_COMMON_PICTURE_H

#include <stdint.h>

/* In pixels. Right and bottom are one past the last. */
typedef struct Area {
    int left;
    int top;
    int right;
    int bottom;
} Area;

typedef struct Picture {
    const uint32_t *pixels; /* 0x..RRGGBB, top row first, rows unpadded */
    int width;
    int height;
    Area changed; /* since the picture before, in a series */
} Picture;

#endif
