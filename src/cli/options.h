/* The command line. An option means the same in every command that takes it. */
#ifndef FLOWSTATE_CLI_OPTIONS_H
#define FLOWSTATE_CLI_OPTIONS_H

#include "cli/option_table.h"
#include "common/names.h"
#include "settings/layers.h"
#include "tournament/entries.h"

typedef struct Options {
    /* Each option's last argument: "" for one that takes none, and NULL if it was not given. */
    const char *given[OPTION_COUNT];
    char **files;
    int file_count;
    /* None of the rest is set if --help or --version was given. */
    Settings settings;
    Layer *layers; /* that gave the settings */
    int layer_count;
    char **file_texts;       /* that layers point into; NULL ends them */
    const char *game_option; /* one that was given and changes the game rather than the picture */
    uint64_t seed;
    double seconds;
    double from;
    double to;
    double threads;
    double trials;
} Options;

/* argv[0] is the command's name. Whatever the result, end with options_close. */
bool options_parse(Options *options, OptionSet taken, int argc, char **argv, Error *error);
void options_close(Options *options);

/* Refuses outputs that would be mixed together, or replace one another or an input. */
bool options_check_outputs(const Options *options, const char *const *inputs, int input_count,
                           Error *error);

/* Finds out whether the file that an option names, if it was given, could be written. */
bool options_probe(const Options *options, OptionId id, Error *error);

static inline bool has(const Options *options, OptionId id)
{
    return options->given[id] != NULL;
}

static inline bool wants_output(const Options *options)
{
    return has(options, OPTION_CSV) || has(options, OPTION_JSON) ||
           has(options, OPTION_SCREENSHOT) || has(options, OPTION_RECORD) ||
           has(options, OPTION_VIDEO);
}

/* For commands that read recordings: refuses options that would change the game, since they would
 * be ignored. */
bool options_leave_game_alone(const Options *options, Error *error);

enum { MAX_LISTED = 32 };

typedef struct NameIndexes {
    int count;
    int items[MAX_LISTED];
} NameIndexes;

/* Adds the names in an option's list, which has commas or spaces between them, if it was given. */
bool options_read_list(const Options *options, OptionId id, NameList names, NameIndexes *list,
                       Error *error);

/* The same for --modes, in which a script's name may have commas and spaces too. */
bool options_read_modes(const Options *options, ModeList *modes, Error *error);

/* The seed that was given, or a drawn one, which it prints. */
uint64_t options_seed(const Options *options);

/* --seconds, or else the default or as long as --to needs. */
double options_seconds(const Options *options, double default_seconds);

typedef struct Span {
    int64_t first_tick;
    int64_t last_tick;
} Span;

/* Narrows a run's span to what --from, --to and --seconds ask for. */
bool options_narrow(const Options *options, Span *span, Error *error);

#endif
