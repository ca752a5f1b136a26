#include "forage/distances.h"

#include <string.h>

typedef struct Cells {
    int count;
    uint8_t items[MAX_CELLS];
} Cells;

static void find_ways(DistanceTable *table, const Level *level, Tile kind, bool climbs, Cells *open)
{
    const bool is_barred[TILE_COUNT] = {[TILE_STONE] = !climbs, [TILE_WATER] = kind != TILE_WATER};
    const Level own = *level; /* which, unlike the caller's, no store below can change */
    int places = 0;
    int count = 0;
    for (int y = 0, cell = 0; y < own.height; y++) {
        for (int x = 0; x < own.width; x++, cell++) {
            for (Stride step = 0; step < STRIDE_STAY; step++) {
                const int next = level_beside(&own, x, y, step);
                table->ways.to[cell][step] = (uint8_t)(is_barred[own.tiles[next]] ? cell : next);
            }
            table->places[places] = open->items[count] = (uint8_t)cell;
            places += own.tiles[cell] == kind;
            count += !is_barred[own.tiles[cell]];
        }
    }
    table->count = places;
    open->count = count;
}

static inline Lanes nearer(Lanes a, Lanes b, uint8_t b_further)
{
    /* Unrolled, it would no longer be seen as one vector. */
#pragma GCC unroll 1
    for (int i = 0; i < LANES; i++) {
        const uint8_t other = (uint8_t)(b.lane[i] + b_further);
        a.lane[i] = other < a.lane[i] ? other : a.lane[i];
    }
    return a;
}

/* Whether a way through a neighbour was shorter. */
static inline bool relax(Lanes *distances, const Ways *ways, int cell)
{
    const uint8_t *to = ways->to[cell];
    const Lanes old = distances[cell];
    const Lanes beside = nearer(nearer(distances[to[0]], distances[to[1]], 0),
                                nearer(distances[to[2]], distances[to[3]], 0), 0);
    distances[cell] = nearer(old, beside, 1);
    return memcmp(&old, &distances[cell], sizeof old) != 0;
}

/* Sweeps go forwards and backwards by turns, until one changes nothing. */
static void settle(Lanes *distances, const Ways *ways, const Cells *open)
{
    bool changed = true;
    for (int sweep = 0; changed; sweep++) {
        changed = false;
        for (int i = 0; i < open->count; i++) {
            changed |=
                relax(distances, ways, open->items[sweep % 2 == 0 ? i : open->count - 1 - i]);
        }
    }
}

void distance_table_build(DistanceTable *table, const Level *level, Tile kind, bool climbs)
{
    Cells open;
    find_ways(table, level, kind, climbs, &open);
    table->width = level->width;
    for (int first = 0; first < table->count; first += LANES) {
        Lanes *distances = table->distances[first / LANES];
        memset(distances, OUT_OF_REACH, (size_t)level_cells(level) * sizeof(Lanes));
        for (int i = 0; i < LANES && first + i < table->count; i++) {
            distances[table->places[first + i]].lane[i] = 0;
        }
        settle(distances, &table->ways, &open);
    }
}

/* Where only one step leads nearer, there is no tie for A* to break. */
Stride distance_table_first_step(const DistanceTable *table, int cell, int place)
{
    const int distance = distance_table_at(table, cell, place);
    unsigned steps = 0;
    for (Stride step = 0; step < STRIDE_STAY; step++) {
        steps |= (unsigned)(distance_table_at(table, table->ways.to[cell][step], place) < distance)
                 << step;
    }
    return (steps & (steps - 1)) == 0
               ? (Stride)__builtin_ctz(steps)
               : route_first_step(&table->ways, table->width, cell, table->places[place]);
}
