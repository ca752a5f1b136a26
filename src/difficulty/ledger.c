#include "ledger.h"

#include "limit.h"

#define LONGEST_TIME_S 3600.0
#define GREATEST_HARM 100.0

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
    ledger->total = ledger->past[0] = (WindowCounts){0};
    ledger->past_level[0] = level;
}

static double known_up_to(double value, double most)
{
    return value > 0 ? at_most(value, most) : 0;
}

fs_outcome fs_ledger_outcome_of(const Ledger *ledger, const fs_event *event, double level_now)
{
    const double age_s = known_up_to(event->age_s, LONGEST_TIME_S);
    const double kept_s = (double)(LEDGER_STEPS - 1) / FS_STEPS_PER_SECOND;
    const double level_then =
        age_s > 0 ? fs_ledger_level_before(ledger, at_most(age_s, kept_s)) : level_now;
    return (fs_outcome){.cleared = event->kind == FS_EVENT_THREAT_CLEARED,
                        .level = event->level > 0 ? within(event->level, 1, 10) : level_then,
                        .age_s = age_s,
                        .margin = known_up_to(event->margin, 1),
                        .harm = known_up_to(event->harm, GREATEST_HARM)};
}

void fs_ledger_count(Ledger *ledger, const fs_event *event)
{
    ledger->total.events[event->kind]++;
    if (event->reaction_s > 0) {
        ledger->total.reactions++;
        ledger->total.reaction_us += (int64_t)(at_most(event->reaction_s, LONGEST_TIME_S) * 1e6);
    }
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

WindowCounts fs_ledger_window(const Ledger *ledger, double seconds)
{
    const WindowCounts *then = &ledger->past[slot_before(ledger, seconds)];
    WindowCounts window = ledger->past[slot_of(ledger->total.steps)];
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
