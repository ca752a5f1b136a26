/* The modes, the keys, and which rules are in force. */
#include "settings/rule_sets.h"
#include "ui/hud/parts.h"
#include "ui/kit/bindings.h"
#include "ui/kit/kit.h"
#include "ui/kit/marks.h"
#include "ui/kit/theme.h"

#include <inttypes.h>

#define HINTS_WIDTH 190.0F

Control mode_tab(const Layout *layout, int tab, const Frame *frame)
{
    const bool is_chosen = tab == int_min((int)frame->signals->mode, PICKER_TAB);
    return (Control){.label = tab == PICKER_TAB && !is_chosen ? "more modes"
                              : is_chosen                     ? frame_mode_name(frame)
                                                              : fs_mode_name(tab),
                     .action = tab == PICKER_TAB ? ACTION_PICK_MODE : action_for_mode((fs_mode)tab),
                     .box = layout->tabs[tab],
                     .cell = CELL_BODY,
                     .look = is_chosen ? LOOK_CHOSEN : LOOK_QUIET,
                     .is_outer = true};
}

void mode_tabs_draw(const Canvas *canvas, const Layout *layout, const Frame *frame)
{
    for (int tab = 0; tab < TABS; tab++) {
        Control control = mode_tab(layout, tab, frame);
        const ShortText label = utf8_cut(control.label, 11);
        control.label = label.text;
        paint_button(canvas, &control, key_label(control.action), false);
    }
}

static bool has_room_for_hints(const Layout *layout, const Frame *frame)
{
    const char *faults[ORIGINAL_FAULT_COUNT];
    return layout->page.width >= PAGE_SIZE.x - 1 && original_faults(frame->settings, faults) == 0;
}

Vector top_bar_rest(const Layout *layout, const Frame *frame)
{
    const Box last_tab = layout->tabs[PICKER_TAB];
    return (Vector){last_tab.x + last_tab.width +
                        (has_room_for_hints(layout, frame) ? 20 + HINTS_WIDTH : 14),
                    last_tab.y};
}

void top_bar_draw(const Canvas *canvas, const Layout *layout, const Frame *frame, bool with_keys)
{
    const Box bar = layout->top_bar;
    const float middle = box_centre(bar).y;
    paint_wordmark(canvas, (Vector){bar.x + 2, middle});
    mode_tabs_draw(canvas, layout, frame);
    if (paint_exhibit_sign(canvas, (Vector){bar.x + bar.width, bar.y + 3}, frame->settings)) {
        return;
    }
    const Hint hints[] = {{movement_label(), "move"}, {{"click"}, "fire"}};
    paint_hints(canvas, (Vector){top_bar_rest(layout, frame).x - HINTS_WIDTH, middle}, hints,
                with_keys ? COUNT_OF(hints) : 0);
    paint_text(canvas, (Vector){bar.x + bar.width, middle},
               style_plain(CELL_SMALL, COLOUR_DIM, ALIGN_RIGHT), "seed %" PRIu64, frame->seed);
}
