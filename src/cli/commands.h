/* The commands. Each has a file, and a row in commands.c. */
#ifndef FLOWSTATE_CLI_COMMANDS_H
#define FLOWSTATE_CLI_COMMANDS_H

#include "cli/options.h"

typedef struct CliCommand {
    const char *name;
    OptionSet options;
    const char *operands;                                  /* NULL if it takes no files */
    bool (*perform)(const Options *options, Error *error); /* NULL for `levels` */
    const char *purpose;
    const char *details;
    const char *example;
} CliCommand;

bool command_play(const Options *options, Error *error);
bool command_sim(const Options *options, Error *error);
bool command_compare(const Options *options, Error *error);
bool command_replay(const Options *options, Error *error);
bool command_report(const Options *options, Error *error);
bool command_tournament(const Options *options, Error *error);
bool command_predict(const Options *options, Error *error);
bool command_fit(const Options *options, Error *error);
bool command_lesson(const Options *options, Error *error);
bool command_settings(const Options *options, Error *error);

/* The commands of `flowstate levels`, which have their rows in levels.c. */
extern const CliCommand levels_commands[];
const char *levels_command_name(int index);

bool command_levels_simulate(const Options *options, Error *error);
bool command_levels_generate(const Options *options, Error *error);
bool command_levels_train(const Options *options, Error *error);
bool command_levels_balance(const Options *options, Error *error);
bool command_levels_view(const Options *options, Error *error);

/* Carries out a command line, prints any error, and returns the exit code. */
int commands_run(int argc, char **argv);

#endif
