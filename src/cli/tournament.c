#include "cli/commands.h"
#include "cli/progress.h"
#include "export/report/tournament_page.h"
#include "export/standings.h"
#include "platform/signals.h"
#include "settings/number.h"
#include "store/output_file.h"
#include "tournament/tuning.h"

#define LEAST_SECONDS 10.0
#define MOST_SECONDS 3600.0

enum { MAX_BOTS = 10000, DEFAULT_TRIALS = 320 };

typedef struct Watcher {
    Progress progress;
    const char *note;
} Watcher;

static bool note_done(void *context, int64_t ticks)
{
    Watcher *watcher = context;
    if (progress_add(&watcher->progress, ticks)) {
        progress_show(&watcher->progress, watcher->note);
    }
    return !signals_interrupted();
}

static bool read_modes(const Options *options, ModeList *modes, Error *error)
{
    NameIndexes named = {0};
    if (!options_read_list(options, OPTION_MODES, fs_mode_name, &named, error)) {
        return false;
    }
    bool is_wanted[FS_MODE_COUNT] = {0};
    for (int i = 0; i < named.count; i++) {
        is_wanted[named.items[i]] = true;
    }
    for (fs_mode mode = 0; mode < FS_MODE_COUNT; mode++) {
        if ((is_wanted[mode] || named.count == 0) &&
            (!has(options, OPTION_TUNE) || mode_can_be_tuned(mode))) {
            modes->items[modes->count++] = mode;
        }
    }
    return modes->count > 0 || error_set(error, "--tune: static mode has no constants to tune");
}

static bool read_count(const Options *options, double *count, Error *error)
{
    const Range range = {POPULATION_CYCLE, MAX_BOTS, true};
    return !has(options, OPTION_HOW_MANY) ||
           number_read(options->given[OPTION_HOW_MANY], range, count, error) ||
           error_locate(error, "--count");
}

static bool check_options(const Options *options, Error *error)
{
    const bool has_output =
        has(options, OPTION_CSV) || has(options, OPTION_JSON) || has(options, OPTION_OUTPUT);
    if (has(options, OPTION_TUNE) && has_output) {
        return error_set(error, "--tune prints a settings file and takes no --csv, --json or "
                                "--output; save it with > FILE, and score it with --config FILE");
    }
    if (has(options, OPTION_TRIALS) && !has(options, OPTION_TUNE)) {
        return error_set(error, "--trials is for --tune");
    }
    const double seconds = options_seconds(options, USUAL_TOURNAMENT_SECONDS);
    return (seconds >= LEAST_SECONDS && seconds <= MOST_SECONDS) ||
           error_set(error,
                     "--seconds: a tournament's runs last at least %.0f s and at most %.0f s",
                     LEAST_SECONDS, MOST_SECONDS);
}

static bool tune(const Options *options, Terms terms, const ModeList *modes, Error *error)
{
    const int trials = has(options, OPTION_TRIALS) ? (int)options->trials : DEFAULT_TRIALS;
    Tuning tuning = {
        .terms = terms, .modes = *modes, .rounds = (trials + TRIALS_A_ROUND - 1) / TRIALS_A_ROUND};
    Watcher watcher = {progress_start(tuning_work(&tuning)), "tuning"};
    const bool tuned =
        tuning_run(&tuning, &(BatchRunner){(int)options->threads, note_done, &watcher}, error);
    progress_end(&watcher.progress);
    if (tuned) {
        tuning_print(&tuning, stdout);
    }
    return tuned;
}

static bool save(const Options *options, OptionId id, const Tournament *tournament,
                 void (*write)(FILE *stream, const Tournament *tournament), Error *error)
{
    OutputFile file;
    if (!has(options, id)) {
        return true;
    }
    if (!output_open(&file, options->given[id], error)) {
        return false;
    }
    write(file.stream, tournament);
    return output_commit(&file, error);
}

static bool is_printed(const Options *options, OptionId id)
{
    return has(options, id) && output_is_standard(options->given[id]);
}

static bool publish(const Options *options, const Tournament *tournament, Error *error)
{
    if (!has(options, OPTION_JSON) && !is_printed(options, OPTION_CSV) &&
        !is_printed(options, OPTION_OUTPUT)) {
        standings_write_plain(stdout, tournament);
    }
    return (!has(options, OPTION_JSON) || standings_write_json(stdout, tournament, error)) &&
           save(options, OPTION_CSV, tournament, standings_write_csv, error) &&
           save(options, OPTION_OUTPUT, tournament, tournament_page_write, error);
}

static bool score(const Options *options, Terms terms, const ModeList *modes, Error *error)
{
    static Tournament tournament; /* too large for the stack */
    tournament_open(&tournament, terms, modes);
    Watcher watcher = {progress_start(tournament_work(&tournament)), "playing"};
    const bool played = tournament_play(
        &tournament, &(BatchRunner){(int)options->threads, note_done, &watcher}, error);
    progress_end(&watcher.progress);
    const bool done = played && publish(options, &tournament, error);
    tournament_close(&tournament);
    return done;
}

bool command_tournament(const Options *options, Error *error)
{
    ModeList modes = {0};
    double count = USUAL_TOURNAMENT_BOTS;
    if (!read_count(options, &count, error) || !check_options(options, error) ||
        !read_modes(options, &modes, error)) {
        return error_blame_input(error);
    }
    if (!options_probe(options, OPTION_CSV, error) ||
        !options_probe(options, OPTION_OUTPUT, error)) {
        return false;
    }
    if (bot_is_chosen(&options->settings.bot)) {
        fputs("flowstate: a tournament draws its own bots, so the bot settings are not used\n",
              stderr);
    }
    signals_catch_headless();
    const Terms terms = {.settings = &options->settings,
                         .seed = options_seed(options),
                         .count = (int)count,
                         .seconds = options_seconds(options, USUAL_TOURNAMENT_SECONDS)};
    const bool done = has(options, OPTION_TUNE) ? tune(options, terms, &modes, error)
                                                : score(options, terms, &modes, error);
    return done || (signals_interrupted() && error_set(error, "interrupted; no file was changed"));
}
