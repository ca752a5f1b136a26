#include "cli/commands.h"
#include "cli/headless.h"
#include "export/summary_text.h"

#define DEFAULT_SECONDS 60.0

bool command_sim(const Options *options, Error *error)
{
    Run *run = run_create(&options->settings, options_seed(options),
                          options_seconds(options, DEFAULT_SECONDS), PILOT_BOT, error);
    Track *track = track_create(run_source(run), wants_film(options), error);
    const bool done = track != NULL && run_headless(track, options, error);
    if (done && !wants_output(options)) {
        summary_write_plain(stdout, &track->summary);
    }
    track_destroy(track);
    return done;
}
