#include "ui/play/play.h"
#include "cli/commands.h"
#include "cli/headless.h"
#include "cli/window.h"

typedef struct FirstGame {
    Pilot pilot;
    bool with_lab;
    bool has_window;
} FirstGame;

static bool start(App *app, void *context, Error *error)
{
    FirstGame *game = context;
    game->has_window = true;
    return play_open(app, game->pilot, game->with_lab, error);
}

bool command_play(const Options *options, Error *error)
{
    FirstGame game = {bot_is_chosen(&options->settings.bot) ? PILOT_BOT : PILOT_PERSON,
                      has(options, OPTION_LAB), false};
    Launch launch = launch_of(options);
    launch.is_timed = has(options, OPTION_SECONDS);
    launch.seconds = options->seconds;
    launch.outputs = output_names_of(options);
    if (run_in_window(&launch, "'flowstate sim' runs without one", start, &game, error)) {
        return true;
    }
    /* A screenshot needs no display, so long as the run ends by itself. */
    if (game.has_window || error->is_bad_input || game.with_lab ||
        !has(options, OPTION_SCREENSHOT) || !launch.is_timed) {
        return false;
    }
    Track *track = track_create(run_source(run_create(&options->settings, options_seed(options),
                                                      options->seconds, game.pilot, error)),
                                true, error);
    const bool is_done = track != NULL && run_headless(track, options, error);
    track_destroy(track);
    return is_done;
}
