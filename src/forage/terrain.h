/* What a forager does from each cell of one level. Eating changes no route, so each is worked out
 * once, and only when a game first needs it. */
#ifndef FLOWSTATE_FORAGE_TERRAIN_H
#define FLOWSTATE_FORAGE_TERRAIN_H

#include "forage/distances.h"

/* Forests are numbered in reading order. Two cells are starts, which leaves two numbers free. */
enum { NO_FOREST = MAX_CELLS - 2, SHORE = MAX_CELLS - 1 };

typedef struct Goal {
    uint8_t forest; /* SHORE for water, which is the last goal of every cell */
    uint8_t next;   /* where the first step towards it leads */
    bool is_routed;
} Goal;

typedef struct Terrain {
    const Level *level;
    bool climbs;
    bool knows_waters;
    DistanceTable forests;
    DistanceTable waters;
    Goal *goals[MAX_CELLS]; /* from each cell, nearest first; NULL until surveyed */
    int goal_count;
    Goal pool[MAX_CELLS * MAX_CELLS];
} Terrain;

/* The level must outlive the terrain. */
void terrain_prepare(Terrain *terrain, const Level *level, bool climbs);

/* Where a step leads: the same cell if it is barred. */
static inline int terrain_step(const Terrain *terrain, int cell, Stride step)
{
    return step == STRIDE_STAY ? cell : terrain->forests.ways.to[cell][step];
}

/* The slow parts of terrain_choose. */
Goal *terrain_survey(Terrain *terrain, int cell);
void terrain_route(Terrain *terrain, int cell, Goal *goal);

/* The cell that a forager steps to. A forest has food from the tick in ripe_at. */
static inline int terrain_choose(Terrain *terrain, int cell, const uint8_t *ripe_at, int tick)
{
    Goal *goal =
        terrain->goals[cell] != NULL ? terrain->goals[cell] : terrain_survey(terrain, cell);
    while (ripe_at[goal->forest] > tick) {
        goal++;
    }
    if (!goal->is_routed) {
        terrain_route(terrain, cell, goal);
    }
    return goal->next;
}

#endif
