#include "cli/captures.h"

#include "export/screenshot.h"
#include "platform/files.h"

#include <stdlib.h>
#include <time.h>

typedef struct Clip {
    const char *path;
    Recorder *recorder;
    bool failed;
    Error *error;
} Clip;

bool capture_path(const Options *options, const char *ending, char path[PATH_MAX], Error *error)
{
    char *own = has(options, OPTION_FOLDER) ? NULL : user_folder();
    const char *folder = own != NULL ? own : options->given[OPTION_FOLDER];
    if (folder == NULL) {
        return error_set(error, "there is no folder of yours to save in; name one with --folder");
    }
    const time_t now = time(NULL);
    char stamp[32];
    strftime(stamp, sizeof stamp, "%Y-%m-%d_%H-%M-%S", localtime(&now));
    const char *slash = folder[0] == '\0' || name_ends_with(folder, "/") ? "" : "/";
    snprintf(path, PATH_MAX, "%s%s%s%s", folder, slash, stamp, ending);
    for (int copy = 2; file_exists(path); copy++) {
        snprintf(path, PATH_MAX, "%s%s%s_%d%s", folder, slash, stamp, copy, ending);
    }
    free(own);
    return true;
}

static void take_clip_frame(void *context, const Frame *frame)
{
    Clip *clip = context;
    if (clip->recorder == NULL && !clip->failed) {
        clip->recorder = recorder_open(clip->path, false, frame, clip->error);
        clip->failed = clip->recorder == NULL;
    } else if (!clip->failed) {
        clip->failed = !recorder_add(clip->recorder, frame, clip->error);
    }
}

static bool save_last_minute(const Rewind *rewind, const char *path, Error *error)
{
    Clip clip = {.path = path, .error = error};
    Rerun *rerun = rerun_create(rewind);
    if (rerun == NULL) {
        return error_set(error, "out of memory");
    }
    while (rerun_step(rerun, (FrameSink){take_clip_frame, &clip})) {
    }
    rerun_destroy(rerun);
    return clip.recorder != NULL && recorder_close(clip.recorder, error) && !clip.failed;
}

/* So that loading them gives what is being played now: by a person, or at a level that is held. */
static bool save_settings(const Frame *frame, const char *path, Error *error)
{
    Settings settings = *frame->settings;
    if (frame->pilot == PILOT_PERSON) {
        settings.bot = settings_defaults().bot;
    } else if (!bot_is_chosen(&settings.bot)) {
        settings.bot.name = BOT_CASUAL;
    }
    if (settings.difficulty.mode == FS_MODE_STATIC) {
        settings.difficulty.level = frame->signals->level;
    }
    OutputFile file;
    if (!output_open(&file, path, error)) {
        return false;
    }
    settings_print_departures(&settings, file.stream);
    return output_commit(&file, error);
}

/* Leaves in `said` what was done, or why it could not be. */
static void carry_out(Request request, Window *window, const Options *options, Job *job,
                      Error *said)
{
    char path[PATH_MAX];
    if (request == REQUEST_SCREENSHOT) {
        const Picture picture = window_picture(window);
        if (capture_path(options, ".png", path, said) && screenshot_write(path, &picture, said)) {
            error_set(said, "Saved a screenshot as %s", path);
        }
    } else if (request == REQUEST_SETTINGS && job != NULL) {
        if (capture_path(options, ".ini", path, said) &&
            save_settings(track_frame(job->track), path, said)) {
            error_set(said, "Saved the settings as %s%s", path,
                      has(options, OPTION_WAVES) ? "; give --waves again with it" : "");
        }
    } else if (job == NULL || job->rewind == NULL) {
        error_set(said, "The recording keys work in ordinary play only.");
    } else if (request == REQUEST_REWIND && track_is_unplayed(job->track)) {
        error_set(said, "Nothing has been played yet.");
    } else if (request == REQUEST_REWIND) {
        if (capture_path(options, "_last-minute.flow", path, said) &&
            save_last_minute(job->rewind, path, said)) {
            error_set(said, "Saved the last minute as %s", path);
        }
    } else if (job->recorder != NULL) {
        if (job_stop_recording(job, said)) {
            error_set(said, "Saved the recording as %s", job->recording_path);
        }
    } else if (capture_path(options, ".flow", path, said) &&
               job_start_recording(job, path, false, said)) {
        error_set(said, "Recording to %s", path);
    }
}

void capture(Request request, Window *window, const Options *options, Job *job)
{
    Error said;
    carry_out(request, window, options, job, &said);
    window_notify(window, said.message);
    fprintf(stderr, "flowstate: %s\n", said.message);
}
