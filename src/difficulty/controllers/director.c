/* Paces tension, in the manner of Left 4 Dead: build up to a peak, sustain, fade, relax, again. */
#include "controller.h"

#define GOLDEN_SHARE 0.6180339887498949

enum { OWN_PHASE, OWN_INTENSITY, OWN_BASE };

typedef enum Phase { PHASE_BUILD, PHASE_SUSTAIN, PHASE_FADE, PHASE_RELAX, PHASE_COUNT } Phase;

typedef struct Director {
    Phase phase;
    double phase_s;     /* how long it has lasted */
    double length_draw; /* from 0 to 1: picks this cycle's lengths */
    double intensity;
    double since_jump_s;
    double base;
} Director;

static const char *const phase_names[PHASE_COUNT] = {"build", "sustain", "fade", "relax"};

static const char *phase_name(int phase)
{
    return phase >= 0 && phase < PHASE_COUNT ? phase_names[phase] : NULL;
}

static double offset_in(const fs_difficulty_config *config, Phase phase)
{
    return phase <= PHASE_SUSTAIN ? config->director.above : -config->director.below;
}

static void follow(const fs_loop *loop)
{
    ((Director *)loop->memory)->base = loop->signals->level;
}

static double jump_for(const fs_difficulty_config *config, const fs_outcome *outcome)
{
    if (!outcome->cleared) {
        return config->director.harm_jump * (outcome->harm > 0 ? outcome->harm : 1);
    }
    const double nearness = 1 - outcome->margin / config->director.near_miss_margin;
    return outcome->margin > 0 ? config->director.near_miss_jump * at_least(nearness, 0) : 0;
}

static void observe(const fs_loop *loop, const fs_outcome *outcome)
{
    Director *director = loop->memory;
    const double jump = jump_for(loop->config, outcome);
    if (jump > 0) {
        director->intensity = at_most(director->intensity + jump, 1);
        director->since_jump_s = 0;
    }
}

static bool has_lasted(const Director *director, const double range_s[2])
{
    return director->phase_s >= range_s[0] + (range_s[1] - range_s[0]) * director->length_draw;
}

static bool phase_is_over(const fs_difficulty_config *config, const Director *director)
{
    switch (director->phase) {
    case PHASE_BUILD:
        /* A player who is overwhelmed reaches the peak at once. The base level must still fall for
         * them, and it moves only during a build-up. */
        return director->intensity >= config->director.peak &&
               director->phase_s >= config->director.least_build_s;
    case PHASE_SUSTAIN:
        return has_lasted(director, config->director.sustain_s);
    case PHASE_FADE:
        /* An overwhelmed player never becomes calm, so the fade has a time limit. */
        return director->intensity <= config->director.calm ||
               director->phase_s >= config->director.decay_s;
    default:
        return has_lasted(director, config->director.relax_s);
    }
}

static void step(const fs_loop *loop)
{
    const fs_difficulty_config *config = loop->config;
    Director *director = loop->memory;
    director->phase_s += STEP_S;
    if (phase_is_over(config, director)) {
        director->phase = (Phase)((director->phase + 1) % PHASE_COUNT);
        director->phase_s = 0;
        /* The lengths vary as if at random, but need no seed. */
        director->length_draw = fmod(director->length_draw + GOLDEN_SHARE, 1);
    }
    director->since_jump_s += STEP_S;
    if (director->since_jump_s > config->director.hold_s) {
        director->intensity = at_least(director->intensity - STEP_S / config->director.decay_s, 0);
    }
    if (director->phase == PHASE_BUILD) {
        const double rate =
            fs_dda_rate(loop->signals, config->director.gain, config->director.target);
        director->base =
            at_least(director->base + rate * STEP_S, at_most(loop->lowest_level, director->base));
    }
    director->base = in_level_range(config, director->base);
}

static double rate(const fs_loop *loop)
{
    const fs_difficulty_config *config = loop->config;
    const Director *director = loop->memory;
    const double goal = in_level_range(config, director->base + offset_in(config, director->phase));
    return within(rate_to(loop, goal), -config->director.speed, config->director.speed);
}

static void publish(const fs_loop *loop, fs_signals *signals)
{
    const Director *director = loop->memory;
    signals->target = loop->config->director.target;
    signals->own[OWN_PHASE] = director->phase;
    signals->own[OWN_INTENSITY] = director->intensity;
    signals->own[OWN_BASE] = director->base;
}

static fs_reasoning reason(const fs_difficulty_config *config, const fs_signals *signals)
{
    static const char *const stories[PHASE_COUNT] = {
        [PHASE_BUILD] = "It is building up to a peak of tension",
        [PHASE_SUSTAIN] = "Tension has peaked, and is held there for a moment",
        [PHASE_FADE] = "The peak is over, so it eases off until things calm",
        [PHASE_RELAX] = "The player gets a rest before the next build-up"};
    const Phase phase = (Phase)within(signals->own[OWN_PHASE], 0, PHASE_COUNT - 1);
    const double offset = offset_in(config, phase);
    fs_reasoning reasoning = {.is_whole = true};
    snprintf(reasoning.rule, sizeof reasoning.rule, "%s: base %.2f %c %.3g → %.2f",
             phase_names[phase], signals->own[OWN_BASE], offset < 0 ? '-' : '+', fabs(offset),
             in_level_range(config, signals->own[OWN_BASE] + offset));
    snprintf(reasoning.reason, sizeof reasoning.reason, "%s, %.3g %s the base level.",
             stories[phase], fabs(offset), offset < 0 ? "below" : "above");
    return reasoning;
}

static bool resume(const fs_loop *loop)
{
    const Director *director = loop->memory;
    return (unsigned)director->phase < PHASE_COUNT &&
           is_within(director->phase_s, 0, LARGEST_COUNT) &&
           is_within(director->length_draw, 0, 1) && is_within(director->intensity, 0, 1) &&
           is_within(director->since_jump_s, 0, LARGEST_COUNT) && is_within(director->base, 1, 10);
}

const fs_controller fs_controller_director = {
    .name = "director",
    .purpose = "paces peaks and rests",
    .basis = FS_BASIS_PERFORMANCE,
    .memory_size = sizeof(Director),
    .own = {[OWN_PHASE] = {"phase", 0, PHASE_COUNT - 1, 0, phase_name},
            [OWN_INTENSITY] = {"intensity", 0, 1, 2, NULL},
            [OWN_BASE] = {"base_level", 1, 10, 2, NULL}},
    .follow = follow,
    .observe = observe,
    .step = step,
    .rate = rate,
    .publish = publish,
    .reason = reason,
    .resume = resume,
};
