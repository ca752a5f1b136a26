/* What the lessons' files share. */
#ifndef FLOWSTATE_UI_LESSON_PARTS_H
#define FLOWSTATE_UI_LESSON_PARTS_H

#include "app/forecaster.h"
#include "lesson/runs.h"
#include "lesson/syllabus.h"
#include "ui/lesson/swapping.h"

#define SLIDE_MARGIN 14.0F
#define SLIDE_HEAD 38.0F
#define SLIDE_FOOT 38.0F
#define ANSWER_INDENT 34.0F
#define VERDICT_INDENT 26.0F

typedef struct Reply {
    unsigned given;  /* a bit for each answer; a prediction has one at most */
    bool is_settled; /* a check's right answer is on show */
} Reply;

/* Where the parts of one step stand, from top to bottom. A part that it does not have has no
 * height. */
typedef struct Slide {
    float cell;  /* of its words */
    Box verdict; /* on the prediction */
    Box paragraphs[MAX_PARAGRAPHS];
    Box answers[MAX_ANSWERS];
    Box because;
    Box exhibits;
    Box sliders[MAX_SLIDERS];
    bool fits;
} Slide;

/* Where someone is in the lessons, and what is running for the step on show. */
typedef struct LessonState {
    Screen screen;
    Syllabus syllabus;
    int steps_reached[MAX_LESSONS]; /* where each opens again */
    Reply all_replies[MAX_LESSONS][MAX_STEPS];

    const Lesson *lesson; /* NULL at the contents */
    int step;
    Reply *replies;
    Settings settings[MAX_FANS]; /* of the runs, as the sliders have left them */
    const Script *edited;        /* the reader's own version of the lesson's script, if any */
    LessonRuns runs;
    Job finishing; /* plays the bots' runs to their end */
    Forecaster forecaster;
    Swapping swapping; /* for a step with a board */
    bool is_held;      /* paused, or yet to be started */
    double speed;
    bool has_failed;
    Error error;

    Slide slide;
    Box arenas[MAX_FANS];
    Box charts; /* what the arenas leave of the exhibits' room */
} LessonState;

static inline const Step *step_on_show(const LessonState *state)
{
    return &state->lesson->steps[state->step];
}

/* Whether it has runs that are played as it is shown. */
static inline bool is_live(const Step *step)
{
    return (step->kind == STEP_WATCH || step->kind == STEP_PLAY) && !has_board(step);
}

static inline bool is_for_swapping(const Step *step)
{
    return step->kind == STEP_TRY && has_board(step);
}

/* Whether there is a board on show with agents playing on it. */
bool step_shows_agents(const LessonState *state);

/* Whether the step has live runs that have yet to reach their end. */
bool step_is_under_way(const LessonState *state);

/* A lesson by its place in the syllabus, or after the last, the lab. */
void lesson_begin(LessonState *state, int index, int step);
void lesson_leave(LessonState *state);

/* All that a clicker needs. Going on first ends what is being watched, or settles a check. */
void lesson_next(LessonState *state);
void lesson_back(LessonState *state);

void step_answer(LessonState *state, int answer);
void step_set_slider(LessonState *state, int slider, double value);

/* For a step whose script the reader changes. The first gives them a copy of it. */
void step_edit_script(LessonState *state);
void step_take_script(Screen *screen, const Script *script);

/* NULL if it is a constant that the reader's version of the script lacks. */
const Setting *step_slider(const LessonState *state, int slider);

void step_finish_runs(LessonState *state);
void step_restart(LessonState *state);

/* The prediction that a step is the first to explain; NULL if there is none. */
const Step *prediction_before(const Lesson *lesson, const Step *step);

typedef struct GuessText {
    bool is_right;
    char text[sizeof(Prose) + 32];
} GuessText;

GuessText guess_text(const Step *prediction, unsigned given);

/* With no replies, it leaves room for any. */
Slide slide_of(Box page, const Lesson *lesson, const Step *step, const Reply *replies);

/* All but the exhibits and the controls. */
void slide_draw(const Canvas *canvas, Box page, const LessonState *state);

void slide_describe(const Screen *screen, TextBuffer *words);

/* The first adds the arenas to the kit, and the second draws the rest. */
void exhibits_lay_out(LessonState *state, Kit *kit);
void exhibits_draw(const Canvas *canvas, const LessonState *state);

void signal_chart_draw(const Canvas *canvas, Box box, const LessonState *state, Signal signal,
                       bool with_names);

Box loop_arena(Box box);
void loop_draw(const Canvas *canvas, Box box, const Frame *frame);

/* "you", if a person has it. */
const char *run_name(const LessonState *state, int index);

#endif
