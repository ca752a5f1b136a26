#include "run/columns.h"

#include <string.h>

#define PUBLISHED_PREFIX "script_"
#define VAST 9e14 /* ten thousand times this still fits an int64_t */

#define COLUMN(name, type, outline, field, least, most, words)                                     \
    {                                                                                              \
        name, type, outline, offsetof(Row, field), least, most, words, {0}, false                  \
    }
#define REAL(name, field, least, most, outline)                                                    \
    COLUMN(name, COLUMN_REAL, outline, field, least, most, NULL)
#define WHOLE(name, field, most, outline) COLUMN(name, COLUMN_WHOLE, outline, field, 0, most, NULL)
#define BELIEF(name, field) COLUMN(name, COLUMN_BELIEF, true, signals.belief.field, 1, 10, NULL)
#define WORD(name, field, words, outline) COLUMN(name, COLUMN_WORD, outline, field, 0, 0, words)

static const Column fixed[] = {
    COLUMN("mode", COLUMN_MODE, true, signals.mode, 0, 0, fs_mode_name),
    REAL("level", signals.level, 1, 10, true),
    REAL("multiplier", signals.multiplier, 0, 14, false),
    REAL("performance", signals.performance, 0, 100, true),
    REAL("skill", signals.skill, 0, VAST, true),
    REAL("challenge", signals.challenge, 0, VAST, true),
    REAL("ratio", signals.ratio, 0, VAST, false),
    COLUMN("flow_state", COLUMN_STATE, true, signals.flow_state, 0, 0, fs_flow_state_name),
    REAL("accuracy", signals.accuracy, 0, 100, false),
    WHOLE("kills", totals.kills, VAST, false),
    WHOLE("deaths", totals.deaths, VAST, true),
    REAL("enemy_speed", signals.axes.enemy_speed, 0, VAST, false),
    REAL("enemy_hp", signals.axes.enemy_hp, 0, VAST, false),
    REAL("spawn_interval", signals.axes.spawn_interval, 0, VAST, false),
    REAL("player_damage", signals.axes.player_damage, 0, VAST, false),
    REAL("enemy_damage", signals.axes.enemy_damage, 0, VAST, false),
    REAL("resources", signals.axes.resources, 0, VAST, false),
    REAL("complexity", signals.axes.complexity, 0, VAST, false),
    WHOLE("score", totals.score, VAST, false),
    WORD("rank", signals.rank, fs_rank_name, true),
    REAL("target", signals.target, 0, 14000, true),
    REAL("rate", signals.rate, -2000, 2000, false),
    WORD("trend", signals.trend, fs_trend_name, false),
    WHOLE("adjustments", signals.adjustments, VAST, false),
    REAL("confidence", signals.confidence, 0, 1, false),
    WORD("evidence", signals.evidence, fs_evidence_name, true),
    WHOLE("window_kills", signals.window_cleared, VAST, false),
    WHOLE("window_deaths", signals.window_landed, VAST, false),
    WORD("pilot", bot, player_name, true),
    WHOLE("attempt", attempt, INT32_MAX, true),
    REAL("player_x", player_x, 0, 4000, true),
    REAL("player_y", player_y, 0, 4000, true),
    WHOLE("enemies", enemies, MAX_ENEMIES, false),
    WHOLE("projectiles", projectiles, MAX_PROJECTILES, false),
};

static const Column arcade[] = {
    WORD("period", period, period_name, true), WHOLE("wave", wave, INT32_MAX, true),
    REAL("health", health, 0, 10000, true),    WHOLE("lives", lives, 101, true),
    WHOLE("hurts", totals.hurts, VAST, true),  REAL("harm", totals.harm, 0, VAST, false),
    WHOLE("combo", combo, 99, false),          WORD("weapon", weapon, weapon_name, false),
};

static const Column skill_level = REAL("skill_level", signals.skill_level, -2, 13, false);

/* The arcade's, but after the rest, so that no column of an older release has moved. */
static const Column cleared = WHOLE("cleared", totals.cleared, VAST, false);

static const Column beliefs[] = {
    BELIEF("estimate", estimate),
    BELIEF("estimate_low", low),
    BELIEF("estimate_high", high),
    COLUMN("posterior", COLUMN_POSTERIOR, false, signals.belief.posterior, 0, 0, NULL),
};

_Static_assert(COUNT_OF(fixed) + FS_MAX_TERMS + COUNT_OF(arcade) + COUNT_OF(beliefs) +
                       FS_MODE_COUNT * FS_MAX_OWN_SIGNALS + 2 + MAX_PUBLISHED <=
                   MAX_COLUMNS,
               "the columns must fit");

int columns_find(const Columns *columns, const char *name)
{
    int place = 0;
    while (place < columns->count && strcmp(columns->items[place].name, name) != 0) {
        place++;
    }
    return place;
}

/* Modes that give a signal the same name share its column. */
static void add_own_signals(Columns *columns, fs_mode mode)
{
    const fs_own_signal_info *own = NULL;
    for (int index = 0; (own = fs_own_signal(mode, index)) != NULL; index++) {
        Column *column = &columns->items[columns_find(columns, own->name)];
        if (column == columns->items + columns->count) {
            columns->count++;
            column->type = COLUMN_OWN;
            column->offset = offsetof(Row, signals.own);
            snprintf(column->name, sizeof column->name, "%s", own->name);
        }
        column->own_place[mode] = (uint8_t)(index + 1);
    }
}

Columns columns_of(const Frame *frame)
{
    const Settings *settings = frame->settings;
    Columns columns = {.count = COUNT_OF(fixed)};
    memcpy(columns.items, fixed, sizeof fixed);
    const fs_formula formula = settings->difficulty.performance.formula;
    for (int term = 0; fs_term_name(formula, term) != NULL; term++) {
        Column *column = &columns.items[columns.count++];
        *column = (Column)REAL("", signals.terms, -VAST, VAST, false);
        column->offset += (size_t)term * sizeof(double);
        snprintf(column->name, sizeof column->name, "term_%s", fs_term_name(formula, term));
    }
    if (settings->rules.waves.enabled) {
        memcpy(columns.items + columns.count, arcade, sizeof arcade);
        columns.count += COUNT_OF(arcade);
    }
    memcpy(columns.items + columns.count, beliefs, sizeof beliefs);
    columns.count += COUNT_OF(beliefs);
    for (fs_mode mode = 0; mode < FS_MODE_COUNT; mode++) {
        add_own_signals(&columns, mode);
    }
    columns.items[columns.count++] = skill_level;
    if (settings->rules.waves.enabled) {
        columns.items[columns.count++] = cleared;
    }
    for (int i = 0; i < columns.count; i++) {
        columns.items[i].is_missing = frame_lacks_signal(frame, columns.items[i].name);
    }
    return columns;
}

Columns columns_for_csv(const Frame *frame)
{
    Columns columns = columns_of(frame);
    const Script *script = frame->settings->script;
    for (int i = 0; script != NULL && i < script->published_count; i++) {
        Column *column = &columns.items[columns.count++];
        column->type = COLUMN_PUBLISHED;
        snprintf(column->name, sizeof column->name, PUBLISHED_PREFIX "%s", script->published[i]);
    }
    return columns;
}

const Column *column_for_scripts(int index)
{
    if (index < COUNT_OF(fixed)) {
        return &fixed[index];
    }
    index -= COUNT_OF(fixed);
    if (index < COUNT_OF(arcade)) {
        return &arcade[index];
    }
    const Column *const last[] = {&skill_level, &cleared, NULL};
    return last[index - COUNT_OF(arcade) < 2 ? index - COUNT_OF(arcade) : 2];
}

bool is_column_of_other_mode(const char *name)
{
    Columns columns = {.count = COUNT_OF(beliefs)};
    memcpy(columns.items, beliefs, sizeof beliefs);
    for (fs_mode mode = 0; mode < FS_MODE_COUNT; mode++) {
        add_own_signals(&columns, mode);
    }
    return columns_find(&columns, name) < columns.count;
}

Row row_of(const Frame *frame)
{
    const Status *status = &frame->scene->status;
    Row row = {.signals = *frame->signals,
               .script = frame->settings->script,
               .has_state =
                   frame->signals->evidence != FS_EVIDENCE_NONE || !frame_has_skill_level(frame),
               .totals = frame->totals,
               .bot = frame->bot,
               .attempt = frame->attempt,
               .player_x = (double)frame->scene->player.position.x,
               .player_y = (double)frame->scene->player.position.y,
               .enemies = frame->scene->enemy_count,
               .projectiles = frame->scene->projectile_count,
               .period = status->period,
               .weapon = status->weapon,
               .wave = status->period == PERIOD_TUTORIAL ? 0 : status->wave,
               .health = (double)status->health,
               .lives = status->lives,
               .combo = combo_of(&frame->settings->rules, status)};
    if (frame->script_output != NULL) {
        memcpy(row.published, frame->script_output->published, sizeof row.published);
    }
    return row;
}

Status row_status(const Row *row)
{
    return (Status){.period = row->period,
                    .wave = (int32_t)row->wave,
                    .health = (float)row->health,
                    .lives = (int32_t)row->lives};
}

static Cell own_cell(const fs_signals *signals, int index)
{
    const fs_own_signal_info *own = fs_own_signal(signals->mode, index);
    if (own == NULL) {
        return (Cell){.type = CELL_EMPTY};
    }
    return own->word != NULL ? (Cell){CELL_WORD, .word = own->word((int)signals->own[index])}
                             : (Cell){CELL_REAL, .real = signals->own[index]};
}

/* By name, as a later version of the script may publish other signals. */
static Cell published_cell(const Row *row, const Column *column)
{
    const int index =
        row->signals.mode == FS_MODE_CUSTOM && row->script != NULL
            ? script_published_index(row->script, column->name + strlen(PUBLISHED_PREFIX))
            : -1;
    return index >= 0 && !isnan(row->published[index])
               ? (Cell){CELL_REAL, .real = row->published[index]}
               : (Cell){.type = CELL_EMPTY};
}

Cell row_cell(const Row *row, const Column *column)
{
    const void *field = (const char *)row + column->offset;
    const bool has_belief = row->signals.belief.estimate > 0 || row->signals.belief.high > 0;
    int32_t index = 0;
    if (column->is_missing) {
        return (Cell){.type = CELL_EMPTY};
    }
    switch (column->type) {
    case COLUMN_REAL:
        return (Cell){CELL_REAL, .real = *(const double *)field};
    case COLUMN_WHOLE:
        return (Cell){CELL_WHOLE, .whole = *(const int64_t *)field};
    case COLUMN_STATE:
        return (Cell){row->has_state ? CELL_WORD : CELL_EMPTY,
                      .word = column->words((int)row->signals.flow_state)};
    case COLUMN_WORD:
        memcpy(&index, field, sizeof index);
        return (Cell){CELL_WORD, .word = column->words(index)};
    case COLUMN_MODE:
        return (Cell){CELL_WORD, .word = mode_name(row->signals.mode, row->script)};
    case COLUMN_PUBLISHED:
        return published_cell(row, column);
    case COLUMN_BELIEF:
        return (Cell){has_belief ? CELL_REAL : CELL_EMPTY, .real = *(const double *)field};
    case COLUMN_POSTERIOR:
        return (Cell){has_belief ? CELL_BYTES : CELL_EMPTY, .bytes = field};
    default:
        return own_cell(&row->signals, column->own_place[mode_place(row->signals.mode)] - 1);
    }
}

/* A word's index, or a number; NaN if the cell has no value of that sort within the range. */
static double value_of(Cell cell, NameList words, double least, double most)
{
    if (words != NULL) {
        const int index = cell.type == CELL_WORD ? names_find(words, cell.word) : -1;
        return index >= 0 ? index : (double)NAN;
    }
    return cell.type == CELL_REAL && cell.real >= least && cell.real <= most ? cell.real
                                                                             : (double)NAN;
}

static bool put_own(fs_signals *signals, int index, Cell cell)
{
    const fs_own_signal_info *own = fs_own_signal(signals->mode, index);
    const double value = own != NULL ? value_of(cell, own->word, own->least, own->most) : 0;
    if (own != NULL && !isnan(value)) {
        signals->own[index] = value;
    }
    return !isnan(value);
}

bool row_put(Row *row, const Column *column, Cell cell)
{
    static const uint8_t no_posterior[FS_POSTERIOR_POINTS];
    void *field = (char *)row + column->offset;
    if (column->type == COLUMN_OWN) {
        return put_own(&row->signals, column->own_place[mode_place(row->signals.mode)] - 1, cell);
    }
    if (column->type == COLUMN_MODE && row->script != NULL && cell.type == CELL_WORD &&
        names_find(fs_mode_name, cell.word) < 0) {
        row->signals.mode = FS_MODE_CUSTOM;
        return true;
    }
    if (column->type == COLUMN_POSTERIOR) {
        memcpy(field, cell.type == CELL_BYTES ? cell.bytes : no_posterior, FS_POSTERIOR_POINTS);
        return cell.type == CELL_BYTES || cell.type == CELL_EMPTY;
    }
    row->has_state = column->type == COLUMN_STATE ? cell.type != CELL_EMPTY : row->has_state;
    if (column->type == COLUMN_STATE && !row->has_state) {
        cell = (Cell){CELL_WORD, .word = column->words(FS_STATE_FLOW)}; /* as the signals begin */
    }
    const double value = column->type == COLUMN_BELIEF && cell.type == CELL_EMPTY
                             ? 0
                             : value_of(cell, column->words, column->least, column->most);
    if (isnan(value)) {
        return false;
    }
    if (column->words != NULL) {
        memcpy(field, &(int32_t){(int32_t)value}, sizeof(int32_t));
    } else if (column->type == COLUMN_WHOLE) {
        *(int64_t *)field = (int64_t)value;
    } else {
        *(double *)field = value;
    }
    return true;
}
