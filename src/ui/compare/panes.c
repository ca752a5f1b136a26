#include "ui/compare/panes.h"

#include "common/clock_text.h"
#include "ui/compare/parts.h"
#include "ui/hud/mode_words.h"
#include "ui/kit/marks.h"
#include "ui/kit/theme.h"

#include <inttypes.h>

#define GAP 8.0F
#define NAME_HEIGHT 54.0F
#define READINGS_HEIGHT 90.0F

SplitLayout split_layout_fit(Canvas *canvas, int count, float foot)
{
    SplitLayout layout = {.page = canvas_fit_page(canvas, PAGE_SIZE, PAGE_STRETCH)};
    const float across = layout.page.width - 2 * PAGE_MARGIN;
    const float width = (across - GAP * (float)(count - 1)) / (float)count;
    const float arena_height = fminf((width - 4) * 0.6F, layout.page.height - foot - 410);
    /* Room for the longest sentence, which has about 130 letters. */
    const float sentence_height = ceilf(130 * CELL_SMALL / (width - 48)) * 17.2F + 6;
    const float height = NAME_HEIGHT + arena_height + READINGS_HEIGHT + sentence_height;
    for (int i = 0; i < count; i++) {
        const float x = PAGE_MARGIN + (width + GAP) * (float)i;
        layout.panes[i] = (Box){x, 40, width, height};
        layout.arenas[i] = (Box){x + 2, 40 + NAME_HEIGHT, width - 4, arena_height};
    }
    const float top = 40 + height + GAP;
    layout.plot = (Box){PAGE_MARGIN, top, across, layout.page.height - foot - PAGE_MARGIN - top};
    return layout;
}

void heading_draw(const Canvas *canvas, const SplitLayout *layout, const Comparison *comparison,
                  int64_t tick)
{
    paint_area(canvas, canvas->clip, COLOUR_PAGE);
    paint_wordmark(canvas, (Vector){PAGE_MARGIN + 2, 20});
    paint_text(canvas, (Vector){140, 20}, style_plain(CELL_BODY, COLOUR_INK, ALIGN_LEFT), "%s",
               comparison->title);
    const float right = layout->page.width - PAGE_MARGIN;
    paint_text(canvas, (Vector){right, 20}, style_bold(CELL_LARGE, COLOUR_INK, ALIGN_RIGHT), "%s",
               clock_text((double)tick / TICKS_PER_SECOND).text);
    for (int i = 0; i < comparison->count; i++) {
        if (paint_exhibit_sign(canvas, (Vector){right - 90, 3},
                               track_frame(comparison->panes[i].track)->settings)) {
            break;
        }
    }
}

void pane_name_draw(const Canvas *canvas, Vector corner, float width, const Comparison *comparison,
                    int index)
{
    const Pane *pane = &comparison->panes[index];
    const Style style = style_bold(CELL_LARGE + 2, colour_of_run(index), ALIGN_LEFT);
    paint_text_cut(canvas, (Vector){corner.x, corner.y + 20}, width - 40, style, pane->label);
    paint_text_cut(canvas, (Vector){corner.x, corner.y + 42}, width,
                   style_plain(CELL_SMALL, COLOUR_DIM, ALIGN_LEFT), pane->detail);
}

/* As many of the mode's readings as fit on a line. */
static void paint_mode_readings(const Canvas *canvas, Vector at, float right, const Frame *frame)
{
    const Readings readings = mode_readings(frame);
    for (const ModeReading *reading = readings.items; reading < readings.items + readings.count;
         reading++) {
        const int letters = text_length(reading->label) + 1 + text_length(reading->value);
        if (at.x + (float)letters * CELL_SMALL > right) {
            return;
        }
        at.x += paint_text(canvas, at, style_plain(CELL_SMALL, COLOUR_DIM, ALIGN_LEFT), "%s ",
                           reading->label);
        at.x += paint_text(canvas, at, style_bold(CELL_SMALL, COLOUR_INK, ALIGN_LEFT), "%s  ",
                           reading->value);
    }
}

static void paint_readings(const Canvas *canvas, Box box, const Pane *pane)
{
    const Frame *frame = track_frame(pane->track);
    const fs_signals *signals = frame->signals;
    const float column = fminf(box.width - 154, 170);
    paint_state(canvas, (Box){box.x, box.y + 8, 142, 32}, signals);
    paint_text(canvas, (Vector){box.x, box.y + 54}, style_plain(CELL_SMALL, COLOUR_DIM, ALIGN_LEFT),
               "enemies %.0f px/s", signals->axes.enemy_speed);
    const float x = box.x + box.width - column;
    paint_reading(canvas, (Vector){x, box.y + 15}, column, COLOUR_INK, "performance", "%.0f",
                  signals->performance);
    paint_reading(canvas, (Vector){x, box.y + 34}, column, COLOUR_INK, "kills", "%" PRId64,
                  frame->totals.kills);
    paint_reading(canvas, (Vector){x, box.y + 53}, column, COLOUR_INK,
                  landing_word(frame->settings->rules.waves.enabled, true), "%" PRId64,
                  frame->totals.landed);
    paint_mode_readings(canvas, (Vector){box.x, box.y + 74}, box.x + box.width, frame);
    paint_paragraph(canvas, (Vector){box.x, box.y + READINGS_HEIGHT + 7}, box.width,
                    style_plain(CELL_SMALL, COLOUR_INK, ALIGN_LEFT),
                    track_is_over(pane->track) ? "This run has ended."
                                               : frame_explain(frame).sentence);
}

void panes_draw(const Canvas *canvas, const SplitLayout *layout, const Comparison *comparison,
                int64_t tick)
{
    heading_draw(canvas, layout, comparison, tick);
    for (int i = 0; i < comparison->count; i++) {
        const Box box = layout->panes[i];
        const Box inside = box_inset(box, CARD_PADDING);
        const float right = inside.x + inside.width;
        paint_rounded(canvas, box, 7, COLOUR_CARD);
        paint_box(canvas, (Box){box.x + 4, box.y, box.width - 8, 3}, colour_of_run(i));
        pane_name_draw(canvas, (Vector){inside.x, box.y}, inside.width - 44, comparison, i);
        paint_text(canvas, (Vector){right, box.y + 21},
                   style_bold(CELL_HUGE, colour_of_run(i), ALIGN_RIGHT), "%.1f",
                   track_frame(comparison->panes[i].track)->signals->level);
        paint_text(canvas, (Vector){right, box.y + 44},
                   style_plain(CELL_SMALL, COLOUR_DIM, ALIGN_RIGHT), "level");
        const Box arena = layout->arenas[i];
        paint_readings(canvas, (Box){inside.x, arena.y + arena.height, inside.width, 0},
                       &comparison->panes[i]);
    }
    shared_plot_draw(canvas, layout->plot, comparison);
}
