/* What the mode is doing and why: its sentence, its own signals, and its rule with live numbers. */
#include "ui/hud/mode_words.h"
#include "ui/hud/parts.h"
#include "ui/kit/marks.h"
#include "ui/kit/theme.h"

#define READINGS_HEIGHT 44.0F
#define SCALE_HEIGHT 13.0F

static float x_of_level(Box box, double level)
{
    return box.x + box.width * (float)(level - 1) / 9;
}

static void paint_posterior(const Canvas *canvas, Box box, const fs_signals *signals)
{
    const Box field = {box.x + 5, box.y, box.width - 14, box.height - SCALE_HEIGHT};
    const float floor = field.y + field.height;
    const float pitch = field.width / (FS_POSTERIOR_POINTS - 1);
    paint_box(canvas, (Box){box.x, box.y, box.width, field.height}, COLOUR_WELL);
    for (int point = 0; point < FS_POSTERIOR_POINTS; point++) {
        const float height =
            (field.height - 2) * (float)signals->belief.posterior[point] / UINT8_MAX;
        if (height >= 0.5F) {
            paint_box(canvas,
                      (Box){field.x + pitch * ((float)point - 0.5F), floor - height, pitch, height},
                      COLOUR_PLAYER);
        }
    }
    paint_box(canvas, (Box){x_of_level(field, signals->level) - 1, field.y, 2, field.height + 2},
              COLOUR_ENEMY);
    for (int level = 1; level <= 10; level += 3) {
        paint_text(canvas, (Vector){x_of_level(field, level), floor + 9},
                   style_plain(CELL_SMALL, COLOUR_DIM, ALIGN_CENTRE), "%d", level);
    }
}

/* Side by side, each with its label above. */
static void paint_large(const Canvas *canvas, Box box, const ModeReading *readings, int count)
{
    const float pitch = box.width / (float)count;
    for (int i = 0; i < count; i++) {
        const ModeReading *reading = &readings[i];
        const float x = box.x + pitch * (float)i;
        paint_text_cut(canvas, (Vector){x, box.y + 9}, pitch - 4,
                       style_plain(CELL_SMALL, COLOUR_DIM, ALIGN_LEFT), reading->label);
        paint_text(canvas, (Vector){x, box.y + 30}, style_bold(CELL_LARGE, COLOUR_INK, ALIGN_LEFT),
                   "%s", reading->value);
        if (reading->share >= 0) {
            const Box track = {x + 54, box.y + 25, pitch - 68, 10};
            paint_box(canvas, track, COLOUR_WELL);
            paint_bar(canvas, track, 0, reading->share, COLOUR_ENEMY);
        }
    }
}

/* In two rows. */
static void paint_small(const Canvas *canvas, Box box, const ModeReading *readings, int count)
{
    for (int i = 0; i < count; i++) {
        const bool is_right = i >= 2;
        const float x = box.x + (is_right ? box.width * 0.46F + 6 : 0);
        const float right = box.x + (is_right ? box.width : box.width * 0.46F - 6);
        const float y = box.y + 11 + 21 * (float)(i % 2);
        paint_text(canvas, (Vector){x, y}, style_plain(CELL_SMALL, COLOUR_DIM, ALIGN_LEFT), "%s",
                   readings[i].label);
        paint_text(canvas, (Vector){right, y}, style_bold(CELL_SMALL, COLOUR_INK, ALIGN_RIGHT),
                   "%s", readings[i].value);
    }
}

static void paint_readings(const Canvas *canvas, Box box, const Frame *frame)
{
    const fs_signals *signals = frame->signals;
    const Readings readings = mode_readings(frame);
    if (signals->belief.estimate == 0) {
        paint_large(canvas, box, readings.items, readings.count);
        return;
    }
    const float width = box.width - 248;
    const Box rest = {box.x + width + 12, box.y, box.width - width - 12, box.height};
    paint_posterior(canvas, (Box){box.x, box.y, width, box.height}, signals);
    if (readings.count == 1) {
        paint_large(canvas, rest, readings.items, 1);
    } else { /* the picture and the sentence give the first */
        paint_small(canvas, rest, readings.items + 1, readings.count - 1);
    }
}

void controller_card_draw(const Canvas *canvas, Box box, const Frame *frame)
{
    const Vector heading = paint_card(canvas, box, STAGE_CONTROLLER);
    const Box inside = box_inset(box, CARD_PADDING);
    paint_text(canvas, heading, style_bold(CELL_LARGE, COLOUR_INK, ALIGN_LEFT), "%s",
               utf8_cut(frame_mode_name(frame), 12).text);
    Vector at = {inside.x + inside.width, heading.y};
    at.x -= paint_text(canvas, at, style_bold(CELL_BODY, COLOUR_INK, ALIGN_RIGHT), "%s",
                       target_text(frame).text);
    paint_text(canvas, at, style_plain(CELL_SMALL, COLOUR_DIM, ALIGN_RIGHT), "target ");

    const fs_explanation explanation = frame_explain(frame);
    const bool is_long = frame->script_output != NULL &&
                         paragraph_lines(explanation.sentence, inside.width, CELL_BODY) > 3;
    paint_paragraph(canvas, (Vector){inside.x, box.y + 43}, inside.width,
                    style_plain(is_long ? CELL_SMALL : CELL_BODY, COLOUR_INK, ALIGN_LEFT),
                    explanation.sentence);
    const Box strip = {inside.x, box.y + box.height - 30, inside.width, 23};
    paint_readings(canvas,
                   (Box){inside.x, strip.y - READINGS_HEIGHT - 5, inside.width, READINGS_HEIGHT},
                   frame);
    paint_rounded(canvas, strip, 5, COLOUR_WELL);
    paint_text(canvas, box_centre(strip), style_bold(CELL_BODY, COLOUR_ENEMY, ALIGN_CENTRE), "%s",
               explanation.rule);
}
