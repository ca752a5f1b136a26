#include "ui/charts/results.h"

#include "common/clock_text.h"
#include "ui/charts/charts.h"

#include <inttypes.h>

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

void high_scores_draw(const Canvas *canvas, Box box, const ScoreTable *scores)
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

void game_results_draw(const Canvas *canvas, Box box, const Track *track, const ScoreTable *scores)
{
    const Box left = {box.x, box.y, box.width - 380, box.height};
    paint_figures(canvas, left, track_frame(track));
    const Summary *summary = &track->summary;
    const Plot plot = {{left.x + 24, left.y + left.height - 126, left.width - 40, 102},
                       summary_seconds(summary),
                       0};
    paint_text(canvas, (Vector){left.x, plot.box.y - 18},
               style_bold(CELL_SMALL, COLOUR_ENEMY, ALIGN_LEFT), "the level, as you played");
    plot_paint_field(canvas, &plot);
    plot_paint_line(canvas, &plot, &summary->course, QUANTITY_LEVEL, 2.5F, COLOUR_ENEMY);
    high_scores_draw(canvas, (Box){box.x + box.width - 356, box.y, 356, box.height}, scores);
}
