#include "forage/terrain.h"

void terrain_prepare(Terrain *terrain, const Level *level, bool climbs)
{
    terrain->level = level;
    terrain->climbs = climbs;
    terrain->knows_waters = false;
    terrain->goal_count = 0;
    distance_table_build(&terrain->forests, level, TILE_FOREST, climbs);
    const int cells = level_cells(level);
    for (int cell = 0; cell < cells; cell++) {
        terrain->goals[cell] = NULL;
    }
}

/* It orders places by distance, and then in reading order. */
static uint16_t rank_of(const DistanceTable *table, int cell, int place)
{
    return (uint16_t)(distance_table_at(table, cell, place) << 8 | place);
}

Goal *terrain_survey(Terrain *terrain, int cell)
{
    const DistanceTable *forests = &terrain->forests;
    uint16_t ranks[MAX_CELLS];
    int count = 0;
    for (int forest = 0; forest < forests->count; forest++) {
        const int distance = distance_table_at(forests, cell, forest);
        ranks[count] = rank_of(forests, cell, forest);
        count += distance > 0 && distance < OUT_OF_REACH;
    }
    /* For so few, counting is a faster sort than any that branches. */
    Goal *goals = terrain->pool + terrain->goal_count;
    for (int i = 0; i < count; i++) {
        uint16_t before = 0;
        for (int j = 0; j < count; j++) {
            before = (uint16_t)(before + (ranks[j] < ranks[i]));
        }
        goals[before] = (Goal){.forest = (uint8_t)ranks[i]};
    }
    goals[count] = (Goal){.forest = SHORE};
    terrain->goal_count += count + 1;
    terrain->goals[cell] = goals;
    return goals;
}

static Stride step_to_water(Terrain *terrain, int cell)
{
    DistanceTable *waters = &terrain->waters;
    if (!terrain->knows_waters) {
        distance_table_build(waters, terrain->level, TILE_WATER, terrain->climbs);
        terrain->knows_waters = true;
    }
    uint16_t nearest = UINT16_MAX;
    for (int water = 0; water < waters->count; water++) {
        const uint16_t rank = rank_of(waters, cell, water);
        nearest = rank < nearest ? rank : nearest;
    }
    return nearest >> 8 >= OUT_OF_REACH ? STRIDE_STAY
                                        : distance_table_first_step(waters, cell, (uint8_t)nearest);
}

void terrain_route(Terrain *terrain, int cell, Goal *goal)
{
    const Stride step = goal->forest == SHORE
                            ? step_to_water(terrain, cell)
                            : distance_table_first_step(&terrain->forests, cell, goal->forest);
    goal->next = (uint8_t)terrain_step(terrain, cell, step);
    goal->is_routed = true;
}
