#include "run/rewind.h"

#include <stdlib.h>

enum {
    SPAN_TICKS = REWIND_SECONDS * TICKS_PER_SECOND,
    KEPT_TICKS = 2 * SPAN_TICKS,
    KEPT_COMMANDS = KEPT_TICKS
};

struct Rewind {
    const Run *run;
    /* Copied a span apart, so the older is from one to two spans ago. */
    Run *older;
    Run *newer;
    struct {
        Input input;
        int64_t commands_end; /* how many had been given by then */
    } ticks[KEPT_TICKS];
    int64_t command_count;
    Command commands[KEPT_COMMANDS];
};

Rewind *rewind_create(const Run *run)
{
    Rewind *rewind = calloc(1, sizeof *rewind);
    if (rewind != NULL) {
        rewind->run = run;
        rewind->older = run_clone(run);
    }
    return rewind;
}

void rewind_destroy(Rewind *rewind)
{
    if (rewind != NULL) {
        run_destroy(rewind->older);
        run_destroy(rewind->newer);
        free(rewind);
    }
}

void rewind_note(Rewind *rewind)
{
    const Frame *frame = run_frame(rewind->run);
    rewind->ticks[frame->tick % KEPT_TICKS].input = frame->input;
    for (int i = 0; i < frame->commands.count; i++) {
        rewind->commands[rewind->command_count++ % KEPT_COMMANDS] = frame->commands.items[i];
    }
    rewind->ticks[frame->tick % KEPT_TICKS].commands_end = rewind->command_count;
    if (frame->tick % SPAN_TICKS != 0) {
        return;
    }
    if (frame->tick > SPAN_TICKS) {
        run_destroy(rewind->older);
        rewind->older = rewind->newer;
    }
    rewind->newer = run_clone(rewind->run);
}

bool rewind_replay(const Rewind *rewind, FrameSink sink)
{
    Run *run = rewind->older != NULL ? run_clone(rewind->older) : NULL;
    if (run == NULL) {
        return false;
    }
    const int64_t present = run_frame(rewind->run)->tick;
    for (const Frame *frame = run_frame(run);;) {
        if (frame->tick >= present - SPAN_TICKS) {
            sink.take(sink.context, frame);
        }
        if (frame->tick == present) {
            break;
        }
        const int64_t slot = (frame->tick + 1) % KEPT_TICKS;
        for (int64_t i = rewind->ticks[frame->tick % KEPT_TICKS].commands_end;
             i < rewind->ticks[slot].commands_end; i++) {
            run_command(run, rewind->commands[i % KEPT_COMMANDS]);
        }
        run_tick(run, rewind->ticks[slot].input);
    }
    run_destroy(run);
    return true;
}
