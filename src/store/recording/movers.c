#include "store/recording/movers.h"

#include "store/recording/bytes.h"

#include <stddef.h>
#include <stdlib.h>

enum {
    MOST_NUDGE = 5, /* the change of a step, each way, that fits in the one byte */
    NUDGES = 2 * MOST_NUDGE + 1,
    CODE_GONE = NUDGES * NUDGES,
    CODE_CHANGED,
    CODE_NEW,
    CODE_END,
    FIELDS = 2 + MOVER_FACTS,
};

/* The step, and then the facts. */
static uint16_t *field_of(Mover *mover, int field)
{
    return field >= 2 ? &mover->facts[field - 2]
                      : (uint16_t *)(field == 0 ? &mover->step_x : &mover->step_y);
}

static void put_changes(uint8_t **cursor, Mover *before, Mover *now)
{
    uint8_t *mask = (*cursor)++;
    *mask = 0;
    for (int field = 0; field < FIELDS; field++) {
        if (*field_of(now, field) != *field_of(before, field)) {
            *mask |= (uint8_t)(1 << field);
            put(cursor, *field_of(now, field), 2);
        }
    }
}

static void put_move(uint8_t **cursor, Mover *before, Mover *now)
{
    now->step_x = (int16_t)(now->x - before->x);
    now->step_y = (int16_t)(now->y - before->y);
    const int nudge_x = now->step_x - before->step_x;
    const int nudge_y = now->step_y - before->step_y;
    if (abs(nudge_x) <= MOST_NUDGE && abs(nudge_y) <= MOST_NUDGE &&
        memcmp(now->facts, before->facts, sizeof now->facts) == 0) {
        put(cursor, (uint32_t)((nudge_y + MOST_NUDGE) * NUDGES + nudge_x + MOST_NUDGE), 1);
    } else {
        put(cursor, CODE_CHANGED, 1);
        put_changes(cursor, before, now);
    }
}

/* Rounding may put its start an eighth of a pixel off. */
static bool comes_from(const Mover *now, const Mover *before)
{
    return abs(now->x - now->step_x - before->x) <= 1 && abs(now->y - now->step_y - before->y) <= 1;
}

void movers_pack(uint8_t **cursor, Movers *last, Mover *movers, int count)
{
    int next = 0;
    for (Mover *now = movers; now < movers + count; now++) {
        int match = next;
        while (match < last->count && !comes_from(now, &last->items[match])) {
            match++;
        }
        if (match == last->count) {
            put(cursor, CODE_NEW, 1);
            put(cursor, (uint16_t)now->x, 2);
            put(cursor, (uint16_t)now->y, 2);
            put_changes(cursor, &(Mover){0}, now);
            continue;
        }
        for (; next < match; next++) {
            put(cursor, CODE_GONE, 1);
        }
        put_move(cursor, &last->items[next++], now);
    }
    put(cursor, CODE_END, 1);
    memcpy(last->items, movers, (size_t)count * sizeof *movers);
    last->count = count;
}

static bool take_changes(const uint8_t **cursor, const uint8_t *end, Mover *mover)
{
    if (*cursor == end || end - *cursor - 1 < 2 * (ptrdiff_t)__builtin_popcount(**cursor)) {
        return false;
    }
    const uint32_t mask = take(cursor, 1);
    for (int field = 0; field < FIELDS; field++) {
        if ((mask >> field & 1) != 0) {
            *field_of(mover, field) = (uint16_t)take(cursor, 2);
        }
    }
    return true;
}

static bool take_new(const uint8_t **cursor, const uint8_t *end, Mover *mover)
{
    if (end - *cursor < 4) {
        return false;
    }
    *mover = (Mover){.x = (int16_t)take(cursor, 2)};
    mover->y = (int16_t)take(cursor, 2);
    return take_changes(cursor, end, mover);
}

static bool take_move(const uint8_t **cursor, const uint8_t *end, int code, Mover *mover)
{
    if (code < CODE_GONE) {
        mover->step_x = (int16_t)(mover->step_x + code % NUDGES - MOST_NUDGE);
        mover->step_y = (int16_t)(mover->step_y + code / NUDGES - MOST_NUDGE);
    } else if (code != CODE_CHANGED || !take_changes(cursor, end, mover)) {
        return false;
    }
    mover->x = (int16_t)(mover->x + mover->step_x);
    mover->y = (int16_t)(mover->y + mover->step_y);
    return true;
}

bool movers_unpack(const uint8_t **cursor, const uint8_t *end, Movers *movers)
{
    /* The last tick's wait in the second half of the room. */
    const Mover *before =
        memcpy(movers->items + movers->room, movers->items, (size_t)movers->count * sizeof(Mover));
    const Mover *const before_end = before + movers->count;
    for (movers->count = 0; *cursor < end;) {
        const int code = (int)take(cursor, 1);
        if (code == CODE_END) {
            return true;
        }
        if ((code != CODE_NEW && before == before_end) ||
            (code != CODE_GONE && movers->count == movers->room)) {
            return false;
        }
        if (code == CODE_GONE) {
            before++;
            continue;
        }
        Mover *mover = &movers->items[movers->count++];
        if (code != CODE_NEW) {
            *mover = *before++;
        }
        if (!(code == CODE_NEW ? take_new(cursor, end, mover)
                               : take_move(cursor, end, code, mover))) {
            return false;
        }
    }
    return false;
}
