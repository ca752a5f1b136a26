/* Every option, once, for the parser and the help. */
#ifndef FLOWSTATE_CLI_OPTION_TABLE_H
#define FLOWSTATE_CLI_OPTION_TABLE_H

#include <stdint.h>
#include <stdio.h>

typedef enum OptionId {
    OPTION_MODES,
    OPTION_BOTS,
    OPTION_GUIDED,
    OPTION_BLIND,
    OPTION_RULES,
    OPTION_PRESET,
    OPTION_WAVES,
    OPTION_MODE,
    OPTION_LEVEL,
    OPTION_BOT,
    OPTION_PLAYER1,
    OPTION_PLAYER2,
    OPTION_METHOD,
    OPTION_MODEL,
    OPTION_GRID,
    OPTION_FORM,
    OPTION_STEPS,
    OPTION_RESUME,
    OPTION_TARGET,
    OPTION_GAMES,
    OPTION_RANGE,
    OPTION_GUESS,
    OPTION_SEED,
    OPTION_SECONDS,
    OPTION_CONFIG,
    OPTION_SET,
    OPTION_SIZE,
    OPTION_LAYOUT,
    OPTION_THEME,
    OPTION_LAB,
    OPTION_STEP,
    OPTION_CHECK,
    OPTION_KEYS,
    OPTION_CSV,
    OPTION_JSON,
    OPTION_SCREENSHOT,
    OPTION_RECORD,
    OPTION_FORCE,
    OPTION_VIDEO,
    OPTION_FPS,
    OPTION_FROM,
    OPTION_TO,
    OPTION_FOLDER,
    OPTION_OUTPUT,
    OPTION_HOW_MANY,
    OPTION_THREADS,
    OPTION_TUNE,
    OPTION_TRIALS,
    OPTION_ENTRIES,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT
} OptionId;

typedef uint64_t OptionSet;

#define TAKES(name) ((OptionSet)1 << OPTION_##name)
#define TAKES_HELP (TAKES(HELP) | TAKES(VERSION))
#define TAKES_GAME                                                                                 \
    (TAKES(RULES) | TAKES(PRESET) | TAKES(WAVES) | TAKES(MODE) | TAKES(LEVEL) | TAKES(BOT))
#define TAKES_SETTINGS                                                                             \
    (TAKES(CONFIG) | TAKES(SET) | TAKES(SIZE) | TAKES(THEME) | TAKES(KEYS) | TAKES_HELP)
#define TAKES_ENDING (TAKES(SECONDS) | TAKES(JSON) | TAKES(SCREENSHOT))
#define TAKES_ONE_RUN (TAKES(LAYOUT) | TAKES(CSV) | TAKES(RECORD) | TAKES(FORCE))
#define TAKES_VIDEO (TAKES(VIDEO) | TAKES(FPS) | TAKES(FROM) | TAKES(TO))
#define TAKES_FORAGE                                                                               \
    (TAKES(PLAYER1) | TAKES(PLAYER2) | TAKES(SEED) | TAKES(CONFIG) | TAKES(SET) | TAKES_HELP)

#define TAKES_LOG                                                                                  \
    (TAKES(RANGE) | TAKES(GUESS) | TAKES(CONFIG) | TAKES(SET) | TAKES(OUTPUT) | TAKES_HELP)

typedef struct Option {
    const char *name;
    const char *argument; /* NULL if it takes none */
    const char *setting;  /* if the option is short for one */
    const char *help;
} Option;

extern const Option option_table[OPTION_COUNT];

/* NULL after the last. */
const char *option_name(int index);

void options_print_help(OptionSet taken, FILE *stream);

#endif
