/* What the report says of one run, on one page. */
#include "common/clock_text.h"
#include "settings/rule_sets.h"
#include "ui/kit/marks.h"
#include "ui/kit/series.h"
#include "ui/kit/theme.h"
#include "ui/summary/summary.h"

#include <inttypes.h>

#define GAP 10.0F

/* Returns the room under the title. */
static Box paint_panel(const Canvas *canvas, Box box, const char *title)
{
    paint_rounded(canvas, box, 7, COLOUR_CARD);
    paint_text(canvas, (Vector){box.x + CARD_PADDING, box.y + 18},
               style_bold(CELL_BODY, COLOUR_INK, ALIGN_LEFT), "%s", title);
    return (Box){box.x + CARD_PADDING, box.y + 36, box.width - 2 * CARD_PADDING, box.height - 46};
}

static void paint_course(const Canvas *canvas, Box box, const Summary *summary)
{
    const Box room = paint_panel(canvas, box, "Over time");
    const Course *course = &summary->course;
    const Plot plot = {{room.x + 22, room.y, room.width - 54, room.height - 36},
                       summary_seconds(summary),
                       (double)summary->first_tick / TICKS_PER_SECOND};
    const float right = plot.box.x + plot.box.width;
    Vector at = {right, box.y + 18};
    at.x -= paint_text(canvas, at, style_plain(CELL_SMALL, COLOUR_DEATH, ALIGN_RIGHT), "   × %s",
                       landing_word(summary->rule_set == RULES_ARCADE, false));
    at.x -= paint_text(canvas, at, style_plain(CELL_SMALL, COLOUR_PLAYER, ALIGN_RIGHT),
                       "   ─ performance");
    paint_text(canvas, at, style_bold(CELL_SMALL, COLOUR_ENEMY, ALIGN_RIGHT), "━ level");
    plot_paint_field(canvas, &plot);
    plot_paint_performance_scale(canvas, &plot);
    course_paint_beliefs(canvas, &plot, course, COLOUR_ENEMY);
    course_paint_performance(canvas, &plot, course);
    course_paint_level(canvas, &plot, course, COLOUR_ENEMY);
    course_paint_deaths(canvas, &plot, course, plot.box.y + plot.box.height - 6, COLOUR_DEATH);
    for (int i = 0; i < course->count; i++) {
        const float from = plot_place(&plot, course_seconds(course, i), 0).x;
        const float to = plot_place(&plot, course_seconds(course, i + 1), 0).x;
        paint_box(canvas, (Box){from, room.y + room.height - 12, to - from, 12},
                  course->points[i].measured ? colour_of_state(course->points[i].state)
                                             : COLOUR_RULE);
    }
    Flags flags = {0};
    for (int i = course->count - 1; i > 0; i--) {
        if (course->points[i].mode != course->points[i - 1].mode) {
            plot_paint_switch(canvas, &plot, course_seconds(course, i),
                              mode_name(course->points[i].mode, summary->script), &flags);
        }
    }
}

static void paint_share(const Canvas *canvas, Box room, int line, const char *name, double share,
                        Colour colour)
{
    const float y = room.y + room.height * ((float)line + 0.5F) / FS_RANK_COUNT;
    const Box track = {room.x + 106, y - 6, room.width - 150, 12};
    paint_box(canvas, track, COLOUR_WELL);
    paint_bar(canvas, track, 0, (float)share, colour);
    paint_reading(canvas, (Vector){room.x, y}, room.width, COLOUR_INK, name, "%.0f%%", 100 * share);
}

static void paint_outcomes(const Canvas *canvas, Box box, const Figures *figures, bool is_arcade)
{
    const Box room = paint_panel(canvas, box, "By level");
    Vector at = {room.x + room.width, box.y + 18};
    at.x -= paint_text(canvas, at, style_bold(CELL_SMALL, COLOUR_DEATH, ALIGN_RIGHT), "  %s ↓",
                       landing_word(is_arcade, true));
    paint_text(canvas, at, style_bold(CELL_SMALL, COLOUR_PLAYER, ALIGN_RIGHT), "kills ↑");
    const float middle = box_centre(room).y;
    const float pitch = room.width / LEVEL_BINS;
    const float unit = (room.height / 2 - 26) / (float)figures_most_outcomes(figures);
    for (int bin = 0; bin < LEVEL_BINS; bin++) {
        const float x = room.x + pitch * ((float)bin + 0.5F);
        paint_text(canvas, (Vector){x, middle}, style_bold(CELL_SMALL, COLOUR_INK, ALIGN_CENTRE),
                   "%d", bin + 1);
        for (int side = -1; side <= 1; side += 2) {
            const int64_t count = side < 0 ? figures->kills_at[bin] : figures->landed_at[bin];
            const Colour colour = side < 0 ? COLOUR_PLAYER : COLOUR_DEATH;
            const float height = (float)count * unit;
            if (count > 0) {
                paint_box(canvas,
                          (Box){x - pitch / 2 + 2, side < 0 ? middle - 10 - height : middle + 10,
                                pitch - 4, height},
                          colour);
                paint_text(canvas, (Vector){x, middle + (float)side * (19 + height)},
                           style_plain(CELL_SMALL - 1, colour, ALIGN_CENTRE), "%" PRId64 "%s",
                           count < 1000 ? count : count / 1000, count < 1000 ? "" : "k");
            }
        }
    }
}

static void paint_heatmap(const Canvas *canvas, Box box, const char *title, const Heatmap *heatmap,
                          Colour colour)
{
    const Box room = paint_panel(canvas, box, title);
    const float cell = fminf(room.width / HEAT_COLUMNS, room.height / HEAT_ROWS);
    const Vector corner =
        vector_along(box_centre(room), (Vector){HEAT_COLUMNS, HEAT_ROWS}, -cell / 2);
    float shades[HEAT_ROWS][HEAT_COLUMNS];
    heatmap_shades(heatmap, shades);
    paint_box(canvas, (Box){corner.x, corner.y, cell * HEAT_COLUMNS, cell * HEAT_ROWS},
              COLOUR_WELL);
    for (int row = 0; row < HEAT_ROWS; row++) {
        for (int column = 0; column < HEAT_COLUMNS; column++) {
            paint_box(
                canvas,
                (Box){corner.x + cell * (float)column, corner.y + cell * (float)row, cell, cell},
                colour_faded(colour, shades[row][column]));
        }
    }
}

static void paint_breakdown(const Canvas *canvas, Box row, const Summary *summary,
                            const Figures *figures)
{
    Box box = {row.x, row.y, (row.width - 4 * GAP) / 5, row.height};
    Box room = paint_panel(canvas, box, "States, judged from play");
    for (int state = 0; state < FS_STATE_COUNT; state++) {
        paint_share(canvas, room, state, fs_flow_state_name(state),
                    figures_share_in_state(figures, state), colour_of_state((fs_flow_state)state));
    }
    box.x += box.width + GAP;
    room = paint_panel(canvas, box, "Time at each rank");
    for (int rank = 0; rank < FS_RANK_COUNT; rank++) {
        paint_share(canvas, room, rank, rank_title(rank), figures_share_at_rank(figures, rank),
                    COLOUR_ENEMY);
    }
    box.x += box.width + GAP;
    const bool is_arcade = summary->rule_set == RULES_ARCADE;
    paint_outcomes(canvas, box, figures, is_arcade);
    box.x += box.width + GAP;
    paint_heatmap(canvas, box, "Movement", &summary->movement, COLOUR_PLAYER);
    box.x += box.width + GAP;
    paint_heatmap(canvas, box, is_arcade ? "Hurts" : "Deaths", &summary->deaths, COLOUR_DEATH);
}

void summary_page_draw(const Canvas *canvas, const Summary *summary, float clear_from)
{
    Canvas view = *canvas;
    const Box page = canvas_fit_page(&view, PAGE_SIZE, PAGE_STRETCH);
    const float width = page.width - 2 * PAGE_MARGIN;
    const Figures figures = summary_figures(summary);
    paint_area(&view, view.clip, COLOUR_PAGE);
    paint_wordmark(&view, (Vector){PAGE_MARGIN + 2, 20});
    const Pilots pilots = summary_pilots(summary);
    char identity[512];
    snprintf(identity, sizeof identity, "%s · %s · %s rules · %s · seed %" PRIu64,
             pilots_describe(&pilots).text, utf8_cut(summary_modes(summary).text, 32).text,
             rule_set_name((int)summary->rule_set), clock_text(summary_seconds(summary)).text,
             summary->seed);
    paint_text_cut(&view, (Vector){140, 20}, clear_from - 150,
                   style_plain(CELL_BODY, COLOUR_DIM, ALIGN_LEFT), identity);

    Findings findings = {0};
    findings_on_run(&findings, summary);
    char title[128];
    snprintf(title, sizeof title, "The run: score %" PRId64 ", kills %" PRId64 ", deaths %" PRId64,
             figures.totals.score, figures.totals.kills, figures.totals.deaths);
    /* Few findings are set large. */
    const Box top = {PAGE_MARGIN, 40, width, findings.count > 4 ? 242 : 166};
    paint_findings(&view, paint_panel(&view, top, title),
                   findings.count > 4 ? CELL_BODY : CELL_LARGE, &findings);
    const Box bottom = {PAGE_MARGIN, page.height - PAGE_MARGIN - 196, width, 196};
    const float course_top = top.y + top.height + GAP;
    paint_course(&view, (Box){PAGE_MARGIN, course_top, width, bottom.y - GAP - course_top},
                 summary);
    paint_breakdown(&view, bottom, summary, &figures);
}
