/* What the commands of `levels` share: their options, their file, and working through it. */
#ifndef FLOWSTATE_CLI_LEVELS_BATCH_H
#define FLOWSTATE_CLI_LEVELS_BATCH_H

#include "cli/options.h"
#include "forage/balance.h"
#include "forage/level_list.h"
#include "settings/number.h"

/* Each leaves its result alone if the option was not given, and blames a failure on the input. */
bool levels_read_name(const Options *options, OptionId id, NameList names, int *index,
                      Error *error);
bool levels_read_number(const Options *options, OptionId id, Range range, double *number,
                        Error *error);

/* The players, the target and the forage settings; not the seed or a model. */
bool levels_read_request(const Options *options, BalanceRequest *request, Error *error);

bool levels_read_games(const Options *options, int64_t *games, Error *error);

/* The command's one file. Whatever the result, end with level_list_close. */
bool levels_read_file(const Options *options, LevelList *list, Error *error);

typedef struct LevelBatch {
    const char *activity; /* for the progress bar */
    int64_t count;
    size_t result_size;
    /* On any thread. False if memory is short. */
    bool (*work)(void *context, int64_t index, Simulator *simulator, void *result);
    /* On one thread, in order. */
    bool (*take)(void *context, int64_t index, const void *result, Error *error);
    void *context;
} LevelBatch;

/* Holds only a few thousand results at a time. An interruption makes it fail. */
bool levels_run(const Options *options, LevelBatch batch, Error *error);

#endif
