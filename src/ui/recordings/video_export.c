/* A video of a comparison or of a recording, filmed from a headless app of its own. */
#include "app/film.h"
#include "store/recording/playback.h"
#include "ui/compare/compare.h"
#include "ui/recordings/exports.h"
#include "ui/replay/replay.h"

#include <stdlib.h>

typedef struct VideoExport {
    Saving saving;
    App *headless;
    Comparison *comparison; /* until it is ready, and its screen takes it */
    Track *track;           /* or else a recording's */
    Film film;
} VideoExport;

static bool begin_film(VideoExport *video, Error *error)
{
    Comparison *comparison = video->comparison;
    const Track *track = video->track;
    const int64_t ticks =
        comparison != NULL ? comparison->ticks : track->last_tick - track_frame(track)->tick;
    video->comparison = NULL;
    return (comparison == NULL ? watch_open(video->headless, video->track, error)
                               : compare_open(video->headless, comparison,
                                              compare_options_for_video(ticks), error)) &&
           film_open(&video->film, video->headless, video->saving.path, ticks, error);
}

static JobState step(Saving *saving)
{
    VideoExport *video = (VideoExport *)saving;
    Job *job = &saving->job;
    Film *film = &video->film;
    if (video->comparison != NULL && !comparison_is_ready(video->comparison)) {
        return job_state(job, comparison_prepare(video->comparison, &job->error), true);
    }
    if (film->app == NULL) {
        return job_state(job, begin_film(video, &job->error), true);
    }
    if (video_is_busy(film->video)) {
        return JOB_WAITS;
    }
    if (!film_is_shot(film)) {
        job->progress = (float)film->frames_shot / (float)film->frame_count;
        return job_state(job, film_step(film, &job->error), true);
    }
    if (video->track != NULL && !track_check(video->track, &job->error)) {
        return job_state(job, false, false);
    }
    return video_is_encoding(film->video)
               ? JOB_WAITS
               : job_state(job, video_finish(film->video, &job->error), false);
}

/* Ending the encoder takes a moment, so it is done here, where no frame waits for it. */
static void abandon(Job *job)
{
    film_close(&((VideoExport *)job)->film);
}

static void clear(Saving *saving)
{
    VideoExport *video = (VideoExport *)saving;
    film_close(&video->film);
    comparison_destroy(video->comparison);
    app_destroy(video->headless, &saving->job.error);
    track_destroy(video->track);
}

/* The plan or the path is NULL. */
static void start(App *app, const ComparisonPlan *plan, const char *path)
{
    VideoExport *video = saving_create(app, sizeof *video, "the video",
                                       plan != NULL ? "_comparison.mp4" : "_replay.mp4", step);
    if (video == NULL) {
        return;
    }
    Error *error = &video->saving.job.error;
    Settings settings = app->profile.choices.own;
    settings.video.width &= ~1; /* as an MP4 needs */
    settings.video.height &= ~1;
    video->saving.clear = clear;
    video->saving.job.abandon = abandon;
    video->comparison = plan != NULL ? comparison_create(plan, error) : NULL;
    video->track =
        plan == NULL ? track_create(playback_open(path, PACE_WATCHED, error), true, error) : NULL;
    video->headless = video->comparison != NULL || video->track != NULL
                          ? app_create_headless(&settings, error)
                          : NULL;
    if (video->headless != NULL) {
        export_start(app, &video->saving, "Making the video");
        return;
    }
    app_tell(app, "%s", error->message);
    clear(&video->saving);
    free(video);
}

void export_comparison_video(App *app, const ComparisonPlan *plan)
{
    start(app, plan, NULL);
}

void export_recording_video(App *app, const char *path)
{
    start(app, NULL, path);
}
