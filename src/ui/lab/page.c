/* The lab's page. The tools are along the top, over the arena and the knobs; then come the
 * formulas, and then the forecast. */
#include "ui/hud/axes.h"
#include "ui/hud/formulas.h"
#include "ui/kit/marks.h"
#include "ui/kit/theme.h"
#include "ui/lab/parts.h"

#define LAB_SIZE ((Vector){1024, 576})
#define LAB_STRETCH 192.0F
#define GAP 6.0F
#define BAR_HEIGHT 34.0F
#define BUTTON_HEIGHT 24.0F

static void add_tools(Lab *lab, Kit *kit)
{
    const bool is_paused = lab->screen.session->is_paused;
    ButtonBar bar = {{0, 5}, BUTTON_HEIGHT, .hides_keys = lab->is_slide};
    bar_add(kit, &bar,
            (Control){.label = is_paused ? "Go on" : "Pause",
                      .help = "Stop the game, or go on. Knobs work in a pause too",
                      .action = ACTION_PAUSE,
                      .look = is_paused ? LOOK_LEADING : LOOK_PLAIN});
    bar_add(kit, &bar,
            (Control){.label = "Step",
                      .help = "Play one tick, a sixtieth of a second",
                      .action = ACTION_STEP});
    bar_add_speed(kit, &bar, lab->speed);
    bar_add(kit, &bar,
            (Control){.label = lab_frame(lab)->pilot == PILOT_PERSON ? "Bot plays" : "Take over",
                      .help = "Hand the controls to a simulated player, or take them back",
                      .action = ACTION_BOT});
    bar_add(
        kit, &bar,
        (Control){.label = "Restart",
                  .help = "Begin the run again, with the same enemies and the knobs as they are",
                  .action = ACTION_RESTART});
    bar_add(kit, &bar,
            (Control){.label = "Reset",
                      .help = "Put every knob back where it was when this game began",
                      .id = LAB_RESET});
    bar_add(kit, &bar,
            (Control){.label = "Save",
                      .help = "Save these settings as a file for --config",
                      .id = LAB_SAVE});
    bar_add(kit, &bar,
            (Control){.label = "Close",
                      .help = "Back to the game. What you changed stays in force",
                      .action = ACTION_PANEL});
    lab->tools_left = bar_align_right(kit, &bar, kit->page.width - PAGE_MARGIN);
}

static void add_panel(Lab *lab, Kit *kit)
{
    static const char *const names[LAB_PAGE_COUNT] = {"mode", "performance", "axes", "bot"};
    const Box inside = box_inset(lab->panel, 5);
    float spare = inside.width - 5 * (LAB_PAGE_COUNT - 1);
    for (LabPage page = 0; page < LAB_PAGE_COUNT; page++) {
        spare -= (float)text_length(names[page]) * CELL_SMALL;
    }
    ButtonBar tabs = {{inside.x, inside.y}, .height = BUTTON_HEIGHT};
    for (LabPage page = 0; page < LAB_PAGE_COUNT; page++) {
        bar_add(kit, &tabs,
                (Control){.label = names[page],
                          .help = "Each page has the knobs of one part of the loop",
                          .id = LAB_TAB,
                          .index = (int)page,
                          .box.width =
                              (float)text_length(names[page]) * CELL_SMALL + spare / LAB_PAGE_COUNT,
                          .look = page == lab->page ? LOOK_CHOSEN : LOOK_PLAIN,
                          .follows_focus = true});
    }
    const float top = inside.y + BUTTON_HEIGHT + 4;
    const float bottom = inside.y + inside.height - (lab->is_slide ? 0.0F : 36);
    kit->list = (Box){inside.x, top, inside.width, bottom - top};
    kit->row_height = slider_height(inside.width - 16);
    lab->help = (Box){inside.x + 8, bottom, inside.width - 16, 0};
    lab->first_knob = kit->count;
    lab_add_knobs(lab, kit);
    kit->controls[int_min(lab->first_knob, kit->count - 1)].is_first = true;
}

void lab_lay_out(Screen *screen, Kit *kit)
{
    Lab *lab = (Lab *)screen;
    const bool is_slide = lab->is_slide = layout_in_force(kit->video, false) == LAYOUT_PRESENTER;
    const Box page = is_slide ? kit_fit_page(kit, SLIDE_SIZE, SLIDE_STRETCH)
                              : kit_fit_page(kit, LAB_SIZE, LAB_STRETCH);
    const float width = page.width - 2 * PAGE_MARGIN;
    const float spare = is_slide ? 0 : page.height - LAB_SIZE.y;
    const float height = (is_slide ? 194.0F : 270) + spare / 8;
    const float arena_width = fminf(height / 0.6F, width - (is_slide ? 310.0F : 520));
    lab->arena = (Box){PAGE_MARGIN, BAR_HEIGHT, arena_width, arena_width * 0.6F};
    lab->readings = (Box){PAGE_MARGIN, BAR_HEIGHT + lab->arena.height + 6, arena_width,
                          height - lab->arena.height - 6};
    lab->panel =
        (Box){PAGE_MARGIN + arena_width + GAP, BAR_HEIGHT, width - arena_width - GAP, height};
    lab->formulas =
        (Box){PAGE_MARGIN, BAR_HEIGHT + height + GAP, width, (is_slide ? 70.0F : 88) + spare / 4};
    const float top = lab->formulas.y + lab->formulas.height + 2;
    lab->forecast_box = (Box){PAGE_MARGIN, top, width, page.height - top - 2};
    add_tools(lab, kit);
    add_panel(lab, kit);
    if (lab->tools_left > 120) {
        kit_add(kit, (Control){.label = "Home",
                               .help = "Everything that Flowstate can do. This game waits",
                               .action = ACTION_HOME,
                               .box = {lab->tools_left - 53, 5, 48, BUTTON_HEIGHT},
                               .hides_key = true,
                               .is_outer = true});
    }
    kit_add_arena(
        kit, lab->arena, screen->session->track,
        arena_style_at_speed(arena_style_on_slide(arena_style_of(kit->video)), lab->speed));
    kit->leaves_keys_to_game = true;
    /* A pad's stick moves the focus while a bot plays or the game is paused. Otherwise it moves the
     * player. */
    kit->leaves_pad_to_game = !screen->session->is_paused && lab_frame(lab)->pilot == PILOT_PERSON;
}

static void paint_help(const Canvas *canvas, Box box, const Lab *lab)
{
    const Kit *kit = &lab->screen.kit;
    const bool is_refused = lab->refusal.message[0] != '\0' && lab->refused_control == kit->focus;
    const char *help = kit_focused(kit) != NULL ? kit_focused(kit)->help : "";
    paint_paragraph(canvas, (Vector){box.x, box.y + 11}, box.width,
                    style_plain(CELL_SMALL, is_refused ? COLOUR_DEATH : COLOUR_DIM, ALIGN_LEFT),
                    is_refused ? lab->refusal.message : help);
}

/* A slide has room only for the formula of the page on show, with the help beneath it. */
static void paint_formulas(const Canvas *canvas, const Lab *lab)
{
    const Box box = lab->formulas;
    const Frame *frame = lab_frame(lab);
    const int first_axis =
        lab->page == LAB_AXES && lab->screen.kit.focus >= lab->first_knob + ACTING_AXES
            ? AXIS_COUNT - ACTING_AXES
            : 0;
    if (!lab->is_slide) {
        const float width = box.width - 580;
        performance_formula_draw(canvas, (Box){box.x, box.y, width, 0}, frame);
        controller_formula_draw(canvas, (Box){box.x, box.y + box.height / 2, width, 0}, frame);
        axis_curves_draw(canvas, (Box){box.x + width + 12, box.y, 568, box.height - 4}, frame,
                         first_axis);
        paint_help(canvas, lab->help, lab);
    } else if (lab->page == LAB_AXES) {
        axis_curves_draw(canvas, box, frame, first_axis);
    } else {
        (lab->page == LAB_CONTROLLER ? controller_formula_draw : performance_formula_draw)(
            canvas, (Box){box.x, box.y - 2, box.width, 0}, frame);
        paint_help(canvas, (Box){box.x, box.y + FORMULA_HEIGHT - 7, box.width, 0}, lab);
    }
}

void lab_draw(const Screen *screen, const Kit *kit)
{
    const Lab *lab = (const Lab *)screen;
    const Canvas *canvas = &kit->canvas;
    const Hint hints[] = {{{"arrows"}, "tune"}, {movement_label(), "move"}};
    paint_area(canvas, canvas->clip, COLOUR_PAGE);
    if (lab->tools_left > 60) {
        paint_text(canvas, (Vector){PAGE_MARGIN + 2, BAR_HEIGHT / 2},
                   style_bold(CELL_LARGE, COLOUR_PLAYER, ALIGN_LEFT), "LAB");
    }
    paint_hints(canvas, (Vector){PAGE_MARGIN + 52, BAR_HEIGHT / 2}, hints,
                lab->tools_left > 310 ? COUNT_OF(hints) : 0);
    if (lab->readings.height >= 26) {
        paint_state(canvas, lab->readings, lab_frame(lab)->signals);
    }
    paint_rounded(canvas, lab->panel, 7, COLOUR_CARD);
    paint_formulas(canvas, lab);
    forecast_chart_draw(canvas, lab);
}

/* Who is playing, in the arena's corner. */
void lab_draw_over(const Screen *screen, const Canvas *page)
{
    const Lab *lab = (const Lab *)screen;
    const Frame *frame = lab_frame(lab);
    const bool is_bot = frame->pilot == PILOT_BOT;
    char text[64];
    snprintf(text, sizeof text, "%s%s", is_bot ? pilot_name(frame) : "you", is_bot ? " bot" : "");
    const Box tag = {lab->arena.x + 2, lab->arena.y + lab->arena.height - 20,
                     (float)text_length(text) * CELL_SMALL + 12, 18};
    Canvas over = *page;
    over.clip = screen->kit.panes[0].canvas.clip;
    paint_rounded(&over, tag, 4, COLOUR_CARD);
    paint_text(&over, box_centre(tag), style_plain(CELL_SMALL, COLOUR_INK, ALIGN_CENTRE), "%s",
               text);
}
