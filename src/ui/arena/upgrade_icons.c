#include "ui/arena/upgrade_icons.h"

#include "ui/kit/shapes.h"
#include "ui/kit/theme.h"

enum { MOST_STROKES = 7, IS_RING = 100 };

/* A line between two points, from -10 to 10 each way. All zeros ends a picture. */
typedef struct Stroke {
    int8_t from_x;
    int8_t from_y;
    int8_t to_x;
    int8_t to_y;
} Stroke;

/* clang-format off */
#define RING(x, y, radius) {x, y, radius, IS_RING}

static const Stroke pictures[UPGRADE_COUNT][MOST_STROKES + 1] = {
    [UPGRADE_RAPID] = {{-8, -7, -1, 0}, {-1, 0, -8, 7}, {1, -7, 8, 0}, {8, 0, 1, 7}},
    [UPGRADE_FORK] = {{0, 9, 0, -9}, {0, 9, -8, -6}, {0, 9, 8, -6}},
    [UPGRADE_TAIL] = {{-9, 0, 9, 0}, {9, 0, 4, -5}, {9, 0, 4, 5}, {-9, 0, -4, -5}, {-9, 0, -4, 5}},
    [UPGRADE_HEAVY] = {{-5, 9, 5, 9}, {-5, 9, -5, -2}, {5, 9, 5, -2}, {-5, -2, 0, -9}, {5, -2, 0, -9}, {-5, 4, 5, 4}},
    [UPGRADE_PIERCE] = {{-10, 0, 10, 0}, {10, 0, 6, -4}, {10, 0, 6, 4}, {-5, -8, -5, 8}, {1, -8, 1, 8}},
    [UPGRADE_SEEKER] = {RING(0, 0, 6), {0, -10, 0, -3}, {0, 10, 0, 3}, {-10, 0, -3, 0}, {10, 0, 3, 0}},
    [UPGRADE_BOUNCE] = {{-9, 9, 9, 9}, {-8, -7, 0, 5}, {0, 5, 8, -7}, {8, -7, 3, -6}, {8, -7, 9, -2}},
    [UPGRADE_VOLATILE] = {RING(0, 0, 3), {0, -10, 0, -6}, {0, 10, 0, 6}, {-9, -5, -5, -3}, {9, 5, 5, 3}, {-9, 5, -5, 3}, {9, -5, 5, -3}},
    [UPGRADE_ARC] = {{4, -10, -5, 1}, {-5, 1, 5, -1}, {5, -1, -4, 10}},
    [UPGRADE_SHRAPNEL] = {RING(-6, 0, 3), {0, -3, 6, -9}, {2, 0, 10, 0}, {0, 3, 6, 9}},
    [UPGRADE_MINES] = {RING(0, 0, 8), {-3, -3, 3, 3}, {-3, 3, 3, -3}},
    [UPGRADE_BLADES] = {RING(0, 0, 2), {-5, -8, 6, -7}, {9, -1, 4, 8}, {-3, 9, -9, 0}},
    [UPGRADE_PULSE] = {RING(0, 0, 1), RING(0, 0, 5), RING(0, 0, 9)},
    [UPGRADE_FROST] = {{0, -10, 0, 10}, {-9, -5, 9, 5}, {-9, 5, 9, -5}, RING(0, 0, 4)},
    [UPGRADE_RAM] = {{-10, 0, 3, 0}, {3, 0, -2, -5}, {3, 0, -2, 5}, {8, -9, 8, 9}},
    [UPGRADE_THRUSTERS] = {{0, -10, -7, 2}, {0, -10, 7, 2}, {-7, 2, 7, 2}, {0, 6, 0, 10}, {-5, 6, -5, 8}, {5, 6, 5, 8}},
    [UPGRADE_SHIELD] = {{-8, -7, 0, -9}, {0, -9, 8, -7}, {8, -7, 6, 4}, {6, 4, 0, 10}, {0, 10, -6, 4}, {-6, 4, -8, -7}},
    [UPGRADE_SALVAGE] = {{-7, -8, -7, 4}, {-7, 4, 0, 9}, {0, 9, 7, 4}, {7, 4, 7, -8}, {0, -6, 0, 2}, {-3, -2, 3, -2}},
};
/* clang-format on */

Colour colour_of_family(Family family)
{
    static const Colour colours[FAMILY_COUNT] = {COLOUR_SHOT, COLOUR_RELAXATION, COLOUR_PLAYER,
                                                 COLOUR_FLOW};
    return colours[family];
}

void paint_upgrade(const Canvas *canvas, Upgrade upgrade, Vector centre, float radius)
{
    const Colour colour = colour_of_family(upgrade_info(upgrade)->family);
    const float unit = radius / 10;
    const float width = 0.7F + 1.2F * unit;
    for (const Stroke *stroke = pictures[upgrade];
         (stroke->from_x | stroke->from_y | stroke->to_x | stroke->to_y) != 0; stroke++) {
        const Vector from = vector_along(centre, (Vector){stroke->from_x, stroke->from_y}, unit);
        if (stroke->to_y == IS_RING) {
            paint_ring(canvas, from, (float)stroke->to_x * unit, width, colour);
        } else {
            paint_line(canvas, from,
                       vector_along(centre, (Vector){stroke->to_x, stroke->to_y}, unit), width,
                       colour);
        }
    }
}

void paint_build(const Canvas *canvas, const Status *status, Vector at, float pitch)
{
    const float radius = 0.32F * fabsf(pitch);
    at.x += pitch / 2;
    for (Upgrade upgrade = 0; upgrade < UPGRADE_COUNT; upgrade++) {
        const int rank = status->ranks[upgrade];
        for (int pip = 0; pip < rank; pip++) {
            paint_disc(
                canvas,
                vector_along(at, (Vector){(float)pip - (float)(rank - 1) / 2, 2.4F}, 0.6F * radius),
                radius / 5, COLOUR_DIM);
        }
        if (rank > 0) {
            paint_upgrade(canvas, upgrade, at, radius);
            at.x += pitch;
        }
    }
}
