#include "export/report/report.h"
#include "cli/commands.h"
#include "common/names.h"
#include "store/output_file.h"
#include "store/recording/playback.h"

#include <stdlib.h>

static bool sum_up(const char *path, Summary *summary, Error *error)
{
    Source *source = playback_open(path, PACE_STRAIGHT_THROUGH, error);
    if (source == NULL) {
        return false;
    }
    const bool summed = source_sum_up(source, summary, error);
    source->destroy(source);
    return summed;
}

static bool report(const Options *options, Summary *summaries, const char **names, Error *error)
{
    const char *output = options->given[OPTION_OUTPUT];
    const size_t folder_length =
        names_shared_folder((const char *const *)options->files, options->file_count);
    if (!output_probe(output, error)) {
        return false;
    }
    bool ready = true;
    for (int i = 0; i < options->file_count; i++) {
        Error failure;
        names[i] = options->files[i] + folder_length;
        if (!sum_up(options->files[i], &summaries[i], &failure)) {
            error_gather(error, &ready, &failure);
        }
    }
    OutputFile page;
    if (!ready || !output_open(&page, output, error)) {
        return false;
    }
    report_write(page.stream, summaries, names, options->file_count);
    return output_commit(&page, error);
}

bool command_report(const Options *options, Error *error)
{
    if (options->file_count == 0 || !has(options, OPTION_OUTPUT)) {
        error_set(error, "report needs %s: flowstate report FILE... --output OUT.html",
                  options->file_count == 0 ? "a recording" : "--output");
        return error_blame_input(error);
    }
    Summary *summaries = calloc((size_t)options->file_count, sizeof *summaries);
    const char **names = calloc((size_t)options->file_count, sizeof *names);
    const bool done = summaries != NULL && names != NULL ? report(options, summaries, names, error)
                                                         : error_set(error, "out of memory");
    free(names);
    free(summaries);
    return done;
}
