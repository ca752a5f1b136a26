#include "app/outputs.h"

#include "app/app.h"
#include "export/csv.h"
#include "export/summary_text.h"
#include "platform/files.h"

static void note_failure(RunOutputs *outputs, Error *error)
{
    if (outputs->failed) {
        error_append(&outputs->failure, "; %s", error->message);
    } else {
        outputs->failure = *error;
    }
    outputs->failed = true;
    if (outputs->app != NULL) {
        error_append(error, ". Play goes on.");
        app_tell(outputs->app, "%s", error->message);
    }
}

static bool writes_csv(const RunOutputs *outputs)
{
    return outputs->csv != NULL && outputs->csv->file.stream != NULL;
}

/* A later game in the same pipe gets a header only if it has other columns. */
static void write_header(RunOutputs *outputs)
{
    if (writes_csv(outputs) && outputs->csv->column_count != outputs->columns.count) {
        csv_write_header(outputs->csv->file.stream, &outputs->columns);
        outputs->csv->column_count = outputs->columns.count;
    }
}

static void check_csv(RunOutputs *outputs)
{
    Error error;
    if (!output_check(&outputs->csv->file, &error)) {
        output_abandon(&outputs->csv->file);
        outputs->csv->has_failed = true;
        note_failure(outputs, &error);
    }
}

static bool stop_recording(RunOutputs *outputs, Error *error)
{
    if (outputs->recorder == NULL) {
        return true;
    }
    Recorder *recorder = outputs->recorder;
    outputs->recorder = NULL;
    return recorder_close(recorder, error);
}

static void take_frame(void *context, const Frame *frame)
{
    RunOutputs *outputs = context;
    Error error;
    if (outputs->rewind != NULL) {
        rewind_note(outputs->rewind);
    }
    if (frame_printed(frame)[0] != '\0' && outputs->track->source->seek == NULL) {
        fputs(frame_printed(frame), stderr);
    }
    if (writes_csv(outputs) && frame_is_step(frame)) {
        write_header(outputs);
        csv_write_row(outputs->csv->file.stream, &outputs->columns, frame);
        check_csv(outputs);
    }
    if (outputs->recorder != NULL && !recorder_add(outputs->recorder, frame, &error)) {
        note_failure(outputs, &error);
        stop_recording(outputs, &error);
    }
}

static bool is_pipe(const CsvOutput *csv)
{
    return csv->file.target[0] == '\0';
}

static bool open_csv(RunOutputs *outputs, Error *error)
{
    CsvOutput *csv = outputs->csv;
    outputs->columns = columns_for_csv(track_frame(outputs->track));
    if (csv->file.stream != NULL || (csv->has_failed && is_pipe(csv))) {
        return true;
    }
    *csv = (CsvOutput){0};
    if (!output_open(&csv->file, outputs->names.csv, error)) {
        return false;
    }
    if (outputs->app != NULL) {
        setvbuf(csv->file.stream, NULL, _IOLBF, BUFSIZ); /* for whoever reads it live */
    }
    return true;
}

bool outputs_open(RunOutputs *outputs, OutputNames names, CsvOutput *csv, Track *track, App *app,
                  Error *error)
{
    *outputs = (RunOutputs){
        .names = names, .csv = names.csv != NULL ? csv : NULL, .track = track, .app = app};
    if (app != NULL || names.csv != NULL || names.record != NULL ||
        track_frame(track)->script_output != NULL) {
        track->sink = (FrameSink){take_frame, outputs};
    }
    return (outputs->csv == NULL || open_csv(outputs, error)) &&
           (names.record == NULL ||
            outputs_start_recording(outputs, names.record, names.may_replace, error));
}

bool outputs_start_recording(RunOutputs *outputs, const char *path, bool replace, Error *error)
{
    outputs->recorder = (outputs->app != NULL ? recorder_open_live : recorder_open)(
        path, replace, track_frame(outputs->track), error);
    outputs->recording_tick = track_frame(outputs->track)->tick;
    snprintf(outputs->recording_path, sizeof outputs->recording_path, "%s", path);
    return outputs->recorder != NULL;
}

bool outputs_finish(RunOutputs *outputs, Error *error)
{
    const Summary *summary = &outputs->track->summary;
    write_header(outputs);
    if (writes_csv(outputs) && is_pipe(outputs->csv)) {
        fflush(outputs->csv->file.stream);
        check_csv(outputs);
    } else if (writes_csv(outputs) && !output_commit(&outputs->csv->file, error)) {
        note_failure(outputs, error);
    }
    if (!stop_recording(outputs, error)) {
        note_failure(outputs, error);
    }
    if (outputs->names.prints_json && !summary_write_json(stdout, &summary, 1, error)) {
        note_failure(outputs, error);
    }
    fflush(stdout);
    if (outputs->failed) {
        *error = outputs->failure;
    }
    return !outputs->failed;
}

void outputs_close(RunOutputs *outputs, Error *error)
{
    if (outputs->recorder != NULL && track_frame(outputs->track)->tick == outputs->recording_tick) {
        recorder_discard(outputs->recorder);
    } else if (outputs->recorder != NULL) {
        recorder_cut_short(outputs->recorder, error);
    }
    outputs->recorder = NULL;
    if (writes_csv(outputs) && !is_pipe(outputs->csv)) {
        output_abandon(&outputs->csv->file);
    }
}

static bool is_file(const char *name)
{
    return name != NULL && !output_is_standard(name) && !file_is_pipe_or_device(name);
}

OutputNames output_series_next(OutputSeries *series, App *app)
{
    OutputNames names = series->given;
    if (series->games_played == 0) {
        return names;
    }
    const char **const files[NUMBERED_FILES] = {&names.record, &names.csv, &names.screenshot};
    Error news = {0};
    int number = series->games_played;
    for (bool is_taken = true; is_taken;) {
        char suffix[16];
        snprintf(suffix, sizeof suffix, "-%d", ++number);
        names = series->given;
        is_taken = false;
        news.message[0] = '\0';
        for (int i = 0; i < NUMBERED_FILES; i++) {
            if (is_file(*files[i])) {
                output_add_suffix(*files[i], suffix, series->names[i]);
                *files[i] = series->names[i];
                is_taken |= file_exists(series->names[i]);
                error_append(&news, "%s%s",
                             news.message[0] == '\0' ? "This game is saved as " : " and ",
                             series->names[i]);
            }
        }
    }
    if (news.message[0] != '\0') {
        app_tell(app, "%s", news.message);
    }
    names.may_replace = false;
    names.screenshot =
        is_file(series->given.screenshot) ? names.screenshot : NULL; /* a pipe holds one picture */
    return names;
}
