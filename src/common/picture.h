/* Pixels on their way from whoever drew them to whoever stores them. */
#ifndef FLOWSTATE_COMMON_PICTURE_H
#define FLOWSTATE_COMMON_PICTURE_H

#include <stdint.h>

typedef struct Picture {
    uint8_t *rgb; /* three bytes a pixel, top row first, rows unpadded; its holder frees it */
    int width;
    int height;
} Picture;

#endif
