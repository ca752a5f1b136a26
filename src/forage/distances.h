/* The distance from every cell to every tile of one kind, for one way of getting about. */
#ifndef FLOWSTATE_FORAGE_DISTANCES_H
#define FLOWSTATE_FORAGE_DISTANCES_H

#include "forage/route.h"

/* So many distances lie side by side, and are worked out together by vector instructions. */
enum { LANES = 16 };
enum { OUT_OF_REACH = UINT8_MAX - 1 };

typedef struct Lanes {
    uint8_t lane[LANES];
} Lanes;

typedef struct DistanceTable {
    Ways ways;
    int width;
    int count;
    uint8_t places[MAX_CELLS]; /* the cells that have such a tile, in reading order */
    Lanes distances[MAX_CELLS / LANES][MAX_CELLS];
} DistanceTable;

/* Water can be walked on if it is the kind that is sought, and stone if the player climbs. */
void distance_table_build(DistanceTable *table, const Level *level, Tile kind, bool climbs);

/* `place` is an index of `places`. */
static inline int distance_table_at(const DistanceTable *table, int cell, int place)
{
    return table->distances[(unsigned)place / LANES][cell].lane[(unsigned)place % LANES];
}

/* The forager's, towards a place that is within reach and is not the cell itself. */
Stride distance_table_first_step(const DistanceTable *table, int cell, int place);

#endif
