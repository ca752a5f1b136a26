/* Running totals of events, as they stood at each recent
 * step. A window of any length is one subtraction, so its length can change in mid-play. */
#ifndef FLOWSTATE_DIFFICULTY_LEDGER_H
#define FLOWSTATE_DIFFICULTY_LEDGER_H

#include <flowstate/difficulty.h>

enum { LEDGER_STEPS = 1024 }; /* more than the longest window that parameters.inc allows */

typedef struct WindowCounts {
    int64_t events[FS_EVENT_KIND_COUNT];
    int64_t reactions;
    int64_t reaction_us; /* whole numbers, so that subtracting leaves no residue */
    int64_t steps;
} WindowCounts;

typedef struct Ledger {
    WindowCounts total;
    WindowCounts past[LEDGER_STEPS];
    double past_level[LEDGER_STEPS];
} Ledger;

void fs_ledger_open(Ledger *ledger, double level);

void fs_ledger_count(Ledger *ledger, const fs_event *event);

/* For an event that is one. */
fs_outcome fs_ledger_outcome_of(const Ledger *ledger, const fs_event *event, double level_now);

/* A step begins with fs_ledger_step, which takes in the events counted so far, and ends with
 * fs_ledger_note_level. */
void fs_ledger_step(Ledger *ledger);
void fs_ledger_note_level(Ledger *ledger, double level);

/* These look back from the last step, and no further than the opening. */
WindowCounts fs_ledger_window(const Ledger *ledger, double seconds);
double fs_ledger_level_before(const Ledger *ledger, double seconds);

static inline int64_t ledger_outcome_count(const Ledger *ledger)
{
    return ledger->total.events[FS_EVENT_THREAT_CLEARED] +
           ledger->total.events[FS_EVENT_THREAT_LANDED];
}

#endif
