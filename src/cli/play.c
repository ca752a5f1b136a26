#include "cli/commands.h"
#include "cli/job.h"
#include "cli/signals.h"
#include "ui/window.h"

/* Closing the terminal ends the game as closing the window does, with its outputs saved. */
static void end_on_hangup(int number)
{
    (void)number;
    raise(SIGTERM);
}

static bool play_in_window(Job *job, Error *error)
{
    signal_catch(SIGHUP, end_on_hangup);
    signal(SIGPIPE, SIG_IGN); /* a reader of the CSV that goes away must not take the game along */
    if (window_show(job->screen, &job->options->settings.video, error)) {
        return job_finish(job, error);
    }
    if (run_frame(job->run)->tick > 0) {
        Error lesser;
        job_finish(job, &lesser); /* what was played before the window failed is worth keeping */
    }
    return false;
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
                      (has_display ? play_in_window(&job, error)
                                   : job_play_unseen(&job, error) && job_finish(&job, error));
    job_close(&job);
    display_close();
    return done;
}
