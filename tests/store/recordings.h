/* Makes recordings for tests, in the folder that the test runs in. */
#ifndef FLOWSTATE_TESTS_EXPORT_RECORDINGS_H
#define FLOWSTATE_TESTS_EXPORT_RECORDINGS_H

#include "run/runs.h"
#include "store/recording/playback.h"
#include "store/recording/recorder.h"

/* Of a fidgeting person, whose inputs come from a stream that starts as {seed}. */
static inline void record(const char *path, const Settings *settings, uint64_t seed, double seconds)
{
    Error error;
    Random random = {seed};
    Run *run = run_from(settings, seed, seconds, PILOT_PERSON);
    Recorder *recorder = recorder_open(path, true, run_frame(run), &error);
    assert_non_null(recorder);
    while (!run_is_over(run)) {
        assert_true(recorder_add(recorder, run_tick(run, fidget(run, &random)), &error));
    }
    assert_true(recorder_close(recorder, &error));
    run_destroy(run);
}

static inline Source *played_back(const char *path, Pace pace)
{
    Error error;
    Source *source = playback_open(path, pace, &error);
    if (source == NULL) {
        fail_msg("%s", error.message);
    }
    return source;
}

#endif
