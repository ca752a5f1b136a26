/* Gathers a person's keys, mouse and pad into one Input a tick. */
#ifndef FLOWSTATE_UI_CONTROLS_H
#define FLOWSTATE_UI_CONTROLS_H

#include "game/input.h"
#include "ui/pads.h"
#include "ui/paint/canvas.h"

#include <SDL_events.h>

/* All zeros is nothing held. */
typedef struct Controls {
    bool held[SDL_NUM_SCANCODES];
    bool tapped[ACTION_NONE]; /* went down since the last tick, even if it is up again */
    bool button_held;
    bool clicked;
    bool pointing;  /* the mouse has been used since the fire key was */
    Vector pointer; /* in pixels */
    Vector click;
    Sticks sticks;
} Controls;

void controls_note(Controls *controls, const SDL_Event *event);

/* Forgets taps and clicks, but not what is still held. */
void controls_drop_taps(Controls *controls);

/* The input for the next tick. The arena's canvas says where the pointer is in the game, and a
 * stick aims from where the player is. */
Input controls_take(Controls *controls, const Canvas *arena, Vector player);

#endif
