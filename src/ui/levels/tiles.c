#include "ui/levels/tiles.h"

#include "common/names.h"
#include "ui/kit/shapes.h"

static const Vector diamond[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

/* From -1 to 1 across the square. */
static Pose pose_in(Box square)
{
    return (Pose){box_centre(square), {1, 0}, square.width / 2};
}

static void stroke(const Canvas *canvas, Pose pose, Vector from, Vector to, float width,
                   Colour colour)
{
    paint_line(canvas, pose_place(pose, from), pose_place(pose, to), width * pose.size, colour);
}

static void paint_ground(const Canvas *canvas, Box square, Colour colour)
{
    paint_rounded(canvas, box_inset(square, square.width * 0.022F), square.width * 0.1F, colour);
}

static const Vector boughs[] = {{-0.3F, 0.03F}, {0.04F, -0.39F}, {0.32F, -0.01F}};

static void paint_boughs(const Canvas *canvas, Pose pose, float radius, Colour colour)
{
    for (int i = 0; i < COUNT_OF(boughs); i++) {
        paint_disc(canvas, pose_place(pose, boughs[i]), radius * pose.size, colour);
    }
}

static void paint_tree(const Canvas *canvas, Pose pose)
{
    stroke(canvas, pose, (Vector){0, 0.1F}, (Vector){0, 0.66F}, 0.2F, COLOUR_WOOD);
    paint_boughs(canvas, pose, 0.38F, COLOUR_LEAVES);
    paint_boughs(canvas, pose, 0.11F, COLOUR_FRUIT);
}

static void paint_rock(const Canvas *canvas, Pose pose)
{
    static const Vector rock[] = {{-0.62F, 0.48F}, {-0.5F, -0.1F}, {-0.14F, -0.5F},
                                  {0.34F, -0.36F}, {0.62F, 0.16F}, {0.56F, 0.48F}};
    static const Vector shade[] = {{0.3F, -0.22F}, {0.54F, 0.18F}, {0.5F, 0.42F}, {0.06F, 0.42F}};
    paint_polygon(canvas, rock, COUNT_OF(rock), pose, 0.05F * pose.size, COLOUR_ROCK);
    paint_polygon(canvas, shade, COUNT_OF(shade), pose, 0, colour_faded(COLOUR_STONE, 0.5F));
}

static void paint_waves(const Canvas *canvas, Pose pose)
{
    for (int wave = 0; wave < 2; wave++) {
        for (int i = 0; i < 4; i++) {
            const float x = -0.56F + 0.28F * (float)i;
            const float y = wave == 0 ? -0.24F : 0.24F;
            const float rise = i % 2 == 0 ? 0.08F : -0.08F;
            stroke(canvas, pose, (Vector){x, y + rise}, (Vector){x + 0.28F, y - rise}, 0.11F,
                   COLOUR_WAVES);
        }
    }
}

static void paint_figure(const Canvas *canvas, Vector centre, float radius, int player,
                         Colour colour)
{
    if (player == 0) {
        paint_disc(canvas, centre, radius, colour);
    } else {
        paint_polygon(canvas, diamond, COUNT_OF(diamond), (Pose){centre, {1, 0}, radius * 0.85F},
                      radius * 0.32F, colour);
    }
}

void paint_tile(const Canvas *canvas, Box square, Tile tile)
{
    const Pose pose = pose_in(square);
    paint_ground(canvas, square,
                 tile == TILE_STONE ? COLOUR_STONE
                                    : (tile == TILE_WATER ? COLOUR_WATER : COLOUR_GRASS));
    if (tile == TILE_FOREST) {
        paint_tree(canvas, pose);
    } else if (tile == TILE_STONE) {
        paint_rock(canvas, pose);
    } else if (tile == TILE_WATER) {
        paint_waves(canvas, pose);
    } else if (tile >= TILE_START1) {
        const int player = (int)tile - TILE_START1;
        paint_figure(canvas, pose.centre, pose.size * 0.5F, player, colour_of_player(player));
        paint_figure(canvas, pose.centre, pose.size * 0.4F, player, COLOUR_GRASS);
    }
}

void paint_scrub(const Canvas *canvas, Box square)
{
    const Pose pose = pose_in(square);
    paint_ground(canvas, square, COLOUR_GRASS);
    paint_boughs(canvas, pose, 0.38F, colour_mixed(COLOUR_LEAVES, 0.2F, COLOUR_GRASS));
    stroke(canvas, pose, (Vector){0, -0.3F}, (Vector){0, 0.66F}, 0.15F, COLOUR_WOOD);
    stroke(canvas, pose, (Vector){0, 0.3F}, (Vector){-0.34F, -0.04F}, 0.11F, COLOUR_WOOD);
    stroke(canvas, pose, (Vector){0, 0.14F}, (Vector){0.32F, -0.18F}, 0.11F, COLOUR_WOOD);
}

void paint_forager(const Canvas *canvas, Vector centre, float radius, int player)
{
    paint_figure(canvas, centre, radius, player, COLOUR_PAGE);
    paint_figure(canvas, centre, radius * 0.88F, player, colour_of_player(player));
    const float cell = floorf(radius * 0.62F);
    if (cell >= CELL_SMALL) {
        paint_text(canvas, centre, style_bold(cell, COLOUR_PAGE, ALIGN_CENTRE), "%d", player + 1);
    }
}
