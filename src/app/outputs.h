/* The outputs that are made from one track's frames: the CSV, the recording and the summary. */
#ifndef FLOWSTATE_APP_OUTPUTS_H
#define FLOWSTATE_APP_OUTPUTS_H

#include "platform/files.h"
#include "run/columns.h"
#include "run/rewind.h"
#include "run/track.h"
#include "store/output_file.h"
#include "store/recording/recorder.h"

struct App;

/* NULL for a file that is not wanted. */
typedef struct OutputNames {
    const char *record;
    const char *csv;
    const char *screenshot;
    bool may_replace; /* an earlier recording */
    bool prints_json;
} OutputNames;

/* A pipe cannot be opened twice, so the CSV stays open from one game to the next. All zeros can be
 * abandoned. */
typedef struct CsvOutput {
    OutputFile file;
    int column_count; /* of the last header that was written; 0 if there was none */
    bool has_failed;
} CsvOutput;

/* All zeros can be closed. */
typedef struct RunOutputs {
    OutputNames names;
    Track *track;
    Columns columns;
    CsvOutput *csv;     /* the caller's; NULL for none */
    Recorder *recorder; /* while recording */
    char recording_path[PATH_SIZE];
    int64_t recording_tick; /* its first */
    Rewind *rewind;         /* optional, and the caller's */
    struct App *app;        /* optional: where to tell of a failure at once */
    bool failed;
    Error failure;
} RunOutputs;

/* Fails at once if an output cannot be written. Do not move the outputs afterwards. */
bool outputs_open(RunOutputs *outputs, OutputNames names, CsvOutput *csv, Track *track,
                  struct App *app, Error *error);

/* From the track's present frame on. */
bool outputs_start_recording(RunOutputs *outputs, const char *path, bool replace, Error *error);

/* Writes every output that can be written, and reports any that cannot. A pipe is left open. */
bool outputs_finish(RunOutputs *outputs, Error *error);

/* A CSV file that was not finished is dropped. A recording is kept if anything was played in it,
 * and where that was under another name, the error is told of it. */
void outputs_close(RunOutputs *outputs, Error *error);

/* The names for the games that are played in one window. The first gets those that were given, and
 * each later one gets them with a number: me.flow, me-2.flow, me-3.flow. Set `given`. */
enum { NUMBERED_FILES = 3 };
typedef struct OutputSeries {
    OutputNames given;
    int games_played;
    char names[NUMBERED_FILES][PATH_SIZE];
    CsvOutput csv;
} OutputSeries;

/* For the next game, at the next number at which every name is free. A numbered game's names are
 * told to the user. */
OutputNames output_series_next(OutputSeries *series, struct App *app);

#endif
