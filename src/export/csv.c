#include "export/csv.h"

#include "run/summary.h"

#include <inttypes.h>

/* The header and the rows go through the same list of columns, so they cannot disagree. */
typedef struct Line {
    FILE *stream;
    bool is_header;
} Line;

static void word(Line line, const char *name, const char *value)
{
    fputc(',', line.stream);
    fputs(line.is_header ? name : value, line.stream);
}

static void whole(Line line, const char *name, int64_t value)
{
    if (line.is_header) {
        word(line, name, "");
    } else {
        fprintf(line.stream, ",%" PRId64, value);
    }
}

static void real(Line line, const char *name, double value)
{
    if (line.is_header) {
        word(line, name, "");
    } else {
        /* Printing two whole numbers is several times faster than %.4f, and never gives -0. */
        const int64_t scaled = llrint(fabs(value) * 10000);
        fprintf(line.stream, value < 0 && scaled > 0 ? ",-%" PRId64 ".%04d" : ",%" PRId64 ".%04d",
                scaled / 10000, (int)(scaled % 10000));
    }
}

static void terms(Line line, const Frame *frame)
{
    const fs_formula formula = frame->settings->difficulty.performance.formula;
    for (int term = 0; fs_term_name(formula, term) != NULL; term++) {
        if (line.is_header) {
            fprintf(line.stream, ",term_%s", fs_term_name(formula, term));
        } else {
            real(line, "", frame->signals->terms[term]);
        }
    }
}

static void columns_after_time(Line line, const Frame *frame)
{
    const fs_signals *signals = frame->signals;
    word(line, "mode", fs_mode_name((int)signals->mode));
    real(line, "level", signals->level);
    real(line, "multiplier", signals->multiplier);
    real(line, "performance", signals->performance);
    real(line, "skill", signals->skill);
    real(line, "challenge", signals->challenge);
    real(line, "ratio", signals->ratio);
    word(line, "flow_state", fs_flow_state_name((int)signals->flow_state));
    real(line, "accuracy", signals->accuracy);
    whole(line, "kills", frame->totals.kills);
    whole(line, "deaths", frame->totals.deaths);
    real(line, "enemy_speed", signals->axes.enemy_speed);
    real(line, "enemy_hp", signals->axes.enemy_hp);
    real(line, "spawn_interval", signals->axes.spawn_interval);
    real(line, "player_damage", signals->axes.player_damage);
    real(line, "enemy_damage", signals->axes.enemy_damage);
    real(line, "resources", signals->axes.resources);
    real(line, "complexity", signals->axes.complexity);
    whole(line, "score", frame->totals.score);
    word(line, "rank", fs_rank_name((int)signals->rank));
    real(line, "target", signals->target);
    real(line, "rate", signals->rate);
    word(line, "trend", fs_trend_name((int)signals->trend));
    whole(line, "adjustments", signals->adjustments);
    real(line, "confidence", signals->confidence);
    word(line, "evidence", fs_evidence_name((int)signals->evidence));
    whole(line, "window_kills", signals->window_cleared);
    whole(line, "window_deaths", signals->window_landed);
    terms(line, frame);
    word(line, "pilot", pilot_name(frame));
    whole(line, "attempt", frame->attempt);
    real(line, "player_x", (double)frame->scene->player.position.x);
    real(line, "player_y", (double)frame->scene->player.position.y);
    whole(line, "enemies", frame->scene->enemy_count);
    whole(line, "projectiles", frame->scene->projectile_count);
    fputc('\n', line.stream);
}

void csv_write_header(FILE *stream, const Frame *frame)
{
    fputs("time", stream);
    columns_after_time((Line){stream, true}, frame);
}

void csv_write_row(FILE *stream, const Frame *frame)
{
    fprintf(stream, "%.1f", frame_seconds(frame));
    columns_after_time((Line){stream, false}, frame);
}
