#include "ui/kit/marks.h"

#include "common/names.h"
#include "settings/rule_sets.h"
#include "ui/kit/theme.h"

#include <ctype.h>
#include <stdarg.h>

Vector paint_stage_title(const Canvas *canvas, Vector at, Stage stage)
{
    static const struct {
        const char *title;
        Colour colour;
    } stages[STAGE_COUNT] = {{"PLAY", COLOUR_PLAYER},
                             {"PERFORMANCE", COLOUR_PLAYER},
                             {"CONTROLLER", COLOUR_INK},
                             {"LEVEL", COLOUR_ENEMY},
                             {"AXES", COLOUR_ENEMY}};
    const Colour colour = stages[stage].colour;
    paint_disc(canvas, (Vector){at.x + 10, at.y}, 10, colour);
    paint_text(canvas, (Vector){at.x + 10, at.y}, style_bold(CELL_BODY, COLOUR_PAGE, ALIGN_CENTRE),
               "%d", (int)stage + 1);
    at.x += 28;
    at.x += paint_text(canvas, at, style_bold(CELL_BODY, colour, ALIGN_LEFT), "%s",
                       stages[stage].title) +
            10;
    return at;
}

Vector paint_card(const Canvas *canvas, Box box, Stage stage)
{
    paint_rounded(canvas, box, 7, COLOUR_CARD);
    return paint_stage_title(canvas, (Vector){box.x + CARD_PADDING, box.y + 17}, stage);
}

void paint_reading(const Canvas *canvas, Vector at, float width, Colour colour, const char *label,
                   const char *format, ...)
{
    char value[64];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(value, sizeof value, format, arguments);
    va_end(arguments);
    paint_text(canvas, at, style_plain(CELL_BODY, COLOUR_DIM, ALIGN_LEFT), "%s", label);
    paint_text(canvas, (Vector){at.x + width, at.y}, style_bold(CELL_BODY, colour, ALIGN_RIGHT),
               "%s", value);
}

void paint_bar(const Canvas *canvas, Box track, float from, float to, Colour colour)
{
    const float left = clamp(fminf(from, to), 0, 1);
    const float right = clamp(fmaxf(from, to), 0, 1);
    paint_box(
        canvas,
        (Box){track.x + left * track.width, track.y, (right - left) * track.width, track.height},
        colour);
}

float paint_key_cap(const Canvas *canvas, Vector at, const char *label)
{
    const float width = (float)text_length(label) * CELL_BODY + 15;
    const Box cap = {at.x - width, at.y - 12, width, 24};
    paint_rounded(canvas, cap, 5, COLOUR_RULE);
    paint_text(canvas, box_centre(cap), style_bold(CELL_BODY, COLOUR_INK, ALIGN_CENTRE), "%s",
               label);
    return width;
}

void paint_arrowhead(const Canvas *canvas, Pose pose, Colour colour)
{
    static const Vector outline[] = {{0.7F, 0}, {-0.7F, 1}, {-0.7F, -1}};
    paint_polygon(canvas, outline, COUNT_OF(outline), pose, 0.5F, colour);
}

void paint_state(const Canvas *canvas, Box box, const fs_signals *signals)
{
    /* Before the first outcome there is nothing to judge the player by, so no state is shown. */
    if (signals->evidence == FS_EVIDENCE_NONE) {
        paint_rounded(canvas, box, 6, COLOUR_RULE);
        paint_text(canvas, box_centre(box), style_plain(CELL_SMALL, COLOUR_INK, ALIGN_CENTRE),
                   "no reading yet");
        return;
    }
    char word[16] = "";
    const char *name = fs_flow_state_name((int)signals->flow_state);
    for (size_t i = 0; name[i] != '\0' && i < sizeof word - 1; i++) {
        word[i] = (char)toupper(name[i]);
    }
    paint_rounded(canvas, box, 6, colour_of_state(signals->flow_state));
    paint_text(canvas, box_centre(box), style_bold(CELL_LARGE, COLOUR_PAGE, ALIGN_CENTRE), "%s",
               word);
}

void paint_wordmark(const Canvas *canvas, Vector at)
{
    at.x += paint_text(canvas, at, style_bold(CELL_LARGE, COLOUR_PLAYER, ALIGN_LEFT), "FLOW");
    paint_text(canvas, at, style_bold(CELL_LARGE, COLOUR_ENEMY, ALIGN_LEFT), "STATE");
}

void paint_hints(const Canvas *canvas, Vector at, const Hint *hints, int count)
{
    for (int i = 0; i < count; i++) {
        at.x += paint_text(canvas, at, style_bold(CELL_SMALL, COLOUR_INK, ALIGN_LEFT), "%s ",
                           hints[i].key.text);
        at.x += paint_text(canvas, at, style_plain(CELL_SMALL, COLOUR_DIM, ALIGN_LEFT), "%s  ",
                           hints[i].use);
    }
}

bool paint_exhibit_sign(const Canvas *canvas, Vector top_right, const Settings *settings)
{
    const char *faults[ORIGINAL_FAULT_COUNT];
    const int count = original_faults(settings, faults);
    if (count > 0) {
        const Box sign = {top_right.x - 340, top_right.y, 340, 34};
        const float middle = box_centre(sign).x;
        paint_rounded(canvas, sign, 6, COLOUR_NOTICE);
        paint_text(canvas, (Vector){middle, sign.y + 9},
                   style_bold(CELL_SMALL, COLOUR_PAGE, ALIGN_CENTRE),
                   "AS PRINTED: an exhibit, wrong on purpose");
        paint_text(canvas, (Vector){middle, sign.y + 24},
                   style_plain(CELL_SMALL, COLOUR_PAGE, ALIGN_CENTRE),
                   "with %d of the original's faults left in", count);
    }
    return count > 0;
}

void paint_popup(const Canvas *canvas, Box box, Colour edge)
{
    paint_rounded(canvas, box, 12, edge);
    paint_rounded(canvas, box_inset(box, 2), 10, COLOUR_CARD);
}

void paint_state_shares(const Canvas *canvas, Box box, const Figures *figures)
{
    paint_box(canvas, box, COLOUR_WELL);
    float sum = 0;
    for (fs_flow_state state = 0; state < FS_STATE_COUNT; state++) {
        const float share = (float)figures_share_in_state(figures, (int)state);
        const char *name = fs_flow_state_name((int)state);
        paint_bar(canvas, box, sum, sum + share, colour_of_state(state));
        if (share * box.width > (float)text_length(name) * CELL_SMALL + 4) {
            paint_text(canvas, (Vector){box.x + box.width * (sum + share / 2), box_centre(box).y},
                       style_bold(CELL_SMALL, COLOUR_PAGE, ALIGN_CENTRE), "%s", name);
        }
        sum += share;
    }
}

void paint_findings(const Canvas *canvas, Box box, float cell, const Findings *findings)
{
    const Canvas inside = canvas_within(canvas, box, 1);
    float y = cell * 1.2F;
    for (int i = 0; i < findings->count && y + cell < box.height; i++) {
        paint_disc(&inside, (Vector){5, y}, 3, COLOUR_PLAYER);
        y = paint_paragraph(&inside, (Vector){18, y}, box.width - 18,
                            style_plain(cell, COLOUR_INK, ALIGN_LEFT), findings->sentences[i]) +
            2;
    }
}

void paint_tick_mark(const Canvas *canvas, Vector centre, Colour colour)
{
    const Vector foot = {centre.x - 2, centre.y + 4};
    paint_line(canvas, (Vector){centre.x - 6, centre.y}, foot, 3, colour);
    paint_line(canvas, foot, (Vector){centre.x + 6, centre.y - 4}, 3, colour);
}
