/* The outputs that are made from one track's frames: the CSV, the recording and the summary. */
#ifndef FLOWSTATE_CLI_JOB_H
#define FLOWSTATE_CLI_JOB_H

#include "cli/options.h"
#include "run/rewind.h"
#include "run/track.h"
#include "store/columns.h"
#include "store/output_file.h"
#include "store/recording/recorder.h"
#include "ui/window.h"

/* The CSV. A pipe cannot be opened twice, so it stays open from one job to the next. All zeros can
 * be abandoned. */
typedef struct CsvOutput {
    OutputFile file;
    int column_count; /* of the last header that was written; 0 if there was none */
    bool has_failed;
} CsvOutput;

/* All zeros can be closed. */
typedef struct Job {
    const Options *options;
    Track *track;
    Columns columns;
    CsvOutput *csv;     /* the caller's; NULL for none */
    Recorder *recorder; /* while recording */
    char recording_path[PATH_MAX];
    int64_t recording_tick; /* its first */
    Rewind *rewind;         /* optional, and the caller's */
    Window *window;         /* optional: where to tell of a failure at once */
    bool failed;
    Error failure;
} Job;

/* Fails at once if an output cannot be written. Do not move the job afterwards. */
bool job_open(Job *job, const Options *options, CsvOutput *csv, Track *track, Window *window,
              Error *error);

/* From the track's present frame on. Stopping when not recording does nothing. */
bool job_start_recording(Job *job, const char *path, bool replace, Error *error);
bool job_stop_recording(Job *job, Error *error);

/* Writes every output that can be written, and reports any that cannot. A pipe is left open. */
bool job_finish(Job *job, Error *error);

/* A CSV file that was not finished is dropped. A recording is kept if anything was played in it,
 * and where that was under another name, the error is told of it. */
void job_close(Job *job, Error *error);

#endif
