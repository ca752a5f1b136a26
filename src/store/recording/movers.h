/* Packs lists of moving things, tick after tick. Most of them keep their speed, and then take one
 * byte each. docs/recordings.md gives the layout. */
#ifndef FLOWSTATE_STORE_RECORDING_MOVERS_H
#define FLOWSTATE_STORE_RECORDING_MOVERS_H

#include <stdbool.h>
#include <stdint.h>

enum { MOVER_FACTS = 6, MOST_MOVER_BYTES = 1 + 4 + 1 + 2 * (2 + MOVER_FACTS) };

/* Lengths are in eighths of a pixel. */
typedef struct Mover {
    int16_t x;
    int16_t y;
    int16_t step_x; /* since the tick before */
    int16_t step_y;
    uint16_t facts[MOVER_FACTS]; /* whatever else is known of it */
} Mover;

/* The list of one tick, by which that of the next is packed. */
typedef struct Movers {
    Mover *items;
    int count;
    int room; /* unpacking needs twice so many items */
} Movers;

/* It takes at most MOST_MOVER_BYTES for each mover, a byte for each of the last, and one more. The
 * movers then replace the last. */
void movers_pack(uint8_t **cursor, Movers *last, Mover *movers, int count);

/* In place. False if the bytes up to `end` do not begin with a list that can follow this one. */
bool movers_unpack(const uint8_t **cursor, const uint8_t *end, Movers *movers);

#endif
