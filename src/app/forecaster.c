#include "app/forecaster.h"

#include "app/app.h"

/* A dragged slider asks again in every frame. So that the picture keeps up, the first seeds of an
 * answer are shown early, and a newer question then takes over. */
#define FIRST_ANSWER_S 0.026
#define LONGEST_SPELL_S 0.25

static JobState step(Job *job)
{
    Forecaster *forecaster = job->owner;
    const int seeds_before = forecaster->draft.seeds;
    const bool has_memory = forecast_step(&forecaster->draft, &forecaster->in_hand);
    const double spent_s = job->app->host.clock_s() - forecaster->began_s;
    const bool has_answered = forecaster->seeds_shown > 0;
    const bool is_worth_showing = forecaster->draft.seeds > seeds_before &&
                                  spent_s >= (has_answered ? LONGEST_SPELL_S : FIRST_ANSWER_S);
    const bool gives_way = forecaster->has_newer && (has_answered || spent_s > LONGEST_SPELL_S);
    return job_state(job, has_memory,
                     forecaster->draft.seeds < FORECAST_SEEDS && !is_worth_showing && !gives_way);
}

static void finish(Job *job);

static void go_on(Forecaster *forecaster)
{
    App *app = forecaster->screen->app;
    if (forecaster->has_newer) {
        what_if_clear(&forecaster->in_hand);
        forecaster->in_hand = forecaster->waiting;
        forecaster->waiting = (WhatIf){0};
        forecaster->has_newer = false;
        forecaster->draft.seeds = forecaster->seeds_shown = 0;
    }
    if (forecaster->draft.seeds < FORECAST_SEEDS) {
        forecaster->job.kind = JOB_APART;
        forecaster->job.step = step;
        forecaster->job.finish = finish;
        forecaster->job.owner = forecaster;
        forecaster->began_s = app->host.clock_s();
        job_start(app, &forecaster->job);
    }
}

static void finish(Job *job)
{
    Forecaster *forecaster = job->owner;
    if (job->has_failed || job->is_cancelled) {
        return;
    }
    if (forecaster->draft.seeds > forecaster->seeds_shown) {
        forecaster->forecast = forecaster->draft;
        forecaster->seeds_shown = forecaster->draft.seeds;
        forecaster->screen->is_stale = true;
    }
    go_on(forecaster);
}

void forecaster_ask(Forecaster *forecaster, WhatIf *what_if)
{
    what_if_clear(&forecaster->waiting);
    forecaster->waiting = *what_if;
    *what_if = (WhatIf){0};
    forecaster->has_newer = forecaster->waiting.count > 0;
    if (forecaster->has_newer && !forecaster->job.is_running) {
        go_on(forecaster);
    }
}

void forecaster_forget(Forecaster *forecaster)
{
    job_stop(&forecaster->job);
    what_if_clear(&forecaster->waiting);
    what_if_clear(&forecaster->in_hand);
    forecaster->has_newer = false;
    forecaster->forecast.seeds = 0;
}
