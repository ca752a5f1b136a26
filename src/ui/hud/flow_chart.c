/* Skill across and challenge up: the five bands, and the player's trail. */
#include "ui/hud/parts.h"
#include "ui/kit/shapes.h"
#include "ui/kit/theme.h"

enum { TRAIL_SAMPLES = 30 * FS_STEPS_PER_SECOND, TRAIL_STRIDE = 5 };

#define LOWEST_LEVEL 0.5F
#define LEVELS_SHOWN 10.0F

/* In levels, the bands are one straight channel. With performance as skill, they fan out. */
typedef struct Chart {
    Box box;
    const fs_difficulty_config *config;
    bool is_in_levels;
    float most_challenge; /* otherwise; skill then runs to 100 */
} Chart;

/* How far along an axis a skill or a challenge lies; the axis runs from 0 to 1. */
static float share_of(const Chart *chart, float value, float most)
{
    if (!chart->is_in_levels) {
        return value / most;
    }
    const float level =
        5 + logf(fmaxf(value, 1e-9F) / (float)chart->config->flow.neutral_challenge) /
                logf((float)chart->config->flow.strain);
    return (level - LOWEST_LEVEL) / LEVELS_SHOWN;
}

static float challenge_at(const Chart *chart, float share)
{
    return chart->is_in_levels ? (float)chart->config->flow.neutral_challenge *
                                     powf((float)chart->config->flow.strain,
                                          LOWEST_LEVEL + share * LEVELS_SHOWN - 5)
                               : share * chart->most_challenge;
}

static Vector place(const Chart *chart, float skill, float challenge)
{
    const float across = clamp(share_of(chart, skill, 100), 0, 1);
    const float up = clamp(share_of(chart, challenge, chart->most_challenge), 0, 1);
    return (Vector){chart->box.x + chart->box.width * across,
                    chart->box.y + chart->box.height * (1 - up)};
}

/* A ratio inside a band, midway between its edges. */
static double ratio_in(const fs_difficulty_config *config, int band)
{
    const double *edges = config->flow.band_edges;
    if (band == 0) {
        return edges[0] / 2;
    }
    return band == FS_STATE_COUNT - 1 ? edges[band - 1] * 2 : (edges[band - 1] + edges[band]) / 2;
}

static fs_flow_state state_in(const Chart *chart, int band)
{
    return fs_band_of(chart->config, ratio_in(chart->config, band));
}

static Colour tint_of(const Chart *chart, int band)
{
    const bool is_outer = band == 0 || band == FS_STATE_COUNT - 1;
    return colour_mixed(colour_of_state(state_in(chart, band)), is_outer ? 0.2F : 0.395F,
                        COLOUR_WELL);
}

static void paint_bands(const Canvas *canvas, const Chart *chart)
{
    const Area area = canvas_area(canvas, chart->box);
    const float width = (float)(area.right - area.left);
    Colour tints[FS_STATE_COUNT];
    for (int band = 0; band < FS_STATE_COUNT; band++) {
        tints[band] = tint_of(chart, band);
    }
    for (int y = area.top; y < area.bottom; y++) {
        const float challenge = challenge_at(chart, ((float)(area.bottom - y) - 0.5F) /
                                                        (float)(area.bottom - area.top));
        /* Each band is laid over the one to its right, with a part-covered pixel at its edge. */
        paint_area(canvas, (Area){area.left, y, area.right, y + 1}, tints[FS_STATE_COUNT - 1]);
        for (int band = FS_STATE_COUNT - 2; band >= 0; band--) {
            const float skill = challenge * (float)chart->config->flow.band_edges[band];
            const float reach = width * clamp(share_of(chart, skill, 100), 0, 1);
            const int edge = area.left + (int)reach;
            paint_area(canvas, (Area){area.left, y, edge, y + 1}, tints[band]);
            paint_area(canvas, area_overlap((Area){edge, y, edge + 1, y + 1}, area),
                       colour_faded(tints[band], reach - floorf(reach)));
        }
    }
}

/* The two outer bands are named in their corners. The two thin ones have tabs that stick out. */
static void paint_band_names(const Canvas *canvas, const Chart *chart)
{
    static const float heights[FS_STATE_COUNT] = {0.92F, 0.68F, 0.9F, 0.27F, 0.08F};
    static const float leads[FS_STATE_COUNT] = {0, 1, 0.5F, 0, 1};
    const Box box = chart->box;
    const float cell = box.width < 300 ? CELL_SMALL - 1 : CELL_SMALL;
    for (int band = 0; band < FS_STATE_COUNT; band++) {
        const char *name = fs_flow_state_name((int)state_in(chart, band));
        const float width = (float)text_length(name) * cell + 8;
        const float challenge = challenge_at(chart, heights[band]);
        Vector at = place(chart, challenge * (float)ratio_in(chart->config, band), challenge);
        if (band == 0 || band == FS_STATE_COUNT - 1) {
            at.x = box.x + leads[band] * box.width;
        }
        at.x = clamp(at.x - leads[band] * width, box.x, box.x + box.width - width);
        const Box tab = {at.x, at.y - 7, width, 14};
        if (band % 2 == 1) {
            paint_rounded(canvas, tab, 4, tint_of(chart, band));
        }
        paint_text(canvas, box_centre(tab), style_bold(cell, COLOUR_INK, ALIGN_CENTRE), "%s", name);
    }
}

static void paint_trail(const Canvas *canvas, const Chart *chart, const Frame *frame,
                        const History *history)
{
    const Vector now = place(chart, (float)frame->signals->skill, (float)frame->signals->challenge);
    Vector newer = now;
    const Sample *sample = NULL;
    /* The samples used are the same ones from step to step, or the trail would shiver. */
    for (int age = (int)(history->sample_count % TRAIL_STRIDE);
         age < TRAIL_SAMPLES && (sample = history_sample(history, age)) != NULL;
         age += TRAIL_STRIDE) {
        const Vector older = place(chart, sample->skill, sample->challenge);
        paint_line(canvas, newer, older, 2,
                   colour_faded(COLOUR_INK, 0.9F * (1 - (float)age / TRAIL_SAMPLES)));
        newer = older;
    }
    paint_disc(canvas, now, 7.5F, COLOUR_PAGE);
    if (frame->signals->evidence == FS_EVIDENCE_NONE) {
        paint_ring(canvas, now, 5, 1.5F, COLOUR_DIM);
    } else {
        paint_disc(canvas, now, 5.5F, COLOUR_PLAYER);
    }
}

void flow_chart_draw(const Canvas *canvas, Box box, const Frame *frame, const History *history)
{
    const fs_difficulty_config *config = &frame->settings->difficulty;
    const Chart chart = {{box.x, box.y, box.width, box.height - 20},
                         config,
                         frame_skill_is_estimate(frame),
                         (float)fmax(100, config->flow.neutral_challenge * config->max_level /
                                              config->neutral_level)};
    paint_bands(canvas, &chart);
    paint_band_names(canvas, &chart);
    const float foot = box.y + box.height - 9;
    paint_text(canvas, (Vector){box.x, foot}, style_plain(CELL_SMALL, COLOUR_ENEMY, ALIGN_LEFT),
               "↑ challenge");
    const Style style = style_plain(CELL_SMALL, COLOUR_PLAYER, ALIGN_RIGHT);
    if (chart.is_in_levels) {
        paint_text(canvas, (Vector){box.x + box.width, foot}, style, "skill: level %.1f →",
                   frame->signals->skill_level);
    } else {
        paint_text(canvas, (Vector){box.x + box.width, foot}, style, "skill →");
    }
    paint_trail(canvas, &chart, frame, history);
}
