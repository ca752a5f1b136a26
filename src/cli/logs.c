/* `predict` and `fit`: the player model on another game's log. */
#include "cli/commands.h"
#include "export/log_text.h"
#include "export/report/log_page.h"
#include "logs/fitting.h"
#include "settings/table.h"
#include "store/output_file.h"

#include <math.h>

/* The level at which a new player is expected to clear the target share. It is low, because most
 * logs centre on harder play. */
#define FIRST_LEVEL 4.0

typedef struct LogTrial {
    const Options *options;
    Settings settings;
    AttemptLog log;
    float *chances;
    LogScore score;
} LogTrial;

static bool check_options(const Options *options, Error *error)
{
    if (options->file_count != 1) {
        return error_set(
            error, "name one log: a CSV file with the columns player, difficulty and cleared");
    }
    if (options->settings.log.low >= options->settings.log.high) {
        return error_set(error, "the range's low end must be below its high end; higher is harder");
    }
    return !has(options, OPTION_OUTPUT) || has(options, OPTION_CSV) ||
           !output_is_standard(options->given[OPTION_OUTPUT]) ||
           error_set(error, "--output needs a file, since the result goes to standard output");
}

/* The settings, less the constants that fit only the shooter. */
static Settings settings_for_any_game(const Options *options)
{
    const SettingSet named = layers_named(options->layers, options->layer_count);
    Settings settings = settings_defaults();
    settings.difficulty.level = FIRST_LEVEL;
    for (int i = 0; setting_at(i) != NULL; i++) {
        if (named.has[i]) {
            setting_put(setting_at(i), &settings, setting_get(setting_at(i), &options->settings));
        }
    }
    fs_difficulty_config *config = &settings.difficulty;
    config->level = fmin(fmax(config->level, config->min_level), config->max_level);
    return settings;
}

static bool take_scale(LogTrial *trial, Error *error)
{
    LogScale *scale = &trial->settings.log;
    scale->low = isnan(scale->low) ? trial->log.least : scale->low;
    scale->high = isnan(scale->high) ? trial->log.most : scale->high;
    return scale->low <= scale->high ||
           error_set(error,
                     "the range would run from %g down to %g; give both log.low and log.high",
                     scale->low, scale->high);
}

static bool trial_open(LogTrial *trial, const Options *options, Error *error)
{
    trial->options = options;
    trial->settings = settings_for_any_game(options);
    if (!check_options(options, error)) {
        return error_blame_input(error);
    }
    if (!options_probe(options, OPTION_CSV, error) ||
        !options_probe(options, OPTION_OUTPUT, error)) {
        return false;
    }
    if (!log_load(&trial->log, options->files[0], error) || !take_scale(trial, error)) {
        return error_blame_input(error);
    }
    trial->chances = calloc((size_t)trial->log.count, sizeof(float));
    return trial->chances != NULL || error_set(error, "out of memory");
}

static void trial_close(LogTrial *trial)
{
    log_close(&trial->log);
    free(trial->chances);
}

static Predictor model_of(const LogTrial *trial)
{
    return (Predictor){.config = &trial->settings.difficulty,
                       .scale = trial->settings.log,
                       .holds_guess = has(trial->options, OPTION_GUESS)};
}

static bool score(LogTrial *trial, bool is_fitted, Error *error)
{
    const Predictor model = model_of(trial);
    if (!log_score(&trial->score, &model, &trial->log, trial->chances, error)) {
        return false;
    }
    trial->score.is_fitted = is_fitted;
    return true;
}

static bool report(const LogTrial *trial, Error *error)
{
    OutputFile file;
    fflush(stdout);
    if (!has(trial->options, OPTION_OUTPUT)) {
        log_score_write(stderr, &trial->score);
        return true;
    }
    if (!output_open(&file, trial->options->given[OPTION_OUTPUT], error)) {
        return false;
    }
    log_page_write(file.stream, &trial->score);
    return output_commit(&file, error);
}

static bool write_chances(const LogTrial *trial, Error *error)
{
    const Options *options = trial->options;
    OutputFile file = {0};
    const bool written =
        output_open(&file, has(options, OPTION_CSV) ? options->given[OPTION_CSV] : "-", error) &&
        log_write_chances(file.stream, &trial->log, trial->chances, error) &&
        output_commit(&file, error);
    output_abandon(&file);
    return written;
}

bool command_predict(const Options *options, Error *error)
{
    LogTrial trial = {0};
    const bool done = trial_open(&trial, options, error) && score(&trial, false, error) &&
                      write_chances(&trial, error) && report(&trial, error);
    trial_close(&trial);
    return done;
}

static bool fit(LogTrial *trial, Error *error)
{
    if (trial->settings.log.low == trial->settings.log.high) {
        error_set(
            error,
            "every row has the same difficulty, so the log has no scale; give --range LOW,HIGH");
        return error_blame_input(error);
    }
    Predictor model = model_of(trial);
    if (!predictor_fit(&model, &trial->log, error)) {
        return false;
    }
    Settings fitted = trial->settings;
    fitted.difficulty = predictor_config(&model);
    for (int i = 0; setting_at(i) != NULL; i++) {
        if (setting_differs(setting_at(i), &fitted, &trial->settings)) {
            char rounded[32];
            snprintf(rounded, sizeof rounded, "%.4g", setting_get(setting_at(i), &fitted));
            setting_put(setting_at(i), &trial->settings, strtod(rounded, NULL));
        }
    }
    return true;
}

/* The model's first guess depends on the starting level and the target, so those are printed too.
 */
static void print_fitted(const LogTrial *trial)
{
    static const char *const names[] = {
        "log.low",          "log.high",         "difficulty.level", "difficulty.target_clear",
        "bayes.guess",      "bayes.lapse",      "bayes.slope",      "bayes.slope_spread",
        "bayes.head_start", "bayes.spread",     "bayes.learning",   "bayes.wander",
        "bayes.trend",      "bayes.trend_rate", "bayes.swap_rate"};
    const Setting *rows[COUNT_OF(names)];
    for (int i = 0; i < COUNT_OF(names); i++) {
        rows[i] = setting_named(names[i]);
    }
    printf("# Fitted by flowstate fit. Load with --config FILE.\n# %s\n",
           log_terms_text(&trial->score).text);
    settings_print_rows(&trial->settings, rows, COUNT_OF(rows), stdout);
}

bool command_fit(const Options *options, Error *error)
{
    LogTrial trial = {0};
    bool done =
        trial_open(&trial, options, error) && fit(&trial, error) && score(&trial, true, error);
    if (done) {
        print_fitted(&trial);
        done = report(&trial, error);
    }
    trial_close(&trial);
    return done;
}
