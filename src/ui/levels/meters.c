#include "ui/levels/meters.h"

#include "common/names.h"
#include "ui/kit/marks.h"
#include "ui/levels/tiles.h"

static void paint_meals(const Canvas *canvas, Vector first, Vector step, int player, int score)
{
    const float radius = vector_length(step) * 0.4F;
    for (int meal = 0; meal < WINNING_SCORE; meal++) {
        paint_disc(canvas, vector_along(first, step, (float)meal), radius,
                   meal < score ? colour_of_player(player) : COLOUR_RULE);
    }
}

void meals_draw(const Canvas *canvas, Box box, int player, const Forager *forager)
{
    const Vector centre = box_centre(box);
    paint_forager(canvas, (Vector){centre.x, centre.y - 44}, 14, player);
    paint_meals(canvas, (Vector){centre.x, centre.y - 16}, (Vector){0, 17}, player, forager->score);
}

void meters_draw(const Canvas *canvas, Box box, int player, const Forager *forager,
                 const char *name)
{
    const struct {
        const char *label;
        int value;
    } meters[] = {{"meals", 0},
                  {"health", forager->health},
                  {"food", forager->food},
                  {"water", forager->water}};
    const bool is_row = box.width > box.height;
    const float width = METERS_COLUMN.x;
    const Vector step = is_row ? (Vector){(box.width - width - 150) / 3, 0} : (Vector){0, 52};
    const Vector first = is_row ? (Vector){box.x + 150, box.y + 14} : (Vector){box.x, box.y + 102};
    const Vector figure =
        is_row ? (Vector){box.x + 19, box.y + 24} : (Vector){box.x + width / 2, box.y + 26};
    paint_forager(canvas, figure, is_row ? 19 : 24, player);
    paint_text(canvas, vector_add(figure, is_row ? (Vector){30, 0} : (Vector){0, 42}),
               style_bold(CELL_BODY, colour_of_player(player), is_row ? ALIGN_LEFT : ALIGN_CENTRE),
               "%s", name);
    for (int i = 0; i < COUNT_OF(meters); i++) {
        const Vector at = vector_along(first, step, (float)i);
        const Box track = {at.x, at.y + 14, width, 12};
        const bool is_out = i > 0 && meters[i].value == 0;
        paint_text(canvas, at,
                   style_plain(CELL_BODY, is_out ? COLOUR_DEATH : COLOUR_DIM, ALIGN_LEFT), "%s%s",
                   is_out ? "no " : "", meters[i].label);
        if (i == 0) {
            paint_meals(canvas, (Vector){at.x + 8, at.y + 21}, (Vector){19, 0}, player,
                        forager->score);
        } else {
            paint_box(canvas, track, COLOUR_RULE);
            paint_bar(canvas, track, 0, (float)meters[i].value / FULL_METER,
                      colour_of_player(player));
        }
    }
}

static float x_of(Box bar, double share)
{
    return bar.x + bar.width * clamp((float)share, 0, 1);
}

/* Wins from either end, and a gap that shrinks as they become certain: the 95% interval. */
static void paint_share_bar(const Canvas *canvas, Box bar, Tally tally, double target)
{
    const float left = x_of(bar, target - FAIR_MARGIN);
    const Box goal = {left - 2, bar.y - 5, x_of(bar, target + FAIR_MARGIN) - left + 4,
                      bar.height + 10};
    paint_box(canvas, bar, COLOUR_RULE);
    if (!isnan(tally_share(tally))) {
        const ShareRange range = tally_share_range(tally);
        const float share = (float)tally_share(tally);
        paint_bar(canvas, bar, 0, share, colour_faded(colour_of_player(0), 0.4F));
        paint_bar(canvas, bar, share, 1, colour_faded(colour_of_player(1), 0.4F));
        paint_bar(canvas, bar, 0, (float)range.low, colour_of_player(0));
        paint_bar(canvas, bar, (float)range.high, 1, colour_of_player(1));
        paint_box(canvas, (Box){x_of(bar, (double)share) - 1, bar.y, 2, bar.height}, COLOUR_INK);
    }
    paint_outline(canvas, goal, 2, COLOUR_INK);
}

void shares_draw(const Canvas *canvas, Box box, Tally tally, double target)
{
    const bool is_brief = box.height < SHARES_HEIGHT;
    const int games = (int)tally_games(tally);
    const float line = box.y + (is_brief ? 10.0F : 20.0F);
    const double percent = round(100 * tally_share(tally));
    for (int player = 0; player < 2 && !isnan(percent); player++) {
        paint_text(canvas, (Vector){box.x + box.width * (float)player, line},
                   style_bold(is_brief ? CELL_LARGE : CELL_HUGE, colour_of_player(player),
                              player == 0 ? ALIGN_LEFT : ALIGN_RIGHT),
                   "%.0f%%", player == 0 ? percent : 100 - percent);
    }
    if (games > 0) {
        char count[32];
        snprintf(count, sizeof count, "%d game%s, ", games, games == 1 ? "" : "s");
        paint_text(canvas, (Vector){box_centre(box).x, line},
                   style_plain(is_brief ? CELL_SMALL : CELL_LARGE,
                               2 * tally.draws >= games ? COLOUR_NOTICE : COLOUR_DIM, ALIGN_CENTRE),
                   "%s%.0f%% drawn", is_brief ? "" : count, 100 * (double)tally.draws / games);
    }
    paint_share_bar(canvas,
                    is_brief ? (Box){box.x, box.y + 27, box.width, 10}
                             : (Box){box.x, box.y + 46, box.width, 22},
                    tally, target);
    if (!is_brief && games > 0) {
        const Vector foot = {box.x, box.y + 90};
        paint_text(canvas, foot, style_plain(CELL_SMALL, COLOUR_DIM, ALIGN_LEFT),
                   "shares of the wins; the frame is the target");
        paint_text(canvas, (Vector){foot.x + box.width, foot.y},
                   style_plain(CELL_SMALL, COLOUR_DIM, ALIGN_RIGHT), "authors' measure %.2f",
                   authors_measure(tally));
    }
}

float ruling_draw(const Canvas *canvas, Vector right, float cell, Tally tally, double target)
{
    if (tally_games(tally) < JUDGING_GAMES) {
        return 0;
    }
    const int favoured = tally_share(tally) < target;
    const char *words = favoured == 0 ? "FAVOURS PLAYER 1" : "FAVOURS PLAYER 2";
    Colour colour = colour_of_player(favoured);
    if (tally_is_fair(tally, target)) {
        words = target == EVEN_TARGET ? "FAIR CONTEST" : "ON TARGET";
        colour = COLOUR_FLOW;
    } else if (2 * tally.draws >= tally_games(tally)) {
        words = tally.draws == tally_games(tally) ? "ALWAYS DRAWN" : "MOSTLY DRAWN";
        colour = COLOUR_NOTICE;
    }
    const float width = cell * (float)(text_length(words) + 2);
    const Box sign = {right.x - width, right.y - cell * 1.25F, width, cell * 2.5F};
    paint_rounded(canvas, sign, 6, colour);
    paint_text(canvas, box_centre(sign), style_bold(cell, COLOUR_PAGE, ALIGN_CENTRE), "%s", words);
    return width;
}
