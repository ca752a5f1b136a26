#include "ui/screens/play.h"
#include "cli/commands.h"
#include "cli/film.h"
#include "cli/show.h"
#include "cli/unseen.h"
#include "ui/screens/summary.h"

/* When the X server goes away, its library ends the program from inside a call. */
static Job *job_in_play;

static void save_on_sudden_exit(void)
{
    Error unreported;
    if (job_in_play != NULL && !track_is_unplayed(job_in_play->track)) {
        job_finish(job_in_play, &unreported);
    } else if (job_in_play != NULL) {
        job_close(job_in_play);
    }
}

static bool show_summary(Show *show, const Track *track, Error *error)
{
    const Linger linger = track_is_over(track) ? linger_for(show->options, track_frame(track)->tick)
                                               : LINGER_UNTIL_DISMISSED;
    if (show->closed || linger == 0) {
        return true;
    }
    Screen *screen = summary_screen_create(&track->summary, linger, error);
    const bool shown = show_screen(show, screen, NULL, error);
    screen_destroy(screen);
    return shown;
}

static bool play_and_save(Show *show, Screen *screen, Film *film, Job *job, Error *error)
{
    job_in_play = job;
    atexit(save_on_sudden_exit);
    const bool shown = show_screen(show, screen, job, error);
    job_in_play = NULL;
    if (track_is_unplayed(job->track)) {
        /* Whoever backs out at the how-to has not asked for their last results to be replaced. */
        return shown;
    }
    /* Whatever fails, the rest of what was played is worth keeping. The first failure is reported.
     */
    Error later;
    const bool saved = job_finish(job, shown ? error : &later);
    const bool pictured = film_finish(film, screen, shown && saved ? error : &later);
    const bool all_well = shown && saved && pictured;
    return shown && show_summary(show, job->track, all_well ? error : &later) && all_well;
}

static bool play_in_window(Show *show, Run *run, Track *track, Error *error)
{
    const Options *options = show->options;
    /* A run of set length must end by itself, so only an open-ended one waits for a person. */
    const PlayOptions manner = {.starts_at_once = has(options, OPTION_SECONDS)};
    Screen *screen = play_screen_create(run, track, &options->settings.video, manner, error);
    Rewind *rewind = rewind_create(run);
    Film film = {0};
    Job job = {0};
    bool done = screen != NULL && film_open(&film, options, 0, error) &&
                job_open(&job, options, track, show->window, error);
    job.rewind = rewind;
    done = done && play_and_save(show, screen, &film, &job, error);
    job_close(&job);
    film_close(&film);
    rewind_destroy(rewind);
    screen_destroy(screen);
    return done;
}

bool command_play(const Options *options, Error *error)
{
    Show show;
    const bool has_window = show_open(&show, options, "'flowstate sim' runs without one", error);
    /* A screenshot needs no display, so long as the run ends by itself. */
    if (!has_window && (error->is_bad_input || !has(options, OPTION_SCREENSHOT) ||
                        !has(options, OPTION_SECONDS))) {
        show_close(&show);
        return false;
    }
    const Pilot pilot = bot_is_chosen(&options->settings.bot) ? PILOT_BOT : PILOT_PERSON;
    Run *run = run_create(&options->settings, options_seed(options),
                          options_seconds(options, MAX_RUN_SECONDS), pilot, error);
    Track *track = track_create(run_source(run), true, error);
    const bool done = track != NULL && (has_window ? play_in_window(&show, run, track, error)
                                                   : play_unseen(track, options, error));
    track_destroy(track);
    show_close(&show);
    return done;
}
