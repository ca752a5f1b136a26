/* Working controls by keyboard and pad. */
#include "ui/kit/kit.h"

static KitResult use_control(const Control *control, UseKind kind, double value, ControlUse *use)
{
    *use = (ControlUse){kind, control->action, control->id, control->index, value};
    return KIT_USED;
}

static bool is_on_outer(const Kit *kit)
{
    return kit_focused(kit) != NULL && kit_focused(kit)->is_outer;
}

/* The next control that way among the outer ones, or among the inner ones, going round. */
static int neighbour(const Kit *kit, int from, int way, bool is_outer)
{
    const int start = from == NO_CONTROL && way < 0 ? 0 : from;
    for (int step = 1; step <= kit->count; step++) {
        const int i = (start + way * step + 2 * kit->count) % kit->count;
        if (control_takes_focus(&kit->controls[i]) && kit->controls[i].is_outer == is_outer) {
            return i;
        }
    }
    return NO_CONTROL;
}

/* Controls that stand side by side. */
typedef struct Line {
    int first;
    int count;
} Line;

static Line line_round(const Kit *kit, int index)
{
    Line line = {index, 1};
    while (line.first > 0 && kit->controls[line.first].is_beside) {
        line.first--;
    }
    while (line.first + line.count < kit->count &&
           kit->controls[line.first + line.count].is_beside) {
        line.count++;
    }
    return line;
}

/* It lands on a chosen tab, or keeps its column where both lines are as long, or else lands on the
 * first. */
static int above_or_below(const Kit *kit, int way)
{
    const Line from = kit->focus >= 0 ? line_round(kit, kit->focus) : (Line){NO_CONTROL, 1};
    const int next = neighbour(kit, way > 0 ? from.first + from.count - 1 : from.first, way, false);
    if (next == NO_CONTROL) {
        return NO_CONTROL;
    }
    const Line to = line_round(kit, next);
    for (int i = to.first; i < to.first + to.count; i++) {
        if (kit->controls[i].follows_focus && kit->controls[i].look == LOOK_CHOSEN) {
            return i;
        }
    }
    const int same_column = to.first + kit->focus - from.first;
    return to.count == from.count && control_takes_focus(&kit->controls[same_column])
               ? same_column
               : neighbour(kit, to.first - 1, 1, false);
}

static int left_or_right(const Kit *kit, int way)
{
    const Line line = line_round(kit, kit->focus);
    for (int step = 1; step < line.count; step++) {
        const int i = line.first + (kit->focus - line.first + way * step + line.count) % line.count;
        if (control_takes_focus(&kit->controls[i])) {
            return i;
        }
    }
    return NO_CONTROL;
}

static KitResult move_focus(Kit *kit, int index, ControlUse *use)
{
    if (index == NO_CONTROL) {
        return KIT_IGNORED;
    }
    kit->focus = index;
    kit_scroll_to_focus(kit);
    const Control *control = &kit->controls[index];
    return control->follows_focus && control->look != LOOK_CHOSEN
               ? use_control(control, USE_FOCUS, 1, use)
               : KIT_TAKEN;
}

/* False if the direction leads off the top or the bottom. */
static bool move_in_grid(Kit *kit, const Control *grid, Action direction)
{
    const int way = way_of(direction);
    if (direction == ACTION_LEFT || direction == ACTION_RIGHT) {
        const int column = kit->square % grid->columns + way;
        kit->square += column >= 0 && column < grid->columns ? way : 0;
        return true;
    }
    const int next = kit->square + way * grid->columns;
    const bool is_inside = next >= 0 && next < (int)grid->most;
    kit->square = is_inside ? next : kit->square;
    return is_inside;
}

static KitResult take_direction(Kit *kit, const UiEvent *event, ControlUse *use)
{
    const Control *control = kit_focused(kit);
    const int way = way_of(event->action);
    const bool is_sideways = event->action == ACTION_LEFT || event->action == ACTION_RIGHT;
    if (control != NULL && control->kind == CONTROL_GRID &&
        move_in_grid(kit, control, event->action)) {
        return KIT_TAKEN;
    }
    if (control != NULL && is_sideways && control->kind >= CONTROL_SWITCH) {
        /* A held key must not make a choice flicker. */
        const double value = control_stepped(control, way);
        return value == control->value || (event->is_repeat && control->kind != CONTROL_SLIDER)
                   ? KIT_TAKEN
                   : use_control(control, USE_DRAG, value, use);
    }
    if (is_on_outer(kit)) {
        return move_focus(kit, neighbour(kit, kit->focus, way, true), use);
    }
    if (!is_sideways) {
        return move_focus(kit, above_or_below(kit, way), use);
    }
    if (control != NULL && control->kind == CONTROL_LINK && action_pressed(event) == ACTION_RIGHT) {
        return use_control(control, USE_PRESS, 1, use);
    }
    return control != NULL ? move_focus(kit, left_or_right(kit, way), use) : KIT_IGNORED;
}

static KitResult confirm(const Kit *kit, ControlUse *use)
{
    const Control *control = kit_focused(kit);
    if (control == NULL || control->kind == CONTROL_SLIDER) {
        return KIT_IGNORED;
    }
    return use_control(control, USE_PRESS,
                       control->kind == CONTROL_GRID ? kit->square : control_stepped(control, 1),
                       use);
}

static void switch_group(Kit *kit)
{
    if (is_on_outer(kit)) {
        kit->focus = kit->inner_focus;
    } else if (neighbour(kit, NO_CONTROL, 1, true) != NO_CONTROL) {
        kit->inner_focus = kit->focus;
        kit->focus = neighbour(kit, NO_CONTROL, 1, true);
    }
}

static bool is_left_to_game(const Kit *kit, const UiEvent *event)
{
    if (is_on_outer(kit)) {
        return false;
    }
    if (event->device == DEVICE_PAD) {
        return kit->leaves_pad_to_game;
    }
    return kit->leaves_keys_to_game && !is_arrow_key(event) && event->action != ACTION_CONFIRM;
}

KitResult kit_handle_press(Kit *kit, const UiEvent *event, ControlUse *use)
{
    kit->grip =
        event->action != ACTION_NONE && !is_left_to_game(kit, event) ? GRIP_NONE : kit->grip;
    for (int i = 0; i < kit->count && event->device == DEVICE_KEYBOARD; i++) {
        const Control *control = &kit->controls[i];
        if (control->own_key != KEY_NONE && control->own_key == event->code) {
            return event->is_repeat || control->is_disabled
                       ? KIT_TAKEN
                       : use_control(control, USE_PRESS, 1, use);
        }
    }
    const Action pressed = action_pressed(event);
    if (pressed == ACTION_BUTTONS || (is_way_out(pressed) && is_on_outer(kit))) {
        switch_group(kit);
        return KIT_TAKEN;
    }
    /* A direction that has been held since the screen before is not meant for this one. */
    kit->takes_repeats |= !event->is_repeat;
    if (is_left_to_game(kit, event) || !kit->takes_repeats) {
        return KIT_IGNORED;
    }
    if (is_direction(event->action)) {
        return take_direction(kit, event, use);
    }
    return pressed == ACTION_CONFIRM || (pressed == ACTION_FIRE && !kit->ignores_fire)
               ? confirm(kit, use)
               : KIT_IGNORED;
}
