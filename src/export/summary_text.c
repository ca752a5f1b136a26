#include "export/summary_text.h"

#include "settings/rule_sets.h"

#include <inttypes.h>
#include <jansson.h>

static double seconds_in_state(const Summary *summary, int state)
{
    return (double)summary->steps_in_state[state] / FS_STEPS_PER_SECOND;
}

bool summary_write_json(FILE *stream, const Summary *summary, const Frame *last, Error *error)
{
    json_t *states = json_object();
    for (int state = 0; state < FS_STATE_COUNT; state++) {
        json_object_set_new(states, fs_flow_state_name(state),
                            json_real(seconds_in_state(summary, state)));
    }
    /* clang-format off */
    json_t *root = json_pack("{sI sf ss ss ss si sI sI sI sf sf so}",
        "seed", (json_int_t)last->seed,
        "seconds", frame_seconds(last),
        "rules", rule_set_name((int)last->settings->rule_set),
        "mode", fs_mode_name((int)last->signals->mode),
        "pilot", pilot_name(last),
        "attempts", (int)last->attempt,
        "score", (json_int_t)summary->totals.score,
        "kills", (json_int_t)summary->totals.kills,
        "deaths", (json_int_t)summary->totals.deaths,
        "mean_level", summary_mean_level(summary, last),
        "final_level", last->signals->level,
        "seconds_in_state", states);
    /* clang-format on */
    if (root == NULL) {
        return error_set(error, "out of memory");
    }
    json_dumpf(root, stream, JSON_REAL_PRECISION(10));
    json_decref(root);
    fputc('\n', stream);
    return true;
}

void summary_write_plain(FILE *stream, const Summary *summary, const Frame *last)
{
    fprintf(stream, "%s bot, %s mode, %s rules, %.10g s, seed %" PRIu64 "\n", pilot_name(last),
            fs_mode_name((int)last->signals->mode), rule_set_name((int)last->settings->rule_set),
            frame_seconds(last), last->seed);
    fprintf(stream, "level  %.2f at the start, %.2f on average, %.2f at the end\n",
            last->settings->difficulty.level, summary_mean_level(summary, last),
            last->signals->level);
    fprintf(stream, "play   kills %" PRId64 ", deaths %" PRId64 ", score %" PRId64 "\n",
            summary->totals.kills, summary->totals.deaths, summary->totals.score);
    for (int state = 0; state < FS_STATE_COUNT; state++) {
        fprintf(stream, "%s%s %.0f s", state == 0 ? "state  " : ", ", fs_flow_state_name(state),
                seconds_in_state(summary, state));
    }
    fputc('\n', stream);
}
