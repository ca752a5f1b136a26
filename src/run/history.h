/* The recent past of an attempt, made from its frames, for plots and effects. It never grows. */
#ifndef FLOWSTATE_RUN_HISTORY_H
#define FLOWSTATE_RUN_HISTORY_H

#include "run/frame.h"

enum {
    HISTORY_SECONDS = 60,
    HISTORY_SAMPLES = HISTORY_SECONDS * FS_STEPS_PER_SECOND + 1,
    HISTORY_EVENTS = 512,
    HISTORY_LINES = 4,
    HISTORY_PLACES = 24,
};

/* What was changed by hand between two steps. A switch of mode shows in the samples themselves. */
typedef struct Edit {
    int32_t count; /* of different things */
    Command last;
} Edit;

/* The signals at one step of the difficulty. */
typedef struct Sample {
    float level;
    float performance;
    float target;
    float skill;
    float challenge;
    float low; /* of the mode's belief; 0 if it has none */
    float high;
    fs_mode mode;
    const char *mode_name; /* each version of a script has its own copy */
    bool has_target;       /* of performance */
    bool died;             /* since the sample before */
    Edit edit;
} Sample;

typedef struct PastEvent {
    Event event;
    int64_t tick;
} PastEvent;

/* That a script has printed. */
typedef struct PrintedLine {
    char text[120];
    int64_t tick;
} PrintedLine;

/* All zeros is empty. */
typedef struct History {
    int32_t attempt;
    int64_t news_tick; /* when the signals last changed */
    int64_t deaths_sampled;
    Edit edit;          /* since the newest sample */
    int64_t fired_tick; /* when the trigger was last down, and whether it was aimed */
    bool fired_aimed;
    int64_t glow_tick; /* of the last threat to land, leaving out any that would make the screen
                          flicker */
    int64_t sample_count;
    int64_t event_count;
    int64_t line_count;
    int64_t place_count;
    Vector places[HISTORY_PLACES]; /* the player's, at each tick */
    PrintedLine lines[HISTORY_LINES];
    Sample samples[HISTORY_SAMPLES];
    PastEvent events[HISTORY_EVENTS];
} History;

void edit_add(Edit *edit, const CommandList *commands);

/* A frame from another attempt starts the history afresh. */
void history_add(History *history, const Frame *frame);

/* Age 0 is the newest. NULL past the oldest that is kept. */
const Sample *history_sample(const History *history, int age);
const PastEvent *history_event(const History *history, int age);
const Vector *history_place(const History *history, int age);
const PrintedLine *history_line(const History *history, int age);

#endif
