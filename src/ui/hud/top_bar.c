/* The modes, the keys, and which rules are in force. */
#include "common/names.h"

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
    const Hint hints[] = {{movement_label(), "move"},
                          {{"Space/click"}, "fire"},
                          {key_label(ACTION_PAUSE), "pause"},
                          {key_label(ACTION_RESTART), "restart"},
                          {key_label(ACTION_HELP), "help"}};
    paint_hints(canvas, at, hints, COUNT_OF(hints));
}

void top_bar_draw(const Canvas *canvas, const Layout *layout, const Frame *frame, bool with_keys)
{
    const Box bar = layout->top_bar;
    const float middle = box_centre(bar).y;
    paint_wordmark(canvas, (Vector){bar.x + 2, middle});
    for (int mode = 0; mode < FS_MODE_COUNT; mode++) {
        paint_tab(canvas, layout->tabs[mode], mode, mode == (int)frame->signals->mode);
    }
    const Box last_tab = layout->tabs[FS_MODE_COUNT - 1];
    if (with_keys) {
        paint_keys(canvas, (Vector){last_tab.x + last_tab.width + 20, middle});
    }
    if (!paint_exhibit_sign(canvas, (Vector){bar.x + bar.width, bar.y + 3}, frame->settings)) {
        paint_text(canvas, (Vector){bar.x + bar.width, middle},
                   style_plain(CELL_SMALL, COLOUR_DIM, ALIGN_RIGHT), "seed %" PRIu64, frame->seed);
    }
}
