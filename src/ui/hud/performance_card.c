/* How performance adds up, and the flow state. */
#include "ui/hud/parts.h"
#include "ui/kit/marks.h"
#include "ui/kit/theme.h"

#include <inttypes.h>

#define TERMS_HEIGHT 100.0F

/* What was counted, for the terms where that is one short figure. */
static void describe_count(const Frame *frame, const char *term, char *text, size_t size)
{
    const fs_signals *signals = frame->signals;
    text[0] = '\0';
    if (frame->settings->difficulty.performance.formula != FS_FORMULA_CLASSIC ||
        signals->evidence != FS_EVIDENCE_LIVE) {
        return;
    }
    if (strcmp(term, "accuracy") == 0) {
        snprintf(text, size, "%.0f%%", signals->accuracy);
    } else if (strcmp(term, "base") != 0) {
        /* The term goes by the share, so that is what is shown: "2/3". */
        const int64_t count =
            strcmp(term, "kills") == 0 ? signals->window_cleared : signals->window_landed;
        const int64_t all = signals->window_cleared + signals->window_landed;
        if (frame->settings->difficulty.performance.raw_counts) {
            snprintf(text, size, "%" PRId64, count);
        } else if (all < 100) {
            snprintf(text, size, "%" PRId64 "/%" PRId64, count, all);
        } else {
            snprintf(text, size, "%.0f%%", 100 * (double)count / (double)all);
        }
    }
}

/* A waterfall: each term's bar starts where the one above ended, and the last ends at the sum. */
void performance_terms_draw(const Canvas *canvas, Box box, const Frame *frame)
{
    const fs_signals *signals = frame->signals;
    const fs_formula formula = frame->settings->difficulty.performance.formula;
    int count = 0;
    while (fs_term_name(formula, count) != NULL) {
        count++;
    }
    const float spacing = (box.height - 16) / (float)count;
    Box track = {box.x + 128, box.y, box.width - 190, box.height - 16};
    const float target = track.x + track.width * clamp((float)signals->target / 100, 0, 1);
    paint_box(canvas, track, COLOUR_WELL);
    track.height = spacing - 8;
    float sum = 0;
    for (int i = 0; i < count; i++) {
        const float y = box.y + spacing * ((float)i + 0.5F);
        const float term = (float)signals->terms[i];
        const Colour colour = term < 0 ? COLOUR_DEATH : COLOUR_PLAYER;
        char counted[48];
        describe_count(frame, fs_term_name(formula, i), counted, sizeof counted);
        track.y = y - track.height / 2;
        paint_bar(canvas, track, sum / 100, (sum + term) / 100, colour);
        paint_reading(canvas, (Vector){box.x, y}, box.width, colour,
                      strcmp(fs_term_name(formula, i), "deaths") == 0
                          ? landing_word(frame->settings->rules.waves.enabled, true)
                          : fs_term_name(formula, i),
                      "%+.1f", (double)term);
        paint_text(canvas, (Vector){track.x - 8, y}, style_bold(CELL_BODY, COLOUR_INK, ALIGN_RIGHT),
                   "%s", counted);
        sum += term;
    }
    const float bottom = box.y + box.height - 16;
    const float total = track.x + track.width * (float)signals->performance / 100;
    paint_arrowhead(canvas, (Pose){{total, bottom + 6}, VECTOR_UP, 6}, COLOUR_PLAYER);
    if (!frame_has_performance_target(frame)) {
        return;
    }
    paint_box(canvas, (Box){target - 1, box.y, 2, bottom - box.y}, COLOUR_INK);
    /* The label takes the side of the target that the pointer is not on. */
    const bool before = total > target && target - track.x > 20;
    paint_text(canvas,
               (Vector){before ? fminf(target, total - 10) : fmaxf(target, total + 10), bottom + 9},
               style_plain(CELL_SMALL, COLOUR_DIM, before ? ALIGN_RIGHT : ALIGN_LEFT), "target");
}

static void paint_flow_readings(const Canvas *canvas, Box box, const Frame *frame)
{
    const fs_signals *signals = frame->signals;
    paint_text(canvas, (Vector){box.x, box.y + 8}, style_plain(CELL_BODY, COLOUR_DIM, ALIGN_LEFT),
               "state, from play");
    paint_state(canvas, (Box){box.x, box.y + 20, box.width, 30}, signals);
    const float top = box.y + 66;
    paint_reading(canvas, (Vector){box.x, top}, box.width, COLOUR_PLAYER, "skill", "%.0f",
                  signals->skill);
    paint_reading(canvas, (Vector){box.x, top + 20}, box.width, COLOUR_ENEMY, "challenge", "%.0f",
                  signals->challenge);
    paint_box(canvas, (Box){box.x, top + 32, box.width, 1}, COLOUR_RULE);
    paint_reading(canvas, (Vector){box.x, top + 45}, box.width, COLOUR_INK, "ratio", "%.2f",
                  signals->ratio);
    if (signals->flow_state != fs_band_of(&frame->settings->difficulty, signals->ratio)) {
        paint_text(canvas, (Vector){box.x, top + 63},
                   style_plain(CELL_SMALL, COLOUR_DEATH, ALIGN_LEFT), "%s overrule",
                   landing_word(frame->settings->rules.waves.enabled, true));
    }
    paint_reading(canvas, (Vector){box.x, top + 83}, box.width, COLOUR_INK, "confidence", "%.0f%%",
                  100 * signals->confidence);
}

void performance_card_draw(const Canvas *canvas, Box box, const Frame *frame,
                           const History *history)
{
    const fs_difficulty_config *config = &frame->settings->difficulty;
    const Box inside = box_inset(box, CARD_PADDING);
    const float right = inside.x + inside.width;
    const Vector heading = paint_card(canvas, box, STAGE_PERFORMANCE);
    const Style note = style_plain(CELL_SMALL, COLOUR_DIM, ALIGN_LEFT);
    if (frame->signals->evidence == FS_EVIDENCE_LIVE) {
        paint_text(canvas, heading, note, "over the last %.3g s",
                   config->performance.formula == FS_FORMULA_WEIGHTED
                       ? config->weighted.window_s
                       : config->performance.window_s);
    } else {
        paint_text(canvas, heading, note, "%s",
                   frame->signals->evidence == FS_EVIDENCE_HELD ? "last reading"
                                                                : "starting value");
    }
    paint_text(canvas, (Vector){right, heading.y + 3},
               style_bold(CELL_HUGE, COLOUR_PLAYER, ALIGN_RIGHT), "%.1f",
               frame->signals->performance);
    performance_terms_draw(canvas, (Box){inside.x, box.y + 42, inside.width, TERMS_HEIGHT}, frame);

    const float top = box.y + 42 + TERMS_HEIGHT + 8;
    const float height = box.y + box.height - 6 - top;
    const float readings = 142;
    flow_chart_draw(canvas, (Box){inside.x, top, inside.width - readings - 12, height}, frame,
                    history);
    paint_flow_readings(canvas, (Box){right - readings, top, readings, height}, frame);
}
