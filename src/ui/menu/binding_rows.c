/* The rows for the keys and the pad. */
#include "ui/menu/rows.h"

static Device device_of(const MenuRow *row)
{
    return row->type == &row_key ? DEVICE_KEYBOARD : DEVICE_PAD;
}

static bool read_binding(Menu *menu, const MenuRow *row, Control *control)
{
    const Action action = (Action)control->index;
    const bool is_key = device_of(row) == DEVICE_KEYBOARD;
    const KeyLabel label = action_label(device_of(row), action);
    control->label = action_title(action);
    control->text = kit_text(&menu->screen.kit, "%s", label.text[0] != '\0' ? label.text : "none");
    if (menu->screen.is_listening && action == menu->awaited_action) {
        control->text = is_key ? "press a key" : "press a button";
        control->help = "Esc or a click keeps the old one.";
    }
    return true;
}

static void use_binding(Menu *menu, const MenuRow *row, ControlUse use)
{
    menu->screen.is_listening = true;
    menu->awaited_device = device_of(row);
    menu->awaited_action = (Action)use.index;
}

const RowType row_key = {read_binding, use_binding};
const RowType row_button = {read_binding, use_binding};

void menu_take_binding(Menu *menu, const UiEvent *event)
{
    const Device device = menu->awaited_device;
    const Action holder = event->action;
    if (!is_press_or_click(event) || (event->device == DEVICE_PAD && event->code == PAD_NONE)) {
        return;
    }
    menu->remark[0] = '\0';
    menu->screen.kit.takes_repeats = false;
    menu->screen.app->input.has_stepped =
        true; /* so that a direction that is chosen does not also move the focus */
    menu->screen.app->input.next_step_s = INFINITY;
    if (event->device != device || (device == DEVICE_KEYBOARD && holder == ACTION_MENU)) {
        menu->screen.is_listening = false;
    } else if (!bindings_change(bindings_in_use(), device, menu->awaited_action, event->code)) {
        snprintf(menu->remark, sizeof menu->remark, "That %s has a fixed use. Press another.",
                 device == DEVICE_PAD ? "button" : "key");
    } else {
        menu->screen.is_listening = false;
        menu_profile(menu)->has_unsaved = true;
        const KeyLabel now = action_label(device, holder);
        if (holder != ACTION_NONE && holder != menu->awaited_action) {
            snprintf(menu->remark, sizeof menu->remark, "\"%s\" had that one, and %s%s.",
                     action_title(holder), now.text[0] != '\0' ? "is now on " : "now has none",
                     now.text);
        }
    }
}

static bool read_pad_option(Menu *menu, const MenuRow *row, Control *control)
{
    const int value = bindings_in_use()->pad_options[row->index];
    control->value = value;
    control->kind = CONTROL_SWITCH;
    control->text = value != 0 ? "on" : "off";
    if (row->index != PAD_SWAP_STICKS) {
        control->kind = CONTROL_SLIDER;
        control->text = kit_text(&menu->screen.kit, "%d%%", value);
        control->least = LEAST_DEAD_ZONE;
        control->most = MOST_DEAD_ZONE;
        control->step = 1;
    }
    return true;
}

static void use_pad_option(Menu *menu, const MenuRow *row, ControlUse use)
{
    bindings_in_use()->pad_options[row->index] = (int)use.value;
    menu_profile(menu)->has_unsaved = true;
}

const RowType row_pad_option = {read_pad_option, use_pad_option};

static void use_reset(Menu *menu, const MenuRow *row, ControlUse use)
{
    (void)use;
    const Bindings usual = bindings_usual();
    memcpy(bindings_in_use()->codes[row->index], usual.codes[row->index], sizeof usual.codes[0]);
    if (row->index == DEVICE_PAD) {
        memcpy(bindings_in_use()->pad_options, usual.pad_options, sizeof usual.pad_options);
    }
    menu_profile(menu)->has_unsaved = true;
    snprintf(menu->remark, sizeof menu->remark, "Every action is back on its usual %s.",
             row->index == DEVICE_PAD ? "button" : "key");
}

const RowType row_reset_bindings = {NULL, use_reset};
