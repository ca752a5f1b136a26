/* Finds the enemies near a point, in a time that hardly grows with the crowd.
 *
 * The arena is cut into columns and rows. For each there is a set of bits, one for every enemy that
 * lies before it. Two such sets give all the enemies between two columns, and the same for rows. */
#ifndef FLOWSTATE_GAME_ARCADE_CROWD_H
#define FLOWSTATE_GAME_ARCADE_CROWD_H

#include "game/scene.h"

#define USUAL_RADIUS 20.0F /* an enemy that is larger is taken to be near everything */

enum { CROWD_COLUMNS = 32, CROWD_ROWS = 16, CROWD_WORDS = MAX_ARCADE_ENEMIES / 64 };

/* Of 64 enemies. */
typedef struct CrowdWord {
    uint64_t large;
    uint64_t before_column[CROWD_COLUMNS + 1];
    uint64_t before_row[CROWD_ROWS + 1];
} CrowdWord;

typedef struct Crowd {
    Vector cells_a_pixel;
    int count;
    CrowdWord words[CROWD_WORDS];
} Crowd;

/* It holds until an enemy moves or leaves the scene. It does not know those that enter later. */
void crowd_index(Crowd *crowd, const Scene *scene, const Rules *rules);

typedef struct CrowdCell {
    int column;
    int row;
} CrowdCell;

static inline CrowdCell crowd_cell(const Crowd *crowd, float x, float y)
{
    return (CrowdCell){(int)clamp(x * crowd->cells_a_pixel.x, 0, CROWD_COLUMNS - 1),
                       (int)clamp(y * crowd->cells_a_pixel.y, 0, CROWD_ROWS - 1)};
}

/* A search that is under way. */
typedef struct Nearby {
    const Crowd *crowd;
    Enemy *enemies;
    CrowdCell first;
    CrowdCell last;
    int next_word;
    uint64_t bits;
} Nearby;

/* Begins a search for every enemy whose body reaches that near a point. It finds some others too.
 */
static inline Nearby crowd_near(const Crowd *crowd, const Scene *scene, Vector point, float reach)
{
    reach += USUAL_RADIUS;
    return (Nearby){crowd, scene->enemies, crowd_cell(crowd, point.x - reach, point.y - reach),
                    .last = crowd_cell(crowd, point.x + reach, point.y + reach)};
}

/* The oldest first, and NULL after the last. The dead are passed over. */
static inline Enemy *nearby_next(Nearby *search)
{
    for (;;) {
        while (search->bits == 0) {
            if (64 * search->next_word >= search->crowd->count) {
                return NULL;
            }
            const CrowdWord *word = &search->crowd->words[search->next_word++];
            search->bits =
                word->large |
                ((word->before_column[search->last.column + 1] ^
                  word->before_column[search->first.column]) &
                 (word->before_row[search->last.row + 1] ^ word->before_row[search->first.row]));
        }
        Enemy *enemy =
            &search->enemies[64 * (search->next_word - 1) + __builtin_ctzll(search->bits)];
        search->bits &= search->bits - 1;
        if (enemy->health > 0) {
            return enemy;
        }
    }
}

#endif
