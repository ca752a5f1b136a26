/* What play and sim share: one run, and the outputs that the options ask for. */
#ifndef FLOWSTATE_CLI_JOB_H
#define FLOWSTATE_CLI_JOB_H

#include "cli/options.h"
#include "export/output_file.h"
#include "run/run.h"
#include "run/summary.h"
#include "ui/screen.h"

typedef struct Job {
    const Options *options;
    Run *run;
    Screen *screen; /* NULL if nothing will be drawn */
    Summary summary;
    OutputFile csv;
    bool csv_failed;
    Error csv_error;
} Job;

/* Fails at once if an output cannot be written. A `windowed` job is for the caller to show.
 * Whatever the result, end with job_close, and do not move the job meanwhile. */
bool job_open(Job *job, const Options *options, Pilot pilot, double default_seconds, bool windowed,
              Error *error);

/* Plays to the end at full speed. Stops early if interrupted, or if the CSV cannot be written. */
bool job_play_unseen(Job *job, Error *error);

/* Writes every output that can be written, and reports any that cannot. */
bool job_finish(Job *job, Error *error);

void job_close(Job *job);

#endif
