/* The modes, the keys, and which rules are in force. */
#include "common/names.h"
#include "settings/rule_sets.h"
#include "ui/hud/parts.h"
#include "ui/keys.h"

#include <inttypes.h>

static void paint_tab(const Canvas *canvas, Box tab, int mode, bool chosen)
{
    paint_rounded(canvas, tab, 6, chosen ? COLOUR_INK : COLOUR_CARD);
    const Style style = {CELL_BODY, chosen ? COLOUR_PAGE : COLOUR_DIM, chosen, ALIGN_CENTRE};
    paint_text(canvas, box_centre(tab), style, "%s %s",
               key_label(ACTION_FIRST_MODE + (unsigned)mode).text, fs_mode_name(mode));
}

static void paint_keys(const Canvas *canvas, Vector at)
{
    const struct {
        KeyLabel key;
        const char *use;
    } hints[] = {{movement_label(), "move"},
                 {{"Space/click"}, "fire"},
                 {key_label(ACTION_PAUSE), "pause"},
                 {key_label(ACTION_RESTART), "restart"},
                 {key_label(ACTION_HELP), "help"}};
    for (int i = 0; i < COUNT_OF(hints); i++) {
        at.x += paint_text(canvas, at, style_bold(CELL_SMALL, COLOUR_INK, ALIGN_LEFT), "%s ",
                           hints[i].key.text);
        at.x += paint_text(canvas, at, style_plain(CELL_SMALL, COLOUR_DIM, ALIGN_LEFT), "%s  ",
                           hints[i].use);
    }
}

static void paint_rules(const Canvas *canvas, Box bar, const Frame *frame)
{
    const char *faults[LESSON_FAULT_COUNT];
    const int fault_count = lesson_faults(frame->settings, faults);
    const float right = bar.x + bar.width;
    if (fault_count == 0) {
        paint_text(canvas, (Vector){right, box_centre(bar).y},
                   style_plain(CELL_SMALL, COLOUR_DIM, ALIGN_RIGHT), "seed %" PRIu64, frame->seed);
        return;
    }
    const Box sign = {right - 340, bar.y + 3, 340, 34};
    const float middle = box_centre(sign).x;
    paint_rounded(canvas, sign, 6, COLOUR_NOTICE);
    paint_text(canvas, (Vector){middle, sign.y + 9},
               style_bold(CELL_SMALL, COLOUR_PAGE, ALIGN_CENTRE),
               "AS PRINTED: an exhibit, wrong on purpose");
    paint_text(
        canvas, (Vector){middle, sign.y + 24}, style_plain(CELL_SMALL, COLOUR_PAGE, ALIGN_CENTRE),
        "%d of the lesson's faults; %s lists them", fault_count, key_label(ACTION_HELP).text);
}

void top_bar_draw(const Canvas *canvas, const Layout *layout, const Frame *frame)
{
    const float middle = box_centre(layout->top_bar).y;
    Vector at = {layout->top_bar.x + 2, middle};
    at.x += paint_text(canvas, at, style_bold(CELL_LARGE, COLOUR_PLAYER, ALIGN_LEFT), "FLOW");
    paint_text(canvas, at, style_bold(CELL_LARGE, COLOUR_ENEMY, ALIGN_LEFT), "STATE");
    for (int mode = 0; mode < FS_MODE_COUNT; mode++) {
        paint_tab(canvas, layout->tabs[mode], mode, mode == (int)frame->signals->mode);
    }
    const Box last_tab = layout->tabs[FS_MODE_COUNT - 1];
    paint_keys(canvas, (Vector){last_tab.x + last_tab.width + 20, middle});
    paint_rules(canvas, layout->top_bar, frame);
}
