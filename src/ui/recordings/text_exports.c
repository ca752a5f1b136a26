/* Reports and CSV files of recordings. */
#include "export/report/report.h"
#include "store/recording/playback.h"
#include "ui/recordings/exports.h"

#include <stdlib.h>

enum { TICKS_A_STEP = 300 };

typedef struct ReportExport {
    Saving saving;
    char folder[PATH_SIZE];
    int count;
    int count_read;
    char **names;
    Summary *summaries;
    Source *source; /* that is being read */
} ReportExport;

static bool read_on(ReportExport *report, Error *error)
{
    Summary *summary = &report->summaries[report->count_read];
    Source *source = report->source;
    if (source == NULL) {
        char path[2 * PATH_SIZE];
        snprintf(path, sizeof path, "%s%s", report->folder, report->names[report->count_read]);
        source = report->source = playback_open(path, PACE_WATCHED, error);
        return source != NULL && source->begin_summary(source, summary, error);
    }
    if (!source_is_at_end(source)) {
        return source->extend_summary(source, summary, error);
    }
    source->destroy(source);
    report->source = NULL;
    report->saving.job.progress = (float)++report->count_read / (float)report->count;
    return true;
}

static JobState step_report(Saving *saving)
{
    ReportExport *report = (ReportExport *)saving;
    Job *job = &saving->job;
    OutputFile page;
    if (report->count_read < report->count) {
        return job_state(job, read_on(report, &job->error), true);
    }
    if (!output_open(&page, saving->path, &job->error)) {
        return job_state(job, false, false);
    }
    report_write(page.stream, report->summaries, (const char *const *)report->names, report->count);
    return job_state(job, output_commit(&page, &job->error), false);
}

static void clear_report(Saving *saving)
{
    ReportExport *report = (ReportExport *)saving;
    if (report->source != NULL) {
        report->source->destroy(report->source);
    }
    for (int i = 0; report->names != NULL && i < report->count; i++) {
        free(report->names[i]);
    }
    free(report->names);
    free(report->summaries);
}

/* With a summary, there is one run and nothing to read. */
static void start_report(App *app, const char *folder, const char *const *names, int count,
                         const Summary *summary)
{
    ReportExport *report =
        saving_create(app, sizeof *report, "the report", "_report.html", step_report);
    if (report == NULL) {
        return;
    }
    snprintf(report->folder, sizeof report->folder, "%s", folder);
    report->saving.clear = clear_report;
    report->count = count;
    report->names = calloc((size_t)count, sizeof *report->names);
    report->summaries = calloc((size_t)count, sizeof *report->summaries);
    bool has_memory = report->names != NULL && report->summaries != NULL;
    for (int i = 0; has_memory && i < count; i++) {
        report->names[i] = strdup(names[i]);
        has_memory = report->names[i] != NULL;
    }
    if (!has_memory) {
        app_tell(app, "out of memory");
        clear_report(&report->saving);
        free(report);
        return;
    }
    if (summary != NULL) {
        report->summaries[report->count_read++] = *summary;
    }
    export_start(app, &report->saving, "Making the report");
}

void export_recordings_report(App *app, const char *folder, const char *const *names, int count)
{
    start_report(app, folder, names, count, NULL);
}

void export_summary_report(App *app, const Summary *summary)
{
    start_report(app, "", (const char *const[]){"this run"}, 1, summary);
}

typedef struct CsvExport {
    Saving saving;
    char recording[PATH_SIZE];
    Track *track;
    CsvOutput csv;
    RunOutputs outputs;
} CsvExport;

static JobState step_csv(Saving *saving)
{
    CsvExport *table = (CsvExport *)saving;
    Job *job = &saving->job;
    Track *track = table->track;
    if (track == NULL) {
        track = table->track = track_create(
            playback_open(table->recording, PACE_WATCHED, &job->error), false, &job->error);
        return job_state(job,
                         track != NULL &&
                             outputs_open(&table->outputs, (OutputNames){.csv = saving->path},
                                          &table->csv, track, NULL, &job->error),
                         true);
    }
    for (int i = 0; i < TICKS_A_STEP && !track_is_over(track); i++) {
        track_advance(track, (Input){0});
    }
    job->progress = (float)(track_frame(track)->tick - track->source->first_tick) /
                    (float)(track->last_tick - track->source->first_tick + 1);
    if (!track_is_over(track) && !table->outputs.failed) {
        return JOB_GOES_ON;
    }
    return job_state(
        job, track_check(track, &job->error) && outputs_finish(&table->outputs, &job->error),
        false);
}

static void clear_csv(Saving *saving)
{
    CsvExport *table = (CsvExport *)saving;
    output_abandon(&table->csv.file);
    track_destroy(table->track);
}

void export_recording_csv(App *app, const char *path)
{
    CsvExport *table = saving_create(app, sizeof *table, "the signals", "_signals.csv", step_csv);
    if (table != NULL) {
        snprintf(table->recording, sizeof table->recording, "%s", path);
        table->saving.clear = clear_csv;
        export_start(app, &table->saving, "Writing the signals");
    }
}
