/* All that anyone outside a run sees of a tick. A frame is a view: it lasts until the next tick. */
#ifndef FLOWSTATE_RUN_FRAME_H
#define FLOWSTATE_RUN_FRAME_H

#include "game/events.h"
#include "game/input.h"
#include "game/scene.h"
#include "settings/presets.h"
#include "settings/table.h"

#include <string.h>

enum { TICKS_PER_STEP = TICKS_PER_SECOND / FS_STEPS_PER_SECOND };

typedef enum Pilot { PILOT_PERSON, PILOT_BOT, PILOT_COUNT } Pilot;

typedef enum CommandKind {
    COMMAND_SET_MODE,
    COMMAND_HAND_OVER,
    COMMAND_RESTART, /* a new attempt on the same seed, in the present mode; the clock runs on */
    COMMAND_SET_LEVEL,
    COMMAND_SKIP_WAVE,  /* or, after the ending, go on into endless play */
    COMMAND_SET,        /* a setting that is SETTING_LIVE */
    COMMAND_SET_SCRIPT, /* which also becomes the mode, and begins afresh */
    COMMAND_KIND_COUNT
} CommandKind;

/* Besides input, the only way to change a run. */
typedef struct Command {
    CommandKind kind;
    union {
        fs_mode mode;
        Pilot pilot;
        double level;
        const Script *script;
        struct {
            const Setting *row;
            double value;
        } setting;
    };
} Command;

/* Whether both change the same thing. */
static inline bool commands_share_subject(const Command *first, const Command *second)
{
    return first->kind == second->kind &&
           (first->kind != COMMAND_SET || first->setting.row == second->setting.row);
}

enum { MAX_COMMANDS = 30000 }; /* between two ticks; a slider dragged in a pause gives many */

/* Every command, in the order given. The list is a view, as a frame is. */
typedef struct CommandList {
    int count;
    const Command *items;
} CommandList;

typedef struct Totals {
    int64_t score;
    int64_t kills;
    int64_t cleared; /* threats: a whole pack is one */
    int64_t deaths;  /* in the arcade, lives lost */
    int64_t hurts;   /* the arcade's */
    int64_t landed;  /* threats that did: the arcade's hurts, and the classic rules' deaths */
    double harm;
} Totals;

/* What to call the threats that landed in play of any rules. */
static inline const char *landed_word(Totals totals)
{
    if (totals.hurts > 0 && totals.hurts < totals.landed) {
        return "deaths and hurts";
    }
    return landing_word(totals.hurts > 0, true);
}

typedef struct Frame {
    const Settings *settings;
    uint64_t seed;
    int64_t tick;    /* how many have been played */
    int32_t attempt; /* 1, and one more for each restart */
    Pilot pilot;
    BotName bot; /* as whom the pilot plays at present; BOT_NONE for a person */
    Input input;
    CommandList commands; /* given just before this tick */
    const Scene *scene;
    const EventList *events;
    const fs_signals *signals;
    const ScriptOutput *script_output; /* NULL unless a script is the mode */
    Totals totals;                     /* of this attempt */
    AssistSet assists;                 /* that have been used in this attempt */
    /* Of a recording: the signals that it lacks, as in " rank trend ". Otherwise NULL. */
    const char *missing_signals;
    /* Of a live run's attempt. */
    int64_t attempt_tick;  /* when it began */
    uint32_t modes_played; /* a bit for the place of each */
    bool bot_has_played;
    bool is_experiment; /* the lab has changed it or its pace */
} Frame;

typedef struct FrameSink {
    void (*take)(void *context, const Frame *frame);
    void *context;
} FrameSink;

/* Rounded up. */
static inline int64_t ticks_in(double seconds)
{
    return (int64_t)ceil(seconds * TICKS_PER_SECOND - 1e-6);
}

static inline double frame_seconds(const Frame *frame)
{
    return (double)frame->tick / TICKS_PER_SECOND;
}

static inline bool frame_lacks_signal(const Frame *frame, const char *name)
{
    if (frame->missing_signals == NULL) {
        return false;
    }
    char word[32];
    snprintf(word, sizeof word, " %.29s ", name);
    return strstr(frame->missing_signals, word) != NULL;
}

/* False in a recording of format 1 or 2, in which skill was the performance. */
static inline bool frame_has_skill_level(const Frame *frame)
{
    return !frame_lacks_signal(frame, "skill_level");
}

static inline bool frame_skill_is_estimate(const Frame *frame)
{
    return frame->settings->difficulty.flow.skill == FS_SKILL_ESTIMATE &&
           frame_has_skill_level(frame);
}

static inline const char *frame_mode_name(const Frame *frame)
{
    return mode_name(frame->signals->mode, frame->settings->script);
}

/* Static aims at nothing, but shows dda's target so that the error it ignores can be seen. */
static inline bool frame_has_performance_target(const Frame *frame)
{
    const fs_mode mode = frame->signals->mode;
    if (mode == FS_MODE_CUSTOM) {
        return frame->signals->target > 1; /* less would be a share, or no target */
    }
    return fs_mode_basis(mode) == FS_BASIS_PERFORMANCE || mode == FS_MODE_STATIC ||
           (mode == FS_MODE_FLOW && !frame_skill_is_estimate(frame));
}

/* Whether the difficulty stepped in this tick, so that the signals are new. */
static inline bool frame_is_step(const Frame *frame)
{
    return frame->tick % TICKS_PER_STEP == 0;
}

/* The lines that a script printed in this tick, each with its ending. */
static inline const char *frame_printed(const Frame *frame)
{
    return frame->script_output != NULL && frame_is_step(frame) ? frame->script_output->printed
                                                                : "";
}

/* NULL unless a script is the mode, and has failed. */
static inline const char *frame_script_error(const Frame *frame)
{
    const ScriptOutput *output = frame->script_output;
    return output != NULL && output->error[0] != '\0' ? output->error : NULL;
}

/* What the mode is doing, and why. */
fs_explanation frame_explain(const Frame *frame);

/* Whether the signals can differ from the frame before. */
static inline bool frame_has_news(const Frame *frame)
{
    return frame_is_step(frame) || frame->commands.count > 0;
}

static inline const char *pilot_name(const Frame *frame)
{
    return player_name((int)frame->bot);
}

static inline void totals_count(Totals *totals, const Event *event)
{
    totals->score += event->points;
    totals->kills += event_is_kill(event);
    totals->cleared += event_is_cleared(event);
    totals->deaths += event->kind == EVENT_DEATH || event->kind == EVENT_LIFE_LOST;
    totals->hurts += event->kind == EVENT_HURT;
    totals->landed += event_is_landed(event);
    totals->harm += (double)event->harm;
}

#endif
