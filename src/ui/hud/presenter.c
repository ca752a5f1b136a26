/* Fewer and larger things, for the back of a room. */
#include "ui/hud/hud.h"
#include "ui/hud/parts.h"
#include "ui/kit/marks.h"
#include "ui/kit/theme.h"

#include <inttypes.h>

#define GAUGE_HEIGHT 62.0F

static void paint_gauge(const Canvas *canvas, Vector at, const char *label, Colour colour,
                        int decimals, double value)
{
    paint_text(canvas, (Vector){at.x, at.y + 9}, style_plain(CELL_BODY, COLOUR_DIM, ALIGN_LEFT),
               "%s", label);
    paint_text(canvas, (Vector){at.x, at.y + 36}, style_bold(CELL_HUGE, colour, ALIGN_LEFT), "%.*f",
               decimals, value);
}

/* Performance, level and flow state; and where the box is wide, the reason why. */
static void paint_gauges(const Canvas *canvas, Box box, const Frame *frame)
{
    const fs_signals *signals = frame->signals;
    const bool is_wide = box.width >= WIDE_GAUGES;
    const float width = is_wide ? box.width / 2 : box.width;
    const Vector second = {box.x + (is_wide ? width : 0), box.y + (is_wide ? 0 : GAUGE_HEIGHT)};
    paint_gauge(canvas, (Vector){box.x, box.y}, "performance", COLOUR_PLAYER, 0,
                signals->performance);
    paint_gauge(canvas, second, "level", COLOUR_ENEMY, 1, signals->level);
    float y = second.y + GAUGE_HEIGHT + 6;
    paint_reading(canvas, (Vector){box.x, y}, width - (is_wide ? 24.0F : 0), COLOUR_INK, "kills",
                  "%" PRId64, frame->totals.kills);
    y += is_wide ? 0 : 20;
    paint_reading(canvas, (Vector){second.x, y}, width - (is_wide ? 24.0F : 0), COLOUR_INK,
                  landing_word(frame->settings->rules.waves.enabled, true), "%" PRId64,
                  frame->totals.landed);
    paint_state(canvas, (Box){box.x, y + 16, box.width, 30}, signals);
    const fs_explanation explanation = frame_explain(frame);
    const float lines = (float)paragraph_lines(explanation.sentence, box.width, CELL_BODY);
    if (is_wide && y + 56 + lines * CELL_BODY * LINE_HEIGHT_CELLS <= box.y + box.height) {
        paint_paragraph(canvas, (Vector){box.x, y + 66}, box.width,
                        style_plain(CELL_BODY, COLOUR_INK, ALIGN_LEFT), explanation.sentence);
    }
}

void presenter_draw(const Canvas *canvas, const Layout *layout, const Frame *frame,
                    const History *history)
{
    mode_tabs_draw(canvas, layout, frame);
    paint_gauges(canvas, layout->performance, frame);
    if (layout->controller.height > 0) {
        paint_text(canvas, box_centre(layout->controller),
                   style_bold(CELL_BODY, COLOUR_ENEMY, ALIGN_CENTRE), "%s",
                   frame_explain(frame).rule);
    }
    time_plot_draw(canvas, layout->level, history,
                   landing_word(frame->settings->rules.waves.enabled, false));
}
