#include "ui/play/help.h"

#include "settings/rule_sets.h"
#include "ui/kit/marks.h"
#include "ui/kit/theme.h"

#include <inttypes.h>

#define KEY_ROW_HEIGHT 30.0F

typedef struct KeyRow {
    KeyLabel keys[2]; /* as many as it needs */
    const char *use;
} KeyRow;

/* Key caps that end at the point's x, with their use after it. */
static void paint_key_rows(const Canvas *canvas, Vector at, const KeyRow *rows, int count)
{
    for (const KeyRow *row = rows; row < rows + count; row++) {
        float right = at.x;
        for (int i = COUNT_OF(row->keys) - 1; i >= 0; i--) {
            if (row->keys[i].text[0] != '\0') {
                right -= paint_key_cap(canvas, (Vector){right, at.y}, row->keys[i].text) + 5;
            }
        }
        paint_text(canvas, (Vector){at.x + 14, at.y},
                   style_plain(CELL_BODY, COLOUR_INK, ALIGN_LEFT), "%s", row->use);
        at.y += KEY_ROW_HEIGHT;
    }
}

static KeyRow move_row(void)
{
    return (KeyRow){{movement_label(), {"arrows"}}, "move"};
}

static KeyRow mode_row(void)
{
    KeyRow row = {{{""}, key_label(ACTION_PICK_MODE)}, "switch mode, or pick from all"};
    snprintf(row.keys[0].text, sizeof row.keys[0].text, "%.12s to %.12s",
             key_label(ACTION_FIRST_MODE).text, key_label(ACTION_COUNT - 1).text);
    return row;
}

Box how_to_box(Box arena, const char *title)
{
    const float height = 102 + KEY_ROW_HEIGHT * (title != NULL ? 2.5F : 4);
    return (Box){box_centre(arena).x - 270, arena.y + arena.height - height - 6, 540, height};
}

void how_to_draw(const Canvas *canvas, Box arena, const char *title, const Settings *settings,
                 Device device)
{
    const bool is_arcade = settings->rules.waves.enabled;
    const KeyRow rows[] = {
        move_row(),
        {{{"click"}, key_label(ACTION_FIRE)},
         is_arcade ? "fire at the pointer, or the nearest" : "fire at the pointer, or upward"},
        is_arcade ? (KeyRow){{key_label(ACTION_DASH)}, "dash through danger"} : mode_row(),
        is_arcade ? (KeyRow){{{"pad"}}, "sticks move and fire; LT dashes"}
                  : (KeyRow){{key_label(ACTION_HOME)}, "arcade, lessons, compare and more"}};
    const KeyRow touch_rows[COUNT_OF(rows)] = {
        {{{"left thumb"}}, "drag to move"},
        {{{"right thumb"}}, "drag to aim and fire"},
        is_arcade ? (KeyRow){{{"dash"}}, "tap it to dash through danger"}
                  : (KeyRow){{{"Menu"}}, "switch mode, or open the lab"},
        {{{"Home"}}, "arcade, lessons, compare and more"}};
    const bool is_touch = device == DEVICE_TOUCH;
    const int count = title != NULL ? 2 : COUNT_OF(rows);
    const Box popup = how_to_box(arena, title);
    const float middle = box_centre(popup).x;
    paint_popup(canvas, popup, COLOUR_RULE);
    paint_text(canvas, (Vector){middle, popup.y + 26},
               style_bold(CELL_LARGE, COLOUR_INK, ALIGN_CENTRE),
               "Shoot them before they reach you.");
    paint_text(canvas, (Vector){middle, popup.y + 50},
               style_plain(CELL_BODY, COLOUR_DIM, ALIGN_CENTRE), "%s",
               title != NULL ? title
               : is_arcade   ? "The game adapts to you, and says how as you play."
                             : "The game adapts to you, and the panels show how.");
    paint_key_rows(canvas, (Vector){middle - 70, popup.y + 81}, is_touch ? touch_rows : rows,
                   count);
    if (title == NULL) {
        paint_text(canvas, (Vector){middle, popup.y + popup.height - 20},
                   style_bold(CELL_BODY, COLOUR_PLAYER, ALIGN_CENTRE),
                   is_touch ? "Touch the arena to play" : "Press any key or click to play");
    }
}

static void paint_help_keys(const Canvas *canvas, Vector at, bool is_arcade)
{
    const KeyRow rows[] = {
        move_row(),
        {{key_label(ACTION_FIRE)},
         is_arcade ? "fire at the nearest enemy" : "fire upward; hold to repeat"},
        {{{"click"}}, "fire at the pointer"},
        mode_row(),
        {{key_label(ACTION_BOT)}, "let a bot play, or take over"},
        {{key_label(ACTION_DASH), key_label(ACTION_ALLY)}, "arcade: dash; call the ally"},
        {{{"Esc"}, key_label(ACTION_HOME)}, "the menu; the home screen"},
        {{key_label(ACTION_PANEL)}, "the lab: tune it as it runs"},
        {{key_label(ACTION_PAUSE)}, "pause"},
        {{key_label(ACTION_RESTART)}, "restart, with the same enemies"},
        {{key_label(ACTION_FULL_SCREEN), key_label(ACTION_THEME)}, "full screen; light or dark"},
        {{key_label(ACTION_QUIT)}, "end the run, while paused"},
        {{key_label(ACTION_RECORD)}, "start or stop recording"},
        {{key_label(ACTION_LAST_MINUTE)}, "save the last minute"},
        {{key_label(ACTION_SCREENSHOT)}, "save a screenshot"},
        {{key_label(ACTION_LAYOUT), key_label(ACTION_SHOW_KEYS)}, "change layout; show the keys"},
    };
    paint_key_rows(canvas, at, rows, COUNT_OF(rows));
}

static void paint_help_loop(const Canvas *canvas, Vector at, float width, bool is_arcade)
{
    static const char *const in_arcade = "A ring closing on an enemy means an attack. Below, a "
                                         "whole pack counts as one kill, and a hurt as a death.";
    static const char *const stories[STAGE_COUNT] = {
        [STAGE_PLAY] =
            "You shoot. The pips over an enemy are the shots that it can still take. One "
            "that touches you is a death, and play goes on.",
        [STAGE_PERFORMANCE] =
            "Accuracy, kills and deaths make a figure up to 100. Your estimated skill over the "
            "challenge is the flow state: from play, not a measured feeling.",
        [STAGE_CONTROLLER] =
            "The mode: static holds the level, dda steers your performance toward a "
            "target, bayes estimates what suits you. The picker has the rest.",
        [STAGE_LEVEL] = "One number from 1 to 10, which the controller nudges ten times a second. "
                        "The plot shows the last minute.",
        [STAGE_AXES] = "The level sets how fast, tough and frequent enemies are, and how hard you "
                       "hit. That changes how you play, and the loop closes.",
    };
    for (Stage stage = 0; stage < STAGE_COUNT; stage++) {
        paint_stage_title(canvas, at, stage);
        paint_paragraph(canvas, (Vector){at.x + 28, at.y + 22}, width - 28,
                        style_plain(CELL_BODY, COLOUR_INK, ALIGN_LEFT),
                        is_arcade && stage == STAGE_PLAY ? in_arcade : stories[stage]);
        at.y += 94;
    }
}

static void paint_help_faults(const Canvas *canvas, Vector at, const char *const *faults, int count)
{
    paint_text(canvas, at, style_bold(CELL_BODY, COLOUR_NOTICE, ALIGN_LEFT),
               "AS PRINTED: these faults of the original program are switched on, to be watched");
    for (int i = 0; i < count; i++) {
        const int column = i / 3;
        paint_text(canvas, (Vector){at.x + 560 * (float)column, at.y + 24 + 20 * (float)(i % 3)},
                   style_plain(CELL_BODY, COLOUR_INK, ALIGN_LEFT), "• %s", faults[i]);
    }
}

static Box help_box(const Screen *screen, Box page)
{
    const char *faults[ORIGINAL_FAULT_COUNT];
    const float height =
        original_faults(session_frame(screen->session)->settings, faults) > 0 ? 700 : 606;
    return (Box){box_centre(page).x - 600, box_centre(page).y - height / 2, 1200, height};
}

static void lay_out(Screen *screen, Kit *kit)
{
    const Box box = help_box(screen, kit_fit_page(kit, PAGE_SIZE, PAGE_STRETCH));
    ButtonBar bar = {{0, box.y + box.height - 44}, .height = 32};
    bar_add(kit, &bar,
            (Control){.label = "Close",
                      .action = ACTION_BACK,
                      .cell = CELL_BODY,
                      .look = LOOK_LEADING,
                      .is_first = true});
    bar_align_right(kit, &bar, box.x + box.width - 24);
}

static void draw(const Screen *screen, const Kit *kit)
{
    const Canvas *canvas = &kit->canvas;
    const Frame *frame = session_frame(screen->session);
    const char *faults[ORIGINAL_FAULT_COUNT];
    const int fault_count = original_faults(frame->settings, faults);
    const Box popup = help_box(screen, kit->page);
    const Style heading = style_bold(CELL_LARGE, COLOUR_INK, ALIGN_LEFT);
    paint_area(canvas, canvas->clip, colour_faded(COLOUR_PAGE, 0.75F));
    paint_popup(canvas, popup, COLOUR_RULE);
    paint_text(canvas, (Vector){popup.x + 32, popup.y + 38}, heading, "Controls");
    paint_help_keys(canvas, (Vector){popup.x + 158, popup.y + 82},
                    frame->settings->rules.waves.enabled);
    paint_text(canvas, (Vector){popup.x + 490, popup.y + 38}, heading,
               "The loop, clockwise from the arena");
    paint_help_loop(canvas, (Vector){popup.x + 490, popup.y + 82}, 686,
                    frame->settings->rules.waves.enabled);
    if (fault_count > 0) {
        paint_help_faults(canvas, (Vector){popup.x + 32, popup.y + 568}, faults, fault_count);
    }
    const float foot = popup.y + popup.height - 28;
    paint_text(canvas, (Vector){popup.x + 32, foot}, style_plain(CELL_BODY, COLOUR_DIM, ALIGN_LEFT),
               "%s rules, seed %" PRIu64, rule_set_name((int)rules_in_force(frame->settings)),
               frame->seed);
}

static void handle(Screen *screen, const UiEvent *event)
{
    const Action action = action_pressed(event);
    screen->session->is_ended |= action == ACTION_QUIT;
    if (event->kind == UI_POINTER_DOWN || is_way_out(action) || action == ACTION_HELP ||
        action == ACTION_PAUSE) {
        screen_close(screen);
    }
}

void help_open(App *app, Session *session)
{
    static const ScreenType type = {
        "help",       sizeof(Screen),  .is_overlay = true, .lay_out = lay_out,
        .draw = draw, .handle = handle};
    Screen *screen = app_open(app, &type);
    if (screen != NULL) {
        screen->session = session;
    }
}
