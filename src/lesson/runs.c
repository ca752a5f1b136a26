#include "lesson/runs.h"

bool lesson_runs_build(LessonRuns *runs, const Setup *setup, const Settings *settings,
                       uint64_t seed, bool has_person, Error *error)
{
    lesson_runs_clear(runs);
    for (int i = 0; i < setup->shown; i++) {
        const Pilot pilot = has_person && i == 0 ? PILOT_PERSON : PILOT_BOT;
        Run *run = run_create(&settings[i], seed, setup->seconds, pilot, error);
        runs->tracks[i] = track_create(run_source(run), true, error);
        if (runs->tracks[i] == NULL) {
            lesson_runs_clear(runs);
            return false;
        }
        runs->count++;
        runs->traces[i].count = 0;
        trace_add(&runs->traces[i], run_frame(run));
    }
    runs->setup = setup;
    runs->has_person = has_person;
    return true;
}

void lesson_runs_clear(LessonRuns *runs)
{
    for (int i = 0; i < runs->count; i++) {
        track_destroy(runs->tracks[i]);
    }
    runs->count = 0;
    runs->setup = NULL;
    runs->has_person = false;
}

bool lesson_runs_are_over(const LessonRuns *runs)
{
    bool is_over = true;
    for (int i = 0; i < (runs->has_person ? 1 : runs->count); i++) {
        is_over &= track_is_over(runs->tracks[i]);
    }
    return is_over;
}

static bool advance_one(LessonRuns *runs, int index, Input person)
{
    Track *track = runs->tracks[index];
    if (track_is_over(track)) {
        return false;
    }
    track_advance(track, person);
    if (track_frame(track)->tick % TICKS_PER_SECOND == 0) {
        trace_add(&runs->traces[index], track_frame(track));
    }
    return true;
}

void lesson_runs_advance(LessonRuns *runs, Input person)
{
    for (int i = 0; i < runs->count; i++) {
        advance_one(runs, i, person);
    }
}

bool lesson_runs_play_bots(LessonRuns *runs, int ticks)
{
    bool has_more = false;
    for (int i = runs->has_person; i < runs->count; i++) {
        for (int tick = 0; tick < ticks && advance_one(runs, i, (Input){0}); tick++) {
        }
        has_more |= !track_is_over(runs->tracks[i]);
    }
    return has_more;
}

int64_t lesson_runs_tick(const LessonRuns *runs)
{
    int64_t tick = 0;
    for (int i = 0; i < runs->count; i++) {
        const int64_t own = track_frame(runs->tracks[i])->tick;
        tick = own > tick ? own : tick;
    }
    return tick;
}
