/* Outputs that would spoil one another, or an input, are refused before anything is written. */
#include "cli/options.h"
#include "common/names.h"
#include "export/video.h"
#include "platform/files.h"
#include "store/output_file.h"

#include <string.h>

static const OptionId outputs[] = {OPTION_CSV, OPTION_SCREENSHOT, OPTION_RECORD, OPTION_VIDEO,
                                   OPTION_OUTPUT};

/* Endings that promise a format, and the option that writes it, if any does. */
static const struct {
    const char *text;
    OptionId writer;
} endings[] = {
    {".csv", OPTION_CSV},    {".png", OPTION_SCREENSHOT}, {".flow", OPTION_RECORD},
    {".mp4", OPTION_VIDEO},  {".gif", OPTION_VIDEO},      {".html", OPTION_OUTPUT},
    {".htm", OPTION_OUTPUT}, {".svg", OPTION_COUNT},      {".jpg", OPTION_COUNT},
    {".jpeg", OPTION_COUNT}, {".webp", OPTION_COUNT},     {".bmp", OPTION_COUNT},
    {".tif", OPTION_COUNT},  {".tiff", OPTION_COUNT},     {".eps", OPTION_COUNT},
    {".pdf", OPTION_COUNT},  {".json", OPTION_COUNT},     {".xlsx", OPTION_COUNT},
    {".xls", OPTION_COUNT},  {".ods", OPTION_COUNT},      {".docx", OPTION_COUNT},
};

static bool check_name(OptionId id, const char *name, Error *error)
{
    /* In `--csv --json` the name was forgotten; no one wants a file called "--json". */
    if (name[0] == '\0' ||
        (strncmp(name, "--", 2) == 0 && names_find(option_name, name + 2) >= 0) ||
        (id == OPTION_RECORD && strcmp(name, "-") == 0)) {
        return error_set(error, "--%s needs a file name, not '%s'", option_name((int)id), name);
    }
    for (int i = 0; i < COUNT_OF(endings); i++) {
        if (id != OPTION_VIDEO && name_ends_with(name, endings[i].text) &&
            endings[i].writer != id) {
            return error_set(error, "--%s does not write %s files, so '%s' would be misnamed",
                             option_name((int)id), endings[i].text, name);
        }
    }
    return true;
}

static bool check_clashes(const Options *options, int index, const char *const *inputs,
                          int input_count, Error *error)
{
    const char *name = options->given[outputs[index]];
    for (int i = 0; i < index; i++) {
        if (has(options, outputs[i]) && output_would_replace(name, options->given[outputs[i]])) {
            return error_set(error, "--%s and --%s both name '%s'", option_name((int)outputs[i]),
                             option_name((int)outputs[index]), options->given[outputs[i]]);
        }
    }
    for (int i = 0; i < input_count; i++) {
        if (strcmp(inputs[i], "-") != 0 && output_would_replace(name, inputs[i])) {
            return error_set(error, "--%s would replace '%s', which is an input",
                             option_name((int)outputs[index]), inputs[i]);
        }
    }
    return true;
}

bool options_check_outputs(const Options *options, const char *const *inputs, int input_count,
                           Error *error)
{
    int on_standard_output = has(options, OPTION_JSON);
    for (int i = 0; i < COUNT_OF(outputs); i++) {
        const char *name = options->given[outputs[i]];
        if (name == NULL) {
            continue;
        }
        on_standard_output += output_is_standard(name) && !file_is_null_device(name);
        if (on_standard_output > 1) {
            return error_set(
                error, "only one of the outputs can have standard output; give the other a file");
        }
        if (!check_name(outputs[i], name, error) ||
            !check_clashes(options, i, inputs, input_count, error)) {
            return false;
        }
    }
    return !has(options, OPTION_VIDEO) ||
           video_check(options->given[OPTION_VIDEO], &options->settings.video, error);
}

bool options_probe(const Options *options, OptionId id, Error *error)
{
    return !has(options, id) || output_probe(options->given[id], error);
}
