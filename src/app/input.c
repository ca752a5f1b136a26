#include "app/input.h"

#include "ui/kit/bindings.h"

#define STICK_REACH 400.0F /* so far that the player's own step hardly turns the shot */
#define STEP_BEGINS 0.6F   /* of a stick's throw */
#define STEP_ENDS 0.4F     /* lower, so that a stick that trembles at the edge steps once */
#define SINE_OF_HALF_AN_OCTANT 0.3827F
#define FULL_THROW 0.9F /* many sticks never quite reach 1 */
#define FIRST_REPEAT_S 0.4
#define REPEAT_S 0.11

/* Of all the pads, the stick that is pushed furthest; nothing if it is in its dead zone. */
static Vector stick_of(const InputState *input, PadOption dead_zone)
{
    const int *options = bindings_in_use()->pad_options;
    const int side = (dead_zone == PAD_AIM_DEAD_ZONE) != (options[PAD_SWAP_STICKS] != 0);
    Vector furthest = {0};
    for (const PadState *pad = input->pads; pad < input->pads + MAX_PADS; pad++) {
        furthest = vector_length(pad->sticks[side]) > vector_length(furthest) ? pad->sticks[side]
                                                                              : furthest;
    }
    return vector_length(furthest) > (float)options[dead_zone] / 100 ? furthest : (Vector){0};
}

static bool is_held_on_pad(const InputState *input, Action action)
{
    bool is_held = false;
    for (int i = 0; i < MAX_PADS * PAD_BUTTON_COUNT; i++) {
        is_held |= input->pads[i / PAD_BUTTON_COUNT].held[i % PAD_BUTTON_COUNT] &&
                   bindings_action(bindings_in_use(), DEVICE_PAD, i % PAD_BUTTON_COUNT) == action;
    }
    return is_held;
}

static float push_toward(const InputState *input, Action direction)
{
    const Vector stick = stick_of(input, PAD_MOVE_DEAD_ZONE);
    const float along = direction == ACTION_UP || direction == ACTION_DOWN ? stick.y : stick.x;
    return is_held_on_pad(input, direction) ? 1 : along * (float)way_of(direction);
}

static void follow_direction(InputState *input)
{
    if (input->step != ACTION_NONE && push_toward(input, input->step) <= STEP_ENDS) {
        input->step = ACTION_NONE;
    }
    for (Action direction = ACTION_UP; direction <= ACTION_RIGHT && input->step == ACTION_NONE;
         direction++) {
        if (push_toward(input, direction) > STEP_BEGINS) {
            input->step = direction;
            input->has_stepped = false;
        }
    }
}

void input_note(InputState *input, const UiEvent *event)
{
    PadState *pad = &input->pads[event->pad];
    if (event->kind == UI_FOCUS_LOST) {
        memset(input, 0, sizeof *input); /* the releases will go to another window */
    } else if (event->kind == UI_PAD_REMOVED) {
        *pad = (PadState){0};
    } else if (event->kind == UI_STICKS) {
        memcpy(pad->sticks, event->sticks, sizeof pad->sticks);
        input->is_pointing &= vector_length(stick_of(input, PAD_AIM_DEAD_ZONE)) == 0;
    } else if (event->device == DEVICE_PAD) {
        pad->held[event->code] = event->kind == UI_PRESS;
    } else if (event->kind == UI_RELEASE && event->device == DEVICE_KEYBOARD) {
        input->held[event->code] = false;
    } else if (event->kind == UI_POINTER_UP) {
        input->is_pointer_down = false;
    }
    if (event->device == DEVICE_PAD) {
        follow_direction(input);
    }
}

void input_note_for_game(InputState *input, const UiEvent *event)
{
    if (event->kind == UI_PRESS) {
        /* By key and not by action, as it may be given another use while it is down. */
        input->held[event->device == DEVICE_KEYBOARD ? event->code : KEY_NONE] = true;
        input->tapped[action_pressed(event)] = true;
        input->is_pointing &= event->action != ACTION_FIRE;
    } else if (event->device == DEVICE_TOUCH) {
        input->is_pointing = false;
        return;
    } else if (event->kind == UI_POINTER_DOWN || event->kind == UI_POINTER_MOVE) {
        input->pointer =
            vector_add(event->pixel, (Vector){0.5F, 0.5F}); /* the middle of that pixel */
        input->is_pointing = true;
    }
    if (event->kind == UI_POINTER_DOWN) {
        input->is_pointer_down = input->has_click = true;
        input->click = input->pointer;
    }
}

void input_drop_taps(InputState *input)
{
    memset(input->tapped, 0, sizeof input->tapped);
    input->has_click = input->thumbs.has_tapped = input->thumbs.has_dashed = false;
}

bool input_step(InputState *input, double now_s, UiEvent *press)
{
    if (input->step == ACTION_NONE || (input->has_stepped && now_s < input->next_step_s)) {
        return false;
    }
    *press =
        (UiEvent){UI_PRESS, DEVICE_PAD, .is_repeat = input->has_stepped, .action = input->step};
    input->next_step_s = now_s + (input->has_stepped ? REPEAT_S : FIRST_REPEAT_S);
    input->has_stepped = true;
    return true;
}

static bool thumb_points(const InputState *input, Action direction)
{
    const Vector push = input->thumbs.each[THUMB_MOVES].push;
    const float along = direction == ACTION_UP || direction == ACTION_DOWN ? push.y : push.x;
    return along * (float)way_of(direction) > vector_length(push) * SINE_OF_HALF_AN_OCTANT;
}

/* For a stick, this is what the key display shows. */
static bool is_down(const InputState *input, Action action)
{
    bool is_held = input->tapped[action] || is_held_on_pad(input, action);
    for (Key key = 1; key < KEY_COUNT; key++) {
        is_held |=
            input->held[key] && bindings_action(bindings_in_use(), DEVICE_KEYBOARD, key) == action;
    }
    return is_held || (is_direction(action) && thumb_points(input, action)) ||
           (is_direction(action) &&
            push_toward(input, action) >
                vector_length(stick_of(input, PAD_MOVE_DEAD_ZONE)) * SINE_OF_HALF_AN_OCTANT);
}

/* The speed grows from nothing at the edge of the dead zone. */
static Vector steering_of(const InputState *input)
{
    const Vector stick = stick_of(input, PAD_MOVE_DEAD_ZONE);
    const float push = vector_length(stick);
    const float dead = (float)bindings_in_use()->pad_options[PAD_MOVE_DEAD_ZONE] / 100;
    return push > 0
               ? vector_scale(stick,
                              clamp((push - dead) / fmaxf(FULL_THROW - dead, 0.01F), 0, 1) / push)
               : input->thumbs.each[THUMB_MOVES].push;
}

Input input_take(InputState *input, const ArenaPane *pane)
{
    if (track_frame(pane->track)->pilot != PILOT_PERSON) {
        input_drop_taps(input);
        return (Input){0};
    }
    const Vector aim = stick_of(input, PAD_AIM_DEAD_ZONE);
    const bool fires = is_down(input, ACTION_FIRE);
    Input taken = {
        .move_x = (int8_t)(is_down(input, ACTION_RIGHT) - is_down(input, ACTION_LEFT)),
        .move_y = (int8_t)(is_down(input, ACTION_DOWN) - is_down(input, ACTION_UP)),
        .aimed = input->has_click || input->is_pointer_down || (input->is_pointing && !fires),
        .dashes = is_down(input, ACTION_DASH) || input->thumbs.has_dashed,
        .stick = steering_of(input),
        .summons = is_down(input, ACTION_ALLY),
    };
    if (taken.aimed) {
        taken.aim =
            canvas_from_pixels(&pane->canvas, input->has_click ? input->click : input->pointer);
    }
    if (input->has_click || input->tapped[ACTION_FIRE]) {
        taken.trigger = TRIGGER_PRESSED;
    } else if (input->is_pointer_down || fires) {
        taken.trigger = TRIGGER_HELD;
    }
    const bool thumb_fires = input->thumbs.each[THUMB_AIMS].is_down || input->thumbs.has_tapped;
    if (vector_length(aim) > 0 || thumb_fires) {
        taken.aimed = true;
        taken.aim = vector_along(track_frame(pane->track)->scene->player.position,
                                 vector_toward((Vector){0}, thumb_fires ? input->thumbs.aim : aim),
                                 STICK_REACH);
        taken.trigger = TRIGGER_HELD;
    }
    input_drop_taps(input);
    return taken;
}
