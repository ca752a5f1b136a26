/* Where frames come from: a live run or a recording. */
#ifndef FLOWSTATE_RUN_SOURCE_H
#define FLOWSTATE_RUN_SOURCE_H

#include "run/history.h"
#include "run/summary.h"

enum { TIMELINE_SLICES = 600 };

/* A recording from end to end, cut into equal slices. */
typedef struct Timeline {
    const Script *script; /* the first; NULL if it has none */
    struct {
        float level;
        fs_mode mode;
        bool death;
        bool mode_switch;
    } slices[TIMELINE_SLICES];
} Timeline;

typedef struct Source Source;

struct Source {
    const Frame *frame; /* always the latest; at first, the opening one */
    int64_t first_tick;
    int64_t last_tick;
    /* By one tick, while there is one. It fails only where a recording is damaged. */
    bool (*advance)(Source *source, Input person, Error *error);
    void (*destroy)(Source *source);

    /* The rest is NULL for a live run. */

    /* Goes to any tick, and makes the history what it was then. */
    bool (*seek)(Source *source, int64_t tick, History *history, Error *error);
    bool (*outline)(Source *source, Timeline *timeline, Error *error);
    /* A summary of the whole recording, a little at a time: extend it until the frame is at the
     * last tick. Seek before advancing or drawing again. */
    bool (*begin_summary)(Source *source, Summary *summary, Error *error);
    bool (*extend_summary)(Source *source, Summary *summary, Error *error);
};

static inline bool source_is_at_end(const Source *source)
{
    return source->frame->tick >= source->last_tick;
}

/* The whole summary at once. */
static inline bool source_sum_up(Source *source, Summary *summary, Error *error)
{
    bool is_read = source->begin_summary(source, summary, error);
    while (is_read && !source_is_at_end(source)) {
        is_read = source->extend_summary(source, summary, error);
    }
    return is_read;
}

#endif
