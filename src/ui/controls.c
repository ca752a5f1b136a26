#include "ui/controls.h"

#define STICK_REACH 400.0F /* so far that the player's own step hardly turns the shot */

/* The middle of the pixel that the pointer is on. */
static Vector pointer_at(Sint32 x, Sint32 y)
{
    return (Vector){(float)x + 0.5F, (float)y + 0.5F};
}

static void note_key(Controls *controls, const SDL_KeyboardEvent *key)
{
    const Action action = action_of(key->keysym.scancode);
    /* Whatever it does now, as it may be given another use while it is down. */
    controls->held[key->keysym.scancode] =
        key->type == SDL_KEYDOWN && key->keysym.scancode != SDL_SCANCODE_UNKNOWN;
    if (action != ACTION_NONE) {
        controls->tapped[action] |= key->type == SDL_KEYDOWN && key->repeat == 0;
        controls->pointing &= action != ACTION_FIRE;
    }
}

static void note_button(Controls *controls, const SDL_MouseButtonEvent *button)
{
    controls->pointer = pointer_at(button->x, button->y);
    controls->button_held = button->type == SDL_MOUSEBUTTONDOWN;
    if (controls->button_held) {
        controls->clicked = controls->pointing = true;
        controls->click = controls->pointer;
    }
}

void controls_note(Controls *controls, const SDL_Event *event)
{
    const bool is_button = event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP;
    sticks_note(&controls->sticks, event);
    controls->pointing &= !sticks_aim(&controls->sticks);
    if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP) {
        note_key(controls, &event->key);
    } else if (is_button && event->button.button == SDL_BUTTON_LEFT) {
        note_button(controls, &event->button);
    } else if (event->type == SDL_CONTROLLERBUTTONDOWN) {
        controls->tapped[ACTION_ALLY] |= action_pressed(event) == ACTION_ALLY;
    } else if (event->type == SDL_MOUSEMOTION) {
        controls->pointer = pointer_at(event->motion.x, event->motion.y);
        controls->pointing = true;
    } else if (event->type == SDL_WINDOWEVENT &&
               event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        *controls = (Controls){0}; /* the releases will go to another window */
    }
}

void controls_drop_taps(Controls *controls)
{
    memset(controls->tapped, 0, sizeof controls->tapped);
    controls->clicked = false;
}

static bool is_down(const Controls *controls, Action action)
{
    return controls->tapped[action] || controls->held[key_of(action, 0)] ||
           controls->held[key_of(action, 1)] ||
           (is_direction(action) && sticks_lean(&controls->sticks, action));
}

Input controls_take(Controls *controls, const Canvas *arena, Vector player)
{
    Input input = {
        .move_x = (int8_t)(is_down(controls, ACTION_RIGHT) - is_down(controls, ACTION_LEFT)),
        .move_y = (int8_t)(is_down(controls, ACTION_DOWN) - is_down(controls, ACTION_UP)),
        .aimed = controls->clicked || controls->button_held ||
                 (controls->pointing && !is_down(controls, ACTION_FIRE)),
        .summons = is_down(controls, ACTION_ALLY),
    };
    if (input.aimed) {
        input.aim =
            canvas_from_pixels(arena, controls->clicked ? controls->click : controls->pointer);
    }
    if (controls->clicked || controls->tapped[ACTION_FIRE]) {
        input.trigger = TRIGGER_PRESSED;
    } else if (controls->button_held || is_down(controls, ACTION_FIRE)) {
        input.trigger = TRIGGER_HELD;
    }
    if (sticks_aim(&controls->sticks)) {
        input.aimed = true;
        input.aim =
            vector_along(player, vector_toward((Vector){0}, controls->sticks.right), STICK_REACH);
        input.trigger = TRIGGER_HELD;
    }
    controls_drop_taps(controls);
    return input;
}
