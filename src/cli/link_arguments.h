/* A link's parameters as a command line. Each option is a parameter of the same name. */
#ifndef FLOWSTATE_CLI_LINK_ARGUMENTS_H
#define FLOWSTATE_CLI_LINK_ARGUMENTS_H

#include "common/error.h"

enum { MAX_LINK_OPTIONS = 500, MAX_COMMAND_WORDS = 2 };

/* All zeros is a link with no parameters. It is never freed, as a page has one for its whole life.
 */
typedef struct LinkArguments {
    char *command[MAX_COMMAND_WORDS];
    char *lesson;
    char *options[MAX_LINK_OPTIONS];
    int option_count;
    bool asks_for_output;
    bool asks_for_help;
    char *argv[MAX_LINK_OPTIONS + MAX_COMMAND_WORDS + 4];
} LinkArguments;

/* Takes a parameter that has been decoded. A link is anyone's, so it may name no folder. */
bool link_arguments_add(LinkArguments *link, const char *name, const char *value, Error *error);

/* Fills in `argv`, and returns how many it holds. */
int link_arguments_finish(LinkArguments *link);

/* If not, it is a batch that only prints or writes files. */
bool link_opens_window(const LinkArguments *link);

#endif
