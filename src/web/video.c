/* Video by way of the browser's own encoder. */
#include "export/video.h"

#include "common/names.h"
#include "export/yuv.h"
#include "store/output_file.h"
#include "web/web.h"

#include <stdlib.h>

struct Video {
    OutputFile file;
    Yuv yuv;
    bool is_ended;
};

static bool check(Error *error)
{
    const EncoderState state = (EncoderState)page_video_state();
    if (state == ENCODER_MISSING) {
        return error_set(error,
                         "this browser cannot make a video of that size; try a recent "
                         "Chrome, Edge or Firefox, on a page from https or from your own disk");
    }
    return state != ENCODER_FAILED || error_set(error, "the browser's video encoder failed");
}

Video *video_open(const char *name, const VideoSettings *settings, Error *error)
{
    if (web_app() == NULL) { /* a batch never lets the encoder have its turn */
        error_set(error, "--video: in a browser, use Export video in Compare or in Recordings");
        return NULL;
    }
    Video *video = calloc(1, sizeof *video);
    if (video != NULL) {
        video->yuv = yuv_create(settings->width, settings->height);
    }
    if (video == NULL || video->yuv.image == NULL || video->yuv.source == NULL) {
        error_set(error, "out of memory");
    } else if (output_open(&video->file, name, error)) {
        page_open_video(settings->width, settings->height, video_fps(name, settings));
        return video;
    }
    video_close(video);
    return NULL;
}

bool video_is_busy(const Video *video)
{
    (void)video;
    return page_video_state() == ENCODER_BUSY;
}

bool video_add(Video *video, const Picture *picture, Error *error)
{
    yuv_update(&video->yuv, picture);
    page_add_picture(video->yuv.image, video->yuv.size);
    return check(error);
}

bool video_has_sound(const Video *video)
{
    (void)video;
    return true;
}

void video_add_sound(Video *video, const Stereo *samples, int count)
{
    (void)video;
    page_add_sound(samples, count);
}

bool video_is_encoding(Video *video)
{
    if (!video->is_ended) {
        page_end_video(video->file.draft);
        video->is_ended = true;
    }
    return page_video_state() < ENCODER_DONE;
}

bool video_finish(Video *video, Error *error)
{
    return check(error) && output_commit(&video->file, error);
}

void video_close(Video *video)
{
    if (video != NULL) {
        page_close_video();
        output_abandon(&video->file);
        yuv_destroy(&video->yuv);
        free(video);
    }
}
