/* What each key does. Keys go by position, so that WASD is one cluster on every layout. */
#ifndef FLOWSTATE_UI_KEYS_H
#define FLOWSTATE_UI_KEYS_H

#include <SDL_events.h>
#include <flowstate/difficulty.h>

enum { MODES_WITH_KEYS = 9 };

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
    ACTION_CONFIRM,
    ACTION_RECORD,
    ACTION_REWIND,
    ACTION_SCREENSHOT,
    ACTION_LAYOUT,
    ACTION_SHOW_KEYS,
    ACTION_STEP_BACK,
    ACTION_STEP,
    ACTION_SUMMARY,
    ACTION_PICK_MODE,
    ACTION_FIRST_MODE, /* and one for each further mode that has a digit */
    ACTION_NONE = ACTION_FIRST_MODE + MODES_WITH_KEYS,
} Action;

enum { KEYS_AN_ACTION = 2 };

typedef struct KeyLabel {
    char text[32];
} KeyLabel;

/* SDL_SCANCODE_UNKNOWN if the action has no such key. */
SDL_Scancode key_of(Action action, int which);

Action action_of(SDL_Scancode key);

/* The action of a key that has just gone down; ACTION_NONE for any other event, or a repeat. */
Action action_pressed(const SDL_Event *event);

static inline bool is_click(const SDL_Event *event)
{
    return event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_LEFT;
}

static inline bool is_key_or_click(const SDL_Event *event)
{
    return is_click(event) || (event->type == SDL_KEYDOWN && event->key.repeat == 0);
}

static inline bool takes_attention_away(const SDL_Event *event)
{
    return event->type == SDL_WINDOWEVENT && (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
                                              event->window.event == SDL_WINDOWEVENT_MINIMIZED);
}

/* What is printed on the action's first key, on the layout in use. */
KeyLabel key_label(Action action);

/* The action that chooses a mode: its digit's, or else the picker's. */
static inline Action action_for_mode(fs_mode mode)
{
    return (int)mode < MODES_WITH_KEYS ? ACTION_FIRST_MODE + (Action)mode : ACTION_PICK_MODE;
}

static inline bool is_mode_action(Action action)
{
    return action >= ACTION_FIRST_MODE && action < ACTION_NONE;
}

/* The four movement keys together: "WASD", or "ZQSD" on a French keyboard. */
KeyLabel movement_label(void);

#endif
