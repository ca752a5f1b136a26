/* Pictures and sound into an MP4 or GIF, by way of ffmpeg or the browser. The file appears only
 * when whole. */
#ifndef FLOWSTATE_EXPORT_VIDEO_H
#define FLOWSTATE_EXPORT_VIDEO_H

#include "common/picture.h"
#include "common/stereo.h"
#include "settings/settings.h"

typedef struct Video Video;

/* Whether the name, the size and the frame rate can make a video together. */
bool video_check(const char *name, const VideoSettings *settings, Error *error);

double video_fps(const char *name, const VideoSettings *settings);

/* For what video_check has passed. Ignore SIGPIPE first, in case ffmpeg dies. NULL on failure. */
Video *video_open(const char *name, const VideoSettings *settings, Error *error);

/* While this is true, the next picture should wait. */
bool video_is_busy(const Video *video);

/* Each picture's changed area is against the one before. */
bool video_add(Video *video, const Picture *picture, Error *error);

bool video_has_sound(const Video *video);

/* For one that has. Keep it abreast of the pictures; the next of them reports any failure. */
void video_add_sound(Video *video, const Stereo *samples, int count);

/* Tells the encoder that there are no more pictures. While this is true, finishing would wait. */
bool video_is_encoding(Video *video);

bool video_finish(Video *video, Error *error);

/* Frees it. Unless it was finished, nothing is left on the disk. */
void video_close(Video *video);

#endif
