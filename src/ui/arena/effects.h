/* Sparks and flashes. Each is worked out from a recent event and its age, so they keep no state
 * and cannot change a run. */
#ifndef FLOWSTATE_UI_ARENA_EFFECTS_H
#define FLOWSTATE_UI_ARENA_EFFECTS_H

#include "ui/arena/sight.h"

enum { LONGEST_EFFECT_TICKS = 70 };

Flashes effects_flashes(const History *history, const Frame *frame);

/* How far a recent blow has thrown the picture, in the game's pixels. */
Vector effects_shake(const History *history, const Frame *frame, float blend);

/* With reduced motion there are fewer sparks, and no glow round the edge. */
void effects_draw(const Sight *sight);

/* What the same events do to the arcade's floor. With reduced motion it does not ripple. */
void effects_light(const Sight *sight, const Canvas *lights, Ripples *ripples);

#endif
