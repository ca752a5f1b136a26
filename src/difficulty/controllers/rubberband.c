/* The DDA step, plus a pull back toward the starting level. */
#include "controller.h"

enum { OWN_PUSH, OWN_PULL };

static double push_of(const fs_loop *loop)
{
    return fs_dda_rate(loop->signals, loop->config->rubberband.gain,
                       loop->config->rubberband.target);
}

static double pull_of(const fs_loop *loop)
{
    const fs_difficulty_config *config = loop->config;
    const double slack = config->rubberband.slack;
    const double way_back = config->level - loop->signals->level;
    /* Like every mode that reads performance, it holds still while there is none. */
    return loop->signals->evidence == FS_EVIDENCE_LIVE
               ? config->rubberband.pull * (way_back - within(way_back, -slack, slack))
               : 0;
}

static double rate(const fs_loop *loop)
{
    return push_of(loop) + pull_of(loop);
}

static void publish(const fs_loop *loop, fs_signals *signals)
{
    signals->target = loop->config->rubberband.target;
    signals->own[OWN_PUSH] = push_of(loop);
    signals->own[OWN_PULL] = pull_of(loop);
}

static fs_reasoning reason(const fs_difficulty_config *config, const fs_signals *signals)
{
    if (signals->evidence != FS_EVIDENCE_LIVE) {
        return fs_reason_to_wait(signals);
    }
    const double pull = signals->own[OWN_PULL];
    char band[40] = "is slack";
    if (pull != 0) {
        snprintf(band, sizeof band, "pulls back to %.3g", config->level);
    }
    fs_reasoning reasoning = {0};
    snprintf(reasoning.rule, sizeof reasoning.rule,
             "%.3g × (%.1f - %.4g) %c %.2f =", config->rubberband.gain, signals->performance,
             config->rubberband.target, pull < 0 ? '-' : '+', fabs(pull));
    snprintf(reasoning.reason, sizeof reasoning.reason,
             "Performance %.0f pushes %s and the band %s", signals->performance,
             signals->own[OWN_PUSH] < 0 ? "down" : "up", band);
    return reasoning;
}

const fs_controller fs_controller_rubberband = {
    .name = "rubberband",
    .purpose = "adapts, but never strays far",
    .basis = FS_BASIS_PERFORMANCE,
    .own = {[OWN_PUSH] = {"push", -1000, 1000, 2, NULL}, [OWN_PULL] = {"pull", -90, 90, 2, NULL}},
    .rate = rate,
    .publish = publish,
    .reason = reason,
};
