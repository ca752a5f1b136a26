#include "export/columns.h"

#include <string.h>

#define VAST 9e14 /* ten thousand times this still fits an int64_t */

#define COLUMN(name, type, outline, field, least, most, words)                                     \
    {                                                                                              \
        name, type, outline, offsetof(Row, field), least, most, words                              \
    }
#define REAL(name, field, least, most, outline)                                                    \
    COLUMN(name, COLUMN_REAL, outline, field, least, most, NULL)
#define WHOLE(name, field, most, outline) COLUMN(name, COLUMN_WHOLE, outline, field, 0, most, NULL)
#define WORD(name, field, words, outline) COLUMN(name, COLUMN_WORD, outline, field, 0, 0, words)

/* The bots' names, with a person in place of none. */
static const char *pilot_word(int index)
{
    if (index == BOT_NAME_COUNT) {
        return "custom";
    }
    return index == BOT_NONE ? "person" : bot_name(index);
}

static const Column fixed[] = {
    WORD("mode", signals.mode, fs_mode_name, true),
    REAL("level", signals.level, 1, 10, true),
    REAL("multiplier", signals.multiplier, 0, 10, false),
    REAL("performance", signals.performance, 0, 100, true),
    REAL("skill", signals.skill, 0, 100, false),
    REAL("challenge", signals.challenge, 0, 1000, true),
    REAL("ratio", signals.ratio, 0, 100, false),
    WORD("flow_state", signals.flow_state, fs_flow_state_name, true),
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
    REAL("target", signals.target, 0, 1000, true),
    REAL("rate", signals.rate, -1000, 1000, false),
    WORD("trend", signals.trend, fs_trend_name, false),
    WHOLE("adjustments", signals.adjustments, VAST, false),
    REAL("confidence", signals.confidence, 0, 1, false),
    WORD("evidence", signals.evidence, fs_evidence_name, true),
    WHOLE("window_kills", signals.window_cleared, VAST, false),
    WHOLE("window_deaths", signals.window_landed, VAST, false),
    WORD("pilot", pilot, pilot_word, true),
    WHOLE("attempt", attempt, INT32_MAX, true),
    REAL("player_x", player_x, 0, 4000, true),
    REAL("player_y", player_y, 0, 4000, true),
    WHOLE("enemies", enemies, MAX_ENEMIES, false),
    WHOLE("projectiles", projectiles, MAX_PROJECTILES, false),
};

_Static_assert(COUNT_OF(fixed) + FS_MAX_TERMS <= MAX_COLUMNS, "the columns must fit");

Columns columns_for(const Settings *settings)
{
    Columns columns = {.count = COUNT_OF(fixed)};
    memcpy(columns.items, fixed, sizeof fixed);
    const fs_formula formula = settings->difficulty.performance.formula;
    for (int term = 0; fs_term_name(formula, term) != NULL; term++) {
        Column *column = &columns.items[columns.count++];
        *column = (Column)REAL("", signals.terms, -VAST, VAST, false);
        column->offset += (size_t)term * sizeof(double);
        snprintf(column->name, sizeof column->name, "term_%s", fs_term_name(formula, term));
    }
    return columns;
}

Row row_of(const Frame *frame)
{
    return (Row){.signals = *frame->signals,
                 .totals = frame->totals,
                 .pilot = names_find(pilot_word, pilot_name(frame)),
                 .attempt = frame->attempt,
                 .player_x = (double)frame->scene->player.position.x,
                 .player_y = (double)frame->scene->player.position.y,
                 .enemies = frame->scene->enemy_count,
                 .projectiles = frame->scene->projectile_count};
}

double row_real(const Row *row, const Column *column)
{
    return *(const double *)((const char *)row + column->offset);
}

int64_t row_whole(const Row *row, const Column *column)
{
    return *(const int64_t *)((const char *)row + column->offset);
}

const char *row_word(const Row *row, const Column *column)
{
    int32_t index = 0;
    memcpy(&index, (const char *)row + column->offset, sizeof index);
    return column->words(index);
}

bool row_put_number(Row *row, const Column *column, double number)
{
    if (!(number >= column->least && number <= column->most)) {
        return false;
    }
    void *field = (char *)row + column->offset;
    if (column->type == COLUMN_WHOLE) {
        *(int64_t *)field = (int64_t)number;
    } else {
        *(double *)field = number;
    }
    return true;
}

bool row_put_word(Row *row, const Column *column, const char *word)
{
    const int32_t index = names_find(column->words, word);
    if (index >= 0) {
        memcpy((char *)row + column->offset, &index, sizeof index);
    }
    return index >= 0;
}
