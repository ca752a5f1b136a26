/* Makes settings and runs for tests. */
#ifndef FLOWSTATE_TESTS_RUN_RUNS_H
#define FLOWSTATE_TESTS_RUN_RUNS_H

#include "game/random.h"
#include "run/rewind.h"
#include "run/run.h"
#include "settings/layers.h"
#include "testing.h"

/* From the text of a settings file. */
static inline Settings settings_from(const char *text)
{
    Settings settings;
    Error error;
    if (!settings_settle(&settings, &(Layer){LAYER_FILE, "test", NULL, text}, 1, &error)) {
        fail_msg("%s", error.message);
    }
    return settings;
}

static inline Run *run_from(const Settings *settings, uint64_t seed, double seconds, Pilot pilot)
{
    Error error;
    Run *run = run_create(settings, seed, seconds, pilot, &error);
    assert_non_null(run);
    return run;
}

static inline bool run_is_over(Run *run)
{
    return run_frame(run)->tick >= run_source(run)->last_tick;
}

static inline double share_cleared_under(const Settings *settings, uint64_t seed, double seconds)
{
    Run *run = run_from(settings, seed, seconds, PILOT_BOT);
    while (!run_is_over(run)) {
        run_tick(run, (Input){0});
    }
    const Totals totals = run_frame(run)->totals;
    run_destroy(run);
    return (double)totals.kills / (double)(totals.kills + totals.deaths);
}

/* One tick of a restless person, who now and then switches mode, restarts or hands over. */
static inline Input fidget(Run *run, Random *random)
{
    const uint64_t bits = random_bits(random);
    if (bits % 251 == 0) {
        run_command(run, (Command){.kind = COMMAND_SET_MODE,
                                   .mode = (fs_mode)((bits >> 16) % FS_MODE_COUNT)});
    }
    if (bits % 701 == 0) {
        run_command(run, (Command){.kind = COMMAND_HAND_OVER, .pilot = (Pilot)(bits >> 20 & 1)});
    }
    if (bits % 1103 == 0) {
        run_command(run,
                    (Command){.kind = COMMAND_SET_LEVEL, .level = 1 + (double)(bits >> 16 & 7)});
    }
    if (bits % 409 == 0) {
        const char *const names[] = {"assist.aim", "assist.ally", "assist.damage_reduction"};
        run_command(run, (Command){.kind = COMMAND_SET,
                                   .setting = {setting_named(names[(bits >> 16) % 3]),
                                               (double)(bits >> 20 & 1)}});
    }
    if (bits % 1201 == 0) {
        run_command(run, (Command){.kind = COMMAND_SKIP_WAVE});
    }
    if (bits % 3001 == 0) {
        run_command(run, (Command){.kind = COMMAND_RESTART});
    }
    return (Input){.move_x = (int8_t)((int)(bits >> 24 & 0xFF) % 3 - 1),
                   .move_y = (int8_t)((int)(bits >> 32 & 0xFF) % 3 - 1),
                   .trigger = (Trigger)((bits >> 40 & 0xFF) % 3),
                   .summons = run_frame(run)->settings->rules.waves.enabled && bits % 5 == 0,
                   .dashes = run_frame(run)->settings->rules.waves.enabled && bits % 37 == 0,
                   .aimed = (bits >> 48 & 1) != 0,
                   .aim = {random_unit(random) * 800, random_unit(random) * 200}};
}

static inline void replay_last_minute(const Rewind *rewind, FrameSink sink)
{
    Rerun *rerun = rerun_create(rewind);
    assert_non_null(rerun);
    while (rerun_step(rerun, sink)) {
    }
    rerun_destroy(rerun);
}

#endif
