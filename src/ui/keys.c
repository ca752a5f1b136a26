#include "ui/keys.h"

#include <SDL.h>

static const SDL_Scancode bindings[ACTION_FIRST_MODE][KEYS_AN_ACTION] = {
    [ACTION_UP] = {SDL_SCANCODE_W, SDL_SCANCODE_UP},
    [ACTION_LEFT] = {SDL_SCANCODE_A, SDL_SCANCODE_LEFT},
    [ACTION_DOWN] = {SDL_SCANCODE_S, SDL_SCANCODE_DOWN},
    [ACTION_RIGHT] = {SDL_SCANCODE_D, SDL_SCANCODE_RIGHT},
    [ACTION_FIRE] = {SDL_SCANCODE_SPACE},
    [ACTION_PAUSE] = {SDL_SCANCODE_P, SDL_SCANCODE_ESCAPE},
    [ACTION_RESTART] = {SDL_SCANCODE_R},
    [ACTION_HELP] = {SDL_SCANCODE_H, SDL_SCANCODE_F1},
    [ACTION_BOT] = {SDL_SCANCODE_B},
    [ACTION_QUIT] = {SDL_SCANCODE_Q},
    [ACTION_FULL_SCREEN] = {SDL_SCANCODE_F11},
    [ACTION_CONFIRM] = {SDL_SCANCODE_RETURN, SDL_SCANCODE_KP_ENTER},
    [ACTION_RECORD] = {SDL_SCANCODE_F9},
    [ACTION_REWIND] = {SDL_SCANCODE_F8},
    [ACTION_SCREENSHOT] = {SDL_SCANCODE_F12},
    [ACTION_LAYOUT] = {SDL_SCANCODE_L},
    [ACTION_SHOW_KEYS] = {SDL_SCANCODE_K},
    [ACTION_STEP_BACK] = {SDL_SCANCODE_COMMA},
    [ACTION_STEP] = {SDL_SCANCODE_PERIOD},
    [ACTION_SUMMARY] = {SDL_SCANCODE_TAB},
    [ACTION_PICK_MODE] = {SDL_SCANCODE_M, SDL_SCANCODE_0},
};

SDL_Scancode key_of(Action action, int which)
{
    if (action < ACTION_FIRST_MODE) {
        return bindings[action][which];
    }
    return (which == 0 ? SDL_SCANCODE_1 : SDL_SCANCODE_KP_1) + (action - ACTION_FIRST_MODE);
}

Action action_of(SDL_Scancode key)
{
    for (Action action = 0; action < ACTION_NONE && key != SDL_SCANCODE_UNKNOWN; action++) {
        if (key == key_of(action, 0) || key == key_of(action, 1)) {
            return action;
        }
    }
    return ACTION_NONE;
}

Action action_pressed(const SDL_Event *event)
{
    return event->type == SDL_KEYDOWN && event->key.repeat == 0
               ? action_of(event->key.keysym.scancode)
               : ACTION_NONE;
}

KeyLabel key_label(Action action)
{
    /* With no display there is no layout, and a dead key has no name: both get the US label. */
    const SDL_Scancode key = key_of(action, 0);
    const char *name = SDL_GetKeyName(SDL_GetKeyFromScancode(key));
    KeyLabel label;
    SDL_utf8strlcpy(label.text, name[0] != '\0' ? name : SDL_GetScancodeName(key),
                    sizeof label.text);
    return label;
}

KeyLabel movement_label(void)
{
    KeyLabel label = {""};
    for (Action action = ACTION_UP; action <= ACTION_RIGHT; action++) {
        SDL_strlcat(label.text, key_label(action).text, sizeof label.text);
    }
    return label;
}
