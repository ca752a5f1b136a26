/* Video by way of ffmpeg, on a desktop. */
#include "export/video.h"

#include "common/names.h"
#include "export/avi.h"
#include "export/ffmpeg.h"
#include "export/yuv.h"
#include "platform/files.h"
#include "store/output_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { QUEUED_PIXELS = 32 * 1280 * 720 };

struct Video {
    OutputFile file;
    bool is_gif;
    Ffmpeg ffmpeg;
    FILE *feed;
    bool is_all_fed;
    Yuv yuv; /* for an MP4 */
    /* A GIF's colours are chosen from all of its frames, which meanwhile wait in a lossless form.
     */
    TemporaryFile frames;
    TemporaryFile palette;
};

static bool blame_file(const Video *video, Error *error)
{
    return error_locate(error, "cannot write '%s'", video->file.name);
}

static bool start_encoder(Video *video, const VideoSettings *settings, int input, Error *error)
{
    /* The frames are labelled in a filter: as options, ffmpeg 7.1 and later would convert them. */
    static const char mp4[] =
        "-vf setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709:range=tv "
        "-c:v libx264 -preset veryfast -crf 20 -c:a aac -aac_coder fast -b:a 160k "
        "-movflags +faststart -f mp4 FILE";
    static const char gif[] = "-map 0 -c:v qtrle -pix_fmt rgb24 -g 100000 -f mov FILE "
                              "-map 0 -vf palettegen=stats_mode=full -c:v png -f image2pipe FILE";
    /* With a queue, ffmpeg takes frames in while it encodes, so that neither of us waits for the
     * other. In an MP4's, a piece of sound goes with each. */
    const int queue = 1 + QUEUED_PIXELS / (settings->width * settings->height);
    const double fps = video_fps(video->file.name, settings);
    char options[512];
    if (!video->is_gif) {
        snprintf(options, sizeof options, "-thread_queue_size %d -f avi -i pipe:0 %s", 2 * queue,
                 mp4);
        avi_begin(video->feed, settings->width, settings->height, fps);
        return ffmpeg_start(&video->ffmpeg, options, (const char *[]){video->file.draft}, input,
                            error);
    }
    snprintf(options, sizeof options,
             "-thread_queue_size %d -f rawvideo -pixel_format rgb32 -video_size %dx%d -framerate "
             "%.10g -i pipe:0 %s",
             queue, settings->width, settings->height, fps, gif);
    return temporary_open(&video->frames, error) && temporary_open(&video->palette, error) &&
           ffmpeg_start(&video->ffmpeg, options,
                        (const char *[]){video->frames.path, video->palette.path}, input, error);
}

static bool start(Video *video, const VideoSettings *settings, Error *error)
{
    video->yuv = video->is_gif ? (Yuv){0} : yuv_create(settings->width, settings->height);
    if (video->file.draft[0] == '\0') {
        return error_set(error, "a video must be an ordinary file");
    }
    int input = -1;
    const bool has_memory =
        video->is_gif || (video->yuv.image != NULL && video->yuv.source != NULL);
    video->feed = has_memory ? process_open_feed(&input) : NULL;
    if (video->feed == NULL) {
        return error_set(error, "%s", strerror(errno));
    }
    const bool started = start_encoder(video, settings, input, error);
    file_release(input);
    return started;
}

Video *video_open(const char *name, const VideoSettings *settings, Error *error)
{
    Video *video = calloc(1, sizeof *video);
    if (video == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    video->is_gif = name_ends_with(name, ".gif");
    if (output_open(&video->file, name, error) &&
        (start(video, settings, error) || blame_file(video, error))) {
        return video;
    }
    video_close(video);
    return NULL;
}

bool video_is_encoding(Video *video)
{
    if (video->feed != NULL) {
        video->is_all_fed = !ferror(video->feed) && fflush(video->feed) == 0;
        fclose(video->feed);
        video->feed = NULL;
    }
    return process_is_running(&video->ffmpeg.process);
}

/* Tells ffmpeg that there are no more frames, and waits for it. */
static bool end_feed(Video *video, Error *error)
{
    video_is_encoding(video);
    return ffmpeg_wait(&video->ffmpeg, error) &&
           (video->is_all_fed || error_set(error, "ffmpeg stopped before the last frame"));
}

/* Adding a picture waits for ffmpeg instead. */
bool video_is_busy(const Video *video)
{
    (void)video;
    return false;
}

bool video_add(Video *video, const Picture *picture, Error *error)
{
    const void *frame = picture->pixels;
    size_t size = (size_t)picture->width * (size_t)picture->height * sizeof(uint32_t);
    if (!video->is_gif) {
        yuv_update(&video->yuv, picture);
        frame = video->yuv.image;
        size = video->yuv.size;
        avi_announce_picture(video->feed, size);
    }
    if (fwrite(frame, size, 1, video->feed) == 1) {
        return true;
    }
    if (errno != EINTR) {
        end_feed(video, error);
    } else {
        error_set(error, "%s", strerror(errno));
    }
    return blame_file(video, error);
}

bool video_has_sound(const Video *video)
{
    return !video->is_gif;
}

void video_add_sound(Video *video, const Stereo *samples, int count)
{
    avi_write_sound(video->feed, samples, count);
}

static bool colour_gif(Video *video, Error *error)
{
    return ffmpeg_start(
               &video->ffmpeg,
               "-f mov -i FILE -f png_pipe -i FILE -lavfi "
               "paletteuse=dither=none:diff_mode=rectangle -f gif FILE",
               (const char *[]){video->frames.path, video->palette.path, video->file.draft}, -1,
               error) &&
           ffmpeg_wait(&video->ffmpeg, error);
}

bool video_finish(Video *video, Error *error)
{
    if (!end_feed(video, error) || (video->is_gif && !colour_gif(video, error))) {
        return blame_file(video, error);
    }
    if (file_size(video->file.draft) <= 0) {
        error_set(error, "ffmpeg wrote nothing");
        return blame_file(video, error);
    }
    return output_commit(&video->file, error);
}

void video_close(Video *video)
{
    if (video == NULL) {
        return;
    }
    ffmpeg_stop(&video->ffmpeg);
    if (video->feed != NULL) {
        fclose(video->feed);
    }
    temporary_close(&video->frames);
    temporary_close(&video->palette);
    output_abandon(&video->file);
    yuv_destroy(&video->yuv);
    free(video);
}
