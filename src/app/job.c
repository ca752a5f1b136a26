#include "app/job.h"

#include "app/app.h"

#define NAP_S 0.002

static JobState take_step(Job *job)
{
    JobState state = JOB_ENDED;
    if (!job->is_cancelled) {
        state = job->step(job);
    }
    if (job->is_cancelled && job->abandon != NULL) {
        job->abandon(job);
    }
    job->has_ended = state == JOB_ENDED || job->is_cancelled;
    return state;
}

static void work_on_thread(Worker *worker, void *context)
{
    Job *job = context;
    while (!job->has_ended) {
        if (take_step(job) == JOB_WAITS) {
            worker_lock(worker);
            worker_wait(worker, NAP_S);
            worker_unlock(worker);
        }
    }
}

/* Begins those whose turn it is. */
static void begin_jobs(App *app)
{
    bool is_saving = false;
    for (Job *job = app->jobs; job != NULL; job = job->next) {
        if (!job->has_begun && !(job->kind == JOB_SAVING && is_saving)) {
            job->has_begun = true;
            job->worker = app->host.has_threads && job->kind != JOB_SHARED
                              ? worker_start(work_on_thread, job)
                              : NULL;
        }
        is_saving |= job->kind == JOB_SAVING;
    }
}

void job_start(App *app, Job *job)
{
    if (job->is_running && !job->is_cancelled) {
        return;
    }
    job_stop(job);
    Job **end = &app->jobs;
    while (*end != NULL) {
        end = &(*end)->next;
    }
    *end = job;
    job->app = app;
    job->next = NULL;
    job->progress = 0;
    job->is_running = true;
    job->has_failed = job->has_begun = false;
    job->is_cancelled = false;
    job->has_ended = false;
    begin_jobs(app);
}

static void remove_job(Job *job)
{
    if (job->worker != NULL) {
        worker_join(job->worker);
        job->worker = NULL;
    }
    Job **link = &job->app->jobs;
    while (*link != job) {
        link = &(*link)->next;
    }
    *link = job->next;
    job->is_running = false;
    job_dialog_close(job);
}

void job_stop(Job *job)
{
    if (job->is_running) {
        job->is_cancelled = true;
        if (job->worker == NULL && !job->has_ended) {
            take_step(job);
        }
        remove_job(job);
    }
}

bool job_succeeded(const Job *job)
{
    if (job->has_failed && !job->is_cancelled) {
        app_tell(job->app, "%s", job->error.message);
    }
    return !job->has_failed && !job->is_cancelled;
}

static void finish_job(Job *job)
{
    App *app = job->app;
    remove_job(job);
    if (job->finish != NULL) {
        job->finish(job);
    }
    begin_jobs(app);
}

/* A `finish` may start or stop any job, so the search begins again after each. */
void jobs_finish_ended(App *app)
{
    for (Job *job = app->jobs; job != NULL;) {
        if (job->has_ended) {
            finish_job(job);
            job = app->jobs;
        } else {
            job = job->next;
        }
    }
}

void jobs_work(App *app, double until_s)
{
    for (bool has_work = app->jobs != NULL; has_work;) {
        has_work = false;
        for (Job *job = app->jobs; job != NULL; job = job->next) {
            if (job->has_begun && job->worker == NULL && !job->has_ended) {
                has_work |= take_step(job) != JOB_WAITS;
            }
        }
        jobs_finish_ended(app);
        has_work = has_work && app->host.clock_s() < until_s;
    }
}

void jobs_complete(App *app)
{
    while (app->jobs != NULL) {
        Job *job = app->jobs;
        while (job->worker == NULL && !job->has_ended) {
            take_step(job);
        }
        finish_job(job);
    }
}

void jobs_close(App *app)
{
    for (Job *job = app->jobs; job != NULL; job = job->next) {
        job->is_cancelled = job->is_cancelled || job->kind != JOB_SAVING;
    }
    jobs_complete(app);
}
