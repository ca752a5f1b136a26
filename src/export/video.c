/* What does not depend on the encoder. */
#include "export/video.h"

#include "common/names.h"

#include <math.h>

#define MP4_FPS 60.0
#define GIF_FPS 25.0
#define MOST_GIF_FPS 50.0 /* browsers slow down any GIF that asks for more */

double video_fps(const char *name, const VideoSettings *settings)
{
    if (isnan(settings->fps)) {
        return name_ends_with(name, ".gif") ? GIF_FPS : MP4_FPS;
    }
    return settings->fps;
}

bool video_check(const char *name, const VideoSettings *settings, Error *error)
{
    if (name_ends_with(name, ".gif")) {
        return video_fps(name, settings) <= MOST_GIF_FPS ||
               error_set(error, "--fps: a GIF can have at most %g frames a second", MOST_GIF_FPS);
    }
    if (!name_ends_with(name, ".mp4")) {
        return error_set(error, "--video: '%s' must end in .mp4 or .gif", name);
    }
    return (settings->width % 2 == 0 && settings->height % 2 == 0) ||
           error_set(error, "--size: an MP4 cannot have an odd width or height; %dx%d would do",
                     settings->width & ~1, settings->height & ~1);
}
