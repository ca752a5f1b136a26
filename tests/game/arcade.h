/* Makes and watches arcade runs for tests. */
#ifndef FLOWSTATE_TESTS_GAME_ARCADE_H
#define FLOWSTATE_TESTS_GAME_ARCADE_H

#include "run/runs.h"

#include <stdio.h>

#define LONE_DRONES "waves.practice = training\nwaves.training_kind = 1\n"

/* Static unless the text says otherwise. A bot plays if the text names one. */
static inline Run *arcade_from(const char *text, double seconds)
{
    char whole[512];
    snprintf(whole, sizeof whole, "game.rules = arcade\ndifficulty.mode = static\n%s", text);
    const Settings settings = settings_from(whole);
    return run_from(&settings, 1, seconds, bot_is_chosen(&settings.bot) ? PILOT_BOT : PILOT_PERSON);
}

static inline int count_of(const Frame *frame, EventKind kind)
{
    int count = 0;
    for (int i = 0; i < frame->events->count; i++) {
        count += frame->events->items[i].kind == kind;
    }
    return count;
}

typedef struct Counts {
    int of[EVENT_KIND_COUNT];
} Counts;

static inline Counts play_for(Run *run, double seconds, Input input)
{
    Counts counts = {0};
    for (int64_t ticks = ticks_in(seconds); ticks > 0; ticks--) {
        const Frame *frame = run_tick(run, input);
        for (int i = 0; i < frame->events->count; i++) {
            counts.of[frame->events->items[i].kind]++;
        }
    }
    return counts;
}

static inline Counts counts_in(const char *text, double seconds)
{
    Run *run = arcade_from(text, seconds);
    const Counts counts = play_for(run, seconds, (Input){0});
    run_destroy(run);
    return counts;
}

static inline bool set_in_play(Run *run, const char *name, double value)
{
    return run_command(run,
                       (Command){.kind = COMMAND_SET, .setting = {setting_named(name), value}});
}

#endif
