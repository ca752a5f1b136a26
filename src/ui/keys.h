/* What each key does. Keys go by position, so that WASD is one cluster on every layout. */
#ifndef FLOWSTATE_UI_KEYS_H
#define FLOWSTATE_UI_KEYS_H

#include <SDL_scancode.h>
#include <flowstate/difficulty.h>

typedef enum Action {
    ACTION_UP,
    ACTION_LEFT,
    ACTION_DOWN,
    ACTION_RIGHT,
    ACTION_FIRE,
    ACTION_PAUSE,
    ACTION_RESTART,
    ACTION_HELP,
    ACTION_BOT,
    ACTION_QUIT,
    ACTION_FULL_SCREEN,
    ACTION_FIRST_MODE, /* and one for each further fs_mode */
    ACTION_NONE = ACTION_FIRST_MODE + FS_MODE_COUNT,
} Action;

enum { KEYS_AN_ACTION = 2 };

typedef struct KeyLabel {
    char text[32];
} KeyLabel;

/* SDL_SCANCODE_UNKNOWN if the action has no such key. */
SDL_Scancode key_of(Action action, int which);

Action action_of(SDL_Scancode key);

/* What is printed on the action's first key, on the layout in use. */
KeyLabel key_label(Action action);

/* The four movement keys together: "WASD", or "ZQSD" on a French keyboard. */
KeyLabel movement_label(void);

#endif
