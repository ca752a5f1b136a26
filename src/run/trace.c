#include "run/trace.h"

const char *signal_name(int signal)
{
    static const char *const names[SIGNAL_COUNT + 1] = {
        "level",   "skill", "performance", "ratio", "accuracy",
        "cleared", "kills", "deaths",      "score", NULL};
    return names[signal];
}

void trace_add(Trace *trace, const Frame *frame)
{
    const fs_signals *signals = frame->signals;
    const float cleared = (float)frame->totals.cleared;
    const float landed = (float)frame->totals.landed;
    if (trace->count <= MAX_TRACE_SECONDS) {
        trace->instants[trace->count++] =
            (Instant){{[SIGNAL_LEVEL] = (float)signals->level,
                       [SIGNAL_SKILL] = (float)signals->skill_level,
                       [SIGNAL_PERFORMANCE] = (float)signals->performance,
                       [SIGNAL_RATIO] = (float)signals->ratio,
                       [SIGNAL_ACCURACY] = (float)signals->accuracy,
                       [SIGNAL_CLEARED] = landed > 0 ? 100 * cleared / (cleared + landed) : 100,
                       [SIGNAL_KILLS] = (float)frame->totals.kills,
                       [SIGNAL_DEATHS] = landed,
                       [SIGNAL_SCORE] = (float)frame->totals.score},
                      signals->evidence == FS_EVIDENCE_NONE ? FS_STATE_COUNT : signals->flow_state};
    }
}
