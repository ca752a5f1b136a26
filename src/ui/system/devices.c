#include "ui/system/devices.h"

#include "common/names.h"

#include <SDL.h>

enum {
    TRIGGER_DOWN = 16000,
    TRIGGER_UP = 8000
}; /* apart, so that a trembling finger presses once */

void devices_start(Devices *devices)
{
    if (!devices->is_started) {
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
        devices->is_started = true;
    }
}

void devices_close(Devices *devices)
{
    for (int i = 0; i < MAX_PADS; i++) {
        if (devices->pads[i] != NULL) {
            SDL_GameControllerClose(devices->pads[i]);
        }
    }
}

/* The place of a pad, or of none for NULL; -1 if it has no place. */
static int place_of(const Devices *devices, const SDL_GameController *pad)
{
    int place = MAX_PADS - 1;
    while (place >= 0 && devices->pads[place] != pad) {
        place--;
    }
    return place;
}

bool devices_have_pad(const Devices *devices)
{
    bool has_pad = false;
    for (int i = 0; i < MAX_PADS; i++) {
        has_pad |= devices->pads[i] != NULL;
    }
    return has_pad;
}

/* Letters, digits and signs go by position. A named key, such as Esc, goes by what the layout has
 * made it. */
static Key key_meant(SDL_Keysym key)
{
    switch (key.sym) {
    case SDLK_ESCAPE:
        return KEY_ESCAPE;
    case SDLK_RETURN:
        return KEY_ENTER;
    case SDLK_TAB:
        return KEY_TAB;
    case SDLK_BACKSPACE:
        return KEY_BACKSPACE;
    default:
        return ((key.sym & SDLK_SCANCODE_MASK) != 0 ? key.sym : (Key)key.scancode) % KEY_COUNT;
    }
}

static UiEvent from_key(const SDL_KeyboardEvent *key)
{
    static const Uint16 modifiers[] = {KMOD_LCTRL, KMOD_LSHIFT, KMOD_LALT, KMOD_LGUI,
                                       KMOD_RCTRL, KMOD_RSHIFT, KMOD_RALT, KMOD_RGUI};
    UiEvent ours = {key->type == SDL_KEYDOWN ? UI_PRESS : UI_RELEASE, DEVICE_KEYBOARD,
                    key_meant(key->keysym), .is_repeat = key->repeat != 0};
    for (int bit = 0; bit < COUNT_OF(modifiers); bit++) {
        ours.modifiers |= (uint8_t)(((key->keysym.mod & modifiers[bit]) != 0) << bit);
    }
    return ours;
}

static bool from_axis(Devices *devices, SDL_GameController *pad,
                      const SDL_ControllerAxisEvent *axis, UiEvent *ours)
{
    if (axis->axis < SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        float *const parts[] = {&ours->sticks[0].x, &ours->sticks[0].y, &ours->sticks[1].x,
                                &ours->sticks[1].y};
        for (SDL_GameControllerAxis i = 0; i < COUNT_OF(parts); i++) {
            *parts[i] = (float)SDL_GameControllerGetAxis(pad, i) / SDL_JOYSTICK_AXIS_MAX;
        }
        ours->kind = UI_STICKS;
        return true;
    }
    const int side = axis->axis != SDL_CONTROLLER_AXIS_TRIGGERLEFT;
    const bool was_down = devices->is_trigger_down[ours->pad][side];
    const bool is_down = axis->value > (was_down ? TRIGGER_UP : TRIGGER_DOWN);
    devices->is_trigger_down[ours->pad][side] = is_down;
    ours->kind = is_down ? UI_PRESS : UI_RELEASE;
    ours->code = PAD_LEFT_TRIGGER + side;
    return is_down != was_down;
}

static bool from_pad(Devices *devices, const SDL_Event *event, UiEvent *ours)
{
    /* Each of a pad's events has its id in the same place. */
    SDL_GameController *pad = SDL_GameControllerFromInstanceID(event->cdevice.which);
    *ours = (UiEvent){UI_PAD_REMOVED, DEVICE_PAD, .pad = place_of(devices, pad)};
    if (pad == NULL || ours->pad < 0) {
        return false;
    }
    if (event->type == SDL_CONTROLLERAXISMOTION) {
        return from_axis(devices, pad, &event->caxis, ours);
    }
    if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        SDL_GameControllerClose(pad);
        devices->pads[ours->pad] = NULL;
        return true;
    }
    ours->kind = event->type == SDL_CONTROLLERBUTTONDOWN ? UI_PRESS : UI_RELEASE;
    ours->code = PAD_A + event->cbutton.button; /* ours are in SDL's order */
    return ours->code <= PAD_RIGHT;
}

static void plug_in(Devices *devices, int device)
{
    const int place = place_of(devices, NULL);
    if (place >= 0 &&
        SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(device)) == NULL) {
        devices->pads[place] = SDL_GameControllerOpen(device);
    }
}

static bool from_finger(const Window *window, const SDL_TouchFingerEvent *finger, UiEvent *ours)
{
    *ours = (UiEvent){finger->type == SDL_FINGERDOWN ? UI_POINTER_DOWN
                      : finger->type == SDL_FINGERUP ? UI_POINTER_UP
                                                     : UI_POINTER_MOVE,
                      DEVICE_TOUCH,
                      .pixel = {finger->x * (float)window->canvas.width,
                                finger->y * (float)window->canvas.height},
                      .finger = finger->fingerId};
    /* A finger on a touchpad moves the mouse instead. */
    return SDL_GetTouchDeviceType(finger->touchId) <= SDL_TOUCH_DEVICE_DIRECT;
}

static bool from_button(const Window *window, const SDL_MouseButtonEvent *button, UiEvent *ours)
{
    const bool is_down = button->type == SDL_MOUSEBUTTONDOWN;
    *ours = (UiEvent){is_down ? UI_POINTER_DOWN : UI_POINTER_UP, DEVICE_MOUSE,
                      .pixel = window_pixel_at(window, button->x, button->y)};
    ours->kind = button->button == SDL_BUTTON_RIGHT ? UI_PRESS : ours->kind;
    return button->button == SDL_BUTTON_LEFT || (button->button == SDL_BUTTON_RIGHT && is_down);
}

bool devices_translate(Devices *devices, const Window *window, const SDL_Event *event,
                       UiEvent *ours)
{
    *ours = (UiEvent){.kind = UI_EXPOSED};
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        *ours = from_key(&event->key);
        return true;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return from_button(window, &event->button, ours);
    case SDL_MOUSEMOTION:
        *ours = (UiEvent){UI_POINTER_MOVE, DEVICE_MOUSE,
                          .pixel = window_pixel_at(window, event->motion.x, event->motion.y),
                          .is_repeat = event->motion.xrel == 0 && event->motion.yrel == 0};
        return true;
    case SDL_MOUSEWHEEL:
        *ours = (UiEvent){UI_WHEEL, DEVICE_MOUSE, .code = -event->wheel.y};
        return true;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        return from_finger(window, &event->tfinger, ours);
    case SDL_CONTROLLERDEVICEADDED:
        plug_in(devices, event->cdevice.which);
        return false;
    case SDL_CONTROLLERDEVICEREMOVED:
    case SDL_CONTROLLERAXISMOTION:
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return from_pad(devices, event, ours);
    case SDL_WINDOWEVENT:
        ours->kind = event->window.event == SDL_WINDOWEVENT_FOCUS_LOST  ? UI_FOCUS_LOST
                     : event->window.event == SDL_WINDOWEVENT_MINIMIZED ? UI_HIDDEN
                                                                        : UI_EXPOSED;
        return true;
    case SDL_DROPFILE:
        *ours = (UiEvent){UI_FILE_DROPPED, .path = event->drop.file,
                          .has_more_files = SDL_HasEvent(SDL_DROPFILE)};
        return true;
    case SDL_QUIT:
        ours->kind = UI_QUIT;
        return true;
    default:
        return event->type == SDL_KEYMAPCHANGED || event->type == SDL_RENDER_DEVICE_RESET;
    }
}
