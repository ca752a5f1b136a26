#include "common/clock_text.h"
#include "run/story.h"
#include "ui/arena/upgrade_icons.h"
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

/* Its points are on another scale, so they have a table of their own. */
static void paint_earlier_scores(const Canvas *canvas, Box box, const ScoreTable *scores)
{
    paint_text(canvas, (Vector){box.x + 8, box.y + 12},
               style_bold(CELL_BODY, COLOUR_DIM, ALIGN_LEFT), "From the earlier arcade");
    for (int i = 0; i < scores->earlier_count; i++) {
        paint_score(canvas, (Box){box.x, box.y + 30 + ROW_HEIGHT * (float)i, box.width, ROW_HEIGHT},
                    i + 1, &scores->earlier[i], false);
    }
}

static void paint_figures(const Canvas *canvas, Box box, const Frame *frame)
{
    const Score score = score_of(frame);
    const bool has_won = frame->scene->status.period == PERIOD_WON;
    const double seconds =
        (double)(frame->tick - frame->attempt_tick - frame->scene->status.period_age) /
        TICKS_PER_SECOND;
    paint_text(canvas, (Vector){box.x, box.y + 14},
               style_bold(CELL_HUGE, has_won ? COLOUR_PLAYER : COLOUR_ENEMY, ALIGN_LEFT), "%s",
               has_won ? "YOU WON" : "GAME OVER");
    paint_text(canvas, (Vector){box.x + box.width, box.y + 14},
               style_bold(CELL_HUGE, COLOUR_INK, ALIGN_RIGHT), "%" PRId64, score.points);
    char line[256];
    snprintf(line, sizeof line, "wave %d · %s · %" PRId64 " kills · %" PRId64 " hurts%s%s",
             (int)score.wave, clock_text(seconds).text, frame->totals.kills, frame->totals.hurts,
             score.assists != 0 ? " · with " : "", assists_text(score.assists).text);
    paint_text_cut(canvas, (Vector){box.x, box.y + 46}, box.width,
                   style_plain(CELL_BODY, COLOUR_DIM, ALIGN_LEFT), line);
}

static double seconds_at(const Course *course, const Story *story, int point)
{
    return course_seconds(course, point - story->first);
}

/* The level and the health over the attempt, with the two stretches of the story marked. */
static void paint_story_plot(const Canvas *canvas, Box box, const Course *course,
                             const Story *story, const Colour colours[STORY_LINES])
{
    const Plot plot = {box, fmax(1, seconds_at(course, story, course->count - 1)), 0};
    plot_paint_field(canvas, &plot);
    const Stretch stretches[] = {story->eased, story->pushed};
    for (int i = 0; i < COUNT_OF(stretches); i++) {
        const float left = plot_place(&plot, seconds_at(course, story, stretches[i].from), 0).x;
        const float right = plot_place(&plot, seconds_at(course, story, stretches[i].to), 0).x;
        paint_box(canvas, (Box){left, box.y, right - left, box.height},
                  colour_faded(colours[i], 0.25F));
    }
    Pen health = {canvas, &plot, colour_faded(COLOUR_PLAYER, 0.8F), .width = 1.5F};
    Pen level = {canvas, &plot, COLOUR_ENEMY, .width = 3};
    for (int point = story->first; point < course->count; point++) {
        pen_line_to(&health, seconds_at(course, story, point), course->points[point].health);
    }
    pen_lift(&health);
    for (int point = story->first; point < course->count; point++) {
        pen_line_to(&level, seconds_at(course, story, point), course->points[point].level / 10);
    }
    pen_lift(&level);
    Vector at = {box.x, box.y - 13};
    at.x += 16 + paint_text(canvas, at, style_bold(CELL_SMALL, COLOUR_ENEMY, ALIGN_LEFT),
                            "the level, as you played");
    paint_text(canvas, at, style_bold(CELL_SMALL, COLOUR_PLAYER, ALIGN_LEFT), "your health");
}

void results_panel_draw(const Canvas *canvas, const Menu *menu)
{
    static const Colour colours[STORY_LINES] = {COLOUR_RELAXATION, COLOUR_ANXIETY, COLOUR_PLAYER,
                                                COLOUR_INK};
    const Box left = {16, 16, PANEL_SIZE.x - 400, PANEL_SIZE.y - 32};
    const Box right = {PANEL_SIZE.x - 364, 16, 356, PANEL_SIZE.y - 72};
    const Frame *frame = menu_frame(menu);
    const Summary *summary = &menu->screen.session->track->summary;
    const Story story = story_of(summary, frame->settings->rules.player.health);
    paint_figures(canvas, left, frame);
    paint_story_plot(canvas, (Box){left.x + 24, left.y + 92, left.width - 40, 150},
                     &summary->course, &story, colours);
    for (int line = 0; line < STORY_LINES; line++) {
        paint_text_cut(canvas, (Vector){left.x, left.y + 290 + 23 * (float)line}, left.width,
                       style_plain(CELL_BODY, colours[line], ALIGN_LEFT), story.lines[line]);
    }
    paint_high_scores(canvas, right, &menu->screen.session->results);
    paint_build(canvas, &frame->scene->status, (Vector){right.x + 4, PANEL_SIZE.y - 32}, 26);
}

void scores_panel_draw(const Canvas *canvas, const Menu *menu)
{
    const bool has_earlier = menu->scores.earlier_count > 0;
    const float zoom = 1.3F;
    const float margin = has_earlier ? 12 : 190;
    const Box place = {margin, 12, PANEL_SIZE.x - 2 * margin, PANEL_SIZE.y - 24};
    const Canvas larger = canvas_within(canvas, place, zoom);
    const Box box = {0, 0, has_earlier ? place.width / zoom / 2 - 8 : place.width / zoom,
                     place.height / zoom};
    paint_high_scores(&larger, box, &menu->scores);
    if (has_earlier) {
        paint_earlier_scores(&larger, (Box){box.width + 16, 0, box.width, box.height},
                             &menu->scores);
    }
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
