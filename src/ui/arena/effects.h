/* Sparks and flashes. Each is worked out from a recent event and its age, so they keep no state
 * and cannot change a run. */
#ifndef FLOWSTATE_UI_ARENA_EFFECTS_H
#define FLOWSTATE_UI_ARENA_EFFECTS_H

#include "ui/arena/arena.h"

enum { MAX_FLASHES = 8 };

/* Who has just been hit. */
typedef struct Flashes {
    bool player;
    int enemy_count;
    uint32_t enemy_ids[MAX_FLASHES];
} Flashes;

Flashes effects_flashes(const History *history, const Frame *frame);
bool flashes_include(const Flashes *flashes, uint32_t enemy_id);

/* How far a recent blow has thrown the picture, in the game's pixels. */
Vector effects_shake(const History *history, const Frame *frame, float blend);

/* With reduced motion there are fewer sparks, and no glow round the edge. */
void effects_draw(const Canvas *arena, const History *history, const Frame *frame, ArenaStyle style,
                  float blend);

#endif
