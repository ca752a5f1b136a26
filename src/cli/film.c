#include "cli/film.h"

#include "cli/progress.h"
#include "cli/soundtrack.h"
#include "export/screenshot.h"
#include "platform/signals.h"
#include "store/output_file.h"
#include "ui/camera.h"

#include <inttypes.h>

static double fps_of(const Options *options)
{
    return video_fps(options->given[OPTION_VIDEO], &options->settings.video);
}

bool film_open(Film *film, const Options *options, int64_t ticks, Error *error)
{
    *film = (Film){.options = options};
    if (!options_probe(options, OPTION_SCREENSHOT, error)) {
        return false;
    }
    if (!has(options, OPTION_VIDEO)) {
        return true;
    }
    film->frame_count = llround((double)ticks / TICKS_PER_SECOND * fps_of(options));
    if (film->frame_count == 0) {
        error_set(error, "--video: the run is too short to have a frame");
        return error_blame_input(error);
    }
    signals_survive_broken_pipe();
    film->video = video_open(options->given[OPTION_VIDEO], &options->settings.video, error);
    return film->video != NULL;
}

static void count_frame(Progress *progress)
{
    if (progress_add(progress, 1)) {
        char note[64];
        snprintf(note, sizeof note, "frame %" PRId64 " of %" PRId64, progress->done,
                 progress->total);
        progress_show(progress, note);
    }
}

static int64_t advance_to(Screen *screen, Soundtrack *soundtrack, int64_t played, int64_t goal,
                          const bool *halt)
{
    for (;
         played < goal && screen->state(screen) != SCREEN_DONE && !*halt && !signals_interrupted();
         played++) {
        screen->advance(screen);
        soundtrack_hear(soundtrack, screen->heard, (double)played / TICKS_PER_SECOND);
    }
    return played;
}

/* When a game ends before its time is up, the last picture stays for the closing jingle. */
static bool rings_out(const Screen *screen, const Soundtrack *soundtrack)
{
    return mixer_is_sounding(&soundtrack->mixer) && screen->heard != NULL &&
           !screen->heard->failed && game_has_ended(&track_frame(screen->heard)->scene->status);
}

/* Frame n shows the moment n / fps, drawn between the ticks on either side of it. */
static bool shoot_frames(Film *film, Camera *camera, int64_t ticks, int64_t *played,
                         const bool *halt, Error *error)
{
    Progress progress = progress_start(film->frame_count);
    const double fps = fps_of(film->options);
    Soundtrack soundtrack = soundtrack_of(film->video, &film->options->settings.sound,
                                          camera->screen->heard, (double)film->frame_count / fps);
    bool added = true;
    for (int64_t frame = 1; added && frame <= film->frame_count; frame++) {
        const double moment = fmin((double)frame * TICKS_PER_SECOND / fps, (double)ticks);
        const int64_t goal = (int64_t)ceil(moment - 1e-6);
        *played = advance_to(camera->screen, &soundtrack, *played, goal, halt);
        if ((*played < goal && !rings_out(camera->screen, &soundtrack)) || *halt) {
            break;
        }
        soundtrack_write(&soundtrack, (double)frame / fps);
        const Picture picture =
            camera_shoot(camera, clamp((float)(1 + moment - (double)*played), 0, 1));
        added = video_add(film->video, &picture, error);
        if (added) {
            count_frame(&progress);
        }
    }
    progress_end(&progress);
    return added;
}

bool film_roll(Film *film, Screen *screen, int64_t ticks, const bool *halt, Error *error)
{
    int64_t played = 0;
    bool rolled = true;
    if (film->video != NULL) {
        const VideoSettings *video = &film->options->settings.video;
        Camera camera;
        rolled = camera_open(&camera, screen, video->width, video->height, error) &&
                 shoot_frames(film, &camera, ticks, &played, halt, error);
        camera_close(&camera);
    }
    advance_to(screen, &(Soundtrack){0}, played, rolled ? ticks : 0, halt);
    return rolled;
}

static bool save_screenshot(const Options *options, Screen *screen, Error *error)
{
    Camera camera;
    bool saved = camera_open(&camera, screen, options->settings.video.width,
                             options->settings.video.height, error);
    if (saved) {
        const Picture picture = camera_shoot(&camera, 1);
        saved = screenshot_write(options->given[OPTION_SCREENSHOT], &picture, error);
    }
    camera_close(&camera);
    return saved;
}

bool film_finish(Film *film, Screen *screen, Error *error)
{
    return (film->video == NULL || video_finish(film->video, error) ||
            unless_interrupted(false, error)) &&
           (!has(film->options, OPTION_SCREENSHOT) ||
            save_screenshot(film->options, screen, error));
}

void film_close(Film *film)
{
    video_close(film->video);
    film->video = NULL;
}

bool unless_interrupted(bool result, Error *error)
{
    return signals_interrupted()
               ? error_set(
                     error,
                     "interrupted; a recording keeps what it had, and no other file was changed")
               : result;
}
