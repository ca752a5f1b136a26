#include "export/summary_text.h"

#include "export/csv.h"
#include "export/json.h"
#include "run/findings.h"
#include "settings/rule_sets.h"

#include <inttypes.h>

static double seconds_in_state(const Figures *figures, int state)
{
    return (double)figures->steps_in_state[state] / FS_STEPS_PER_SECOND;
}

static const char *outcome_of(const Status *status)
{
    return game_has_ended(status) ? period_name((int)status->period) : "unfinished";
}

static json_t *with_arcade(json_t *object, const Summary *summary, Totals totals)
{
    if (summary->rule_set == RULES_ARCADE) {
        json_object_update_new(
            object, json_pack("{ss si si sI sf sI}", "outcome", outcome_of(&summary->status),
                              "wave", (int)summary->status.wave, "lives",
                              (int)summary->status.lives, "hurts", (json_int_t)totals.hurts, "harm",
                              totals.harm, "cleared", (json_int_t)totals.cleared));
    }
    return object;
}

static json_t *json_of(const Summary *summary)
{
    const Figures figures = summary_figures(summary);
    json_t *states = json_object();
    for (int state = 0; state < FS_STATE_COUNT; state++) {
        json_object_set_new(states, fs_flow_state_name(state),
                            json_real(seconds_in_state(&figures, state)));
    }
    json_t *assists = json_array();
    for (int assist = 0; assist < ASSIST_COUNT; assist++) {
        if ((summary->assists >> assist & 1) != 0) {
            json_array_append_new(assists, json_string(assist_name(assist)));
        }
    }
    const Pilots pilots = summary_pilots(summary);
    json_t *times = json_object();
    for (const PilotTime *time = pilots.items; time < pilots.items + pilots.count; time++) {
        json_object_set_new(times, player_name((int)time->bot),
                            json_real((double)time->ticks / TICKS_PER_SECOND));
    }
    /* clang-format off */
    return with_arcade(json_pack("{sI sf ss ss so ss ss so si sI sI sI sf sf so}",
        "seed", (json_int_t)summary->seed,
        "seconds", summary_seconds(summary),
        "rules", rule_set_name((int)summary->rule_set),
        "preset", preset_name((int)summary->preset),
        "assists", assists,
        "mode", mode_name(summary->mode, summary->script),
        "pilot", pilots.count > 1 ? "mixed" : player_name((int)pilots.items[0].bot),
        "seconds_by_pilot", times,
        "attempts", (int)(summary->attempt - summary->first_attempt + 1),
        "score", (json_int_t)figures.totals.score,
        "kills", (json_int_t)figures.totals.kills,
        "deaths", (json_int_t)figures.totals.deaths,
        "mean_level", summary_mean_level(summary),
        "final_level", summary->level,
        "seconds_in_state", states), summary, figures.totals);
    /* clang-format on */
}

static json_t *json_of_panes(const Summary *const *summaries, int count)
{
    json_t *panes = json_array();
    for (int i = 0; i < count; i++) {
        json_array_append_new(panes, json_of(summaries[i]));
    }
    return json_pack("{so}", "panes", panes);
}

bool summary_write_json(FILE *stream, const Summary *const *summaries, int count, Error *error)
{
    return json_print(stream, count == 1 ? json_of(summaries[0]) : json_of_panes(summaries, count),
                      error);
}

/* The members of an inner object become cells such as seconds_in_state_flow. */
static json_t *cells_of(const Summary *summary)
{
    json_t *whole = json_of(summary);
    json_t *cells = whole != NULL ? json_object() : NULL;
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (whole, key, value) {
        if (!json_is_object(value)) {
            json_object_set(cells, key, value);
        }
        const char *inner_key = NULL;
        json_t *inner = NULL;
        json_object_foreach (value, inner_key, inner) {
            char name[64];
            snprintf(name, sizeof name, "%s_%s", key, inner_key);
            json_object_set(cells, name, inner);
        }
    }
    json_decref(whole);
    const Figures figures = summary_figures(summary);
    json_object_set_new(cells, "assists", json_string(assists_text(summary->assists).text));
    json_object_set_new(cells, "mode", json_string(summary_modes(summary).text));
    for (Metric metric = 0; metric < METRIC_LEVEL; metric++) { /* the level is there already */
        const double figure = metric_info(metric)->of(&figures);
        json_object_set_new(cells, metric_info(metric)->column,
                            isnan(figure) ? json_null() : json_real(figure));
    }
    return cells;
}

static void write_cell(FILE *stream, const json_t *cell)
{
    fputc(',', stream);
    if (json_is_string(cell)) {
        csv_write_text(stream, json_string_value(cell));
    } else if (json_is_number(cell)) {
        json_dumpf(cell, stream, JSON_ENCODE_ANY | JSON_REAL_PRECISION(10));
    }
}

static void write_table(FILE *stream, json_t *columns, const json_t *rows, const char *const *names)
{
    const char *column = NULL;
    json_t *example = NULL;
    fputs("file", stream);
    json_object_foreach (columns, column, example) {
        fprintf(stream, ",%s", column);
    }
    fputc('\n', stream);
    for (size_t row = 0; row < json_array_size(rows); row++) {
        csv_write_text(stream, names[row]);
        json_object_foreach (columns, column, example) {
            write_cell(stream, json_object_get(json_array_get(rows, row), column));
        }
        fputc('\n', stream);
    }
}

bool summary_write_csv(FILE *stream, const Summary *summaries, const char *const *names, int count,
                       Error *error)
{
    json_t *rows = json_array();
    json_t *columns = json_object();
    bool has_memory = true;
    for (int i = 0; has_memory && i < count; i++) {
        json_t *cells = cells_of(&summaries[i]);
        has_memory = json_array_append_new(rows, cells) == 0 &&
                     json_object_update_missing(columns, cells) == 0;
    }
    if (has_memory) {
        write_table(stream, columns, rows, names);
    }
    json_decref(columns);
    json_decref(rows);
    return has_memory || error_set(error, "out of memory");
}

void summary_write_plain(FILE *stream, const Summary *summary)
{
    const Figures figures = summary_figures(summary);
    const Pilots pilots = summary_pilots(summary);
    fprintf(stream, "%s, %s mode, %s rules, %.10g s, seed %" PRIu64 "\n",
            pilots_describe(&pilots).text, mode_name(summary->mode, summary->script),
            rule_set_name((int)summary->rule_set), summary_seconds(summary), summary->seed);
    fprintf(stream, "level  %.2f at the start, %.2f on average, %.2f at the end\n",
            summary->first_level, summary_mean_level(summary), summary->level);
    fprintf(stream, "play   kills %" PRId64 ", deaths %" PRId64 ", score %" PRId64 "\n",
            figures.totals.kills, figures.totals.deaths, figures.totals.score);
    if (summary->rule_set == RULES_ARCADE) {
        fprintf(stream, "game   %s, in wave %d on %s; hurts %" PRId64 ", harm %.0f\n",
                outcome_of(&summary->status), (int)summary->status.wave,
                preset_name((int)summary->preset), figures.totals.hurts, figures.totals.harm);
    }
    if (summary->assists != 0) {
        fprintf(stream, "with   %s\n", assists_text(summary->assists).text);
    }
    for (int state = 0; state < FS_STATE_COUNT; state++) {
        fprintf(stream, "%s%s %.0f s", state == 0 ? "state  " : ", ", fs_flow_state_name(state),
                seconds_in_state(&figures, state));
    }
    fputs("\n       (" FROM_PLAY ")\n", stream);
}
