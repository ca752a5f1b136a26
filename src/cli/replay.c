#include "ui/replay/replay.h"
#include "cli/commands.h"
#include "cli/headless.h"
#include "cli/window.h"
#include "store/recording/playback.h"

typedef struct FirstReplay {
    const Options *options;
    Track *track; /* until the screen takes it */
} FirstReplay;

static bool start(App *app, void *context, Error *error)
{
    FirstReplay *replay = context;
    const Options *options = replay->options;
    Track *track = replay->track;
    replay->track = NULL;
    return replay_open(app, track, options->files[0],
                       has(options, OPTION_SECONDS) || has(options, OPTION_TO), error);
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
    const bool is_headless = wants_output(options);
    Source *source = playback_open(
        options->files[0],
        is_headless && !has(options, OPTION_VIDEO) ? PACE_STRAIGHT_THROUGH : PACE_WATCHED, error);
    FirstReplay replay = {options,
                          track_create(source, !is_headless || wants_film(options), error)};
    const Launch launch = launch_of(options);
    bool is_done = replay.track != NULL;
    if (is_headless) {
        is_done = is_done && run_headless(replay.track, options, error);
    } else {
        is_done = is_done && track_narrow(replay.track, options, error) &&
                  run_in_window(&launch, "--video, --screenshot, --csv and --json need none", start,
                                &replay, error);
    }
    track_destroy(replay.track);
    return is_done;
}
