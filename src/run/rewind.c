#include "run/rewind.h"

#include "common/room.h"

#include <stdlib.h>
#include <string.h>

enum { SPAN_TICKS = REWIND_SECONDS * TICKS_PER_SECOND };

/* A copy of the run, and all that the run was given for up to a minute after it. */
typedef struct Span {
    Run *start; /* NULL if memory was short */
    int tick_count;
    Input inputs[SPAN_TICKS];
    int command_counts[SPAN_TICKS];
    Command *commands;
    size_t command_room;
    size_t command_count;
} Span;

struct Rewind {
    const Run *run;
    Span spans[2]; /* the second is empty until the first is full */
};

struct Rerun {
    Span spans[2];
    int ticks_played;
    size_t commands_given; /* of the present span */
};

static void span_clear(Span *span)
{
    run_destroy(span->start);
    free(span->commands);
    memset(span, 0, sizeof *span);
}

Rewind *rewind_create(const Run *run)
{
    Rewind *rewind = calloc(1, sizeof *rewind);
    if (rewind != NULL) {
        rewind->run = run;
        rewind->spans[0].start = run_clone(run);
    }
    return rewind;
}

void rewind_destroy(Rewind *rewind)
{
    if (rewind != NULL) {
        span_clear(&rewind->spans[0]);
        span_clear(&rewind->spans[1]);
        free(rewind);
    }
}

static bool add_commands(Span *span, const Command *commands, size_t count)
{
    if (count == 0) {
        return true;
    }
    Command *all =
        with_room(span->commands, &span->command_room, (span->command_count + count) * sizeof *all);
    if (all == NULL) {
        return false;
    }
    memcpy(all + span->command_count, commands, count * sizeof *all);
    span->commands = all;
    span->command_count += count;
    return true;
}

void rewind_note(Rewind *rewind)
{
    const Frame *frame = run_frame(rewind->run);
    Span *spans = rewind->spans;
    Span *span = &spans[spans[0].tick_count == SPAN_TICKS];
    span->inputs[span->tick_count] = frame->input;
    span->command_counts[span->tick_count++] = frame->commands.count;
    if (!add_commands(span, frame->commands.items, (size_t)frame->commands.count)) {
        run_destroy(span->start);
        span->start = NULL;
    }
    if (spans[1].tick_count == SPAN_TICKS) {
        span_clear(&spans[0]);
        spans[0] = spans[1];
        memset(&spans[1], 0, sizeof spans[1]);
    }
    if (frame->tick % SPAN_TICKS == 0) {
        spans[1].start = run_clone(rewind->run);
    }
}

static bool span_copy(Span *copy, const Span *span)
{
    *copy = *span;
    copy->start = span->start != NULL ? run_clone(span->start) : NULL;
    copy->commands = NULL;
    copy->command_room = copy->command_count = 0;
    return copy->start != NULL && add_commands(copy, span->commands, span->command_count);
}

Rerun *rerun_create(const Rewind *rewind)
{
    Rerun *rerun = calloc(1, sizeof *rerun);
    if (rerun != NULL && span_copy(&rerun->spans[0], &rewind->spans[0]) &&
        (rewind->spans[1].tick_count == 0 || span_copy(&rerun->spans[1], &rewind->spans[1]))) {
        return rerun;
    }
    rerun_destroy(rerun);
    return NULL;
}

void rerun_destroy(Rerun *rerun)
{
    if (rerun != NULL) {
        span_clear(&rerun->spans[0]);
        span_clear(&rerun->spans[1]);
        free(rerun);
    }
}

bool rerun_step(Rerun *rerun, FrameSink sink)
{
    Run *run = rerun->spans[0].start;
    const int ticks_left =
        rerun->spans[0].tick_count + rerun->spans[1].tick_count - rerun->ticks_played;
    if (ticks_left <= SPAN_TICKS) {
        sink.take(sink.context, run_frame(run));
    }
    if (ticks_left == 0) {
        return false;
    }
    const Span *span = &rerun->spans[rerun->ticks_played / SPAN_TICKS];
    const int tick = rerun->ticks_played++ % SPAN_TICKS;
    if (tick == 0) {
        rerun->commands_given = 0;
    }
    for (int i = 0; i < span->command_counts[tick]; i++) {
        run_command(run, span->commands[rerun->commands_given++]);
    }
    run_tick(run, span->inputs[tick]);
    return true;
}
