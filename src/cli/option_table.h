/* Every option, once, for the parser and the help. */
#ifndef FLOWSTATE_CLI_OPTION_TABLE_H
#define FLOWSTATE_CLI_OPTION_TABLE_H

#include "cli/options.h"

typedef enum OptionId {
    OPTION_RULES,
    OPTION_MODE,
    OPTION_LEVEL,
    OPTION_BOT,
    OPTION_SIZE,
    OPTION_CONFIG,
    OPTION_SET,
    OPTION_SEED,
    OPTION_SECONDS,
    OPTION_CSV,
    OPTION_JSON,
    OPTION_SCREENSHOT,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT
} OptionId;

typedef struct Option {
    const char *name;
    const char *argument; /* NULL if it takes none */
    OptionGroup group;
    const char *setting; /* if the option is short for one */
    const char *help;
} Option;

extern const Option option_table[OPTION_COUNT];

#endif
