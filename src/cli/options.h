/* The command line. An option means the same in every command that takes it. */
#ifndef FLOWSTATE_CLI_OPTIONS_H
#define FLOWSTATE_CLI_OPTIONS_H

#include "settings/settings.h"

typedef enum OptionGroup {
    OPTIONS_SETTINGS = 1 << 0, /* those that choose settings */
    OPTIONS_RUN = 1 << 1,      /* a run's seed, length and outputs */
} OptionGroup;

typedef struct Options {
    Settings settings;
    bool wants_help; /* if either is set, nothing else is */
    bool wants_version;
    bool has_seed;
    uint64_t seed;
    bool has_seconds;
    double seconds;
    const char *csv; /* or NULL */
    const char *screenshot;
    bool json;
} Options;

/* argv[0] is the command's name. `groups` is a union of OptionGroup. */
bool options_parse(Options *options, unsigned groups, int argc, char **argv, Error *error);

void options_print_help(unsigned groups, FILE *stream);

#endif
