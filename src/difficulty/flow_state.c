#include "flow_state.h"

#include "multiplier.h"

fs_flow_state fs_band_of(const fs_difficulty_config *config, double ratio)
{
    const double *edges = config->flow.band_edges;
    if (ratio < edges[0]) {
        return FS_STATE_FRUSTRATION;
    }
    if (ratio < edges[1]) {
        return FS_STATE_ANXIETY;
    }
    if (ratio <= edges[2]) {
        return FS_STATE_FLOW;
    }
    if (ratio <= edges[3]) {
        return config->flow.relaxation ? FS_STATE_RELAXATION : FS_STATE_ANXIETY;
    }
    return FS_STATE_BOREDOM;
}

static fs_flow_state overrule(fs_flow_state band, Outcomes outcomes)
{
    if (outcomes.landed > outcomes.cleared) {
        return FS_STATE_FRUSTRATION;
    }
    return band == FS_STATE_BOREDOM && outcomes.landed > 0 ? FS_STATE_RELAXATION : band;
}

void fs_flow_judge(const fs_difficulty_config *config, Outcomes outcomes, fs_signals *signals)
{
    signals->multiplier = multiplier_at(config, signals->level);
    signals->skill = signals->performance;
    signals->challenge = config->flow.neutral_challenge * signals->multiplier;
    signals->ratio = signals->skill / at_least(signals->challenge, 1);
    const fs_flow_state band = fs_band_of(config, signals->ratio);
    signals->flow_state = config->flow.outcome_guard ? overrule(band, outcomes) : band;
}
