#include "ui/home/pictures.h"

#include "ui/arena/enemy_shapes.h"
#include "ui/arena/sprites.h"
#include "ui/kit/control.h"
#include "ui/kit/marks.h"
#include "ui/kit/plot.h"
#include "ui/levels/tiles.h"

/* Each is drawn on a field of this size. */
#define WIDTH 160.0F
#define HEIGHT 64.0F

static void paint_fight(const Canvas *canvas, bool is_arcade)
{
    static const Vector enemies[] = {{128, 18}, {104, 48}, {146, 46}, {84, 14}};
    const Vector player = {24, 44};
    const Vector aim = vector_toward(player, enemies[0]);
    for (int i = 0; i < (is_arcade ? COUNT_OF(enemies) : 2); i++) {
        const Pose pose = {enemies[i], vector_toward(enemies[i], player),
                           is_arcade && i == 0 ? 12 : 8};
        if (is_arcade) {
            paint_shaped_enemy(canvas, (Shape)(i + 1), pose, colour_of_shape((Shape)(i + 1)));
        } else {
            paint_enemy(canvas, pose, COLOUR_ENEMY);
        }
    }
    for (int mote = 0; mote < 9 && is_arcade; mote++) {
        const Vector at =
            vector_add((Vector){66, 48},
                       vector_turned((Vector){5.5F * sqrtf((float)mote), 0}, 2.4F * (float)mote));
        paint_shaped_enemy(canvas, SHAPE_MOTE, (Pose){at, vector_toward(at, player), 4},
                           COLOUR_ENEMY);
    }
    for (int shot = 1; shot <= 3; shot++) {
        paint_projectile(canvas, (Pose){vector_along(player, aim, 4 + 22 * (float)shot), aim, 5},
                         3);
    }
    paint_player(canvas, (Pose){player, aim, 10}, (Vector){0}, COLOUR_PLAYER);
}

/* A level that swings toward its goal, more or less damped. */
static void paint_swing(const Canvas *canvas, const Plot *plot, float goal, float swings,
                        Colour colour)
{
    Pen pen = {canvas, plot, colour, .width = 3};
    for (int i = 0; i <= 60; i++) {
        const float time = (float)i / 60;
        pen_line_to(&pen, (double)time,
                    goal + (0.15F - goal) * expf(-3.5F * time) * cosf(swings * time));
    }
    paint_disc(canvas, pen_lift(&pen), 3.5F, colour);
}

static void paint_timeline(const Canvas *canvas, const Plot *plot)
{
    Pen pen = {.canvas = canvas, .plot = plot};
    for (int i = 0; i <= 60; i++) {
        pen.colour = colour_faded(COLOUR_ENEMY, i <= 38 ? 0.8F : 0.3F);
        pen_band_to(&pen, i / 60.0, 0, 0.35F + (float)i / 150 + 0.12F * sinf((float)i / 4));
    }
    paint_rounded(canvas, (Box){plot_place(plot, 38 / 60.0, 0).x - 2, 0, 4, HEIGHT}, 2, COLOUR_INK);
    paint_arrowhead(canvas, (Pose){{22, 14}, {1, 0}, 9}, COLOUR_PLAYER);
}

static void paint_board(const Canvas *canvas)
{
    static const Tile tiles[] = {TILE_GRASS, TILE_FOREST, TILE_STONE, TILE_GRASS,  TILE_WATER,
                                 TILE_WATER, TILE_GRASS,  TILE_GRASS, TILE_FOREST, TILE_GRASS};
    const Box grid = {0, 0, WIDTH, HEIGHT};
    for (int i = 0; i < COUNT_OF(tiles); i++) {
        paint_tile(canvas, grid_square_at(grid, 5, i), tiles[i]);
    }
    paint_forager(canvas, box_centre(grid_square_at(grid, 5, 0)), 11, 0);
    paint_forager(canvas, box_centre(grid_square_at(grid, 5, 9)), 11, 1);
}

void home_picture_draw(const Canvas *canvas, Box box, HomeTile tile)
{
    const float zoom = fminf(box.width / WIDTH, box.height / HEIGHT);
    const Vector corner = vector_along(box_centre(box), (Vector){WIDTH, HEIGHT}, -zoom / 2);
    const Canvas field =
        canvas_within(canvas, (Box){corner.x, corner.y, WIDTH * zoom, HEIGHT * zoom}, zoom);
    const Plot plot = {{4, 4, WIDTH - 10, HEIGHT - 8}, 1, 0};
    if (tile == HOME_PLAY || tile == HOME_ARCADE) {
        paint_fight(&field, tile == HOME_ARCADE);
    } else if (tile == HOME_LEARN) {
        paint_box(&field,
                  (Box){plot.box.x, plot_place(&plot, 0, 0.72F).y, plot.box.width,
                        0.24F * plot.box.height},
                  colour_of_belief(COLOUR_FLOW));
        paint_swing(&field, &plot, 0.6F, 16, COLOUR_ENEMY);
    } else if (tile == HOME_COMPARE) {
        paint_swing(&field, &plot, 0.15F, 0, colour_of_run(0));
        paint_swing(&field, &plot, 0.55F, 9, colour_of_run(1));
        paint_swing(&field, &plot, 0.92F, 0, colour_of_run(2));
    } else if (tile == HOME_RECORDINGS) {
        paint_timeline(&field, &plot);
    } else {
        paint_board(&field);
    }
}
