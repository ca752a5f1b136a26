/* `predict` and `fit`: the player model on another game's log. */
#include "cli/commands.h"
#include "export/log_text.h"
#include "export/report/log_page.h"
#include "logs/fitting.h"
#include "settings/table.h"
#include "store/output_file.h"

#include <math.h>

/* Where a stranger is expected to clear the target: a log tends to centre on harder play than that.
 */
#define FIRST_LEVEL 4.0

typedef struct Study {
    const Options *options;
    Settings settings;
    AttemptLog log;
    float *chances;
    LogScore score;
} Study;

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

/* Without what the shooter's rules say of the shooter. */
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

static bool take_scale(Study *study, Error *error)
{
    LogScale *scale = &study->settings.log;
    scale->low = isnan(scale->low) ? study->log.least : scale->low;
    scale->high = isnan(scale->high) ? study->log.most : scale->high;
    return scale->low <= scale->high ||
           error_set(error,
                     "the range would run from %g down to %g; give both log.low and log.high",
                     scale->low, scale->high);
}

static bool study_open(Study *study, const Options *options, Error *error)
{
    study->options = options;
    study->settings = settings_for_any_game(options);
    if (!check_options(options, error)) {
        return error_blame_input(error);
    }
    if (!options_probe(options, OPTION_CSV, error) ||
        !options_probe(options, OPTION_OUTPUT, error)) {
        return false;
    }
    if (!log_load(&study->log, options->files[0], error) || !take_scale(study, error)) {
        return error_blame_input(error);
    }
    study->chances = calloc((size_t)study->log.count, sizeof(float));
    return study->chances != NULL || error_set(error, "out of memory");
}

static void study_close(Study *study)
{
    log_close(&study->log);
    free(study->chances);
}

static Predictor model_of(const Study *study)
{
    return (Predictor){.config = &study->settings.difficulty,
                       .scale = study->settings.log,
                       .holds_guess = has(study->options, OPTION_GUESS)};
}

static bool score(Study *study, bool is_fitted, Error *error)
{
    const Predictor model = model_of(study);
    if (!log_score(&study->score, &model, &study->log, study->chances, error)) {
        return false;
    }
    study->score.is_fitted = is_fitted;
    return true;
}

static bool report(const Study *study, Error *error)
{
    OutputFile file;
    fflush(stdout);
    if (!has(study->options, OPTION_OUTPUT)) {
        log_score_write(stderr, &study->score);
        return true;
    }
    if (!output_open(&file, study->options->given[OPTION_OUTPUT], error)) {
        return false;
    }
    log_page_write(file.stream, &study->score);
    return output_commit(&file, error);
}

static bool write_chances(const Study *study, Error *error)
{
    const Options *options = study->options;
    OutputFile file = {0};
    const bool written =
        output_open(&file, has(options, OPTION_CSV) ? options->given[OPTION_CSV] : "-", error) &&
        log_write_chances(file.stream, &study->log, study->chances, error) &&
        output_commit(&file, error);
    output_abandon(&file);
    return written;
}

bool command_predict(const Options *options, Error *error)
{
    Study study = {0};
    const bool done = study_open(&study, options, error) && score(&study, false, error) &&
                      write_chances(&study, error) && report(&study, error);
    study_close(&study);
    return done;
}

static bool fit(Study *study, Error *error)
{
    if (study->settings.log.low == study->settings.log.high) {
        error_set(
            error,
            "every row has the same difficulty, so the log has no scale; give --range LOW,HIGH");
        return error_blame_input(error);
    }
    Predictor model = model_of(study);
    if (!predictor_fit(&model, &study->log, error)) {
        return false;
    }
    Settings fitted = study->settings;
    fitted.difficulty = predictor_config(&model);
    for (int i = 0; setting_at(i) != NULL; i++) {
        if (setting_differs(setting_at(i), &fitted, &study->settings)) {
            char rounded[32];
            snprintf(rounded, sizeof rounded, "%.4g", setting_get(setting_at(i), &fitted));
            setting_put(setting_at(i), &study->settings, strtod(rounded, NULL));
        }
    }
    return true;
}

/* The model's first guess is told from the starting level and the target, so those go with it. */
static void print_fitted(const Study *study)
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
           log_terms_text(&study->score).text);
    settings_print_rows(&study->settings, rows, COUNT_OF(rows), stdout);
}

bool command_fit(const Options *options, Error *error)
{
    Study study = {0};
    bool done =
        study_open(&study, options, error) && fit(&study, error) && score(&study, true, error);
    if (done) {
        print_fitted(&study);
        done = report(&study, error);
    }
    study_close(&study);
    return done;
}
