#include "cli/commands.h"
#include "cli/levels_plan.h"
#include "cli/progress.h"
#include "export/curve.h"
#include "forage/learn/model_file.h"
#include "platform/files.h"
#include "platform/signals.h"
#include "store/output_file.h"

#include <string.h>
#include <time.h>

#define CHECKPOINT_ENDING ".checkpoint"

enum { SECONDS_BETWEEN_CHECKPOINTS = 10, ROUNDS_IN_THE_NOTE = 10 };

typedef struct Paths {
    char model[PATH_SIZE];
    char checkpoint[PATH_SIZE + sizeof CHECKPOINT_ENDING];
    const char *curve; /* NULL if none is wanted */
    bool may_replace;  /* an earlier model and checkpoint */
} Paths;

static Paths paths_of(const Options *options, Form form)
{
    Paths paths = {.curve = options->given[OPTION_CSV]};
    const char *resumed = options->given[OPTION_RESUME];
    if (has(options, OPTION_OUTPUT)) {
        snprintf(paths.model, sizeof paths.model, "%s", options->given[OPTION_OUTPUT]);
    } else if (resumed != NULL && name_ends_with(resumed, CHECKPOINT_ENDING)) {
        snprintf(paths.model, sizeof paths.model, "%.*s",
                 (int)(strlen(resumed) - strlen(CHECKPOINT_ENDING)), resumed);
    } else {
        snprintf(paths.model, sizeof paths.model, "%s.model", form_name((int)form));
    }
    snprintf(paths.checkpoint, sizeof paths.checkpoint, "%s" CHECKPOINT_ENDING, paths.model);
    paths.may_replace = has(options, OPTION_FORCE) ||
                        (resumed != NULL && output_would_replace(paths.checkpoint, resumed));
    return paths;
}

static bool holds_unfinished_work(const char *path)
{
    Training training;
    const bool is_unfinished =
        checkpoint_open(&training, path, 0, &(Error){0}) && !training_is_done(&training);
    training_close(&training);
    return is_unfinished;
}

static bool check_paths(const Options *options, const Paths *paths, Error *error)
{
    const char *resumed = options->given[OPTION_RESUME];
    if (output_is_standard(paths->model) || folder_exists(paths->model) ||
        file_is_pipe_or_device(paths->model)) {
        return error_set(
            error,
            "--output: a model needs an ordinary file, with its checkpoint beside it, not '%.300s'",
            paths->model);
    }
    if (paths->curve != NULL && (output_would_replace(paths->curve, paths->model) ||
                                 output_would_replace(paths->curve, paths->checkpoint))) {
        return error_set(error, "--csv: '%.300s' is where the model or its checkpoint goes",
                         paths->curve);
    }
    if (resumed != NULL && output_would_replace(paths->model, resumed)) {
        return error_set(
            error, "the model would replace the checkpoint '%.300s'; name another with --output",
            resumed);
    }
    return paths->may_replace || !holds_unfinished_work(paths->checkpoint) ||
           error_set(error,
                     "%.300s holds unfinished training; carry on with --resume %.300s, or start "
                     "again with --force",
                     paths->checkpoint, paths->checkpoint);
}

static bool save(const char *path, Writing writing,
                 void (*write)(FILE *stream, const Training *training), const Training *training,
                 Error *error)
{
    OutputFile file;
    if (!output_open_as(&file, path, writing, error)) {
        return false;
    }
    write(file.stream, training);
    return output_commit(&file, error);
}

static void show(const Progress *progress, const Training *training)
{
    const int end = training->rounds_done;
    const EpisodeTotals totals =
        training_totals(training, end > ROUNDS_IN_THE_NOTE ? end - ROUNDS_IN_THE_NOTE : 0, end);
    char note[64];
    snprintf(note, sizeof note, "%d steps, %.1f%% solved ", end * plan_round_steps(&training->plan),
             totals.episodes > 0 ? 100.0 * totals.solved / totals.episodes : 0);
    progress_show(progress, note);
}

/* Stops only between rounds, so that a checkpoint holds all that was done. */
static bool work(Training *training, const Paths *paths, int threads, Error *error)
{
    Progress progress = progress_start(plan_rounds(&training->plan));
    progress_add(&progress, training->rounds_done);
    const Writing own = {FILE_CHECKPOINT, true};
    bool is_going = true;
    for (time_t saved_at = time(NULL);
         is_going && !training_is_done(training) && !signals_interrupted();) {
        is_going = training_advance(training, threads, error);
        if (is_going && progress_add(&progress, 1)) {
            show(&progress, training);
        }
        if (is_going && time(NULL) - saved_at >= SECONDS_BETWEEN_CHECKPOINTS) {
            is_going = save(paths->checkpoint, own, checkpoint_write, training, error);
            saved_at = time(NULL);
        }
    }
    progress_end(&progress);
    return is_going && save(paths->checkpoint, own, checkpoint_write, training, error);
}

static bool train(const Options *options, Training *training, Error *error)
{
    const Paths paths = paths_of(options, training->plan.form);
    if (!check_paths(options, &paths, error)) {
        return error_blame_input(error);
    }
    const Writing model = {FILE_MODEL, paths.may_replace};
    if (!output_probe_as(paths.model, model, error) ||
        !output_probe_as(paths.checkpoint, (Writing){FILE_CHECKPOINT, paths.may_replace}, error) ||
        (paths.curve != NULL && !output_probe(paths.curve, error))) {
        return false;
    }
    signals_catch_headless();
    fprintf(stderr, "flowstate: training %s for %d steps, into %s\n",
            form_name((int)training->plan.form),
            plan_rounds(&training->plan) * plan_round_steps(&training->plan), paths.model);
    if (!work(training, &paths, (int)options->threads, error) ||
        (training_is_done(training) && !save(paths.model, model, model_write, training, error)) ||
        (paths.curve != NULL &&
         !save(paths.curve, (Writing){0}, curve_write_csv, training, error))) {
        return false;
    }
    if (paths.curve == NULL || !output_is_standard(paths.curve)) {
        curve_write_plain(stdout, training);
    }
    return training_is_done(training) ||
           error_set(error, "interrupted; carry on with 'flowstate levels train --resume %.900s'",
                     paths.checkpoint);
}

bool command_levels_train(const Options *options, Error *error)
{
    Training training;
    const bool done =
        levels_open_training(options, &training, error) && train(options, &training, error);
    training_close(&training);
    return done;
}
