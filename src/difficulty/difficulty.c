/* The loop: measure the player, let the controller move the level, publish what follows. */
#include "multiplier.h"
#include "performance.h"
#include "portable_math.h"
#include "state.h"

#include <stdlib.h>
#include <string.h>

#define LONGEST_ADVANCE_S 3600.0
/* Six sixtieths fall short of a tenth by a rounding error, and must still make a step. */
#define STEP_TOLERANCE 1e-6

#define FASTEST_RATE 1000.0
#define SKILL_BEYOND_LEVELS 3.0 /* further than this is all the same to the flow state */

enum { OPENING_OUTCOMES = 10, LEAST_MEMORY_ROOM = 1024 };

/* One lost threat at the start may be a slip, so it is not allowed to cost much. */
static double lowest_level_of(const fs_difficulty *difficulty)
{
    const bool is_spared = difficulty->ledger.total.events[FS_EVENT_THREAT_LANDED] == 1 &&
                           ledger_outcome_count(&difficulty->ledger) <= OPENING_OUTCOMES &&
                           difficulty->controller->basis != FS_BASIS_CLOCK;
    return is_spared ? difficulty->first_loss_level - difficulty->config.first_loss : 0;
}

static fs_loop loop_of(fs_difficulty *difficulty)
{
    return (fs_loop){&difficulty->config, &difficulty->signals,
                     &difficulty->player, ledger_outcome_count(&difficulty->ledger),
                     difficulty->memory,  lowest_level_of(difficulty)};
}

static void call_if_any(void (*hook)(const fs_loop *loop), fs_difficulty *difficulty)
{
    if (hook != NULL) {
        const fs_loop loop = loop_of(difficulty);
        hook(&loop);
    }
}

static double rate_of(fs_difficulty *difficulty)
{
    const fs_controller *controller = difficulty->controller;
    const fs_loop loop = loop_of(difficulty);
    const double asked = controller->rate != NULL ? controller->rate(&loop) : 0;
    const double rate = isnan(asked) ? 0 : within(asked, -FASTEST_RATE, FASTEST_RATE);
    return loop.lowest_level > 0 ? at_least(rate, at_most(rate_to(&loop, loop.lowest_level), 0))
                                 : rate;
}

fs_rank fs_rank_at(const fs_difficulty_config *config, double level)
{
    int rank = 0;
    while (rank < FS_RANK_COUNT - 1 && level >= config->rank_edges[rank]) {
        rank++;
    }
    return (fs_rank)rank;
}

/* How much a level asks of a player, in the units of skill and challenge. */
static double strain_at(const fs_difficulty *difficulty, double level)
{
    return difficulty->config.flow.neutral_challenge *
           portable_exp(difficulty->log_strain * (level - 5));
}

/* Sets the level, and the signals that depend on nothing else. */
static void place_at(fs_difficulty *difficulty, double level)
{
    const fs_difficulty_config *config = &difficulty->config;
    fs_signals *signals = &difficulty->signals;
    signals->level = in_level_range(config, level);
    signals->rank = fs_rank_at(config, signals->level);
    signals->multiplier = multiplier_at(config, signals->level);
    signals->challenge = strain_at(difficulty, signals->level);
    signals->axes = fs_axes_at(config, signals->level);
}

static bool seems_away(const fs_difficulty *difficulty)
{
    return fs_player_chance_of_form(&difficulty->player, FORM_AWAY) > 0.5;
}

static void read_player(fs_difficulty *difficulty)
{
    fs_signals *signals = &difficulty->signals;
    signals->skill_level = within(fs_player_estimate(&difficulty->player), 1 - SKILL_BEYOND_LEVELS,
                                  10 + SKILL_BEYOND_LEVELS);
    signals->skill = strain_at(difficulty, signals->skill_level);
    difficulty->last_outcomes.is_away = seems_away(difficulty);
    difficulty->has_unread_news = false;
}

/* Until there is an outcome, the level is the best guess at the player that there is. */
static void guess_player(fs_difficulty *difficulty)
{
    if (ledger_outcome_count(&difficulty->ledger) == 0) {
        fs_player_start(&difficulty->player, difficulty->signals.level);
    }
    read_player(difficulty);
}

/* Brings every other signal into line with the level. */
static void publish(fs_difficulty *difficulty)
{
    fs_signals *signals = &difficulty->signals;
    const fs_controller *controller = difficulty->controller;

    fs_flow_judge(&difficulty->config, difficulty->last_outcomes, signals);
    signals->target = difficulty->config.dda.target;
    signals->rate = rate_of(difficulty);
    if (controller->publish != NULL) {
        const fs_loop loop = loop_of(difficulty);
        controller->publish(&loop, signals);
    }
}

static void begin_mode(fs_difficulty *difficulty)
{
    fs_signals *signals = &difficulty->signals;
    const fs_controller *controller = difficulty->controller;
    signals->mode =
        difficulty->config.controller != NULL ? FS_MODE_CUSTOM : difficulty->config.mode;
    signals->belief = (fs_belief){0};
    signals->confidence = fs_performance_confidence(&difficulty->config, signals);
    memset(signals->own, 0, sizeof signals->own);
    memset(difficulty->memory, 0, controller->memory_size);
    call_if_any(controller->begin, difficulty);
    call_if_any(controller->follow, difficulty);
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
    if (difficulty->has_unread_news) {
        read_player(difficulty);
    }
    fs_performance_measure(&difficulty->config, &difficulty->ledger, signals);
    if (signals->window_cleared + signals->window_landed > 0) {
        difficulty->last_outcomes.cleared = signals->window_cleared;
        difficulty->last_outcomes.landed = signals->window_landed;
    }
    fs_flow_judge(&difficulty->config, difficulty->last_outcomes, signals);
    call_if_any(difficulty->controller->step, difficulty);
    const double rate = rate_of(difficulty);
    if (rate != 0) {
        place_at(difficulty, signals->level + rate / FS_STEPS_PER_SECOND);
    }
    publish(difficulty);
    fs_ledger_note_level(&difficulty->ledger, signals->level);
    follow_trend(difficulty);
}

static void take_config(fs_difficulty *difficulty, const fs_difficulty_config *config)
{
    difficulty->config = *config;
    difficulty->controller = controller_in(config);
    difficulty->log_strain = portable_log(config->flow.strain);
    fs_player_configure(&difficulty->player, config);
}

fs_difficulty *fs_difficulty_create(const fs_difficulty_config *config)
{
    if (fs_difficulty_check(config) != NULL) {
        return NULL;
    }
    size_t room = fs_controller_memory_size();
    room = room > LEAST_MEMORY_ROOM ? room : LEAST_MEMORY_ROOM;
    room = room > controller_in(config)->memory_size ? room : controller_in(config)->memory_size;
    fs_difficulty *difficulty = room < SIZE_MAX / 2 ? calloc(1, sizeof *difficulty + room) : NULL;
    if (difficulty != NULL) {
        difficulty->memory_room = room;
        take_config(difficulty, config);
        fs_difficulty_reset(difficulty);
    }
    return difficulty;
}

fs_difficulty *fs_difficulty_clone(const fs_difficulty *difficulty)
{
    const size_t size = sizeof *difficulty + difficulty->memory_room;
    fs_difficulty *clone = malloc(size);
    return clone != NULL ? memcpy(clone, difficulty, size) : NULL;
}

void fs_difficulty_destroy(fs_difficulty *difficulty)
{
    free(difficulty);
}

bool fs_difficulty_configure(fs_difficulty *difficulty, const fs_difficulty_config *config)
{
    if (fs_difficulty_check(config) != NULL ||
        controller_in(config)->memory_size > difficulty->memory_room) {
        return false;
    }
    const double level = difficulty->signals.level;
    const fs_controller *before = difficulty->controller;
    take_config(difficulty, config);
    fs_performance_measure(config, &difficulty->ledger, &difficulty->signals);
    place_at(difficulty, level);
    guess_player(difficulty);
    if (difficulty->controller != before) {
        begin_mode(difficulty);
    } else if (difficulty->signals.level != level) {
        call_if_any(difficulty->controller->follow, difficulty);
    }
    publish(difficulty);
    return true;
}

bool fs_difficulty_resume(fs_difficulty *difficulty, bool is_same_controller)
{
    const fs_controller *controller = difficulty->controller;
    const double level = difficulty->signals.level;
    const fs_loop loop = loop_of(difficulty);
    place_at(difficulty, level);
    read_player(difficulty);
    if (!is_same_controller) {
        begin_mode(difficulty);
    } else if (controller->resume != NULL && !controller->resume(&loop)) {
        return false;
    } else if (difficulty->signals.level != level) {
        call_if_any(controller->follow, difficulty);
    }
    publish(difficulty);
    return true;
}

void fs_difficulty_reset(fs_difficulty *difficulty)
{
    difficulty->signals = (fs_signals){0};
    difficulty->last_outcomes = (Outcomes){0};
    difficulty->steps_due = 0;
    difficulty->shots_at_outcome = difficulty->back_at_step = 0;
    difficulty->first_loss_level = difficulty->config.level;
    fs_ledger_open(&difficulty->ledger, difficulty->config.level);
    fs_performance_measure(&difficulty->config, &difficulty->ledger, &difficulty->signals);
    place_at(difficulty, difficulty->config.level);
    guess_player(difficulty);
    begin_mode(difficulty);
    publish(difficulty);
}

void fs_difficulty_set_level(fs_difficulty *difficulty, double level)
{
    if (!isnan(level)) {
        place_at(difficulty, level);
        guess_player(difficulty);
        call_if_any(difficulty->controller->follow, difficulty);
        publish(difficulty);
    }
}

/* Threats that piled up while the player was not trying say nothing about their skill. */
static void teach_player(fs_difficulty *difficulty, const fs_outcome *outcome)
{
    const WindowCounts *total = &difficulty->ledger.total;
    const int64_t shots = total->events[FS_EVENT_SHOT_FIRED];
    const bool was_away = seems_away(difficulty);
    if (difficulty->back_at_step == 0 ||
        outcome->age_s <= (double)(total->steps - difficulty->back_at_step) * STEP_S) {
        fs_player_learn(&difficulty->player, outcome,
                        shots > 0 && shots == difficulty->shots_at_outcome);
        difficulty->has_unread_news = true;
    }
    if (was_away && !seems_away(difficulty)) {
        difficulty->back_at_step = total->steps;
    }
    difficulty->shots_at_outcome = shots;
}

/* Someone whose first attempt comes only after threats have landed was not playing until now. */
static void notice_late_start(fs_difficulty *difficulty)
{
    const WindowCounts *total = &difficulty->ledger.total;
    if (total->events[FS_EVENT_SHOT_FIRED] == 1 && total->events[FS_EVENT_THREAT_CLEARED] == 0 &&
        total->events[FS_EVENT_THREAT_LANDED] > 0) {
        fs_player_reset(&difficulty->player);
        difficulty->has_unread_news = true;
        difficulty->back_at_step = total->steps;
    }
}

void fs_difficulty_report(fs_difficulty *difficulty, fs_event event)
{
    if ((unsigned)event.kind >= FS_EVENT_KIND_COUNT) {
        return;
    }
    fs_ledger_count(&difficulty->ledger, &event);
    if (event.kind == FS_EVENT_SHOT_FIRED) {
        notice_late_start(difficulty);
    }
    if (event.kind != FS_EVENT_THREAT_CLEARED && event.kind != FS_EVENT_THREAT_LANDED) {
        return;
    }
    const fs_outcome outcome =
        fs_ledger_outcome_of(&difficulty->ledger, &event, difficulty->signals.level);
    if (!outcome.cleared && difficulty->ledger.total.events[FS_EVENT_THREAT_LANDED] == 1) {
        difficulty->first_loss_level = difficulty->signals.level;
    }
    teach_player(difficulty, &outcome);
    if (difficulty->controller->observe != NULL) {
        const fs_loop loop = loop_of(difficulty);
        difficulty->controller->observe(&loop, &outcome);
    }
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

void *fs_difficulty_memory(fs_difficulty *difficulty)
{
    return difficulty->memory;
}

const fs_player *fs_difficulty_player(const fs_difficulty *difficulty)
{
    return &difficulty->player;
}
