/* A controller says how the level should move. To add one, write its file here, name it in fs_mode,
 * give it a row in table.c, and put its constants in parameters.inc. */
#ifndef FLOWSTATE_DIFFICULTY_CONTROLLER_H
#define FLOWSTATE_DIFFICULTY_CONTROLLER_H

#include "../ledger.h"
#include "../odds.h"

#include <stdio.h>

#define STEP_S (1.0 / FS_STEPS_PER_SECOND)

/* What a controller has to work with. */
typedef struct Loop {
    const fs_difficulty_config *config;
    const fs_signals *signals;
    const Ledger *ledger;
    void *memory; /* its own: zeros when the mode begins, and copied as bytes */
} Loop;

typedef struct Reasoning {
    char rule[56];    /* what stands before the rate, as in "0.01 × (77 - 65) =" */
    char reason[128]; /* the first half of "..., so the level rises 0.12 a second." */
    bool is_whole;    /* nothing about the rate is to be added to either */
} Reasoning;

/* Every function but `reason` is optional. */
typedef struct Controller {
    const char *name;
    const char *purpose;
    fs_basis basis;
    size_t memory_size;
    fs_own_signal_info own[FS_MAX_OWN_SIGNALS];

    void (*begin)(const Loop *loop);
    /* The level is not where the mode left it: it has just begun, or the host has set the level. */
    void (*follow)(const Loop *loop);
    void (*observe)(const Loop *loop, const Outcome *outcome);
    /* Once a step, after the player is measured and before the rate is asked for. */
    void (*step)(const Loop *loop);
    /* Levels a second. */
    double (*rate)(const Loop *loop);
    /* Sets its own signals, and the target, belief and confidence if it has any. */
    void (*publish)(const Loop *loop, fs_signals *signals);
    /* From the signals alone, since a recording has nothing else. */
    Reasoning (*reason)(const fs_difficulty_config *config, const fs_signals *signals);
} Controller;

const Controller *fs_controller_of(fs_mode mode);

/* The most that any controller needs. */
size_t fs_controller_memory_size(void);

/* The DDA step, in levels a second; 0 while there is no performance to read. */
double fs_dda_rate(const fs_signals *signals, double gain, double target);

/* What a mode says while it has no performance to read. */
Reasoning fs_reason_to_wait(const fs_signals *signals);

/* The rate that reaches a goal in one step. */
static inline double rate_to(const Loop *loop, double goal)
{
    return (goal - loop->signals->level) * FS_STEPS_PER_SECOND;
}

/* "floor" or "ceiling" if the level is at one, and otherwise NULL. */
static inline const char *limit_reached(const fs_difficulty_config *config, double level)
{
    if (level > config->min_level && level < config->max_level) {
        return NULL;
    }
    return level <= config->min_level ? "floor" : "ceiling";
}

static inline double in_level_range(const fs_difficulty_config *config, double level)
{
    return within(level, config->min_level, config->max_level);
}

/* The share of threats that a mode with this bias wants to see cleared. */
static inline double clear_share_wanted(const fs_difficulty_config *config, double bias)
{
    return logistic(log_odds_of(config->target_clear) + bias);
}

#endif
