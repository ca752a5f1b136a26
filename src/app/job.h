/* Long work, done in small steps so that no frame waits for it. */
#ifndef FLOWSTATE_APP_JOB_H
#define FLOWSTATE_APP_JOB_H

#include "common/error.h"
#include "platform/worker.h"

#include <stdatomic.h>

struct App;
struct Screen;

typedef enum JobState {
    JOB_GOES_ON,
    JOB_WAITS, /* for another program, so the next step need not come at once */
    JOB_ENDED,
} JobState;

typedef enum JobKind {
    JOB_SHARED, /* it changes what a screen draws, so its steps come between frames */
    JOB_APART,  /* it touches only what is its own, so it may have a thread */
    JOB_SAVING, /* the same, but such jobs go one at a time, and quitting waits for them */
} JobKind;

typedef struct Job Job;
struct Job {
    /* Set by its owner. */
    JobKind kind;
    const char *title;
    JobState (*step)(Job *job); /* a millisecond or so of work */
    void (*abandon)(Job *job);  /* optional: the last step of a job that was cancelled */
    void (*finish)(Job *job);   /* optional. It is called between frames, however the job ended, and
                                   may free it. */
    void *owner;

    /* Set by its steps. */
    _Atomic float progress; /* from 0 to 1 */
    bool has_failed;
    Error error;

    struct App *app;
    struct Screen *dialog; /* that shows its progress, if any does */
    bool is_running;
    bool has_begun;
    atomic_bool is_cancelled;
    atomic_bool has_ended;
    Worker *worker; /* NULL if it has no thread */
    Job *next;
};

/* Do not move or free the job while it is running. One that is running already goes on as it was.
 */
void job_start(struct App *app, Job *job);

/* Also shows its progress over the screen, with a way to cancel it. */
void job_start_with_dialog(struct App *app, Job *job);

/* Ends it now, without its `finish`. This waits for one step at most. */
void job_stop(Job *job);

/* For a step: the state to return, given whether its work went well and whether there is more. */
static inline JobState job_state(Job *job, bool is_well, bool has_more)
{
    job->has_failed |= !is_well;
    return is_well && has_more ? JOB_GOES_ON : JOB_ENDED;
}

/* For a `finish`. It tells the user of a failure. */
bool job_succeeded(const Job *job);

/* For the app. Steps the jobs that have no thread until that time, and at least once, and finishes
 * any that have ended. */
void jobs_work(struct App *app, double until_s);

void jobs_finish_ended(struct App *app);

/* Where nobody is watching: does all that is left. */
void jobs_complete(struct App *app);

/* Cancels all but the saving jobs, and completes them. */
void jobs_close(struct App *app);

/* Called when the job ends. */
void job_dialog_close(Job *job);

#endif
