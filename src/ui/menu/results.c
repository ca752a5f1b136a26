#include "common/clock_text.h"
#include "ui/kit/marks.h"
#include "ui/kit/series.h"
#include "ui/kit/theme.h"
#include "ui/menu/rows.h"

#include <inttypes.h>

/* How an arcade game went, and the high scores. */

#define ROW_HEIGHT 27.0F

static void paint_score(const Canvas *canvas, Box row, int place, const Score *score, bool is_new)
{
    const float y = box_centre(row).y;
    const Colour dim = is_new ? COLOUR_PAGE : COLOUR_DIM;
    if (is_new) {
        paint_rounded(canvas, row, 5, COLOUR_PLAYER);
    }
    paint_text(canvas, (Vector){row.x + 8, y}, style_plain(CELL_BODY, dim, ALIGN_LEFT), "%d",
               place);
    const Style style = style_bold(CELL_BODY, is_new ? COLOUR_PAGE : COLOUR_INK, ALIGN_RIGHT);
    paint_text(canvas, (Vector){row.x + 112, y}, style, "%" PRId64 "%s", score->points,
               score->assists != 0 ? "*" : " ");
    paint_text(canvas, (Vector){row.x + 122, y}, style_plain(CELL_SMALL, dim, ALIGN_LEFT),
               "%swave %d", score->has_won ? "won, " : "", (int)score->wave);
    paint_text(canvas, (Vector){row.x + row.width - 8, y},
               style_plain(CELL_SMALL, dim, ALIGN_RIGHT), "%s", is_new ? "this game" : score->day);
}

static void paint_high_scores(const Canvas *canvas, Box box, const ScoreTable *scores)
{
    const Style small = style_plain(CELL_SMALL, COLOUR_DIM, ALIGN_LEFT);
    paint_text(canvas, (Vector){box.x + 8, box.y + 12},
               style_bold(CELL_BODY, COLOUR_INK, ALIGN_LEFT), "High scores: %s, %s",
               preset_name((int)scores->preset), scores->mode);
    Box row = {box.x, box.y + 30, box.width, ROW_HEIGHT};
    AssistSet assists = 0;
    for (int i = 0; i < scores->count; i++) {
        paint_score(canvas, row, i + 1, &scores->best[i], i + 1 == scores->place);
        assists |= scores->best[i].assists;
        row.y += ROW_HEIGHT;
    }
    Vector at = {box.x + 8, row.y + 14};
    char line[192] = "None yet.";
    if (scores->place > scores->count) {
        snprintf(line, sizeof line, "This game is number %d.", scores->place);
    }
    if (scores->count == 0 || scores->place > scores->count) {
        at.y = paint_paragraph(canvas, at, box.width - 16, small, line);
    }
    if (assists != 0) {
        snprintf(line, sizeof line, "* with %s", assists_text(assists).text);
        at.y = paint_paragraph(canvas, at, box.width - 16, small, line);
    }
    paint_paragraph(canvas, (Vector){at.x, at.y + 4}, box.width - 16,
                    style_plain(CELL_SMALL, COLOUR_NOTICE, ALIGN_LEFT), scores->note);
}

static void paint_figures(const Canvas *canvas, Box box, const Frame *frame)
{
    const Score score = score_of(frame);
    const float column = box.width / 2 - 10;
    const float right = box.x + box.width - column;
    paint_text(canvas, (Vector){box.x, box.y + 12}, style_plain(CELL_BODY, COLOUR_DIM, ALIGN_LEFT),
               "%s", "score");
    paint_text(canvas, (Vector){box.x, box.y + 42}, style_bold(CELL_HUGE, COLOUR_INK, ALIGN_LEFT),
               "%" PRId64, score.points);
    paint_reading(canvas, (Vector){box.x, box.y + 78}, column, COLOUR_INK, "wave", "%d",
                  (int)score.wave);
    paint_reading(
        canvas, (Vector){box.x, box.y + 100}, column, COLOUR_INK, "time", "%s",
        clock_text((double)(frame->tick - frame->attempt_tick - frame->scene->status.period_age) /
                   TICKS_PER_SECOND)
            .text);
    paint_reading(canvas, (Vector){right, box.y + 78}, column, COLOUR_INK, "kills", "%" PRId64,
                  frame->totals.kills);
    paint_reading(canvas, (Vector){right, box.y + 100}, column, COLOUR_INK, "hurts", "%" PRId64,
                  frame->totals.hurts);
    if (score.assists != 0) {
        char line[160];
        snprintf(line, sizeof line, "With %s.", assists_text(score.assists).text);
        paint_paragraph(canvas, (Vector){box.x, box.y + 124}, box.width,
                        style_plain(CELL_SMALL, COLOUR_DIM, ALIGN_LEFT), line);
    }
}

void results_panel_draw(const Canvas *canvas, const Menu *menu)
{
    const float zoom = 1.1F;
    const Canvas larger =
        canvas_within(canvas, (Box){16, 16, PANEL_SIZE.x - 32, PANEL_SIZE.y - 32}, zoom);
    const Box left = {0, 0, (PANEL_SIZE.x - 32) / zoom - 380, (PANEL_SIZE.y - 32) / zoom};
    const Summary *summary = &menu->screen.session->track->summary;
    const Plot plot = {{24, left.height - 126, left.width - 40, 102}, summary_seconds(summary), 0};
    const bool has_won = menu_frame(menu)->scene->status.period == PERIOD_WON;
    paint_figures(&larger, left, menu_frame(menu));
    paint_text(&larger, (Vector){left.width - 16, 42},
               style_bold(CELL_HUGE, has_won ? COLOUR_PLAYER : COLOUR_ENEMY, ALIGN_RIGHT), "%s",
               has_won ? "YOU WON" : "GAME OVER");
    paint_text(&larger, (Vector){0, plot.box.y - 18},
               style_bold(CELL_SMALL, COLOUR_ENEMY, ALIGN_LEFT), "the level, as you played");
    plot_paint_field(&larger, &plot);
    course_paint_level(&larger, &plot, &summary->course, COLOUR_ENEMY);
    paint_high_scores(&larger, (Box){left.width + 24, 0, 356, left.height},
                      &menu->screen.session->results);
}

void scores_panel_draw(const Canvas *canvas, const Menu *menu)
{
    const float zoom = 1.4F;
    const Box place = {190, 12, PANEL_SIZE.x - 380, PANEL_SIZE.y - 24};
    const Canvas larger = canvas_within(canvas, place, zoom);
    paint_high_scores(&larger, (Box){0, 0, place.width / zoom, place.height / zoom}, &menu->scores);
}

void menu_read_scores(Menu *menu)
{
    menu->scores = scores_of(menu->scores.preset, menu->scores_mode);
    if (menu->screen.session != NULL) {
        session_read_scores(menu->screen.session, &menu->scores);
    } else {
        profile_update_scores(&menu->scores, NULL, &(int64_t){0});
    }
}

static void use_next(Menu *menu, const MenuRow *row, ControlUse use)
{
    (void)use;
    if (row->type == &row_next_preset) {
        menu->scores.preset = (menu->scores.preset + 1) % PRESET_COUNT;
    } else {
        menu->scores_mode = (menu->scores_mode + 1) % (MIXED_MODES + 1);
    }
    menu_read_scores(menu);
}

const RowType row_next_preset = {NULL, use_next};
const RowType row_next_mode = {NULL, use_next};
