/* A lesson, as read from its text. docs/lessons.md describes the file. */
#ifndef FLOWSTATE_LESSON_LESSON_H
#define FLOWSTATE_LESSON_LESSON_H

#include "lesson/claim.h"
#include "lesson/setup.h"
#include "platform/files.h"

enum {
    MAX_STEPS = 24,
    MAX_CLAIMS = 100,
    MAX_PARAGRAPHS = 6,
    MAX_ANSWERS = 4,
    MAX_EXHIBITS = 2,
    MAX_SLIDERS = 3,
};

typedef enum StepKind {
    STEP_PREDICT,
    STEP_WATCH,
    STEP_PLAY,
    STEP_EXPLAIN,
    STEP_TRY,
    STEP_CHECK,
    STEP_KIND_COUNT
} StepKind;

/* What a step shows. Below SIGNAL_COUNT it is a Signal, charted over time for every run; the rest
 * are of the first run. */
typedef enum Exhibit {
    EXHIBIT_LOOP = SIGNAL_COUNT,
    EXHIBIT_TERMS,
    EXHIBIT_FLOW,
    EXHIBIT_AXES,
    EXHIBIT_SCRIPT,
    EXHIBIT_NOTHING,
    EXHIBIT_BOARD, /* these two are of a board, and are all that one has */
    EXHIBIT_BALANCED,

} Exhibit;

typedef struct Prose {
    char text[600];
    int line;
} Prose;

typedef enum Voice { VOICE_SAY, VOICE_ASK, VOICE_CODE } Voice;

typedef struct Paragraph {
    Voice voice;
    Prose prose;
} Paragraph;

typedef struct Step {
    StepKind kind;
    int line;
    const Setup *setup; /* its own, or the last before it; NULL if there is none */
    bool has_own_setup;
    int paragraph_count;
    Paragraph paragraphs[MAX_PARAGRAPHS];
    int answer_count;
    int right_answer;
    Prose answers[MAX_ANSWERS];
    Prose because;
    int exhibit_count;
    Exhibit exhibits[MAX_EXHIBITS];
    int slider_count;
    const Setting *sliders[MAX_SLIDERS];
    bool is_for_editing; /* the first run's script */
    double speed;        /* at which it is watched */
} Step;

typedef struct Lesson {
    char source[PATH_SIZE]; /* names it in messages */
    Prose title;
    Prose about;
    uint64_t seed;
    int step_count;
    Step steps[MAX_STEPS];
    int claim_count;
    Claim claims[MAX_CLAIMS];
    Setup *setups[MAX_STEPS]; /* by the step that has it */
} Lesson;

/* Each run's settings lie over the layers. NULL on failure, with the line and the cause. */
Lesson *lesson_read(const char *text, const char *source, const Layer *layers, int layer_count,
                    Error *error);
void lesson_destroy(Lesson *lesson);

/* NULL after the last. */
const char *step_kind_name(int kind);

static inline bool has_board(const Step *step)
{
    return step->setup != NULL && step->setup->has_board;
}

static inline bool is_question(const Step *step)
{
    return step->kind == STEP_PREDICT || step->kind == STEP_CHECK;
}

#endif
