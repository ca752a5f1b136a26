/* Pixels as H.264 takes them. ffmpeg could convert them, but it would convert every pixel of every
 * frame, after a copy nearly three times the size; that doubles the time of an export. */
#ifndef FLOWSTATE_EXPORT_YUV_H
#define FLOWSTATE_EXPORT_YUV_H

#include "common/picture.h"

/* Brings a yuv420p image (BT.709, limited range) up to date with what changed in a picture whose
 * width and height are even. */
void yuv_update(uint8_t *image, const Picture *picture);

#endif
