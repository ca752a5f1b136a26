#include "run/summary.h"

void summary_add(Summary *summary, const Frame *frame)
{
    for (int i = 0; i < frame->events->count; i++) {
        totals_count(&summary->totals, &frame->events->items[i]);
    }
    if (frame_is_step(frame)) {
        const fs_signals *signals = frame->signals;
        summary->steps++;
        /* A running mean stays exact for a level that holds, however long the run. */
        summary->mean_level_so_far +=
            (signals->level - summary->mean_level_so_far) / (double)summary->steps;
        summary->steps_in_state[signals->flow_state] += signals->evidence != FS_EVIDENCE_NONE;
    }
}

double summary_mean_level(const Summary *summary, const Frame *last)
{
    return summary->steps > 0 ? summary->mean_level_so_far : last->signals->level;
}

const char *pilot_name(const Frame *frame)
{
    return frame->pilot == PILOT_BOT ? bot_label(&frame->settings->bot) : "person";
}
