/* Raw pictures and sound in one stream, for ffmpeg to read. Given a pipe for each, it could wait on
 * one while we wait on the other. AVI is the simplest wrapping that needs no seeking. A failure to
 * write shows in ferror. */
#ifndef FLOWSTATE_EXPORT_AVI_H
#define FLOWSTATE_EXPORT_AVI_H

#include "common/stereo.h"

#include <stdio.h>

void avi_begin(FILE *stream, int width, int height, double fps);

/* Says that a picture follows, which the caller then writes, in yuv420p. */
void avi_announce_picture(FILE *stream, size_t size);

void avi_write_sound(FILE *stream, const Stereo *samples, int count);

#endif
