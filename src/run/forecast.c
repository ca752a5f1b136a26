#include "run/forecast.h"

bool what_if_add(WhatIf *what_if, const Run *run, const BotConfig *bot)
{
    Run *origin = run_clone(run);
    if (origin != NULL) {
        what_if->origins[what_if->count] = origin;
        what_if->bots[what_if->count++] = *bot;
    }
    return origin != NULL;
}

void what_if_clear(WhatIf *what_if)
{
    for (int i = 0; i < what_if->count; i++) {
        run_destroy(what_if->origins[i]);
    }
    run_destroy(what_if->branch);
    *what_if = (WhatIf){0};
}

bool forecast_step(Forecast *forecast, WhatIf *what_if)
{
    enum { SECONDS_A_STEP = 4 };
    const int fan = what_if->fan;
    Trace *trace = &forecast->fans[fan][forecast->seeds];
    if (what_if->branch == NULL) {
        what_if->branch = run_branch(what_if->origins[fan], &what_if->bots[fan],
                                     what_if->seed + (uint64_t)forecast->seeds);
        if (what_if->branch == NULL) {
            return false;
        }
        forecast->tick = run_frame(what_if->branch)->tick;
        forecast->count = what_if->count;
        if (forecast->seeds == 0 && fan == 0) {
            forecast->script_error[0] = '\0';
        }
        trace->count = 0;
        trace_add(trace, run_frame(what_if->branch));
    }
    const Frame *frame = run_frame(what_if->branch);
    for (int second = 0; second < SECONDS_A_STEP && trace->count <= what_if->seconds; second++) {
        for (int tick = 0; tick < TICKS_PER_SECOND && !game_has_ended(&frame->scene->status);
             tick++) {
            run_tick(what_if->branch, (Input){0});
        }
        trace_add(trace, frame);
    }
    if (frame_script_error(frame) != NULL && forecast->script_error[0] == '\0') {
        memcpy(forecast->script_error, frame_script_error(frame), sizeof forecast->script_error);
    }
    if (trace->count > what_if->seconds) {
        run_destroy(what_if->branch);
        what_if->branch = NULL;
        what_if->fan = (fan + 1) % what_if->count;
        forecast->seeds += what_if->fan == 0;
    }
    return true;
}

bool forecast_make(Forecast *forecast, WhatIf *what_if)
{
    forecast->seeds = 0;
    while (forecast->seeds < FORECAST_SEEDS && forecast_step(forecast, what_if)) {
    }
    return forecast->seeds == FORECAST_SEEDS;
}

Spread forecast_spread(const Forecast *forecast, int fan, Signal signal, int second)
{
    Spread spread = {INFINITY, 0, -INFINITY};
    for (int seed = 0; seed < forecast->seeds; seed++) {
        const float value = forecast->fans[fan][seed].instants[second].signals[signal];
        spread.least = value < spread.least ? value : spread.least;
        spread.most = value > spread.most ? value : spread.most;
        spread.mean += value / (float)forecast->seeds;
    }
    return spread;
}

float forecast_outcome(const Forecast *forecast, int fan, Signal signal, int second)
{
    const int first = second * 2 / 3;
    float sum = 0;
    float travel = 0;
    for (int seed = 0; seed < forecast->seeds; seed++) {
        const Instant *instants = forecast->fans[fan][seed].instants;
        for (int at = first + 1; at <= second; at++) {
            sum += instants[at].signals[signal];
            travel += fabsf(instants[at].signals[signal] - instants[at - 1].signals[signal]);
        }
    }
    const float end = forecast_spread(forecast, fan, signal, second).mean;
    const float progress = fabsf(end - forecast_spread(forecast, fan, signal, first).mean);
    const bool wavers = signal < SIGNAL_CLEARED && travel > 2 * progress * (float)forecast->seeds;
    return wavers ? sum / (float)(forecast->seeds * (second - first)) : end;
}
