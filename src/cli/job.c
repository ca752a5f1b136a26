#include "cli/job.h"

#include "cli/signals.h"
#include "export/csv.h"
#include "export/screenshot.h"
#include "export/summary_text.h"
#include "game/random.h"
#include "ui/screens/play.h"

#include <inttypes.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum { DRAWN_SEEDS = 1000000 }; /* few enough digits to read off a projector */

static volatile sig_atomic_t interrupted;

static void note_interruption(int number)
{
    (void)number;
    interrupted = 1;
}

static uint64_t draw_seed(void)
{
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    Random random = {(uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec +
                     ((uint64_t)getpid() << 32)};
    const uint64_t seed = random_bits(&random) % DRAWN_SEEDS;
    fprintf(stderr, "flowstate: seed %" PRIu64 "\n", seed);
    return seed;
}

/* The summary never fails, so it goes on after the CSV has; the failure is returned just once. */
static bool take_frame(void *context, const Frame *frame, Error *error)
{
    Job *job = context;
    summary_add(&job->summary, frame);
    if (job->csv.stream == NULL || !frame_is_step(frame)) {
        return true;
    }
    csv_write_row(job->csv.stream, frame);
    if (output_check(&job->csv, &job->csv_error)) {
        return true;
    }
    output_abandon(&job->csv);
    job->csv_failed = true;
    *error = job->csv_error;
    return false;
}

static bool open_csv(Job *job, bool live, Error *error)
{
    if (!output_open(&job->csv, job->options->csv, error)) {
        return false;
    }
    if (live) {
        setvbuf(job->csv.stream, NULL, _IOLBF, BUFSIZ);
    }
    csv_write_header(job->csv.stream, run_frame(job->run));
    return output_check(&job->csv, error);
}

bool job_open(Job *job, const Options *options, Pilot pilot, double default_seconds, bool windowed,
              Error *error)
{
    *job = (Job){.options = options};
    if (options->screenshot != NULL && !output_probe(options->screenshot, error)) {
        return false;
    }
    job->run = run_create(&options->settings, options->has_seed ? options->seed : draw_seed(),
                          options->has_seconds ? options->seconds : default_seconds, pilot, error);
    if (job->run == NULL || (options->csv != NULL && !open_csv(job, windowed, error))) {
        return false;
    }
    if (windowed || options->screenshot != NULL) {
        /* A run of set length must end by itself, so only an open-ended one waits for a person. */
        const Opening opening = options->has_seconds ? OPENING_AT_ONCE : OPENING_ON_INPUT;
        job->screen = play_screen_create(job->run, (FrameSink){take_frame, job}, opening, error);
        return job->screen != NULL;
    }
    return true;
}

bool job_play_unseen(Job *job, Error *error)
{
    signal_catch(SIGINT, note_interruption);
    signal_catch(SIGTERM, note_interruption);
    signal_catch(SIGHUP, note_interruption);
    while (!run_is_over(job->run) && !job->csv_failed && !interrupted) {
        if (job->screen != NULL) {
            job->screen->advance(job->screen);
        } else {
            take_frame(job, run_tick(job->run, (Input){0}), error);
        }
    }
    if (interrupted) {
        return error_set(error, "interrupted; no file was changed");
    }
    return !job->csv_failed || error_set(error, "%s", job->csv_error.message);
}

static bool save_screenshot(const Job *job, Error *error)
{
    const VideoSettings *video = &job->options->settings.video;
    Picture picture = {.width = video->width, .height = video->height};
    const bool saved = screen_photograph(job->screen, &picture, error) &&
                       screenshot_write(job->options->screenshot, &picture, error);
    free(picture.rgb);
    return saved;
}

bool job_finish(Job *job, Error *error)
{
    const Options *options = job->options;
    if (job->csv.stream != NULL) {
        job->csv_failed = !output_commit(&job->csv, &job->csv_error);
    }
    const bool pictured = options->screenshot == NULL || save_screenshot(job, error);
    const bool summed =
        !options->json || summary_write_json(stdout, &job->summary, run_frame(job->run), error);
    if (job->csv_failed) {
        return pictured && summed ? error_set(error, "%s", job->csv_error.message)
                                  : error_append(error, "; %s", job->csv_error.message);
    }
    return pictured && summed;
}

void job_close(Job *job)
{
    output_abandon(&job->csv);
    if (job->screen != NULL) {
        job->screen->destroy(job->screen);
    }
    run_destroy(job->run);
}
