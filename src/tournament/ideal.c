/* Robbins and Monro's search: a staircase whose steps shrink as 1 / n, so that every outcome is
 * played near the answer and all of them count alike. */
#include "tournament/ideal.h"

#include "run/run.h"

#define FIRST_GUESS 6.0
#define GENTLEST_SLOPE 1.3 /* in log-odds a level; the steps are sized for it */
#define HEAD_START 20      /* outcomes, so that the first steps are not huge */

double ideal_level(const Settings *settings, uint64_t seed)
{
    Settings held = *settings;
    held.difficulty.mode = FS_MODE_STATIC;
    Error error;
    Run *run = run_create(&held, seed, IDEAL_SECONDS, PILOT_BOT, &error);
    if (run == NULL) {
        return NAN;
    }
    run_command(run, (Command){.kind = COMMAND_SET_LEVEL, .level = FIRST_GUESS});
    const double wanted = held.difficulty.target_clear;
    const double gain = 1 / (GENTLEST_SLOPE * wanted * (1 - wanted));
    const Frame *frame = run_frame(run);
    for (int64_t ticks = ticks_in(IDEAL_SECONDS); ticks > 0; ticks--) {
        const Totals before = frame->totals;
        run_tick(run, (Input){0});
        const int64_t kills = frame->totals.kills - before.kills;
        const int64_t outcomes = kills + frame->totals.deaths - before.deaths;
        if (outcomes > 0) {
            const double surprise = (double)kills - wanted * (double)outcomes;
            const double step =
                gain / (double)(before.kills + before.deaths + outcomes + HEAD_START);
            run_command(run, (Command){.kind = COMMAND_SET_LEVEL,
                                       .level = frame->signals->level + step * surprise});
        }
    }
    const double level = frame->signals->level;
    run_destroy(run);
    return level;
}
