#include "ui/kit/dialog.h"

#include "ui/kit/bindings.h"
#include "ui/kit/marks.h"
#include "ui/kit/theme.h"

#define USUAL_WIDTH 740.0F
#define SIDE 18.0F
#define HEAD_HEIGHT 62.0F
#define ROW_HEIGHT 36.0F
#define BUTTON_HEIGHT 46.0F
#define GAP 12.0F
#define FOOT_HEIGHT 80.0F
#define CELL_TITLE 16.0F
#define CELL_HELP 10.0F

static float zoom_of(const Kit *kit)
{
    return (float)kit->video->text_size / 100;
}

void dialog_begin(Kit *kit)
{
    kit_fit_page(kit, vector_scale(PAGE_SIZE, 1 / zoom_of(kit)), PAGE_STRETCH / zoom_of(kit));
    kit->cell = CELL_LARGE;
    kit->row_height = ROW_HEIGHT;
}

Control *dialog_add_button(Kit *kit, Control control)
{
    control.is_beside = kit->count > kit->listed_count;
    return kit_add(kit, control);
}

/* Each gets room for its label, and an equal share of the rest. */
static void place_buttons(Kit *kit, Box line)
{
    const int count = kit->count - kit->listed_count;
    float spare = line.width + GAP;
    for (int i = kit->listed_count; i < kit->count; i++) {
        Control *button = &kit->controls[i];
        button->box.width = (float)(text_length(button->label) + 2) * button->cell;
        spare -= button->box.width + GAP;
    }
    for (int i = kit->listed_count; i < kit->count; i++) {
        Box *box = &kit->controls[i].box;
        *box = (Box){line.x, line.y, box->width + spare / (float)count, line.height};
        line.x += box->width + GAP;
    }
}

void dialog_lay_out(Dialog *dialog, Kit *kit)
{
    const Vector panel = vector_scale(dialog->panel_size, 1 / zoom_of(kit));
    const float buttons = kit->count > kit->listed_count ? BUTTON_HEIGHT + GAP : 0;
    const float fixed = HEAD_HEIGHT + panel.y + buttons + FOOT_HEIGHT;
    const float rows = fminf(dialog->has_list_in_panel ? 0 : (float)kit->listed_count,
                             floorf(fmaxf(kit->page.height - fixed - PAGE_MARGIN, 0) / ROW_HEIGHT));
    const float width = fminf(fmaxf(fmaxf(USUAL_WIDTH, dialog->width), panel.x + 2 * SIDE),
                              kit->page.width - PAGE_MARGIN);
    const float height = fixed + rows * ROW_HEIGHT;
    const Box box = {roundf((kit->page.width - width) / 2), roundf((kit->page.height - height) / 2),
                     width, height};
    dialog->box = box;
    dialog->panel = canvas_within(
        &kit->canvas, (Box){box.x + (width - panel.x) / 2, box.y + HEAD_HEIGHT, panel.x, panel.y},
        1 / zoom_of(kit));
    kit->list =
        (Box){box.x + SIDE, box.y + HEAD_HEIGHT + panel.y, width - 2 * SIDE, rows * ROW_HEIGHT};
    place_buttons(kit, (Box){kit->list.x, kit->list.y + kit->list.height + GAP, kit->list.width,
                             BUTTON_HEIGHT});
    if (!dialog->is_modal) {
        kit_add(kit, (Control){.label = "‹",
                               .help = "Go back.",
                               .action = ACTION_BACK,
                               .box = {box.x + SIDE, box.y + 13, 36, 36},
                               .cell = CELL_TITLE,
                               .hides_key = true,
                               .is_outer = true});
        kit_add(kit, (Control){.label = "Home",
                               .help = "Everything that Flowstate can do.",
                               .action = ACTION_HOME,
                               .box = {box.x + width - SIDE - 76, box.y + 13, 76, 36},
                               .hides_key = true,
                               .is_outer = true});
    }
}

static void paint_foot(const Dialog *dialog, const Kit *kit)
{
    const Box box = dialog->box;
    const Control *focused = kit_focused(kit);
    const Vector at = {box.x + SIDE + CELL_LARGE, box.y + box.height - FOOT_HEIGHT + 30};
    const bool has_remark = dialog->remark != NULL && dialog->remark[0] != '\0';
    const char *help = focused != NULL && focused->help != NULL ? focused->help : "";
    paint_box(&kit->canvas, (Box){box.x + SIDE, at.y - 22, box.width - 2 * SIDE, 1}, COLOUR_RULE);
    paint_text_cut(
        &kit->canvas, at, box.width - 2 * SIDE - CELL_LARGE,
        (Style){CELL_HELP, has_remark ? COLOUR_NOTICE : COLOUR_INK, has_remark, ALIGN_LEFT},
        has_remark ? dialog->remark : help);
    if (kit->device == DEVICE_TOUCH || focused == NULL) {
        return;
    }
    const Hint hints[] = {{{"↑↓←→"}, "move"},
                          focused->kind >= CONTROL_CHOICE
                              ? (Hint){{"←→"}, "change"}
                              : (Hint){action_label(kit->device, ACTION_CONFIRM), "choose"},
                          {action_label(kit->device, ACTION_BACK), "back"},
                          {action_label(kit->device, ACTION_BUTTONS), "to the buttons"}};
    const bool has_outer_buttons =
        kit->count > kit->listed_count + 2 && kit->controls[kit->listed_count].is_outer;
    const Canvas larger =
        canvas_within(&kit->canvas, (Box){at.x, at.y + 16, box.width, 26}, CELL_BODY / CELL_SMALL);
    paint_hints(&larger, (Vector){0, 11}, hints, COUNT_OF(hints) - !has_outer_buttons);
}

void dialog_draw(const Dialog *dialog, const Kit *kit)
{
    const Canvas *canvas = &kit->canvas;
    const Box box = dialog->box;
    const float y = box.y + 31;
    paint_area(canvas, canvas->clip, colour_faded(COLOUR_PAGE, 0.72F));
    paint_popup(canvas, box, COLOUR_RULE);
    paint_text(canvas, (Vector){box.x + SIDE + (dialog->is_modal ? CELL_LARGE : 52), y},
               style_bold(CELL_TITLE, COLOUR_PLAYER, ALIGN_LEFT), "%s", dialog->title);
    if (dialog->note != NULL) {
        paint_text(canvas, (Vector){box.x + box.width - SIDE - 90, y},
                   style_plain(CELL_BODY, COLOUR_DIM, ALIGN_RIGHT), "%s", dialog->note);
    }
    paint_rounded(&dialog->panel, (Box){0, 0, dialog->panel_size.x, dialog->panel_size.y}, 8,
                  COLOUR_WELL);
    paint_foot(dialog, kit);
}
