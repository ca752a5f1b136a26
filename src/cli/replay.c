#include "ui/screens/replay.h"
#include "cli/commands.h"
#include "cli/film.h"
#include "cli/show.h"
#include "cli/unseen.h"
#include "store/recording/playback.h"

static bool replay_in_window(Track *track, const Options *options, Error *error)
{
    if (!track_narrow(track, options, error)) {
        return false;
    }
    const bool closes_at_end = has(options, OPTION_SECONDS) || has(options, OPTION_TO);
    Screen *screen = replay_screen_create(track, &options->settings.video, closes_at_end, error);
    if (screen == NULL) {
        return false;
    }
    Show show;
    const bool shown =
        show_open(&show, options, "--video, --screenshot, --csv and --json need none", error) &&
        show_screen(&show, screen, NULL, error) && track_check(track, error);
    show_close(&show);
    screen_destroy(screen);
    return shown;
}

bool command_replay(const Options *options, Error *error)
{
    if (options->file_count != 1) {
        error_set(error, options->file_count == 0
                             ? "replay needs a recording: flowstate replay FILE"
                             : "replay takes one recording; 'flowstate compare' shows several");
        return error_blame_input(error);
    }
    if (!options_leave_game_alone(options, error)) {
        return false;
    }
    const bool unseen = wants_output(options);
    Source *source = playback_open(
        options->files[0],
        unseen && !has(options, OPTION_VIDEO) ? PACE_STRAIGHT_THROUGH : PACE_WATCHED, error);
    Track *track = track_create(source, !unseen || wants_film(options), error);
    const bool done = track != NULL && (unseen ? play_unseen(track, options, error)
                                               : replay_in_window(track, options, error));
    track_destroy(track);
    return done;
}
