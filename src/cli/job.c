#include "cli/job.h"

#include "export/csv.h"
#include "export/summary_text.h"

static void note_failure(Job *job, Error *error)
{
    if (job->failed) {
        error_append(&job->failure, "; %s", error->message);
    } else {
        job->failure = *error;
    }
    job->failed = true;
    if (job->window != NULL) {
        error_append(error, ". Play goes on.");
        window_notify(job->window, error->message);
    }
}

static void begin_csv(Job *job)
{
    if (job->csv.stream != NULL && !job->has_header) {
        csv_write_header(job->csv.stream, &job->columns);
        job->has_header = true;
    }
}

static void take_frame(void *context, const Frame *frame)
{
    Job *job = context;
    Error error;
    if (job->rewind != NULL) {
        rewind_note(job->rewind);
    }
    if (job->csv.stream != NULL && frame_is_step(frame)) {
        begin_csv(job);
        csv_write_row(job->csv.stream, &job->columns, frame);
        if (!output_check(&job->csv, &error)) {
            output_abandon(&job->csv);
            note_failure(job, &error);
        }
    }
    if (job->recorder != NULL && !recorder_add(job->recorder, frame, &error)) {
        note_failure(job, &error);
        job_stop_recording(job, &error);
    }
}

static bool open_csv(Job *job, Error *error)
{
    if (!output_open(&job->csv, job->options->given[OPTION_CSV], error)) {
        return false;
    }
    if (job->window != NULL) {
        setvbuf(job->csv.stream, NULL, _IOLBF, BUFSIZ); /* for whoever reads it live */
    }
    job->columns = columns_for(track_frame(job->track)->settings);
    /* Nothing can be taken back from there, and the menu may yet put another game in this one's
     * place. */
    if (job->window == NULL || !output_is_standard(job->csv.name)) {
        begin_csv(job);
    }
    return output_check(&job->csv, error);
}

bool job_open(Job *job, const Options *options, Track *track, Window *window, Error *error)
{
    *job = (Job){.options = options, .track = track, .window = window};
    if (window != NULL || has(options, OPTION_CSV) || has(options, OPTION_RECORD)) {
        track->sink = (FrameSink){take_frame, job};
    }

    return (!has(options, OPTION_CSV) || open_csv(job, error)) &&
           (!has(options, OPTION_RECORD) || job_start_recording(job, options->given[OPTION_RECORD],
                                                                has(options, OPTION_FORCE), error));
}

bool job_start_recording(Job *job, const char *path, bool replace, Error *error)
{
    job->recorder = recorder_open(path, replace, track_frame(job->track), error);
    job->recording_tick = track_frame(job->track)->tick;
    snprintf(job->recording_path, sizeof job->recording_path, "%s", path);
    if (job->window != NULL) {
        window_show_recording(job->window, job->recorder != NULL);
    }
    return job->recorder != NULL;
}

bool job_stop_recording(Job *job, Error *error)
{
    if (job->recorder == NULL) {
        return true;
    }
    if (job->window != NULL) {
        window_show_recording(job->window, false);
    }
    Recorder *recorder = job->recorder;
    job->recorder = NULL;
    return recorder_close(recorder, error);
}

bool job_finish(Job *job, Error *error)
{
    const Summary *summary = &job->track->summary;
    begin_csv(job);
    if (job->csv.stream != NULL && !output_commit(&job->csv, error)) {
        note_failure(job, error);
    }
    if (!job_stop_recording(job, error)) {
        note_failure(job, error);
    }
    if (has(job->options, OPTION_JSON) && !summary_write_json(stdout, &summary, 1, error)) {
        note_failure(job, error);
    }
    if (job->failed) {
        *error = job->failure;
    }
    return !job->failed;
}

void job_close(Job *job)
{
    if (job->recorder != NULL && track_frame(job->track)->tick == job->recording_tick) {
        recorder_take_back(job->recorder);
        job->recorder = NULL;
    }
    Error unreported; /* only a job that has already failed still has a recorder */
    job_stop_recording(job, &unreported);
    output_abandon(&job->csv);
}
