#include "game/arcade/crowd.h"

#include <string.h>

static void accumulate(uint64_t *sets, int count)
{
    uint64_t all = 0;
    for (int i = 1; i <= count; i++) {
        sets[i] = all |= sets[i];
    }
}

void crowd_index(Crowd *crowd, const Scene *scene, const Rules *rules)
{
    crowd->cells_a_pixel = (Vector){CROWD_COLUMNS / (float)rules->arena.width,
                                    CROWD_ROWS / (float)rules->arena.height};
    crowd->count = scene->enemy_count;
    for (int first = 0; first < scene->enemy_count; first += 64) {
        CrowdWord *word = &crowd->words[first / 64];
        const int count = scene->enemy_count - first < 64 ? scene->enemy_count - first : 64;
        memset(word, 0, sizeof *word);
        uint64_t bit = 1;
        for (const Enemy *enemy = scene->enemies + first, *end = enemy + count; enemy < end;
             enemy++) {
            const CrowdCell cell = crowd_cell(crowd, enemy->position.x, enemy->position.y);
            word->before_column[cell.column + 1] |= bit;
            word->before_row[cell.row + 1] |= bit;
            if (enemy->size > 2 * USUAL_RADIUS) {
                word->large |= bit;
            }
            bit <<= 1;
        }
        accumulate(word->before_column, CROWD_COLUMNS);
        accumulate(word->before_row, CROWD_ROWS);
    }
}
