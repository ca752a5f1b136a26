/* Filling in a kit. */
#include "ui/kit/kit.h"

#include "common/room.h"
#include "ui/kit/bindings.h"
#include "ui/kit/theme.h"

#include <stdarg.h>

#define SCROLL_BAR_WIDTH 16.0F
#define BUTTON_GAP 5.0F

void kit_reset(Kit *kit)
{
    kit->focus = kit->inner_focus = kit->hovered = NO_CONTROL;
    kit->scroll = kit->square = 0;
    kit->grip = GRIP_NONE;
}

void kit_forget_arenas(Kit *kit)
{
    kit->pane_count = 0;
    for (PaneArt *art = kit->art; art < kit->art + MAX_ARENAS; art++) {
        if (art->art != NULL) {
            arena_art_clear(art->art);
        }
        free(art->art);
        *art = (PaneArt){0};
    }
}

void kit_close(Kit *kit)
{
    kit_forget_arenas(kit);
    free(kit->controls);
}

void kit_begin(Kit *kit, const Canvas *canvas)
{
    kit->canvas = *canvas;
    kit->cell = CELL_SMALL;
    kit->list = (Box){0};
    kit->row_height = 1;
    kit->count = kit->listed_count = kit->pane_count = 0;
    kit->text_size = 0;
}

Box kit_fit_page(Kit *kit, Vector least, float stretch)
{
    kit->page = canvas_fit_page(&kit->canvas, least, stretch);
    return kit->page;
}

const char *kit_text(Kit *kit, const char *format, ...)
{
    char *text = kit->texts + kit->text_size;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof kit->texts - kit->text_size, format, arguments);
    va_end(arguments);
    kit->text_size += strlen(text);
    kit->text_size += kit->text_size + 1 < sizeof kit->texts;
    return text;
}

Control *kit_add(Kit *kit, Control control)
{
    static _Thread_local Control left_out; /* if memory is short */
    Control *all =
        with_room(kit->controls, &kit->control_room, (size_t)(kit->count + 1) * sizeof *all);
    kit->controls = all != NULL ? all : kit->controls;
    Control *added = all != NULL ? &all[kit->count++] : &left_out;
    *added = control;
    added->cell = control.cell > 0 ? control.cell : kit->cell;
    added->text = control.text != NULL ? control.text : "";
    return added;
}

Control *kit_add_row(Kit *kit, Control control)
{
    control.is_listed = true;
    kit->listed_count++;
    return kit_add(kit, control);
}

Control kit_control_for(Kit *kit, const Setting *setting, double value, double usual)
{
    const int choices = setting_choice_count(setting);
    const ControlKind for_choices =
        setting->type == SETTING_SWITCH ? CONTROL_SWITCH : CONTROL_CHOICE;
    return (Control){.kind = choices > 0 ? for_choices : CONTROL_SLIDER,
                     .label = kit_text(kit, "%s", setting_words(setting).text),
                     .text = kit_text(kit, "%s", value_words(setting, value).text),
                     .help = setting->help,
                     .index = setting_index(setting),
                     .value = value,
                     .least = setting->least,
                     .most = choices > 0 ? choices - 1 : setting->most,
                     .setting = setting,
                     .has_usual = !isnan(usual),
                     .usual = usual};
}

ArenaPane *kit_add_arena(Kit *kit, Box box, const Track *track, ArenaStyle style)
{
    ArenaPane *pane = &kit->panes[kit->pane_count++];
    *pane = (ArenaPane){
        track, arena_canvas(&kit->canvas, box, &track_frame(track)->settings->rules), style, 0};
    return pane;
}

KeyLabel kit_key_label(const Kit *kit, const Control *control)
{
    KeyLabel label = action_label(kit->device, control->action);
    if (control->own_key != KEY_NONE && kit->device != DEVICE_PAD) {
        label = keyboard_label(control->own_key);
    }
    bool is_hidden = control->hides_key || kit->device == DEVICE_TOUCH ||
                     text_length(label.text) > 5 || strcmp(label.text, control->label) == 0;
    for (int i = 0; i < kit->count && control->action != ACTION_NONE && kit->device != DEVICE_PAD;
         i++) {
        is_hidden |= kit->controls[i].own_key != KEY_NONE &&
                     kit->controls[i].own_key == key_of(control->action);
    }
    return is_hidden ? (KeyLabel){""} : label;
}

Control *bar_add(Kit *kit, ButtonBar *bar, Control control)
{
    control.is_outer = bar->is_outer;
    control.is_beside = bar->count++ > 0;
    control.hides_key |= bar->hides_keys;
    Control *added = kit_add(kit, control);
    const int key_letters = text_length(kit_key_label(kit, added).text);
    const float letters =
        (float)(text_length(added->label) + key_letters + (key_letters > 0)) + 1.6F;
    const float width = letters * added->cell + (added->paint_icon != NULL ? bar->height - 6 : 0);
    added->box = (Box){bar->corner.x, bar->corner.y, fmaxf(width, control.box.width), bar->height};
    bar->corner.x += added->box.width + BUTTON_GAP;
    return added;
}

void bar_add_speed(Kit *kit, ButtonBar *bar, double speed)
{
    const Box square = {.width = bar->height};
    bar_add(kit, bar,
            (Control){.label = "-",
                      .help = "Slow down",
                      .action = ACTION_SLOWER,
                      .box = square,
                      .hides_key = true});
    bar->corner.x -= BUTTON_GAP;
    bar_add(kit, bar,
            (Control){CONTROL_TEXT, kit_text(kit, "%.3g×", speed), .box.width = 6.6F * kit->cell,
                      .look = speed == 1 ? LOOK_PLAIN : LOOK_CHOSEN});
    bar->corner.x -= BUTTON_GAP;
    bar_add(kit, bar,
            (Control){.label = "+",
                      .help = "Speed up",
                      .action = ACTION_FASTER,
                      .box = square,
                      .hides_key = true});
}

float bar_align_right(Kit *kit, const ButtonBar *bar, float right)
{
    float left = right;
    for (int i = kit->count - 1; i >= 0 && i >= kit->count - bar->count; i--) {
        left = kit->controls[i].box.x += right - (bar->corner.x - BUTTON_GAP);
    }
    return left;
}

double speed_after(double speed, Action action, double least, double most)
{
    double next = speed;
    if (action == ACTION_FASTER) {
        next = fmax(2 * speed, 0.25);
    } else if (action == ACTION_SLOWER) {
        next = speed > 0.25 ? speed / 2 : 0.1;
    }
    return next >= least && next <= most ? next : speed;
}

Box kit_scroll_bar(const Kit *kit)
{
    const Box list = kit->list;
    const float width = kit->listed_count > kit_rows_in_sight(kit) ? SCROLL_BAR_WIDTH : 0;
    return (Box){list.x + list.width - width, list.y, width, list.height};
}

/* A row that is out of sight has no height. */
static void place_rows(Kit *kit)
{
    const int in_sight = kit_rows_in_sight(kit);
    const float pitch = kit->list.height / (float)in_sight;
    const float width = kit->list.width - kit_scroll_bar(kit).width;
    kit->scroll = int_max(0, int_min(kit->scroll, kit->listed_count - in_sight));
    int place = -kit->scroll;
    for (int i = 0; i < kit->count; i++) {
        if (kit->controls[i].is_listed) {
            kit->controls[i].box = (Box){kit->list.x, kit->list.y + pitch * (float)place, width,
                                         place >= 0 && place < in_sight ? pitch : 0};
            place++;
        }
    }
}

/* The listed controls stand together. */
static int first_listed(const Kit *kit)
{
    int first = 0;
    while (first < kit->count && !kit->controls[first].is_listed) {
        first++;
    }
    return first;
}

void kit_scroll_to_focus(Kit *kit)
{
    if (kit_focused(kit) != NULL && kit_focused(kit)->is_listed) {
        const int row = kit->focus - first_listed(kit);
        kit->scroll = int_max(int_min(kit->scroll, row), row - kit_rows_in_sight(kit) + 1);
    }
    place_rows(kit);
}

void kit_scroll_to(Kit *kit, int row)
{
    kit->scroll = row;
    place_rows(kit);
    if (kit_focused(kit) != NULL && kit_focused(kit)->is_listed) {
        const int top = first_listed(kit) + kit->scroll;
        kit->focus = int_max(top, int_min(kit->focus, top + kit_rows_in_sight(kit) - 1));
    }
}

void kit_end(Kit *kit)
{
    /* The page may have fewer controls than it had. */
    kit->focus = int_min(kit->focus, kit->count - 1);
    while (kit->focus >= 0 && !control_takes_focus(&kit->controls[kit->focus])) {
        kit->focus--;
    }
    for (int i = 0; i < kit->count && kit->focus == NO_CONTROL; i++) {
        kit->focus =
            kit->controls[i].is_first && control_takes_focus(&kit->controls[i]) ? i : NO_CONTROL;
    }
    /* A focus that had to leave a disabled row must not drag the list back. */
    if (kit->device == DEVICE_KEYBOARD || kit->device == DEVICE_PAD || kit->scroll == 0) {
        kit_scroll_to_focus(kit);
    }
    place_rows(kit);
}
