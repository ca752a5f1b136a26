#include "ui/hud/axes.h"

#include "ui/kit/shapes.h"
#include "ui/kit/theme.h"

enum { CURVE_POINTS = 37 };

static double value_in(const fs_axes *axes, const Axis *axis)
{
    double value = 0;
    memcpy(&value, (const char *)axes + axis->place, sizeof value);
    return value;
}

void axes_read(const Frame *frame, Axis axes[AXIS_COUNT])
{
    const fs_difficulty_config *config = &frame->settings->difficulty;
#define AXIS(name, field, unit, decimals, slope)                                                   \
    {                                                                                              \
        name, #field, unit, decimals, slope, offsetof(fs_axes, field), &config->field, 0, 0        \
    }
    const Axis all[AXIS_COUNT] = {
        AXIS("enemy speed", enemy_speed, " px/s", 0, SLOPE_GROWING),
        AXIS("enemy HP", enemy_hp, "", 2, SLOPE_GROWING),
        AXIS("spawn interval", spawn_interval, " s", 2, SLOPE_INVERSE),
        AXIS("player damage", player_damage, "", 2, SLOPE_SHRINKING),
        AXIS("enemy damage", enemy_damage, "", 2, SLOPE_GROWING),
        AXIS("resources", resources, "", 2, SLOPE_SHRINKING),
        AXIS("complexity", complexity, "", 2, SLOPE_GROWING),
    };
#undef AXIS
    const fs_axes easiest = fs_axes_at(config, config->min_level);
    const fs_axes hardest = fs_axes_at(config, config->max_level);
    for (int i = 0; i < AXIS_COUNT; i++) {
        axes[i] = all[i];
        axes[i].value = value_in(&frame->signals->axes, &all[i]);
        axes[i].most = fmax(value_in(&easiest, &all[i]), value_in(&hardest, &all[i]));
    }
}

static Vector place(Box field, const Axis *axis, double level, double value)
{
    const double height = axis->most > 0 ? fmin(value / axis->most, 1) : 0;
    return (Vector){field.x + field.width * (float)(level - 1) / 9,
                    field.y + field.height * (float)(1 - height)};
}

static void paint_curve(const Canvas *canvas, Box box, const Frame *frame, const Axis *axis)
{
    const fs_difficulty_config *config = &frame->settings->difficulty;
    const Box field = box_inset(box, 6);
    Vector pen = {0};
    paint_rounded(canvas, box, 4, COLOUR_WELL);
    for (int i = 0; i < CURVE_POINTS; i++) {
        const double level =
            config->min_level + (config->max_level - config->min_level) * i / (CURVE_POINTS - 1);
        const fs_axes there = fs_axes_at(config, level);
        const Vector next = place(field, axis, level, value_in(&there, axis));
        paint_line(canvas, i > 0 ? pen : next, next, 2, COLOUR_ENEMY);
        pen = next;
    }
    paint_disc(canvas, place(field, axis, frame->signals->level, axis->value), 4.5F, COLOUR_INK);
}

/* A floor, a preset or an assist can take the value off the formula, which then has an arrow. */
static void paint_sum(const Canvas *canvas, Vector at, float width, const Frame *frame,
                      const Axis *axis)
{
    const double multiplier = frame->signals->multiplier;
    const double x = axis->slope == SLOPE_SHRINKING ? fmax(0, 2 - multiplier) : multiplier;
    const double power = pow(x, axis->curve->exponent);
    const double plain = axis->curve->base * (axis->slope == SLOPE_INVERSE ? 1 / power : power);
    char sum[64];
    char value[32];
    snprintf(sum, sizeof sum, "%.3g%s%.2f^%.3g", axis->curve->base,
             axis->slope == SLOPE_INVERSE ? "/" : "×", x, axis->curve->exponent);
    snprintf(value, sizeof value, "%s%.*f", fabs(plain - axis->value) <= 1e-6 * plain ? "=" : "→",
             axis->value < 10 ? axis->decimals : 0, axis->value);
    const float value_width = (float)text_length(value) * CELL_SMALL;
    const float sum_width = fminf(width - value_width, (float)text_length(sum) * CELL_SMALL);
    paint_text_cut(canvas, at, sum_width, style_plain(CELL_SMALL, COLOUR_INK, ALIGN_LEFT), sum);
    paint_text(canvas, (Vector){at.x + sum_width, at.y},
               style_bold(CELL_SMALL, COLOUR_ENEMY, ALIGN_LEFT), "%s", value);
}

void axis_curves_draw(const Canvas *canvas, Box box, const Frame *frame, int first)
{
    Axis axes[AXIS_COUNT];
    axes_read(frame, axes);
    const int columns = box.height > 200 ? 2 : ACTING_AXES;
    const int rows = ACTING_AXES / columns;
    const Vector pitch = {(box.width + 4) / (float)columns, (box.height + 4) / (float)rows};
    float x = box.x;
    for (int i = 0; i < ACTING_AXES; i++) {
        /* In a row, the axis with the longest formula takes a little from the others. */
        const Axis *axis = &axes[first + i];
        const float share = rows > 1 || first > 0          ? 1
                            : axis->slope == SLOPE_INVERSE ? 1.12F
                                                           : 0.96F;
        const int row = i / columns;
        x = i % columns == 0 ? box.x : x;
        const Box cell = {x, box.y + pitch.y * (float)row, pitch.x * share - 4, pitch.y - 4};
        x += pitch.x * share;
        paint_text(canvas, (Vector){cell.x, cell.y + 7},
                   style_plain(CELL_SMALL, COLOUR_DIM, ALIGN_LEFT), "%s", axis->name);
        paint_curve(canvas, (Box){cell.x, cell.y + 16, cell.width - 6, cell.height - 33}, frame,
                    axis);
        paint_sum(canvas, (Vector){cell.x, cell.y + cell.height - 8}, cell.width, frame, axis);
    }
}
