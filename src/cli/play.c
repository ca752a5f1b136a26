#include "cli/commands.h"
#include "cli/job.h"
#include "ui/window.h"

#include <signal.h>

/* Closing the terminal ends the game as closing the window does, with its outputs saved. */
static void end_on_hangup(int number)
{
    (void)number;
    raise(SIGTERM);
}

static bool play(Job *job, bool has_display, Error *error)
{
    if (!has_display) {
        return job_play_unseen(job, error);
    }
    signal(SIGHUP, end_on_hangup);
    return window_show(job->screen, &job->options->settings.video, error);
}

bool command_play(const Options *options, Error *error)
{
    /* A screenshot needs no display, so long as the run ends by itself. */
    const bool has_display = display_open(error);
    if (!has_display && !(options->screenshot != NULL && options->has_seconds)) {
        return error_append(error, "; 'flowstate sim' runs without one");
    }
    const Pilot pilot = bot_is_chosen(&options->settings.bot) ? PILOT_BOT : PILOT_PERSON;
    Job job;
    const bool done = job_open(&job, options, pilot, MAX_RUN_SECONDS, has_display, error) &&
                      play(&job, has_display, error) && job_finish(&job, error);
    job_close(&job);
    display_close();
    return done;
}
