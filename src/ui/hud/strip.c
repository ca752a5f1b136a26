#include "ui/hud/hud.h"
#include "ui/kit/marks.h"
#include "ui/kit/theme.h"

#define GAUGE_WIDTH 120.0F

/* Skill and level on one scale, so that the gap between them can be seen at a glance. */
static void paint_gauge(const Canvas *canvas, Box track, double skill, double level)
{
    const float skill_x = track.x + track.width * clamp((float)(skill - 1) / 9, 0, 1);
    const float level_x = track.x + track.width * (float)(level - 1) / 9;
    paint_box(canvas, track, COLOUR_RULE);
    if (!isnan(skill)) {
        paint_arrowhead(canvas, (Pose){{skill_x, track.y - 6}, {0, 1}, 6}, COLOUR_PLAYER);
    }
    paint_arrowhead(canvas, (Pose){{level_x, track.y + track.height + 6}, VECTOR_UP, 6},
                    COLOUR_ENEMY);
}

/* Returns the x after it. */
static float paint_figure(const Canvas *canvas, Vector at, const char *label, Colour colour,
                          double value)
{
    at.x +=
        6 + paint_text(canvas, at, style_plain(CELL_SMALL, COLOUR_DIM, ALIGN_LEFT), "%s", label);
    if (!isnan(value)) {
        paint_text(canvas, at, style_bold(CELL_LARGE, colour, ALIGN_LEFT), "%.*f", value < 9.95,
                   value);
    }
    return at.x + 3 * CELL_LARGE + 12;
}

void strip_draw(const Canvas *canvas, Box box, const Frame *frame)
{
    const fs_signals *signals = frame->signals;
    const bool is_wide = box.width > 1100;
    const bool has_skill = frame_has_skill_level(frame) && signals->evidence != FS_EVIDENCE_NONE;
    const double skill = has_skill ? fmax(signals->skill_level, 0) : (double)NAN;
    Vector at = {box.x + 12, box_centre(box).y};
    at.x = paint_figure(canvas, at, "skill", COLOUR_PLAYER, skill);
    if (is_wide) {
        paint_gauge(canvas, (Box){at.x, at.y - 1.5F, GAUGE_WIDTH, 3}, skill, signals->level);
        at.x += GAUGE_WIDTH + 14;
    }
    at.x = paint_figure(canvas, at, "level", COLOUR_ENEMY, signals->level);
    paint_state(canvas, (Box){at.x, at.y - 13, 144, 26}, signals);
    at.x += 144 + 14;
    char words[320];
    snprintf(words, sizeof words, "%s: %s", frame_mode_name(frame), frame_explain(frame).sentence);
    const float width = box.x + box.width - 8 - at.x;
    const Style style = style_plain(CELL_SMALL, COLOUR_INK, ALIGN_LEFT);
    const int lines = paragraph_lines(words, width, CELL_SMALL);
    if (lines <= 2) {
        paint_paragraph(
            canvas, (Vector){at.x, at.y - (float)(lines - 1) * CELL_SMALL * LINE_HEIGHT_CELLS / 2},
            width, style, words);
    } else {
        paint_text_cut(canvas, at, width, style, words);
    }
}
