/* Working controls by mouse and touch. A mouse acts as its button goes down. A finger acts as it
 * lifts, since it may have come to scroll. */
#include "ui/kit/kit.h"

#define FINGER_REACH 8.0F /* beyond a control's edge; and a finger that moves further is no tap */

static int control_under(const Kit *kit, Vector point, float reach)
{
    for (int i = 0; i < kit->count; i++) {
        const Control *control = &kit->controls[i];
        if (control_takes_focus(control) && control->box.height > 0 &&
            box_holds(box_inset(control->box, -reach), point)) {
            return i;
        }
    }
    return NO_CONTROL;
}

/* -1 outside the grid. */
static int square_under(const Control *grid, Vector point)
{
    for (int square = 0; square < (int)grid->most; square++) {
        if (box_holds(grid_square_at(grid->box, grid->columns, square), point)) {
            return square;
        }
    }
    return -1;
}

static bool can_be_dragged(const Control *control, Vector point)
{
    const Box track = slider_track(control);
    return control->kind == CONTROL_GRID ||
           (control->kind == CONTROL_SLIDER && point.x >= track.x - 10 &&
            point.x <= track.x + track.width + 10);
}

static KitResult use_at(Kit *kit, int index, Vector point, UseKind kind, ControlUse *use)
{
    const Control *control = &kit->controls[index];
    double value = control_stepped(control, 1);
    if (control->kind == CONTROL_SLIDER) {
        value = can_be_dragged(control, kit->grip_point) ? slider_value_at(control, point.x)
                                                         : (double)NAN;
    } else if (control->kind == CONTROL_GRID) {
        const int square = square_under(control, point);
        value = square < 0 || (kind == USE_DRAG && square == kit->square) ? (double)NAN : square;
        kit->square = square < 0 ? kit->square : square;
    } else if (control->kind == CONTROL_CHOICE) {
        const float into = point.x - choice_box(control).x;
        value = into < -control->cell ? (double)NAN
                                      : control_stepped(control, into < 4 * control->cell ? -1 : 1);
    }
    *use = (ControlUse){kind, control->action, control->id, control->index, value};
    return isnan(value) || (control->kind == CONTROL_SLIDER && value == control->value) ? KIT_TAKEN
                                                                                        : KIT_USED;
}

static void drag_scroll_bar(Kit *kit, Vector point)
{
    const float middle =
        clamp((point.y - kit->list.y) / kit->list.height, 0, 1) * (float)kit->listed_count;
    kit_scroll_to(kit, nearest_pixel(middle - (float)kit_rows_in_sight(kit) / 2));
}

static KitResult take_hold(Kit *kit, const UiEvent *event, Vector point, ControlUse *use)
{
    const bool is_finger = event->device == DEVICE_TOUCH;
    int index = control_under(kit, point, 0);
    kit->grip = GRIP_NONE;
    kit->grip_point = point;
    if (box_holds(kit_scroll_bar(kit), point)) {
        kit->grip = GRIP_SCROLL_BAR;
        drag_scroll_bar(kit, point);
        return KIT_TAKEN;
    }
    index = index == NO_CONTROL && is_finger ? control_under(kit, point, FINGER_REACH) : index;
    if (index == NO_CONTROL) {
        kit->grip = is_finger && box_holds(kit->list, point) ? GRIP_LIST : GRIP_NONE;
        return kit->grip == GRIP_LIST ? KIT_TAKEN : KIT_IGNORED;
    }
    kit->gripped = index;
    kit->focus = kit->controls[index].is_outer ? kit->focus : index;
    const Control *control = &kit->controls[index];
    if (can_be_dragged(control, point) && !(is_finger && control->is_listed)) {
        kit->grip = GRIP_CONTROL;
    } else if (is_finger) {
        kit->grip = GRIP_TAP;
        return KIT_TAKEN;
    }
    return use_at(kit, index, point, USE_POINT, use);
}

static KitResult hover(Kit *kit, Vector point)
{
    const int index = control_under(kit, point, 0);
    const Control *control = index != NO_CONTROL ? &kit->controls[index] : NULL;
    const int square =
        control != NULL && control->kind == CONTROL_GRID ? square_under(control, point) : -1;
    const bool has_changed = index != kit->hovered || (square >= 0 && square != kit->square);
    kit->hovered = index;
    if (has_changed && control != NULL && !control->is_outer) {
        kit->focus = index;
        kit->square = square >= 0 ? square : kit->square;
    }
    return has_changed ? KIT_TAKEN : KIT_IGNORED;
}

static KitResult follow(Kit *kit, Vector point, ControlUse *use)
{
    const Vector moved = vector_subtract(point, kit->grip_point);
    if (kit->grip == GRIP_TAP && vector_length(moved) > FINGER_REACH &&
        box_holds(kit->list, kit->grip_point)) {
        const bool slides = fabsf(moved.x) > fabsf(moved.y) &&
                            can_be_dragged(&kit->controls[kit->gripped], kit->grip_point);
        kit->grip = slides ? GRIP_CONTROL : GRIP_LIST;
    }
    if (kit->grip == GRIP_LIST) {
        const int rows = (int)(moved.y / kit->row_height);
        kit->grip_point.y += (float)rows * kit->row_height;
        kit_scroll_to(kit, kit->scroll - rows);
    } else if (kit->grip == GRIP_SCROLL_BAR) {
        drag_scroll_bar(kit, point);
    }
    return kit->grip == GRIP_CONTROL ? use_at(kit, kit->gripped, point, USE_DRAG, use) : KIT_TAKEN;
}

KitResult kit_handle_pointer(Kit *kit, const UiEvent *event, ControlUse *use)
{
    const Vector point = canvas_from_pixels(&kit->canvas, event->pixel);
    const bool holds_control = kit->grip == GRIP_CONTROL || kit->grip == GRIP_TAP;
    if (holds_control &&
        (kit->gripped >= kit->count || !control_takes_focus(&kit->controls[kit->gripped]))) {
        kit->grip = GRIP_NONE;
    }
    if (event->kind == UI_WHEEL) {
        kit->grip = GRIP_NONE;
        kit_scroll_to(kit, kit->scroll + event->code);
        return kit->listed_count > 0 ? KIT_TAKEN : KIT_IGNORED;
    }
    if (event->kind == UI_POINTER_DOWN) {
        return take_hold(kit, event, point, use);
    }
    if (kit->grip == GRIP_NONE) {
        /* A window that opens under a resting mouse keeps its first focus. */
        const bool has_moved = event->kind == UI_POINTER_MOVE && !event->is_repeat;
        return has_moved && event->device == DEVICE_MOUSE ? hover(kit, point) : KIT_IGNORED;
    }
    if (event->kind == UI_POINTER_MOVE) {
        return follow(kit, point, use);
    }
    const bool is_tap = kit->grip == GRIP_TAP &&
                        vector_length(vector_subtract(point, kit->grip_point)) <= 2 * FINGER_REACH;
    kit->grip = GRIP_NONE;
    return is_tap ? use_at(kit, kit->gripped, kit->grip_point, USE_POINT, use) : KIT_TAKEN;
}
