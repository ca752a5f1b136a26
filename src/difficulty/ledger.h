/* What is known of the player: the last outcomes, and running totals as they stood at each recent
 * step. A window of any length is one subtraction, so its length can change in mid-play. */
#ifndef FLOWSTATE_DIFFICULTY_LEDGER_H
#define FLOWSTATE_DIFFICULTY_LEDGER_H

#include <flowstate/difficulty.h>

enum {
    LEDGER_STEPS = 1024, /* more than the longest window that parameters.inc allows */
    LEDGER_OUTCOMES = 64,
};

/* Shots, and the waits between those that came in a row, which leaves out every pause. */
typedef struct Volleys {
    int64_t shots;
    int64_t waits;
    int64_t steps_waited;
} Volleys;

/* A threat cleared or landed, with every number in range; 0 still means "not known". */
typedef struct Outcome {
    bool cleared;
    double level; /* at the threat's birth; always known */
    double level_now;
    double age_s;
    double margin;
    double harm;
    /* Since the outcome before. */
    double gap_s;
    Volleys volleys;
} Outcome;

typedef struct Tally {
    int64_t events[FS_EVENT_KIND_COUNT];
    int64_t reactions;
    int64_t reaction_us; /* whole numbers, so that subtracting leaves no residue */
    int64_t steps;
} Tally;

typedef struct Ledger {
    Tally total;
    Tally past[LEDGER_STEPS];
    double past_level[LEDGER_STEPS];
    int64_t last_shot_step;
    int64_t last_wait; /* in steps */
    int64_t last_outcome_step;
    Volleys volleys; /* since the last outcome */
    Outcome outcomes[LEDGER_OUTCOMES];
} Ledger;

void fs_ledger_open(Ledger *ledger, double level);

/* Returns the outcome, if the event is one, and otherwise NULL. */
const Outcome *fs_ledger_count(Ledger *ledger, fs_event event, double level_now);

/* A step begins with fs_ledger_step, which takes in the events counted so far, and ends with
 * fs_ledger_note_level. */
void fs_ledger_step(Ledger *ledger);
void fs_ledger_note_level(Ledger *ledger, double level);

/* These look back from the last step, and no further than the opening. */
Tally fs_ledger_window(const Ledger *ledger, double seconds);
double fs_ledger_level_before(const Ledger *ledger, double seconds);

int64_t fs_ledger_outcome_count(const Ledger *ledger);

/* Age 0 is the newest. NULL past the oldest that is kept. */
const Outcome *fs_ledger_outcome(const Ledger *ledger, int age);

#endif
