/* The arcade's floor: clouds, stars and a net that ripples. Each act has its own. */
#ifndef FLOWSTATE_UI_ARENA_FLOOR_H
#define FLOWSTATE_UI_ARENA_FLOOR_H

#include "run/frame.h"
#include "ui/arena/light.h"

enum { NET_COLUMNS = 40, NET_ROWS = 20, MAX_RIPPLES = 24 };

/* All zeros is empty. */
typedef struct Floor {
    Lighting lighting;
    int setting; /* that the backdrop and the knots are for */
    Vector knots[NET_ROWS][NET_COLUMNS];
} Floor;

/* A ring in which the net is pushed outward, or pulled in if the push is below 0. */
typedef struct Ripple {
    Vector centre;
    float radius;
    float width;
    float push;
} Ripple;

typedef struct Ripples {
    int count;
    Ripple items[MAX_RIPPLES];
} Ripples;

static inline void ripples_add(Ripples *ripples, Ripple ripple)
{
    if (ripples->count < MAX_RIPPLES) {
        ripples->items[ripples->count++] = ripple;
    }
}

/* Call first in each frame, and then add the lights. False if memory is short. */
bool floor_prepare(Floor *floor, const Canvas *arena, const Frame *frame);
void floor_draw(Floor *floor, const Canvas *arena, const Frame *frame, const Ripples *ripples);

#endif
