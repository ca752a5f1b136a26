/* The loop: measure the player, let the controller move the level, publish what follows. */
#include "controllers/controller.h"
#include "flow_state.h"
#include "limit.h"
#include "performance.h"

#include <math.h>
#include <stdlib.h>

#define LONGEST_ADVANCE_S 3600.0
/* Six sixtieths fall short of a tenth by a rounding error, and must still make a step. */
#define STEP_TOLERANCE 1e-6

struct fs_difficulty {
    fs_difficulty_config config;
    fs_signals signals;
    Outcomes last_outcomes;
    double steps_due;
    Ledger ledger;
};

static double rate_of(const fs_difficulty *difficulty)
{
    const Controller *controller = fs_controller_of(difficulty->config.mode);
    const bool waiting =
        controller->reads_performance && difficulty->signals.evidence != FS_EVIDENCE_LIVE;
    return waiting ? 0 : controller->rate(&difficulty->config, &difficulty->signals);
}

static fs_rank rank_of(const fs_difficulty_config *config, double level)
{
    int rank = 0;
    while (rank < FS_RANK_COUNT - 1 && level >= config->rank_edges[rank]) {
        rank++;
    }
    return (fs_rank)rank;
}

/* Every signal that follows from the level is set here, so that they always agree with it. */
static void move_to(fs_difficulty *difficulty, double level)
{
    const fs_difficulty_config *config = &difficulty->config;
    fs_signals *signals = &difficulty->signals;
    signals->mode = config->mode;
    signals->level = at_most(at_least(level, config->min_level), config->max_level);
    signals->rank = rank_of(config, signals->level);
    signals->axes = fs_axes_at(config, signals->level);
    fs_flow_judge(config, difficulty->last_outcomes, signals);
    signals->target = fs_controller_of(config->mode)->target(config, signals);
    signals->rate = rate_of(difficulty);
}

static void follow_trend(fs_difficulty *difficulty)
{
    fs_signals *signals = &difficulty->signals;
    const double change =
        signals->level -
        fs_ledger_level_before(&difficulty->ledger, difficulty->config.trend.window_s);
    fs_trend trend = FS_TREND_STABLE;
    if (fabs(change) > difficulty->config.trend.tolerance) {
        trend = change > 0 ? FS_TREND_RISING : FS_TREND_FALLING;
        signals->adjustments += trend != signals->trend;
    }
    signals->trend = trend;
}

static void step(fs_difficulty *difficulty)
{
    fs_signals *signals = &difficulty->signals;
    fs_ledger_step(&difficulty->ledger);
    fs_performance_measure(&difficulty->config, &difficulty->ledger, signals);
    if (signals->window_cleared + signals->window_landed > 0) {
        difficulty->last_outcomes = (Outcomes){signals->window_cleared, signals->window_landed};
    }
    fs_flow_judge(&difficulty->config, difficulty->last_outcomes, signals);
    move_to(difficulty, signals->level + rate_of(difficulty) / FS_STEPS_PER_SECOND);
    fs_ledger_note_level(&difficulty->ledger, signals->level);
    follow_trend(difficulty);
}

fs_difficulty *fs_difficulty_create(const fs_difficulty_config *config)
{
    if (fs_difficulty_check(config) != NULL) {
        return NULL;
    }
    fs_difficulty *difficulty = calloc(1, sizeof *difficulty);
    if (difficulty != NULL) {
        difficulty->config = *config;
        fs_difficulty_reset(difficulty);
    }
    return difficulty;
}

fs_difficulty *fs_difficulty_clone(const fs_difficulty *difficulty)
{
    fs_difficulty *clone = malloc(sizeof *clone);
    if (clone != NULL) {
        *clone = *difficulty;
    }
    return clone;
}

void fs_difficulty_destroy(fs_difficulty *difficulty)
{
    free(difficulty);
}

bool fs_difficulty_configure(fs_difficulty *difficulty, const fs_difficulty_config *config)
{
    if (fs_difficulty_check(config) != NULL) {
        return false;
    }
    difficulty->config = *config;
    move_to(difficulty, difficulty->signals.level);
    return true;
}

void fs_difficulty_reset(fs_difficulty *difficulty)
{
    difficulty->signals = (fs_signals){0};
    difficulty->last_outcomes = (Outcomes){0};
    difficulty->steps_due = 0;
    fs_ledger_open(&difficulty->ledger, difficulty->config.level);
    fs_performance_measure(&difficulty->config, &difficulty->ledger, &difficulty->signals);
    move_to(difficulty, difficulty->config.level);
}

void fs_difficulty_set_level(fs_difficulty *difficulty, double level)
{
    if (!isnan(level)) {
        move_to(difficulty, level);
    }
}

void fs_difficulty_report(fs_difficulty *difficulty, fs_event event)
{
    fs_ledger_count(&difficulty->ledger, event);
}

void fs_difficulty_advance(fs_difficulty *difficulty, double elapsed_seconds)
{
    if (!(elapsed_seconds > 0)) {
        return;
    }
    difficulty->steps_due += at_most(elapsed_seconds, LONGEST_ADVANCE_S) * FS_STEPS_PER_SECOND;
    while (difficulty->steps_due >= 1 - STEP_TOLERANCE) {
        difficulty->steps_due -= 1;
        step(difficulty);
    }
}

const fs_signals *fs_difficulty_signals(const fs_difficulty *difficulty)
{
    return &difficulty->signals;
}
