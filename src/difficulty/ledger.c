#include "ledger.h"

#include "limit.h"

#define LONGEST_REACTION_S 3600.0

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
    ledger->past_level[0] = level;
}

void fs_ledger_count(Ledger *ledger, fs_event event)
{
    if ((unsigned)event.kind >= FS_EVENT_KIND_COUNT) {
        return;
    }
    ledger->total.events[event.kind]++;
    if (event.reaction_s > 0) {
        ledger->total.reactions++;
        ledger->total.reaction_us += (int64_t)(at_most(event.reaction_s, LONGEST_REACTION_S) * 1e6);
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
