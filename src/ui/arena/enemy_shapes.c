#include "ui/arena/enemy_shapes.h"

#include "common/names.h"
#include "ui/arena/sprites.h"
#include "ui/kit/theme.h"

Colour colour_of_shape(Shape shape)
{
    const Colour colours[SHAPE_COUNT] = {
        [SHAPE_CLAW] = COLOUR_ENEMY,       [SHAPE_DART] = COLOUR_LIGHT_ENEMY,
        [SHAPE_RAM] = COLOUR_HEAVY_ENEMY,  [SHAPE_TURRET] = COLOUR_ARMED_ENEMY,
        [SHAPE_POD] = COLOUR_LIGHT_ENEMY,  [SHAPE_MORTAR] = COLOUR_HEAVY_ENEMY,
        [SHAPE_FORT] = COLOUR_ARMED_ENEMY, [SHAPE_HIVE] = COLOUR_HEAVY_ENEMY,
        [SHAPE_STAR] = COLOUR_ENEMY,       [SHAPE_MOTE] = COLOUR_ENEMY,
        [SHAPE_KEG] = COLOUR_HEAVY_ENEMY,  [SHAPE_STREAK] = COLOUR_ARMED_ENEMY};
    return colours[shape];
}

/* The dark rim tells one from the next in a crowd. */
static void paint_rimmed(const Canvas *canvas, const Vector *outline, int count, Pose pose,
                         Colour colour)
{
    paint_polygon(canvas, outline, count, pose, fminf(pose.size * 0.12F, 2), COLOUR_PAGE);
    paint_polygon(canvas, outline, count, pose, pose.size * 0.02F, colour);
}

/* For a swarm. It has no rim or eye, since so many stripes would flicker as they stream past. */
static void paint_glowing(const Canvas *canvas, const Vector *outline, int count, Pose pose,
                          Colour colour)
{
    paint_polygon(canvas, outline, count, pose, 0, colour);
    pose.size *= 0.45F;
    paint_polygon(canvas, outline, count, pose, 0, colour_faded(COLOUR_INK, 0.6F));
}

/* With so many points, and every other corner drawn in to `waist`; at 0 there are none between. */
static void paint_regular(const Canvas *canvas, Pose pose, int points, float radius, float waist,
                          Colour colour)
{
    Vector outline[MAX_CORNERS];
    const int count = waist > 0 ? 2 * points : points;
    for (int i = 0; i < count; i++) {
        outline[i] = vector_turned((Vector){waist > 0 && i % 2 == 1 ? waist : radius, 0},
                                   FULL_TURN * (float)i / (float)count);
    }
    paint_rimmed(canvas, outline, count, pose, colour);
}

static void paint_eye(const Canvas *canvas, Pose pose, Vector at, float radius)
{
    paint_disc(canvas, pose_place(pose, at), pose.size * radius, COLOUR_PAGE);
    paint_disc(canvas, pose_place(pose, (Vector){at.x + radius * 0.3F, at.y}),
               pose.size * radius * 0.48F, COLOUR_INK);
}

static void paint_barrel(const Canvas *canvas, Pose pose, float aside, float width, Colour colour)
{
    const Vector outline[] = {
        {0, aside - width}, {1.2F, aside - width}, {1.2F, aside + width}, {0, aside + width}};
    paint_rimmed(canvas, outline, COUNT_OF(outline), pose, colour);
}

static void paint_cells(const Canvas *canvas, Pose pose, int count, float out, float radius)
{
    for (int i = 0; i < count; i++) {
        paint_eye(canvas, pose,
                  vector_turned((Vector){0, out}, FULL_TURN * (float)i / (float)count), radius);
    }
}

static void paint_boss(const Canvas *canvas, Shape shape, Pose pose, Colour colour)
{
    if (shape == SHAPE_FORT) {
        for (int barrel = -1; barrel <= 1; barrel++) {
            paint_barrel(canvas, pose, 0.42F * (float)barrel, 0.1F, COLOUR_INK);
        }
        paint_regular(canvas, pose, 8, 1.04F, 0.92F, colour);
        paint_regular(canvas, pose, 4, 0.72F, 0, COLOUR_RULE);
    } else if (shape == SHAPE_HIVE) {
        paint_regular(canvas, pose, 6, 1.12F, 0, colour);
        paint_cells(canvas, pose, 6, 0.68F, 0.19F);
    } else {
        paint_regular(canvas, pose, 8, 1.25F, 0.72F, colour);
        paint_regular(canvas, pose, 8, 0.66F, 0.44F, COLOUR_INK);
    }
    paint_eye(canvas, pose, (Vector){0}, 0.34F);
}

void paint_shaped_enemy(const Canvas *canvas, Shape shape, Pose pose, Colour colour)
{
    static const Vector dart[] = {{1.2F, 0},   {-0.2F, 0.42F},  {-0.8F, 0.95F},  {-0.55F, 0.2F},
                                  {-1.15F, 0}, {-0.55F, -0.2F}, {-0.8F, -0.95F}, {-0.2F, -0.42F}};
    static const Vector ram[] = {{0.55F, 0}, {0.55F, 0.4F},   {1.05F, 0.62F},
                                 {0.2F, 1},  {-0.95F, 0.62F}, {-0.95F, -0.62F},
                                 {0.2F, -1}, {1.05F, -0.62F}, {0.55F, -0.4F}};
    static const Vector mote[] = {{1.2F, 0}, {-0.25F, 0.64F}, {-1.1F, 0}, {-0.25F, -0.64F}};
    static const Vector streak[] = {{1.2F, 0}, {-0.9F, 0.8F}, {-0.35F, 0}, {-0.9F, -0.8F}};
    switch (shape) {
    case SHAPE_MOTE:
        paint_glowing(canvas, mote, COUNT_OF(mote), pose, colour);
        break;
    case SHAPE_KEG:
        paint_regular(canvas, pose, 6, 1.15F, 0.72F, colour);
        paint_disc(canvas, pose.centre, pose.size * 0.5F, COLOUR_PAGE);
        paint_disc(canvas, pose.centre, pose.size * 0.3F, COLOUR_INK);
        break;
    case SHAPE_STREAK:
        paint_glowing(canvas, streak, COUNT_OF(streak), pose, colour);
        break;
    case SHAPE_CLAW:
        paint_enemy(canvas, pose, colour);
        break;
    case SHAPE_DART:
        paint_rimmed(canvas, dart, COUNT_OF(dart), pose, colour);
        paint_eye(canvas, pose, (Vector){0.1F, 0}, 0.24F);
        break;
    case SHAPE_RAM:
        paint_rimmed(canvas, ram, COUNT_OF(ram), pose, colour);
        paint_eye(canvas, pose, (Vector){0, 0.38F}, 0.26F);
        paint_eye(canvas, pose, (Vector){0, -0.38F}, 0.26F);
        break;
    case SHAPE_TURRET:
        paint_barrel(canvas, pose, 0, 0.17F, COLOUR_INK);
        paint_regular(canvas, pose, 6, 0.92F, 0, colour);
        paint_eye(canvas, pose, (Vector){0}, 0.42F);
        break;
    case SHAPE_POD:
        paint_regular(canvas, pose, 16, 1, 0, colour);
        paint_line(canvas, pose_place(pose, (Vector){1, 0}), pose_place(pose, (Vector){-1, 0}),
                   pose.size * 0.14F, COLOUR_PAGE);
        paint_cells(canvas, pose, 2, 0.5F, 0.3F);
        break;
    case SHAPE_MORTAR:
        paint_regular(canvas, pose, 4, 1.2F, 0.62F, colour);
        paint_disc(canvas, pose.centre, pose.size * 0.5F, COLOUR_PAGE);
        paint_ring(canvas, pose.centre, pose.size * 0.32F, pose.size * 0.13F, COLOUR_INK);
        break;
    default:
        paint_boss(canvas, shape, pose, colour);
    }
}
