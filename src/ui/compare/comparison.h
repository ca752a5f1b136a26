/* What a split screen shows. */
#ifndef FLOWSTATE_UI_COMPARE_COMPARISON_H
#define FLOWSTATE_UI_COMPARE_COMPARISON_H

#include "common/text_buffer.h"
#include "platform/files.h"
#include "run/findings.h"
#include "run/track.h"
#include "settings/scripts.h"

enum { MIN_PANES = 2, MAX_PANES = 4 };

/* Who plays in which mode in each pane, or which recordings. It is large, so keep it off the stack.
 */
typedef struct ComparisonPlan {
    int count;
    double seconds;                   /* for recordings, INFINITY is all of each */
    char paths[MAX_PANES][PATH_SIZE]; /* empty for live runs */
    bool is_of_rounds;                /* the recordings are a person's, in the order played */

    Settings settings;
    uint64_t seed;
    Mode modes[MAX_PANES];
    BotConfig bots[MAX_PANES];
    int person; /* the pane that is played by hand, or -1 */
} ComparisonPlan;

/* A bot that is a novice until halfway and an expert after, so that the modes clearly differ. */
void choose_changing_bot(BotConfig *bot, double seconds);

/* False for recordings. */
bool comparison_link(const ComparisonPlan *plan, TextBuffer *link);

typedef struct Pane {
    Track *track;
    ModeNames modes;        /* all that it is played in, from end to end */
    Pilots pilots;          /* and all who play it */
    char label[LABEL_SIZE]; /* what sets it apart from the others */
    char detail[LABEL_SIZE];
    bool is_played; /* by the person at the window */
} Pane;

typedef struct Comparison {
    ComparisonPlan plan;
    int count;
    Pane panes[MAX_PANES];
    int64_t ticks;   /* of the longest pane */
    int64_t tick;    /* how many have been played */
    char title[320]; /* what the panes have in common */
    /* Something that happens in every pane, marked on the plot; nothing if the note is empty. */
    char note[LABEL_SIZE];
    double note_at_s;

    int panes_ready;
    bool is_reading;
    Summary whole; /* of the recording that is being read */
} Comparison;

/* NULL on failure. Prepare it before anything else. */
Comparison *comparison_create(const ComparisonPlan *plan, Error *error);
void comparison_destroy(Comparison *comparison);

/* A step toward its labels, for which recordings are read through. */
bool comparison_prepare(Comparison *comparison, Error *error);

static inline bool comparison_is_ready(const Comparison *comparison)
{
    return comparison->panes_ready == comparison->count;
}

/* Fills in the labels, the title and the note. The last step of preparing does this. */
void comparison_describe(Comparison *comparison);

/* By one tick. The input is for the pane that a person plays. */
void comparison_advance(Comparison *comparison, Input person);

/* False, with the cause, if a recording has turned out to be damaged. The error may be NULL. */
bool comparison_check(const Comparison *comparison, Error *error);

bool comparison_print_json(const Comparison *comparison, Error *error);

#endif
