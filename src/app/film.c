#include "app/film.h"

#include "platform/signals.h"

static const Track *track_heard(const Film *film)
{
    return screen_activity(film->app->top).heard;
}

bool film_open(Film *film, App *app, const char *path, int64_t ticks, Error *error)
{
    const Settings *settings = app->launch.settings;
    *film = (Film){.app = app, .ticks = ticks};
    if (path == NULL) {
        return true;
    }
    film->fps = video_fps(path, &settings->video);
    film->frame_count = llround((double)ticks / TICKS_PER_SECOND * film->fps);
    if (film->frame_count == 0) {
        error_set(error, "--video: the run is too short to have a frame");
        return error_blame_input(error);
    }
    film->canvas = canvas_create(settings->video.width, settings->video.height);
    if (film->canvas.pixels == NULL) {
        return error_set(error, "out of memory for a picture of %dx%d", settings->video.width,
                         settings->video.height);
    }
    signals_survive_broken_pipe();
    film->video = video_open(path, &settings->video, error);
    if (film->video != NULL) {
        film->soundtrack = soundtrack_of(film->video, &settings->sound, track_heard(film),
                                         (double)film->frame_count / film->fps);
    }
    return film->video != NULL;
}

/* When a game ends before its time is up, the last picture stays for the closing jingle. */
static bool rings_out(const Film *film)
{
    const Track *heard = track_heard(film);
    return mixer_is_sounding(&film->soundtrack.mixer) && heard != NULL && !heard->failed &&
           game_has_ended(&track_frame(heard)->scene->status);
}

/* Frame n shows the moment n / fps, drawn between the ticks on either side of it. */
bool film_step(Film *film, Error *error)
{
    const bool has_frames = film->frames_shot < film->frame_count;
    const double frame = (double)(film->frames_shot + 1);
    const double moment = has_frames
                              ? fmin(frame * TICKS_PER_SECOND / film->fps, (double)film->ticks)
                              : (double)film->ticks;
    if (film->app->jobs != NULL) {
        jobs_work(film->app, 0);
        return true;
    }
    if (film->ticks_played < (int64_t)ceil(moment - 1e-6)) {
        if (app_tick(film->app)) {
            if (has_frames) {
                soundtrack_hear(&film->soundtrack, track_heard(film),
                                (double)film->ticks_played / TICKS_PER_SECOND);
            }
            film->ticks_played++;
            return true;
        }
        if (!has_frames || !rings_out(film)) {
            film->frame_count = film->frames_shot;
            film->ticks = film->ticks_played;
            return true;
        }
    }
    soundtrack_write(&film->soundtrack, frame / film->fps);
    const Area changed = app_draw(film->app, &film->canvas,
                                  clamp((float)(1 + moment - (double)film->ticks_played), 0, 1));
    film->frames_shot++;
    return video_add(
        film->video,
        &(Picture){film->canvas.pixels, film->canvas.width, film->canvas.height, changed}, error);
}

void film_close(Film *film)
{
    video_close(film->video);
    film->video = NULL;
    canvas_destroy(&film->canvas);
}
