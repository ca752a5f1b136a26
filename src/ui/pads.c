#include "ui/pads.h"

#include <SDL.h>

/* Shares of a stick's full throw. */
#define MOVE_DEAD_ZONE 0.28F
#define AIM_DEAD_ZONE 0.35F
#define STEP_BEGINS 0.6F
#define STEP_ENDS 0.4F /* lower, so that a stick that trembles at the edge steps once */

#define SINE_OF_HALF_AN_OCTANT 0.3827F
#define FIRST_REPEAT_S 0.4
#define REPEAT_S 0.11

void sticks_note(Sticks *sticks, const SDL_Event *event)
{
    static const Uint8 buttons[] = {[ACTION_UP] = SDL_CONTROLLER_BUTTON_DPAD_UP,
                                    [ACTION_LEFT] = SDL_CONTROLLER_BUTTON_DPAD_LEFT,
                                    [ACTION_DOWN] = SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                                    [ACTION_RIGHT] = SDL_CONTROLLER_BUTTON_DPAD_RIGHT};
    if (event->type == SDL_CONTROLLERAXISMOTION &&
        event->caxis.axis <= SDL_CONTROLLER_AXIS_RIGHTY) {
        float *const axes[] = {&sticks->left.x, &sticks->left.y, &sticks->right.x,
                               &sticks->right.y};
        *axes[event->caxis.axis] = (float)event->caxis.value / SDL_JOYSTICK_AXIS_MAX;
    } else if (event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_CONTROLLERBUTTONUP) {
        for (Action direction = ACTION_UP; direction <= ACTION_RIGHT; direction++) {
            if (event->cbutton.button == buttons[direction]) {
                sticks->d_pad[direction] = event->type == SDL_CONTROLLERBUTTONDOWN;
            }
        }
    } else if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        *sticks = (Sticks){0};
    }
}

static float push_toward(const Sticks *sticks, Action direction)
{
    const float along =
        direction == ACTION_UP || direction == ACTION_DOWN ? sticks->left.y : sticks->left.x;
    if (sticks->d_pad[direction]) {
        return 1;
    }
    return direction == ACTION_UP || direction == ACTION_LEFT ? -along : along;
}

bool sticks_lean(const Sticks *sticks, Action direction)
{
    const float push = vector_length(sticks->left);
    return sticks->d_pad[direction] || (push > MOVE_DEAD_ZONE && push_toward(sticks, direction) >
                                                                     push * SINE_OF_HALF_AN_OCTANT);
}

bool sticks_aim(const Sticks *sticks)
{
    return vector_length(sticks->right) > AIM_DEAD_ZONE;
}

void pads_start(Pads *pads)
{
    if (!pads->is_started) {
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
        pads->is_started = true;
    }
}

void pads_close(Pads *pads)
{
    while (pads->count > 0) {
        SDL_GameControllerClose(pads->open[--pads->count]);
    }
}

static void plug_in(Pads *pads, int device)
{
    const bool is_open =
        SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(device)) != NULL;
    if (!is_open && pads->count < MAX_PADS) {
        pads->open[pads->count] = SDL_GameControllerOpen(device);
        pads->count += pads->open[pads->count] != NULL;
    }
}

static void drop_unplugged(Pads *pads)
{
    for (int i = pads->count - 1; i >= 0; i--) {
        if (!SDL_GameControllerGetAttached(pads->open[i])) {
            SDL_GameControllerClose(pads->open[i]);
            pads->open[i] = pads->open[--pads->count];
        }
    }
}

static void follow_direction(Pads *pads)
{
    pads->is_stepping =
        pads->is_stepping && push_toward(&pads->sticks, pads->direction) > STEP_ENDS;
    for (Action direction = ACTION_UP; direction <= ACTION_RIGHT; direction++) {
        if (!pads->is_stepping && push_toward(&pads->sticks, direction) > STEP_BEGINS) {
            pads->is_stepping = true;
            pads->has_stepped = false;
            pads->direction = direction;
        }
    }
}

void pads_note(Pads *pads, const SDL_Event *event)
{
    if (event->type == SDL_CONTROLLERDEVICEADDED) {
        plug_in(pads, event->cdevice.which);
    } else if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        drop_unplugged(pads);
    }
    sticks_note(&pads->sticks, event);
    follow_direction(pads);
}

bool pads_step(Pads *pads, double now_s, SDL_Event *event)
{
    if (!pads->is_stepping || (pads->has_stepped && now_s < pads->next_step_s)) {
        return false;
    }
    *event = (SDL_Event){.user = {.type = pads->has_stepped ? EVENT_PAD_REPEAT : EVENT_PAD_STEP,
                                  .code = (Sint32)pads->direction}};
    pads->next_step_s = now_s + (pads->has_stepped ? REPEAT_S : FIRST_REPEAT_S);
    pads->has_stepped = true;
    return true;
}
