/* The cards for play, the level and the axes. */
#include "common/clock_text.h"
#include "ui/hud/axes.h"
#include "ui/hud/parts.h"
#include "ui/kit/marks.h"
#include "ui/kit/theme.h"

#include <inttypes.h>

/* Writes leftward from a point, and moves it on. */
static void paint_tally(const Canvas *canvas, Vector *at, const char *label, int64_t value,
                        const char *unit)
{
    at->x -= paint_text(canvas, *at, style_bold(CELL_LARGE, COLOUR_INK, ALIGN_RIGHT),
                        "%" PRId64 "%s", value, unit) +
             6;
    at->x -=
        paint_text(canvas, *at, style_plain(CELL_SMALL, COLOUR_DIM, ALIGN_RIGHT), "%s", label) + 18;
}

void play_card_draw(const Canvas *canvas, Box box, const Frame *frame)
{
    const Vector heading = paint_card(canvas, box, STAGE_PLAY);
    const bool bot = frame->pilot == PILOT_BOT;
    const bool is_arcade = frame->settings->rules.waves.enabled;
    char preset[32] = "";
    const Preset played = preset_in_force(frame->settings);
    if (is_arcade || played != PRESET_NORMAL) {
        snprintf(preset, sizeof preset, "  %s", preset_name((int)played));
    }
    char attempt[32] = "";
    if (frame->attempt > 1) {
        snprintf(attempt, sizeof attempt, ", try %d", (int)frame->attempt);
    }
    paint_text(canvas, heading, style_plain(CELL_SMALL, COLOUR_DIM, ALIGN_LEFT), "%s%s  %s%s%s%s",
               bot ? pilot_name(frame) : "you", bot ? " bot" : "",
               clock_text(frame_seconds(frame)).text, attempt, preset,
               is_arcade && frame->assists != 0 ? ", with assists" : "");
    Vector at = {box.x + box.width - CARD_PADDING, heading.y};
    paint_tally(canvas, &at, "accuracy", lround(frame->signals->accuracy), "%");
    paint_tally(canvas, &at, landing_word(frame->settings->rules.waves.enabled, true),
                frame->totals.landed, "");
    paint_tally(canvas, &at, "kills", frame->totals.kills, "");
    if (!is_arcade) { /* whose score is in the arena */
        paint_tally(canvas, &at, "score", frame->totals.score, "");
    }
}

/* The y of one of `count` lines that share a card below its heading. */
static float line_in(Box box, int line, int count)
{
    const float spacing = (box.height - CARD_HEADING - 6) / (float)count;
    return box.y + CARD_HEADING + spacing * ((float)line + 0.5F);
}

void level_card_draw(const Canvas *canvas, Box box, const Frame *frame, const History *history)
{
    const fs_signals *signals = frame->signals;
    const float left = box.x + CARD_PADDING;
    const float width = 204;
    const Vector heading = paint_card(canvas, box, STAGE_LEVEL);
    paint_text(canvas, (Vector){left + width, heading.y + 3},
               style_bold(CELL_HUGE, COLOUR_ENEMY, ALIGN_RIGHT), "%.2f", signals->level);

    const char *rank = rank_title((int)signals->rank);
    const char *const arrows[FS_TREND_COUNT] = {"→", "↑", "↓"};
    const Box lines = {box.x, box.y + 6, box.width, box.height - 6};
    paint_reading(canvas, (Vector){left, line_in(lines, 0, 4)}, width, COLOUR_INK, "multiplier",
                  "%.2f×", signals->multiplier);
    paint_reading(canvas, (Vector){left, line_in(lines, 1, 4)}, width, COLOUR_INK, "rank", "%s",
                  rank);
    paint_reading(canvas, (Vector){left, line_in(lines, 2, 4)}, width, COLOUR_INK, "trend", "%s %s",
                  arrows[signals->trend], fs_trend_name((int)signals->trend));
    paint_reading(canvas, (Vector){left, line_in(lines, 3, 4)}, width, COLOUR_INK, "adjustments",
                  "%" PRId64, signals->adjustments);

    const float plot_left = left + width + 20;
    time_plot_draw(canvas,
                   (Box){plot_left, box.y + 4, box.x + box.width - 8 - plot_left, box.height - 8},
                   history, landing_word(frame->settings->rules.waves.enabled, false));
}

static float share_of(const Axis *axis)
{
    return axis->most > 0 ? (float)(axis->value / axis->most) : 0;
}

/* In two columns, each with a thin bar under it. */
static void paint_axes_closely(const Canvas *canvas, Box box, const Axis *axes, int count)
{
    const Box inside = box_inset(box, CARD_PADDING);
    for (int i = 0; i < count; i++) {
        const bool is_right = i >= ACTING_AXES;
        const float y = line_in(box, i % ACTING_AXES, ACTING_AXES) - 3;
        const Box track = {inside.x + (is_right ? 180.0F : 0), y + 9,
                           is_right ? inside.width - 180 : 164, 3};
        paint_text(canvas, (Vector){track.x, y}, style_plain(CELL_SMALL, COLOUR_DIM, ALIGN_LEFT),
                   "%s", axes[i].name);
        paint_text(canvas, (Vector){track.x + track.width, y},
                   style_bold(CELL_SMALL, COLOUR_INK, ALIGN_RIGHT), "%.*f", axes[i].decimals,
                   axes[i].value);
        paint_box(canvas, track, COLOUR_WELL);
        paint_bar(canvas, track, 0, share_of(&axes[i]), COLOUR_ENEMY);
    }
}

void axes_card_draw(const Canvas *canvas, Box box, const Frame *frame)
{
    const fs_axes now = frame->signals->axes;
    Axis axes[AXIS_COUNT];
    axes_read(frame, axes);
    const Vector heading = paint_card(canvas, box, STAGE_AXES);
    const Box inside = box_inset(box, CARD_PADDING);
    paint_text(canvas, (Vector){inside.x + inside.width, heading.y},
               style_plain(CELL_SMALL, COLOUR_DIM, ALIGN_RIGHT), "%.1f shots to a kill",
               frame->settings->rules.enemy.dither_health
                   ? fmax(1, now.enemy_hp / now.player_damage)
                   : ceil(now.enemy_hp / now.player_damage));
    /* The axes that these rules do not use are shown only where there is room, under a line that
     * says so. */
    const bool is_arcade = frame->settings->rules.waves.enabled;
    const bool roomy = box.height >= 215;
    if (is_arcade && !roomy) {
        paint_axes_closely(canvas, box, axes, COUNT_OF(axes));
        return;
    }
    const int lines = roomy ? COUNT_OF(axes) + !is_arcade : ACTING_AXES;
    if (roomy && !is_arcade) {
        paint_text(canvas, (Vector){inside.x, line_in(box, ACTING_AXES, lines) + 2},
                   style_plain(CELL_SMALL, COLOUR_DIM, ALIGN_LEFT), "Not used by these rules:");
    }
    for (int i = 0; i < (roomy ? COUNT_OF(axes) : ACTING_AXES); i++) {
        const bool acts = is_arcade || i < ACTING_AXES;
        const float y = line_in(box, acts ? i : i + 1, lines);
        const Box track = {inside.x + 136, y - 5, 110, 10};
        paint_box(canvas, track, COLOUR_WELL);
        paint_bar(canvas, track, 0, share_of(&axes[i]), acts ? COLOUR_ENEMY : COLOUR_RULE);
        paint_reading(canvas, (Vector){inside.x, y}, inside.width, acts ? COLOUR_INK : COLOUR_DIM,
                      axes[i].name, "%.*f%s", axes[i].decimals, axes[i].value, axes[i].unit);
    }
}
