/* Makes settings and runs for tests. */
#ifndef FLOWSTATE_TESTS_RUN_RUNS_H
#define FLOWSTATE_TESTS_RUN_RUNS_H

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

#endif
