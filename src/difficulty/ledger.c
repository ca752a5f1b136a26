#include "ledger.h"

#include "limit.h"

#define LONGEST_TIME_S 3600.0
#define GREATEST_HARM 100.0

enum { LONGEST_WAIT = 10 }; /* in steps, between shots in a row */

static size_t slot_of(int64_t step)
{
    return (size_t)step % LEDGER_STEPS;
}

static size_t slot_before(const Ledger *ledger, double seconds)
{
    const int64_t half_steps = (int64_t)(seconds * 2 * FS_STEPS_PER_SECOND);
    const int64_t step = ledger->total.steps - (half_steps + 1) / 2;
    return slot_of(step > 0 ? step : 0);
}

void fs_ledger_open(Ledger *ledger, double level)
{
    ledger->total = ledger->past[0] = (Tally){0};
    ledger->last_shot_step = -LONGEST_WAIT - 1;
    ledger->last_wait = ledger->last_outcome_step = 0;
    ledger->volleys = (Volleys){0};
    ledger->past_level[0] = level;
}

static double known_up_to(double value, double most)
{
    return value > 0 ? at_most(value, most) : 0;
}

int64_t fs_ledger_outcome_count(const Ledger *ledger)
{
    return ledger->total.events[FS_EVENT_THREAT_CLEARED] +
           ledger->total.events[FS_EVENT_THREAT_LANDED];
}

static void note_shot(Ledger *ledger)
{
    const int64_t wait = ledger->total.steps - ledger->last_shot_step;
    ledger->volleys.shots++;
    /* A wait of well over twice the one before is a pause. */
    if (wait <= LONGEST_WAIT && wait <= 2 * ledger->last_wait + 2) {
        ledger->volleys.waits++;
        ledger->volleys.steps_waited += wait;
    }
    ledger->last_shot_step = ledger->total.steps;
    ledger->last_wait = wait;
}

static Outcome outcome_of(const Ledger *ledger, fs_event event, double level_now)
{

    const double age_s = known_up_to(event.age_s, LONGEST_TIME_S);
    const double kept_s = (double)(LEDGER_STEPS - 1) / FS_STEPS_PER_SECOND;
    const double level_then =
        age_s > 0 ? fs_ledger_level_before(ledger, at_most(age_s, kept_s)) : level_now;
    return (Outcome){.cleared = event.kind == FS_EVENT_THREAT_CLEARED,
                     .level = event.level > 0 ? within(event.level, 1, 10) : level_then,
                     .level_now = level_now,
                     .age_s = age_s,
                     .margin = known_up_to(event.margin, 1),
                     .harm = known_up_to(event.harm, GREATEST_HARM),
                     .gap_s = (double)(ledger->total.steps - ledger->last_outcome_step) /
                              FS_STEPS_PER_SECOND,
                     .volleys = ledger->volleys};
}

const Outcome *fs_ledger_count(Ledger *ledger, fs_event event, double level_now)
{
    if ((unsigned)event.kind >= FS_EVENT_KIND_COUNT) {
        return NULL;
    }
    ledger->total.events[event.kind]++;
    if (event.reaction_s > 0) {
        ledger->total.reactions++;
        ledger->total.reaction_us += (int64_t)(at_most(event.reaction_s, LONGEST_TIME_S) * 1e6);
    }
    if (event.kind == FS_EVENT_SHOT_FIRED) {
        note_shot(ledger);
    }
    if (event.kind != FS_EVENT_THREAT_CLEARED && event.kind != FS_EVENT_THREAT_LANDED) {
        return NULL;
    }
    Outcome *outcome = &ledger->outcomes[(fs_ledger_outcome_count(ledger) - 1) % LEDGER_OUTCOMES];
    *outcome = outcome_of(ledger, event, level_now);
    ledger->last_outcome_step = ledger->total.steps;
    ledger->volleys = (Volleys){0};
    return outcome;
}

const Outcome *fs_ledger_outcome(const Ledger *ledger, int age)
{
    const int64_t number = fs_ledger_outcome_count(ledger) - 1 - age;
    return age < LEDGER_OUTCOMES && number >= 0 ? &ledger->outcomes[number % LEDGER_OUTCOMES]
                                                : NULL;
}

void fs_ledger_step(Ledger *ledger)
{
    ledger->total.steps++;
    ledger->past[slot_of(ledger->total.steps)] = ledger->total;
}

void fs_ledger_note_level(Ledger *ledger, double level)
{
    ledger->past_level[slot_of(ledger->total.steps)] = level;
}

Tally fs_ledger_window(const Ledger *ledger, double seconds)
{
    const Tally *then = &ledger->past[slot_before(ledger, seconds)];
    Tally window = ledger->past[slot_of(ledger->total.steps)];
    for (int kind = 0; kind < FS_EVENT_KIND_COUNT; kind++) {
        window.events[kind] -= then->events[kind];
    }
    window.reactions -= then->reactions;
    window.reaction_us -= then->reaction_us;
    window.steps -= then->steps;
    return window;
}

double fs_ledger_level_before(const Ledger *ledger, double seconds)
{
    return ledger->past_level[slot_before(ledger, seconds)];
}
