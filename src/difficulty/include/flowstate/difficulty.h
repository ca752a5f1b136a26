/* Adaptive difficulty for any game: events in, signals and axes out.
 *
 * Report what happens to the player, advance the clock, and read the level. The library needs only
 * the C library, keeps no global state, and allocates only in create, clone and restore. One
 * fs_difficulty must not be used from two threads at once.
 *
 * The size of each struct, and the place of each field, stay the same in later versions. A new
 * field takes its room from `reserved`, which you leave as it is given to you, or else as zeros. */
#ifndef FLOWSTATE_DIFFICULTY_H
#define FLOWSTATE_DIFFICULTY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#if defined(FS_EXPORTING) && defined(__GNUC__)
#pragma GCC visibility push(default) /* the shared library exports what is here, and no more */
#endif

/* The library steps itself this often in a second of game time, however it is advanced. */
#define FS_STEPS_PER_SECOND 10
/* The most terms that a performance formula has. */
#define FS_MAX_TERMS 5

/* The most signals that a mode has of its own. */
#define FS_MAX_OWN_SIGNALS 4
/* A posterior is given at so many evenly spaced levels, from 1 to 10. */
#define FS_POSTERIOR_POINTS 46

typedef enum fs_mode {
    FS_MODE_STATIC,
    FS_MODE_DDA,
    FS_MODE_FLOW,
    FS_MODE_ADAPTIVE,
    FS_MODE_RUBBERBAND,
    FS_MODE_LINEAR,
    FS_MODE_PLATEAU,
    FS_MODE_DIRECTOR,
    FS_MODE_BAYES,
    FS_MODE_STAIRCASE,
    FS_MODE_ELO,
    FS_MODE_QUEST,
    FS_MODE_COUNT,
    FS_MODE_CUSTOM = 1000 /* in the signals, while the config names a controller of your own */
} fs_mode;

/* What a mode steers by. */
typedef enum fs_basis {
    FS_BASIS_CLOCK,       /* time alone, or nothing: it ignores the player */
    FS_BASIS_PERFORMANCE, /* toward the signal `target` */
    FS_BASIS_OUTCOMES     /* toward the config's target_clear */
} fs_basis;

typedef enum fs_formula { FS_FORMULA_CLASSIC, FS_FORMULA_WEIGHTED, FS_FORMULA_COUNT } fs_formula;

/* What the flow state takes as the player's skill. */
typedef enum fs_skill_source {
    FS_SKILL_ESTIMATE,    /* the level that they can sustain, by the player model */
    FS_SKILL_PERFORMANCE, /* which mostly tells how well the level fits */
    FS_SKILL_SOURCE_COUNT
} fs_skill_source;

/* Judged from play, and not a measured feeling. In order of rising skill against challenge. */
typedef enum fs_flow_state {
    FS_STATE_FRUSTRATION,
    FS_STATE_ANXIETY,
    FS_STATE_FLOW,
    FS_STATE_RELAXATION,
    FS_STATE_BOREDOM,
    FS_STATE_COUNT
} fs_flow_state;

typedef enum fs_rank {
    FS_RANK_NOVICE,
    FS_RANK_EASY,
    FS_RANK_NORMAL,
    FS_RANK_HARD,
    FS_RANK_EXPERT,
    FS_RANK_MASTER,
    FS_RANK_COUNT
} fs_rank;

typedef enum fs_trend {
    FS_TREND_STABLE,
    FS_TREND_RISING,
    FS_TREND_FALLING,
    FS_TREND_COUNT
} fs_trend;

/* An outcome is a threat cleared or landed. Outcomes alone are enough to steer by. */
typedef enum fs_event_kind {
    FS_EVENT_THREAT_CLEARED,
    FS_EVENT_THREAT_LANDED,
    FS_EVENT_SHOT_HIT,
    FS_EVENT_SHOT_MISSED,
    FS_EVENT_SHOT_FIRED, /* so that a player who has stopped trying is noticed */
    FS_EVENT_KIND_COUNT
} fs_event_kind;

/* All but the kind is optional: zero means "not known", and so does a negative number or NaN.
 * The last four describe the threat of an outcome, and other kinds ignore them. */
typedef struct fs_event {
    fs_event_kind kind;
    double reaction_s; /* how long the player took to answer the threat */
    double level;      /* that it is credited to; if not known, that of its birth, by its age */
    double age_s;      /* from its birth to now */
    /* Up to 1. Cleared: the share of its time that was still left, so near 0 is a near miss.
     * Landed: the share of the work of clearing it that was left undone. */
    double margin;
    double harm; /* of one that landed; an ordinary hit is 1 */
} fs_event;

/* An axis is max(floor, base * x^exponent). With the multiplier m, x is m for an axis that grows
 * with the level, 1 / m for spawn_interval, and 2 - m for player_damage and resources. */
typedef struct fs_curve {
    double base;
    double exponent;
    double floor;
    bool rounded; /* to a whole number, before the floor */
} fs_curve;

typedef struct fs_controller fs_controller;

/* Start from fs_difficulty_defaults(). `flowstate settings` describes each constant. */
typedef struct fs_difficulty_config {
    fs_mode mode;
    double level; /* at the start */
    double min_level;
    double max_level;
    double neutral_level; /* the multiplier is (level + 5 - preset.level) / this */
    double target_clear;  /* the share of threats that the player should clear */
    struct {
        fs_formula formula;
        double window_s;
        double base;
        double accuracy_weight;
        double kill_weight;
        double death_weight;
        double outcomes; /* what kills and deaths are scaled to add up to */
        bool accuracy_guard;
        bool raw_counts;
        bool lifetime_accuracy;
    } performance;
    struct {
        double window_s;
        double cleared_weight;
        double accuracy_weight;
        double survival_weight;
        double pace_weight;
        double reaction_weight;
        double worst_deaths_per_minute;
        double best_kills_per_minute;
        double worst_reaction_s;
    } weighted;
    struct {
        double target;
        double gain;
        bool backwards;
    } dda;
    struct {
        double neutral_challenge;
        double band_edges[FS_STATE_COUNT - 1]; /* ratios, rising */
        double rates[FS_STATE_COUNT];          /* levels a second; in flow, times ratio - 1 */
        double target_ratio;
        bool steers;
        bool relaxation;
        bool outcome_guard;
        fs_skill_source skill;
        double strain; /* how many times harder each level is than the one below */
    } flow;
    struct {
        double samples;
        double trend_weight;
        double gain;
        double target_ratio;
    } adaptive;
    struct {
        double target;
        double gain;
        double slack;
        double pull;
    } rubberband;
    struct {
        double rise;
        double over_s;
    } linear;
    struct {
        double rise;
        double over_s;
        double rises;
    } plateau;
    struct {
        double target;
        double gain;
        double above;
        double below;
        double speed;
        double harm_jump;
        double near_miss_jump;
        double near_miss_margin;
        double hold_s;
        double decay_s;
        double peak;
        double calm;
        double least_build_s;
        double sustain_s[2]; /* shortest and longest */
        double relax_s[2];
    } director;
    struct {
        double speed;
        /* The rest are the player model's. */
        double slope;
        double slope_spread;
        double head_start;
        double spread;
        double guess;
        double lapse;
        double learning;
        double wander;
        double trend;
        double trend_rate;
        double swap_rate;
        double margin;
    } bayes;
    struct {
        double step;
        double bias;
    } staircase;
    struct {
        double k;
        double first_k;
        double settling;
        double slope;
        double bias;
    } elo;
    struct {
        double slope;
        double lapse;
        double forgetting;
        double spread;
        double bias;
    } quest;
    struct {
        double window_s;
        double tolerance;
    } trend;
    double rank_edges[FS_RANK_COUNT - 1]; /* levels, rising */
    fs_curve enemy_speed;
    fs_curve enemy_hp;
    fs_curve spawn_interval;
    fs_curve player_damage;
    fs_curve enemy_damage;
    fs_curve resources;
    fs_curve complexity;
    /* It treats its `level` as 5, and its factors multiply the axes after their floors. */
    struct {
        double level;
        double enemy_speed;
        double enemy_hp;
        double enemy_damage;
        double player_damage;
        double resources;
        double spawn_rate;
        double complexity;
    } preset;
    struct {
        bool damage_reduction;
        bool resource_boost;
    } assist;
    double first_loss; /* the most levels that one lost threat can cost at the start */
    /* NULL, or a controller of your own, which then steers in place of `mode`. It must outlive its
     * use. */
    const fs_controller *controller;
    double reserved[64];
} fs_difficulty_config;

/* What one level means for the game. */
typedef struct fs_axes {
    double enemy_speed; /* pixels a second */
    double enemy_hp;
    double spawn_interval; /* seconds */
    double player_damage;
    double enemy_damage;
    double resources;
    double complexity;
} fs_axes;

/* What the performance stands on. */
typedef enum fs_evidence {
    FS_EVIDENCE_NONE, /* no outcome yet: performance and flow_state are mere starting values */
    FS_EVIDENCE_LIVE,
    FS_EVIDENCE_HELD, /* the window has emptied: the last reading stands, and the level holds */
    FS_EVIDENCE_COUNT
} fs_evidence;

/* Where a mode believes that the level which suits the player lies. All zeros if it has no belief.
 */
typedef struct fs_belief {
    double estimate;
    double low; /* nine chances in ten lie from here to `high` */
    double high;
    uint8_t posterior[FS_POSTERIOR_POINTS]; /* the likeliest level has 255 */
} fs_belief;

typedef struct fs_signals {
    fs_mode mode;
    double level;
    double multiplier;
    fs_rank rank;
    double rate;   /* levels a second that the mode asks for, before the level is clamped */
    double target; /* the performance at which the mode rests; dda's, if it has none */
    double performance;
    double terms[FS_MAX_TERMS]; /* add up to performance before its clamp; see fs_term_name */
    fs_evidence evidence;
    double accuracy;        /* percent */
    int64_t window_cleared; /* outcomes in performance.window_s */
    int64_t window_landed;
    double skill_level; /* the level that they can sustain, in every mode; it may pass 1 or 10 */
    double skill; /* these two are in units of strain, so their ratio means the same anywhere */
    double challenge;
    double ratio;
    fs_flow_state flow_state;
    fs_trend trend;
    int64_t adjustments;
    double confidence; /* 0 to 1; with a belief, its chance of being right within half a level */
    fs_axes axes;
    fs_belief belief;
    double own[FS_MAX_OWN_SIGNALS]; /* the mode's own signals; see fs_own_signal */
    double reserved[8];
} fs_signals;

typedef struct fs_difficulty fs_difficulty;

fs_difficulty_config fs_difficulty_defaults(void);

/* NULL if the config is valid; otherwise a static string that says what is wrong. */
const char *fs_difficulty_check(const fs_difficulty_config *config);

/* NULL if the config is invalid or memory is short. */
fs_difficulty *fs_difficulty_create(const fs_difficulty_config *config);
fs_difficulty *fs_difficulty_clone(const fs_difficulty *difficulty);
void fs_difficulty_destroy(fs_difficulty *difficulty);

/* Takes new constants or a new mode, keeping the level and what is known of the player. A new mode
 * goes on from the present level. Returns false, and changes nothing, if the config is invalid, or
 * names a controller that needs more memory than the one that it was created with, and than 1 kB.
 */
bool fs_difficulty_configure(fs_difficulty *difficulty, const fs_difficulty_config *config);

/* Forgets the player and returns to the config's starting level. */
void fs_difficulty_reset(fs_difficulty *difficulty);

/* The level is clamped to its range. NaN is ignored. */
void fs_difficulty_set_level(fs_difficulty *difficulty, double level);

/* The event counts from the next step on. An unknown kind is ignored. */
void fs_difficulty_report(fs_difficulty *difficulty, fs_event event);

/* Negative and NaN times are ignored, and one call counts for an hour at most. */
void fs_difficulty_advance(fs_difficulty *difficulty, double elapsed_seconds);

/* Stays valid, and up to date, until the fs_difficulty is destroyed. */
const fs_signals *fs_difficulty_signals(const fs_difficulty *difficulty);

/* The controller's own memory, as in fs_loop. It moves only by a clone, so a pointer that is kept
 * there can be set for each copy. */
void *fs_difficulty_memory(fs_difficulty *difficulty);

/* Writes all that is known of the player, if it fits, and returns how many bytes that takes.
 * `bytes` may be NULL if `room` is 0. The config is not saved. */
size_t fs_difficulty_save(const fs_difficulty *difficulty, void *bytes, size_t room);

/* With the same config and no absence, it goes on exactly as the saved one would have. The longer
 * the absence, the less sure the player model is. NULL on failure; then `*why`, unless `why` is
 * NULL, is a static string that says why. */
fs_difficulty *fs_difficulty_restore(const fs_difficulty_config *config, const void *bytes,
                                     size_t size, double absence_s, const char **why);

/* The player model: what one player's outcomes say of them. Every fs_difficulty keeps one, in any
 * mode. It can also be used alone, and then takes levels outside 1 to 10 too. */
typedef struct fs_player fs_player;

/* Stays valid, and up to date, until the fs_difficulty is destroyed. */
const fs_player *fs_difficulty_player(const fs_difficulty *difficulty);

/* The chance that they clear the next threat at this level, if they try. */
double fs_player_chance(const fs_player *player, double level);

/* The level at which that is the chance, or 1 or 10 if there is none between them. */
double fs_player_level_for(const fs_player *player, double chance);

/* Where the level lies at which they clear the config's target_clear. */
fs_belief fs_player_belief(const fs_player *player);

/* NULL if the config is invalid or memory is short. */
fs_player *fs_player_create(const fs_difficulty_config *config);
void fs_player_destroy(fs_player *player);
void fs_player_reset(fs_player *player);

/* The margin is as in fs_event. An outcome at a level of NaN is ignored. */
void fs_player_observe(fs_player *player, double level, bool cleared, double margin);

fs_rank fs_rank_at(const fs_difficulty_config *config, double level);

/* The axes at a level, on the config's curves. */
fs_axes fs_axes_at(const fs_difficulty_config *config, double level);

/* The band of the skill-against-challenge chart in which a ratio lies. */
fs_flow_state fs_band_of(const fs_difficulty_config *config, double ratio);

typedef struct fs_explanation {
    char rule[80];      /* the mode's formula, with the live numbers in it */
    char sentence[208]; /* what the mode is doing now, and why */
} fs_explanation;

/* In English and UTF-8. It takes no fs_difficulty, so stored signals can be explained too. */
fs_explanation fs_explain(const fs_difficulty_config *config, const fs_signals *signals);

/* Describes one of the numbers in fs_signals.own. */
typedef struct fs_own_signal_info {
    const char *name; /* lower case, with underscores */
    double least;
    double most;
    int decimals;                   /* worth showing to a person */
    const char *(*word)(int value); /* names each value, if it is a choice; otherwise NULL */
} fs_own_signal_info;

/* NULL after a mode's last. */
const fs_own_signal_info *fs_own_signal(fs_mode mode, int index);

fs_basis fs_mode_basis(fs_mode mode);

/* A threat cleared or landed, with every number in range; 0 still means "not known". */
typedef struct fs_outcome {
    bool cleared;
    double level; /* that it is credited to; always known */
    double age_s;
    double margin;
    double harm;
} fs_outcome;

/* What a controller has to work with. Later versions may add to its end. */
typedef struct fs_loop {
    const fs_difficulty_config *config;
    const fs_signals *signals;
    const fs_player *player;
    int64_t outcome_count; /* in any mode, since the player began */
    void *memory;          /* its own: zeros when it begins, and copied and saved as bytes */
    double lowest_level;   /* if above 0, first_loss is in force, and no rate goes below this */
} fs_loop;

typedef struct fs_reasoning {
    char rule[56];    /* what stands before the rate, as in "0.01 × (77 - 65) =" */
    char reason[128]; /* the first half of "..., so the level rises 0.12 a second." */
    bool is_whole;    /* nothing about the rate is to be added to either */
} fs_reasoning;

/* Says how the level should move. Every mode is one of these. Each function may be NULL. */
struct fs_controller {
    const char *name;
    const char *purpose;
    fs_basis basis;
    size_t memory_size;
    fs_own_signal_info own[FS_MAX_OWN_SIGNALS];
    void *context; /* yours; a function finds it as loop->config->controller->context */

    void (*begin)(const fs_loop *loop);
    /* The level is not where the controller left it: it has just begun, or the game has set it. */
    void (*follow)(const fs_loop *loop);
    void (*observe)(const fs_loop *loop, const fs_outcome *outcome);
    /* Once a step, after the player is measured and before the rate is asked for. */
    void (*step)(const fs_loop *loop);
    /* Levels a second; NaN counts as 0. It is also asked just to be shown, so it must change
     * nothing. */
    double (*rate)(const fs_loop *loop);
    /* Sets its own signals, and the target, belief and confidence if it has any. */
    void (*publish)(const fs_loop *loop, fs_signals *signals);
    /* From the signals alone, so that stored ones can be explained. */
    fs_reasoning (*reason)(const fs_difficulty_config *config, const fs_signals *signals);
    /* Its memory has been restored from saved bytes. False refuses them, if it makes no sense. */
    bool (*resume)(const fs_loop *loop);
    void *reserved[4];
};

/* Lower-case names. Each is NULL for a value out of range, so a loop can list them. */
const char *fs_mode_name(int mode);
const char *fs_mode_purpose(int mode); /* a few words, as in "never moves the level" */
const char *fs_formula_name(int formula);
const char *fs_skill_source_name(int source);
const char *fs_term_name(fs_formula formula, int term);
const char *fs_flow_state_name(int state);
const char *fs_rank_name(int rank);
const char *fs_trend_name(int trend);
const char *fs_evidence_name(int evidence);

#if defined(FS_EXPORTING) && defined(__GNUC__)
#pragma GCC visibility pop
#endif
#ifdef __cplusplus
}
#endif

#endif
