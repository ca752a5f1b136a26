#include "cli/headless.h"

#include "app/captures.h"
#include "app/film.h"
#include "cli/progress.h"
#include "platform/signals.h"
#include "ui/replay/replay.h"

#include <inttypes.h>

bool track_narrow(Track *track, const Options *options, Error *error)
{
    Span span = {track->source->first_tick, track->source->last_tick};
    if (!options_narrow(options, &span, error)) {
        return false;
    }
    track->last_tick = span.last_tick;
    track_begin_at(track, span.first_tick);
    if (!track->failed && has(options, OPTION_FROM) && track_is_over(track)) {
        error_set(error, "--from %.10g is past the end of this game, which was %s after %.1f s",
                  options->from, period_name((int)track_frame(track)->scene->status.period),
                  frame_seconds(track_frame(track)));
        return error_blame_input(error);
    }
    return track_check(track, error);
}

OutputNames output_names_of(const Options *options)
{
    return (OutputNames){options->given[OPTION_RECORD], options->given[OPTION_CSV],
                         options->given[OPTION_SCREENSHOT], has(options, OPTION_FORCE),
                         has(options, OPTION_JSON)};
}

/* Passes a result on, unless the program was interrupted, which is then the cause of any failure.
 */
static bool unless_interrupted(bool result, Error *error)
{
    if (signals_interrupted()) {
        return error_set(
            error, "interrupted; a recording keeps what it had, and no other file was changed");
    }
    return result;
}

static bool open_film(Film *film, App *app, int64_t ticks, const Options *options, Error *error)
{
    return options_probe(options, OPTION_SCREENSHOT, error) &&
           film_open(film, app, options->given[OPTION_VIDEO], ticks, error);
}

/* It stops early, and still succeeds, if `halt` becomes true. */
static bool roll(Film *film, const bool *halt, Error *error)
{
    Progress progress = progress_start(film->frame_count);
    bool is_well = true;
    while (is_well && !film_is_shot(film) && !*halt && !signals_interrupted()) {
        is_well = film_step(film, error);
        if (is_well && film->frames_shot > progress.done && progress_add(&progress, 1)) {
            char note[64];
            snprintf(note, sizeof note, "frame %" PRId64 " of %" PRId64, progress.done,
                     progress.total);
            progress_show(&progress, note);
        }
    }
    if (film->video != NULL) {
        progress_end(&progress);
    }
    return is_well;
}

static bool finish_film(Film *film, const Options *options, Error *error)
{
    if (film->video != NULL && !video_finish(film->video, error)) {
        return unless_interrupted(false, error);
    }
    return film->app == NULL || !has(options, OPTION_SCREENSHOT) ||
           capture_screen_to(film->app->top, options->given[OPTION_SCREENSHOT], error);
}

bool film_headless(App *app, const Comparison *comparison, int64_t ticks, const Options *options,
                   Error *error)
{
    const bool never = false;
    Film film = {0};
    signals_catch_headless();
    const bool is_rolled = open_film(&film, app, ticks, options, error) &&
                           roll(&film, &never, error) &&
                           (comparison == NULL || comparison_check(comparison, error));
    const bool is_done = unless_interrupted(is_rolled, error) && finish_film(&film, options, error);
    film_close(&film);
    return is_done;
}

static bool play_through(Film *film, RunOutputs *outputs, Error *error)
{
    Track *track = outputs->track;
    if (film->video != NULL && !roll(film, &outputs->failed, error)) {
        return false;
    }
    while (!track_is_over(track) && !outputs->failed && !signals_interrupted()) {
        track_advance(track, (Input){0});
    }
    if (outputs->failed) {
        *error = outputs->failure;
    }
    return !outputs->failed && track_check(track, error);
}

bool run_headless(Track *track, const Options *options, Error *error)
{
    if (!track_narrow(track, options, error)) {
        return false;
    }
    signals_catch_headless();
    App *app = wants_film(options) ? app_create_headless(&options->settings, error) : NULL;
    Film film = {0};
    static RunOutputs outputs; /* too large for the stack */
    CsvOutput csv = {0};
    const bool is_ready =
        !wants_film(options) ||
        (app != NULL && watch_open(app, track, error) &&
         open_film(&film, app, track->last_tick - track_frame(track)->tick, options, error));
    const bool is_played =
        is_ready && outputs_open(&outputs, output_names_of(options), &csv, track, NULL, error) &&
        play_through(&film, &outputs, error);
    const bool is_done = unless_interrupted(is_played, error) &&
                         finish_film(&film, options, error) && outputs_finish(&outputs, error);
    /* If the video or the picture failed, the user will run the command again, so keep no recording
     * that would be in its way. */
    if (outputs.recorder != NULL && !outputs.failed && !track->failed && !signals_interrupted()) {
        recorder_discard(outputs.recorder);
        outputs.recorder = NULL;
    }
    outputs_close(&outputs, error);
    output_abandon(&csv.file);
    film_close(&film);
    app_destroy(app, error);
    return is_done;
}
