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

static bool is_listed(const ModeList *modes, Mode mode)
{
    bool is_there = false;
    for (int i = 0; i < modes->count; i++) {
        is_there |= modes->items[i].id == mode.id && modes->items[i].script == mode.script;
    }
    return is_there;
}

static void add_mode(const Options *options, ModeList *modes, Mode mode)
{
    if (!is_listed(modes, mode) && modes->count < MAX_MODES_LISTED &&
        (!has(options, OPTION_TUNE) || mode_can_be_tuned(mode))) {
        modes->items[modes->count++] = mode;
    }
}

/* A script that is the settings' mode joins the others, or with --tune, is tuned alone. */
static bool read_modes(const Options *options, ModeList *modes, Error *error)
{
    ModeList named = {0};
    const Script *given = script_in_force(&options->settings);
    if (!options_read_modes(options, &named, error)) {
        return false;
    }
    if (has(options, OPTION_MODE) && given == NULL) {
        return error_set(error, "here --mode is for a script; name built-in modes in --modes");
    }
    const bool takes_all = named.count == 0 && !(has(options, OPTION_TUNE) && given != NULL);
    for (fs_mode id = 0; id < FS_MODE_COUNT; id++) {
        if (takes_all || is_listed(&named, (Mode){.id = id})) {
            add_mode(options, modes, (Mode){.id = id});
        }
    }
    const int built_in_count = modes->count;
    for (int i = 0; i < named.count; i++) {
        add_mode(options, modes, named.items[i]);
    }
    if (given != NULL && (named.count == 0 || has(options, OPTION_MODE))) {
        add_mode(options, modes, (Mode){FS_MODE_CUSTOM, given});
    }
    if (has(options, OPTION_TUNE) && modes->count > built_in_count + 1) {
        return error_set(error,
                         "--tune prints one settings file, so it takes one script at a time");
    }
    return modes->count > 0 || error_set(error, "--tune: %s",
                                         given != NULL || named.items[0].script != NULL
                                             ? "the script declares no constant() to tune"
                                             : "static mode has no constants to tune");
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
    if (has(options, OPTION_TUNE) && has(options, OPTION_ENTRIES)) {
        return error_set(error, "--tune takes no --entries; tune a script with --mode FILE.lua");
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
    EntryFiles files = {0};
    const bool is_found = !has(options, OPTION_ENTRIES) ||
                          entry_files_add(&files, options->given[OPTION_ENTRIES], error);
    tournament_open(&tournament, terms, modes);
    for (int i = 0; is_found && i < files.count; i++) {
        tournament_enter_file(&tournament, files.paths[i]);
    }
    entry_files_clear(&files);
    if (!is_found) {
        error_locate(error, "--entries");
        return error_blame_input(error);
    }
    Watcher watcher = {progress_start(tournament_work(&tournament)), "playing"};
    const bool played = tournament_play(
        &tournament, &(BatchRunner){(int)options->threads, note_done, &watcher}, error);
    progress_end(&watcher.progress);
    for (int i = tournament.scored_count; played && i < tournament.entry_count; i++) {
        fprintf(stderr, "flowstate: no score for %s\n", tournament.standings[i].entry->problem);
    }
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
