#include "forage/learn/generator.h"

#include "forage/learn/one_hot.h"

#include <stdlib.h>

/* Until the end, every start is player 1's. */
enum { KINDS = TILE_START1 + 1, CELLS = USUAL_SIDE * USUAL_SIDE };
enum { MOST_CHANGES = 8, MOST_STEPS = 100, MOST_DRAWS = 1000 };

typedef struct Draft {
    Random random;
    Level level;
    int steps;
    int changes;
    int worth;
} Draft;

enum { GOAL_WORTH = 2 };

/* Returns how many starts there are. */
static int find_starts(const Level *level, int starts[CELLS])
{
    int count = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        starts[count] = cell;
        count += level->tiles[cell] == TILE_START1;
    }
    return count;
}

/* The reward is the rise in this. */
static int worth_of(Level level)
{
    int starts[CELLS];
    const int count = find_starts(&level, starts);
    if (count != 2) {
        return -3 * abs(count - 2);
    }
    level.tiles[starts[1]] = TILE_START2;
    return level_is_connected(&level) ? GOAL_WORTH : -GOAL_WORTH;
}

static void scatter(Draft *draft)
{
    static const int twentieths[KINDS] = {[TILE_GRASS] = 10,
                                          [TILE_FOREST] = 3,
                                          [TILE_STONE] = 4,
                                          [TILE_WATER] = 2,
                                          [TILE_START1] = 1};
    *draft = (Draft){draft->random, .level = {USUAL_SIDE, USUAL_SIDE, {0}}};
    for (int cell = 0; cell < CELLS; cell++) {
        uint8_t *tile = &draft->level.tiles[cell];
        for (int left = random_below(&draft->random, 20); left >= twentieths[*tile];) {
            left -= twentieths[(*tile)++];
        }
    }
    draft->worth = worth_of(draft->level);
}

static void *open_draft(const void *context, Random random)
{
    (void)context;
    Draft *draft = malloc(sizeof(Draft));
    if (draft != NULL) {
        draft->random = random;
    }
    return draft;
}

static void begin(void *episode)
{
    Draft *draft = episode;
    do {
        scatter(draft);
    } while (draft->worth == GOAL_WORTH);
}

static void observe(void *episode, float *observation)
{
    const Draft *draft = episode;
    level_one_hot(&draft->level, KINDS, observation);
}

static Effect act(void *episode, Decision action)
{
    Draft *draft = episode;
    uint8_t *tile = &draft->level.tiles[action.choices[0]];
    draft->steps++;
    draft->changes += *tile != action.choices[1];
    *tile = (uint8_t)action.choices[1];
    const int before = draft->worth;
    draft->worth = worth_of(draft->level);
    const bool is_solved = draft->worth == GOAL_WORTH;
    return (Effect){(float)(draft->worth - before),
                    is_solved || draft->changes == MOST_CHANGES || draft->steps == MOST_STEPS,
                    is_solved, draft->changes};
}

Environment generator_environment(void)
{
    const Dimensions shape = {.rows = 1, .inputs = CELLS * KINDS, .heads = {CELLS, KINDS}};
    return (Environment){shape, NULL, open_draft, free, begin, observe, act};
}

bool generator_make(Inference *inference, Random *random, Level *level)
{
    Draft draft = {.random = {random_bits(random)}};
    for (int draws = 0; draws < MOST_DRAWS; draws++) {
        scatter(&draft);
        for (bool is_over = draft.worth == GOAL_WORTH; !is_over;) {
            float observation[CELLS * KINDS];
            observe(&draft, observation);
            is_over = act(&draft, inference_decide(inference, observation, random)).is_over;
        }
        if (draft.worth == GOAL_WORTH) {
            int starts[CELLS];
            find_starts(&draft.level, starts);
            *level = draft.level;
            level->tiles[starts[random_below(random, 2)]] = TILE_START2;
            return true;
        }
    }
    return false;
}
