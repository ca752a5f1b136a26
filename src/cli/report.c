#include "export/report/report.h"
#include "cli/commands.h"
#include "common/names.h"
#include "export/summary_text.h"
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

static bool save(const Options *options, OptionId id, const Summary *summaries,
                 const char *const *names, Error *error)
{
    OutputFile file;
    if (!has(options, id)) {
        return true;
    }
    if (!output_open(&file, options->given[id], error)) {
        return false;
    }
    if (id == OPTION_OUTPUT) {
        report_write(file.stream, summaries, names, options->file_count);
    } else if (!summary_write_csv(file.stream, summaries, names, options->file_count, error)) {
        output_abandon(&file);
        return false;
    }
    return output_commit(&file, error);
}

static bool report(const Options *options, Summary *summaries, const char **names, Error *error)
{
    const size_t folder_length =
        names_shared_folder((const char *const *)options->files, options->file_count);
    if (!options_probe(options, OPTION_OUTPUT, error) ||
        !options_probe(options, OPTION_CSV, error)) {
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
    return ready && save(options, OPTION_OUTPUT, summaries, names, error) &&
           save(options, OPTION_CSV, summaries, names, error);
}

bool command_report(const Options *options, Error *error)
{
    if (options->file_count == 0 || !(has(options, OPTION_OUTPUT) || has(options, OPTION_CSV))) {
        error_set(error, "report needs %s: flowstate report FILE... --output OUT.html",
                  options->file_count == 0 ? "a recording" : "--output or --csv");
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
