#include "app/captures.h"

#include "app/stack.h"
#include "export/screenshot.h"
#include "platform/clock.h"
#include "platform/files.h"

#include <stdlib.h>
#include <time.h>

bool capture_folder(const App *app, char folder[PATH_SIZE], Error *error)
{
    const char *given = app->launch.folder;
    if (given != NULL) {
        snprintf(folder, PATH_SIZE, "%s%s", given,
                 given[0] == '\0' || path_is_separator(given[strlen(given) - 1]) ? "" : "/");
    }
    return given != NULL || user_folder(folder) ||
           error_set(error, "there is no folder of yours to save in; name one with --folder");
}

bool capture_path(const App *app, const char *ending, char path[PATH_SIZE], Error *error)
{
    if (!capture_folder(app, path, error)) {
        return false;
    }
    const size_t used = strlen(path);
    const struct tm calendar = clock_local_time(time(NULL));
    char stamp[32];
    strftime(stamp, sizeof stamp, "%Y-%m-%d_%H-%M-%S", &calendar);
    snprintf(path + used, PATH_SIZE - used, "%s%s", stamp, ending);
    for (int copy = 2; file_exists(path); copy++) {
        snprintf(path + used, PATH_SIZE - used, "%s_%d%s", stamp, copy, ending);
    }
    return true;
}

/* The name is chosen only now, so that the file of the job before has taken its own. */
static JobState step_saving(Job *job)
{
    Saving *saving = (Saving *)job;
    if (saving->path[0] == '\0' &&
        !capture_path(job->app, saving->ending, saving->path, &job->error)) {
        return job_state(job, false, false);
    }
    return saving->step(saving);
}

static void finish_saving(Job *job)
{
    Saving *saving = (Saving *)job;
    if (saving->clear != NULL) {
        saving->clear(saving);
    }
    if (job_succeeded(job)) {
        if (app_is_in_browser(job->app)) {
            job->app->host.download(saving->path);
        }
        if (saving->announce != NULL) {
            saving->announce(job->app, saving->what, saving->path);
        } else {
            app_tell(job->app, "Saved %s as %s", saving->what,
                     app_file_name(job->app, saving->path));
        }
    }
    free(saving);
}

void *saving_create(App *app, size_t size, const char *what, const char *ending,
                    JobState (*step)(Saving *saving))
{
    Saving *saving = calloc(1, size);
    if (saving == NULL) {
        app_tell(app, "out of memory");
        return NULL;
    }
    saving->job.kind = JOB_SAVING;
    saving->job.step = step_saving;
    saving->job.finish = finish_saving;
    saving->what = what;
    saving->ending = ending;
    saving->step = step;
    return saving;
}

/* One of these serves for each of the small captures. */
typedef struct Capture {
    Saving saving;
    char *text;
    Canvas picture;
    Settings settings;
    Rerun *rerun;
    Recorder *recorder;
} Capture;

static void clear_capture(Saving *saving)
{
    Capture *capture = (Capture *)saving;
    free(capture->text);
    canvas_destroy(&capture->picture);
    rerun_destroy(capture->rerun);
}

static Capture *capture_create(App *app, const char *what, const char *ending,
                               JobState (*step)(Saving *saving))
{
    Capture *capture = saving_create(app, sizeof *capture, what, ending, step);
    if (capture != NULL) {
        capture->saving.clear = clear_capture;
    }
    return capture;
}

/* Its text, or if it has none, its settings. */
static JobState write_text(Saving *saving)
{
    const Capture *capture = (Capture *)saving;
    OutputFile file;
    if (!output_open(&file, saving->path, &saving->job.error)) {
        return job_state(&saving->job, false, false);
    }
    if (capture->text != NULL) {
        fputs(capture->text, file.stream);
    } else {
        settings_print_departures(&capture->settings, file.stream);
    }
    return job_state(&saving->job, output_commit(&file, &saving->job.error), false);
}

void capture_text(App *app, const char *what, const char *ending, char *text)
{
    Capture *capture = capture_create(app, what, ending, write_text);
    if (capture == NULL) {
        free(text);
        return;
    }
    capture->text = text;
    job_start(app, &capture->saving.job);
}

void capture_settings(Session *session)
{
    Capture *capture = capture_create(session->app,
                                      session->app->launch.has_waves_file
                                          ? "the settings, which need --waves again,"
                                          : "the settings",
                                      ".ini", write_text);
    if (capture == NULL) {
        return;
    }
    capture->settings = session_settings(session);
    job_start(session->app, &capture->saving.job);
}

static bool write_picture(const Canvas *canvas, const char *path, Error *error)
{
    return canvas->pixels != NULL
               ? screenshot_write(
                     path, &(Picture){canvas->pixels, canvas->width, canvas->height, canvas->clip},
                     error)
               : error_set(error, "out of memory for a picture of %dx%d", canvas->width,
                           canvas->height);
}

static JobState write_screenshot(Saving *saving)
{
    return job_state(&saving->job,
                     write_picture(&((Capture *)saving)->picture, saving->path, &saving->job.error),
                     false);
}

void capture_screenshot(App *app)
{
    Capture *capture = capture_create(app, "a screenshot", ".png", write_screenshot);
    if (capture != NULL) {
        capture->picture = app_picture(app, stack_top(app), app->canvas.width, app->canvas.height);
        job_start(app, &capture->saving.job);
    }
}

bool capture_screen_to(Screen *screen, const char *path, Error *error)
{
    App *app = screen->app;
    jobs_complete(app);
    app->device = DEVICE_KEYBOARD;
    Canvas picture = app_picture(app, screen, app_video(app)->width, app_video(app)->height);
    const bool is_written = write_picture(&picture, path, error);
    canvas_destroy(&picture);
    return is_written;
}

/* NULL unless an ordinary game is on show. */
static Session *game_on_show(App *app)
{
    Session *session = stack_base(stack_top(app))->session;
    if (session == NULL || session->rewind == NULL) {
        app_tell(app, "The recording keys work in ordinary play only.");
        return NULL;
    }
    return session;
}

static JobState close_recording(Saving *saving)
{
    return job_state(&saving->job,
                     recorder_close(((Capture *)saving)->recorder, &saving->job.error), false);
}

void capture_recording(App *app)
{
    Session *session = game_on_show(app);
    if (session == NULL) {
        return;
    }
    RunOutputs *outputs = &session->outputs;
    if (outputs->recorder == NULL) {
        char path[PATH_SIZE];
        Error error;
        const bool has_begun = capture_path(app, ".flow", path, &error) &&
                               outputs_start_recording(outputs, path, false, &error);
        app_tell(app, has_begun ? "Recording to %s" : "%s",
                 has_begun ? app_file_name(app, path) : error.message);
        return;
    }
    Capture *capture = capture_create(app, "the recording", NULL, close_recording);
    if (capture != NULL) {
        memcpy(capture->saving.path, outputs->recording_path, PATH_SIZE);
        capture->recorder = outputs->recorder;
        outputs->recorder = NULL;
        job_start(app, &capture->saving.job);
    }
}

static void record_frame(void *context, const Frame *frame)
{
    Capture *capture = context;
    Job *job = &capture->saving.job;
    if (capture->recorder == NULL) {
        capture->recorder = recorder_open(capture->saving.path, false, frame, &job->error);
        job->has_failed = capture->recorder == NULL;
    } else {
        job->has_failed = !recorder_add(capture->recorder, frame, &job->error);
    }
}

static JobState write_last_minute(Saving *saving)
{
    Capture *capture = (Capture *)saving;
    if (capture->rerun == NULL) {
        return job_state(&saving->job, error_set(&saving->job.error, "out of memory"), false);
    }
    if (rerun_step(capture->rerun, (FrameSink){record_frame, capture}) && !saving->job.has_failed) {
        return JOB_GOES_ON;
    }
    return capture->recorder != NULL ? close_recording(saving) : JOB_ENDED;
}

void capture_last_minute(App *app)
{
    const Session *session = game_on_show(app);
    if (session != NULL && track_is_unplayed(session->track)) {
        app_tell(app, "Nothing has been played yet.");
        return;
    }
    Capture *capture = session != NULL ? capture_create(app, "the last minute", "_last-minute.flow",
                                                        write_last_minute)
                                       : NULL;
    if (capture != NULL) {
        capture->rerun = rerun_create(session->rewind);
        job_start(app, &capture->saving.job);
    }
}
