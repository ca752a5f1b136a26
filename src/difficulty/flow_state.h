/* Skill against challenge. */
#ifndef FLOWSTATE_DIFFICULTY_FLOW_STATE_H
#define FLOWSTATE_DIFFICULTY_FLOW_STATE_H

#include <flowstate/difficulty.h>

/* The outcomes of the last window that held any. They are kept when the window empties. At level 1,
 * enemies are so slow that an idle player's window does empty, and the player would then seem to be
 * in flow. */
typedef struct Outcomes {
    int64_t cleared;
    int64_t landed;
    bool is_away; /* the player seems not to be trying */
} Outcomes;

/* Sets ratio and flow_state, from skill and challenge or else from performance and multiplier. */
void fs_flow_judge(const fs_difficulty_config *config, Outcomes outcomes, fs_signals *signals);

#endif
