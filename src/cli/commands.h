/* The commands. Each has a file, and a row in main.c. */
#ifndef FLOWSTATE_CLI_COMMANDS_H
#define FLOWSTATE_CLI_COMMANDS_H

#include "cli/options.h"

bool command_play(const Options *options, Error *error);
bool command_sim(const Options *options, Error *error);
bool command_compare(const Options *options, Error *error);
bool command_replay(const Options *options, Error *error);
bool command_report(const Options *options, Error *error);
bool command_tournament(const Options *options, Error *error);
bool command_settings(const Options *options, Error *error);

#endif
