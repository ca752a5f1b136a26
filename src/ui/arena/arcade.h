/* What only the arcade has in its arena. */
#ifndef FLOWSTATE_UI_ARENA_ARCADE_H
#define FLOWSTATE_UI_ARENA_ARCADE_H

#include "ui/arena/arena.h"

/* Under the enemies: warnings of attacks, and pickups. */
void arcade_draw_ground(const Canvas *arena, const Frame *frame, float blend);

/* Over them: their shots, the ally, and the shield of a player who is safe. */
void arcade_draw_air(const Canvas *arena, const Frame *frame, float blend);

/* Health, lives, the wave, the combo, and the words that announce a wave or teach a step. They are
 * `text_scale` times their usual size. */
void arcade_draw_words(const Canvas *arena, const Frame *frame, ArenaStyle look);

#endif
