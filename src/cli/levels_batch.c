#include "cli/levels_batch.h"

#include "cli/progress.h"
#include "platform/signals.h"
#include "run/batch.h"

#include <stdlib.h>
#include <time.h>

#define MOST_GAMES 1e9

enum { RESULTS_HELD = 4096, QUIET_SECONDS = 2 };

bool levels_read_name(const Options *options, OptionId id, NameList names, int *index, Error *error)
{
    if (!has(options, id) || (*index = names_find(names, options->given[id])) >= 0) {
        return true;
    }
    names_refuse(names, options->given[id], error);
    error_locate(error, "--%s", option_name((int)id));
    return error_blame_input(error);
}

bool levels_read_number(const Options *options, OptionId id, Range range, double *number,
                        Error *error)
{
    return !has(options, id) || number_read(options->given[id], range, number, error) ||
           error_locate(error, "--%s", option_name((int)id)) || error_blame_input(error);
}

bool levels_read_request(const Options *options, BalanceRequest *request, Error *error)
{
    *request = balance_request_from(&options->settings.forage);
    for (int player = 0; player < 2; player++) {
        int archetype = ARCHETYPE_FORAGER;
        if (!levels_read_name(options, player == 0 ? OPTION_PLAYER1 : OPTION_PLAYER2,
                              archetype_name, &archetype, error)) {
            return false;
        }
        request->rules.players[player] = (Archetype)archetype;
    }
    return levels_read_number(options, OPTION_TARGET, (Range){0, 1, false}, &request->target,
                              error);
}

bool levels_read_games(const Options *options, int64_t *games, Error *error)
{
    double number = JUDGING_GAMES;
    const bool read =
        levels_read_number(options, OPTION_GAMES, (Range){1, MOST_GAMES, true}, &number, error);
    *games = read ? (int64_t)number : 0;
    return read;
}

bool levels_read_file(const Options *options, LevelList *list, Error *error)
{
    *list = (LevelList){0};
    if (options->file_count != 1) {
        error_set(error, "expected one file of levels, or - for standard input, but got %d",
                  options->file_count);
        return error_blame_input(error);
    }
    return level_list_read(list, options->files[0], error);
}

typedef struct BatchProgress {
    LevelBatch batch;
    int64_t first;
    char *results;
    Progress progress;
    time_t began;
    bool shows_bar;
} BatchProgress;

static void *result_at(const BatchProgress *state, int64_t index)
{
    return state->results + (size_t)index * state->batch.result_size;
}

static int64_t perform(void *context, int64_t index)
{
    const BatchProgress *state = context;
    Simulator *simulator = simulator_new();
    const bool done =
        simulator != NULL && state->batch.work(state->batch.context, state->first + index,
                                               simulator, result_at(state, index));
    simulator_free(simulator);
    return done ? 1 : -1;
}

static bool note_done(void *context, int64_t work)
{
    BatchProgress *state = context;
    if (progress_add(&state->progress, work) && time(NULL) - state->began >= QUIET_SECONDS) {
        progress_show(&state->progress, state->batch.activity);
        state->shows_bar = true;
    }
    return !signals_interrupted();
}

bool levels_run(const Options *options, LevelBatch batch, Error *error)
{
    BatchProgress state = {.batch = batch,
                           .results = calloc(RESULTS_HELD, batch.result_size),
                           .progress = progress_start(batch.count),
                           .began = time(NULL)};
    const BatchRunner runner = {(int)options->threads, note_done, &state};
    bool going = state.results != NULL || error_set(error, "out of memory");
    signals_catch_headless();
    for (; going && state.first < batch.count; state.first += RESULTS_HELD) {
        const int64_t left = batch.count - state.first;
        const int64_t count = left < RESULTS_HELD ? left : RESULTS_HELD;
        going = batch_run(&runner, (Batch){count, perform, &state}, error);
        if (state.shows_bar && state.progress.on_terminal) {
            fputs("\033[K", stderr); /* the results may be bound for the same terminal */
        }
        for (int64_t i = 0; going && i < count; i++) {
            going = batch.take(batch.context, state.first + i, result_at(&state, i), error);
        }
    }
    free(state.results);
    return going || (signals_interrupted() && error_set(error, "interrupted"));
}
