/* What a person is holding on the keys, the pointer, the pads and the screen, and the game's Input
 * that follows from it. */
#ifndef FLOWSTATE_APP_INPUT_H
#define FLOWSTATE_APP_INPUT_H

#include "app/thumbs.h"

typedef struct PadState {
    Vector sticks[2];
    bool held[PAD_BUTTON_COUNT];
} PadState;

/* All zeros is nothing held. Every pad is the one player's. */
typedef struct InputState {
    bool held[KEY_COUNT];
    bool tapped[ACTION_COUNT]; /* went down since the last tick, even if it is up again */
    bool is_pointer_down;
    bool has_click;
    bool is_pointing; /* the pointer has been used since the fire key was */
    Vector pointer;   /* in pixels */
    Vector click;
    PadState pads[MAX_PADS];
    Thumbs thumbs;
    int64_t kit_finger; /* the one that is working a control, if any is */

    Action step; /* the direction in which a pad is held, as a menu sees it */
    bool has_stepped;
    double next_step_s;
} InputState;

/* Give the first every event, and the second those that no control took. */
void input_note(InputState *input, const UiEvent *event);
void input_note_for_game(InputState *input, const UiEvent *event);

/* Forgets taps and clicks, but not what is still held. */
void input_drop_taps(InputState *input);

/* Makes a press of a pad's direction, or its repeat, if one is due. */
bool input_step(InputState *input, double now_s, UiEvent *press);

/* For the next tick of the pane's track. The pane says where the pointer is in the game. */
Input input_take(InputState *input, const ArenaPane *pane);

#endif
