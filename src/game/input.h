/* All that a person or a bot can do in one tick. All zeros is no input. */
#ifndef FLOWSTATE_GAME_INPUT_H
#define FLOWSTATE_GAME_INPUT_H

#include "game/vector.h"

#include <stdbool.h>
#include <stdint.h>

typedef enum Trigger {
    TRIGGER_RELEASED,
    TRIGGER_HELD,    /* fires if the weapon is ready */
    TRIGGER_PRESSED, /* went down since the last tick: fires as soon as the weapon is ready */
} Trigger;

typedef struct Input {
    int8_t move_x; /* -1, 0 or 1 */
    int8_t move_y;
    bool aimed;   /* at the point `aim`; otherwise upward, or in the arcade at the nearest enemy */
    bool dashes;  /* in the arcade */
    bool summons; /* the ally, if that assist is on */
    Trigger trigger;
    Vector aim;
    Vector stick; /* up to 1 long. Unless it is 0, it takes the place of move_x and move_y. */
} Input;

#endif
