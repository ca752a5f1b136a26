#include "tournament/bout.h"

#include "run/run.h"

#include <stdlib.h>

struct Referee {
    Bout *bout;
    Run *run;
    int64_t steps; /* in the whole bout */
    int slice;
    double error_sum;
    const Contestant *contestant;
    Figures figures;
    double level;
    double travel;
    double settled_s; /* NaN until it happens */
    double recovered_s;
    int64_t death_run;
    int64_t longest_death_run;
};

const char *measure_name(Measure measure)
{
    static const char *const names[MEASURE_COUNT] = {"error",
                                                     "settle_s",
                                                     "recover_s",
                                                     "travel",
                                                     "cleared",
                                                     "death_run",
                                                     [MEASURE_DIRECT_ERROR] = "direct_error",
                                                     "pointer_error"};
    return measure_is_state(measure) ? fs_flow_state_name((int)(measure - MEASURE_FIRST_STATE))
                                     : names[measure];
}

static void count_deaths(Referee *referee, const EventList *events)
{
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        referee->death_run =
            event_is_cleared(event) ? 0 : referee->death_run + event_is_landed(event);
        if (referee->death_run > referee->longest_death_run) {
            referee->longest_death_run = referee->death_run;
        }
    }
}

/* Plays to the next step of the difficulty, and returns the error then. */
static double judge_step(Referee *referee)
{
    const Frame *frame = NULL;
    for (int tick = 0; tick < TICKS_PER_STEP; tick++) {
        frame = run_tick(referee->run, (Input){0});
        count_deaths(referee, frame->events);
    }
    const fs_signals *signals = frame->signals;
    const double seconds = frame_seconds(frame);
    const double error = fabs(signals->level - contestant_ideal_at(referee->contestant, seconds));
    referee->travel += fabs(signals->level - referee->level);
    referee->level = signals->level;
    figures_add_step(&referee->figures, signals);
    if (error <= NEAR_IDEAL && isnan(referee->settled_s)) {
        referee->settled_s = seconds;
    }
    if (error <= NEAR_IDEAL && isnan(referee->recovered_s) &&
        seconds >= referee->contestant->bot.change_at_s) {
        referee->recovered_s = seconds;
    }
    return error;
}

static void conclude(const Referee *referee, double measures[MEASURE_COUNT])
{
    const Figures *figures = &referee->figures;
    const Contestant *contestant = referee->contestant;
    const double seconds = figures_seconds(figures);
    const bool has_outcomes = figures->totals.kills + figures->totals.landed > 0;
    measures[MEASURE_ERROR] = referee->error_sum / (double)figures->steps;
    const bool has_pointer = contestant->bot.hands == HANDS_POINTER;
    measures[MEASURE_DIRECT_ERROR] = has_pointer ? (double)NAN : measures[MEASURE_ERROR];
    measures[MEASURE_POINTER_ERROR] = has_pointer ? measures[MEASURE_ERROR] : (double)NAN;
    measures[MEASURE_SETTLE] = fmin(referee->settled_s, seconds);
    measures[MEASURE_RECOVER] =
        contestant->change == CHANGE_SWAPS
            ? fmin(referee->recovered_s, seconds) - contestant->bot.change_at_s
            : (double)NAN;
    measures[MEASURE_TRAVEL] = referee->travel / seconds * 60;
    measures[MEASURE_CLEARED] = has_outcomes ? figures_share_cleared(figures) : (double)NAN;
    measures[MEASURE_DEATH_RUN] = (double)referee->longest_death_run;
    for (int state = 0; state < FS_STATE_COUNT; state++) {
        measures[MEASURE_FIRST_STATE + state] =
            has_outcomes ? figures_share_in_state(figures, state) : (double)NAN;
    }
}

Referee *referee_create(Bout *bout, const Terms *terms, const Entry *entry,
                        const Contestant *contestant, uint64_t seed)
{
    Settings settings = terms_settings(terms);
    settings.difficulty = entry->config;
    settings.script = entry->script;
    memcpy(settings.constants, entry->constants, sizeof settings.constants);
    bout->script_error = NULL;
    settings.bot = contestant->bot;
    Error error;
    Run *run = run_create(&settings, seed, terms->seconds, PILOT_BOT, &error);
    Referee *referee = run != NULL ? malloc(sizeof *referee) : NULL;
    if (referee == NULL) {
        run_destroy(run);
        return NULL;
    }
    *referee = (Referee){.bout = bout,
                         .run = run,
                         .steps = ticks_in(terms->seconds) / TICKS_PER_STEP,
                         .contestant = contestant,
                         .level = entry->config.level,
                         .settled_s = NAN,
                         .recovered_s = NAN};
    return referee;
}

void referee_destroy(Referee *referee)
{
    if (referee != NULL) {
        run_destroy(referee->run);
        free(referee);
    }
}

bool referee_step(Referee *referee)
{
    const int slice = referee->slice++;
    const int64_t length =
        referee->steps * (slice + 1) / BOUT_SLICES - referee->steps * slice / BOUT_SLICES;
    double errors = 0;
    double levels = 0;
    for (int64_t step = 0; step < length; step++) {
        errors += judge_step(referee);
        levels += referee->level;
    }
    referee->bout->errors[slice] = (float)(errors / (double)length);
    referee->bout->levels[slice] = (float)(levels / (double)length);
    referee->error_sum += errors;
    const char *script_error = frame_script_error(run_frame(referee->run));
    if (script_error != NULL && (referee->bout->script_error = strdup(script_error)) != NULL) {
        return false;
    }
    if (referee->slice == BOUT_SLICES) {
        referee->figures.totals = run_frame(referee->run)->totals;
        conclude(referee, referee->bout->measures);
    }
    return referee->slice < BOUT_SLICES;
}

bool bout_play(Bout *bout, const Terms *terms, const Entry *entry, const Contestant *contestant,
               uint64_t seed)
{
    Referee *referee = referee_create(bout, terms, entry, contestant, seed);
    const bool has_memory = referee != NULL;
    while (has_memory && referee_step(referee)) {
    }
    referee_destroy(referee);
    return has_memory;
}
