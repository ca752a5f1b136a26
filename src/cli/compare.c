#include "ui/screens/compare.h"
#include "cli/commands.h"
#include "cli/film.h"
#include "cli/guided.h"
#include "export/summary_text.h"
#include "platform/signals.h"
#include "store/recording/playback.h"

enum { CARD_TICKS = 5 * TICKS_PER_SECOND, CARD_SHARE = 6 }; /* a short video gives it a sixth */

static bool add_pane(Comparison *comparison, Source *source, const Options *options, Error *error)
{
    Track *track = track_create(source, true, error);
    if (track == NULL) {
        return false;
    }
    track->last_tick = options_last_tick(options, (Span){source->first_tick, source->last_tick});
    const int64_t ticks = track->last_tick - source->first_tick;
    comparison->ticks = ticks > comparison->ticks ? ticks : comparison->ticks;
    Pane *pane = &comparison->panes[comparison->count++];
    pane->track = track;
    return pane_survey(pane, error);
}

static bool open_recordings(Comparison *comparison, const char *const *paths, int count,
                            const Options *options, Error *error)
{
    bool all_open = true;
    for (int i = 0; i < count; i++) {
        Error failure;
        if (!add_pane(comparison, playback_open(paths[i], PACE_WATCHED, &failure), options,
                      &failure)) {
            error_gather(error, &all_open, &failure);
        }
    }
    if (all_open) {
        comparison_describe(comparison, paths);
    }
    return all_open;
}

static bool start_runs(Comparison *comparison, const Lineup *lineup, const Options *options,
                       Error *error)
{
    const uint64_t seed = options_seed(options);
    for (int i = 0; i < lineup->count; i++) {
        comparison->panes[i].is_played = i == lineup->person;
        Run *run = run_create(&lineup->settings[i], seed, lineup->seconds,
                              i == lineup->person ? PILOT_PERSON : PILOT_BOT, error);
        if (!add_pane(comparison, run_source(run), options, error)) {
            return false;
        }
    }
    comparison_describe(comparison, NULL);
    return true;
}

static bool check_tracks(const Comparison *comparison, Error *error)
{
    bool sound = true;
    for (int i = 0; sound && i < comparison->count; i++) {
        sound = track_check(comparison->panes[i].track, error);
    }
    return sound;
}

static bool print_summaries(const Comparison *comparison, const Options *options, Error *error)
{
    const Summary *summaries[MAX_PANES];
    for (int i = 0; i < comparison->count; i++) {
        summaries[i] = &comparison->panes[i].track->summary;
    }
    return !has(options, OPTION_JSON) ||
           summary_write_json(stdout, summaries, comparison->count, error);
}

static bool compare_unseen(const Comparison *comparison, const Options *options, Error *error)
{
    Span span = {0, comparison->ticks};
    if (!options_narrow(options, &span, error)) {
        return false;
    }
    const int64_t ticks = span.last_tick - span.first_tick;
    const bool films_the_end = has(options, OPTION_VIDEO) && span.last_tick == comparison->ticks;
    const int64_t card_ticks = ticks / CARD_SHARE < CARD_TICKS ? ticks / CARD_SHARE : CARD_TICKS;
    const Ending ending = films_the_end ? (Ending){card_ticks, card_ticks} : (Ending){0, 0};
    Screen *screen = compare_screen_create(comparison, &options->settings.video, ending, error);
    for (int64_t tick = 0; screen != NULL && tick < span.first_tick; tick++) {
        screen->advance(screen);
    }
    signals_catch_unseen();
    const bool never = false;
    Film film = {0};
    const bool rolled = screen != NULL && film_open(&film, options, ticks, error) &&
                        film_roll(&film, screen, ticks, &never, error) &&
                        check_tracks(comparison, error);
    const bool done = unless_interrupted(rolled, error) && film_finish(&film, screen, error) &&
                      print_summaries(comparison, options, error);
    film_close(&film);
    screen_destroy(screen);
    return done;
}

static bool open_rounds(Show *show, Comparison *comparison, const Lineup *lineup, Error *error)
{
    Rounds rounds;
    if (!guided_play(show, lineup, &rounds, error)) {
        return false;
    }
    if (rounds.played < lineup->count) {
        return !wants_output(show->options) ||
               error_set(error,
                         "only %d of %d rounds were finished, so there is no comparison to write",
                         rounds.played, lineup->count);
    }
    const char *paths[MAX_PANES];
    for (int i = 0; i < rounds.played; i++) {
        paths[i] = rounds.paths[i];
    }
    if (!open_recordings(comparison, paths, rounds.played, show->options, error)) {
        return false;
    }
    for (int i = 0; i < rounds.played; i++) {
        Pane *pane = &comparison->panes[i];
        snprintf(pane->detail, sizeof pane->detail, "your round %d", i + 1);
    }
    snprintf(comparison->title, sizeof comparison->title,
             "Your rounds, side by side. Enter skips to the result.");
    return true;
}

/* `rounds` is the lineup of a guided comparison, which is played first; otherwise NULL. */
static bool compare_in_window(Comparison *comparison, const Lineup *rounds, const Options *options,
                              Error *error)
{
    if (has(options, OPTION_VIDEO) || has(options, OPTION_FROM) || has(options, OPTION_TO)) {
        error_set(error, "--video, --from and --to are for exporting bots or recordings; to film "
                         "yourself, record first");
        return error_blame_input(error);
    }
    Show show;
    Film film = {0};
    bool done = show_open(&show, options, "--video, --screenshot and --json need none", error) &&
                film_open(&film, options, 0, error) &&
                (rounds == NULL || open_rounds(&show, comparison, rounds, error));
    if (done && comparison->count > 0) {
        const Ending ending = {0, played_pane(comparison) >= 0 || rounds != NULL
                                      ? LINGER_UNTIL_DISMISSED
                                      : linger_for(options, comparison->ticks)};
        Screen *screen = compare_screen_create(comparison, &options->settings.video, ending, error);
        done = show_screen(&show, screen, NULL, error) && check_tracks(comparison, error) &&
               film_finish(&film, screen, error) && print_summaries(comparison, options, error);
        screen_destroy(screen);
    }
    film_close(&film);
    show_close(&show);
    return done;
}

static bool compare(Comparison *comparison, const Options *options, Error *error)
{
    Lineup lineup = {.person = -1};
    if (options->file_count > 0) {
        if (options->file_count < MIN_PANES || options->file_count > MAX_PANES) {
            error_set(error, "compare takes %d to %d recordings, not %d", MIN_PANES, MAX_PANES,
                      options->file_count);
            return error_blame_input(error);
        }
        if (!options_leave_game_alone(options, error) ||
            !open_recordings(comparison, (const char *const *)options->files, options->file_count,
                             options, error)) {
            return false;
        }
    } else if (!lineup_settle(&lineup, options, error) ||
               (!is_guided(options) && !start_runs(comparison, &lineup, options, error))) {
        return false;
    }
    if (is_guided(options) || lineup.person >= 0 || !wants_output(options)) {
        return compare_in_window(comparison, is_guided(options) ? &lineup : NULL, options, error);
    }
    return compare_unseen(comparison, options, error);
}

bool command_compare(const Options *options, Error *error)
{
    Comparison comparison = {0};
    const bool done = compare(&comparison, options, error);
    for (int i = 0; i < comparison.count; i++) {
        track_destroy(comparison.panes[i].track);
    }
    return done;
}
