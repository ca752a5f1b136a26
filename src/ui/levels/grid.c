#include "ui/levels/grid.h"

#include "ui/kit/control.h"
#include "ui/kit/shapes.h"
#include "ui/levels/tiles.h"

Box grid_fit(const Level *level, Box room)
{
    const float width = level->width;
    const float height = level->height;
    const float side = fminf(room.width / width, room.height / height);
    const Vector centre = box_centre(room);
    return (Box){centre.x - side * width / 2, centre.y - side * height / 2, side * width,
                 side * height};
}

Box grid_square(const Level *level, Box grid, int cell)
{
    return grid_square_at(grid, level->width, cell);
}

/* The link runs between the squares' edges, so that it hides neither tile. */
static void paint_swap(const Canvas *canvas, Box a, Box b)
{
    const float width = fmaxf(a.width * 0.055F, 1.5F);
    const Vector way = vector_subtract(box_centre(b), box_centre(a));
    const float to_edge = a.width / 2 / fmaxf(fabsf(way.x), fabsf(way.y));
    const Vector from = vector_along(box_centre(a), way, to_edge);
    const Vector to = vector_along(box_centre(b), way, -to_edge);
    paint_line(canvas, from, to, width * 1.7F, COLOUR_PAGE);
    paint_line(canvas, from, to, width * 0.8F, COLOUR_NOTICE);
    paint_disc(canvas, from, width * 1.5F, COLOUR_NOTICE);
    paint_disc(canvas, to, width * 1.5F, COLOUR_NOTICE);
    paint_outline(canvas, a, width, COLOUR_NOTICE);
    paint_outline(canvas, b, width, COLOUR_NOTICE);
}

static void paint_players(const Canvas *canvas, Box grid, const Board *board, float blend)
{
    const Level *level = &board->level;
    const Forager *players = board->match.players;
    const float side = grid.width / (float)level->width;
    const float time = clamp(((float)board->frames_still + blend) / GLIDE_FRAMES, 0, 1);
    const float way = time * time * (3 - 2 * time);
    /* Two on one cell make room for each other. */
    const float crowding = (board->came_from[0] == board->came_from[1] ? 1 - way : 0) +
                           (players[0].cell == players[1].cell ? way : 0);
    for (int player = 0; player < 2; player++) {
        const Vector centre =
            vector_between(box_centre(grid_square(level, grid, board->came_from[player])),
                           box_centre(grid_square(level, grid, players[player].cell)), way);
        const float aside = side * crowding * (player == 0 ? -0.2F : 0.2F);
        paint_forager(canvas, vector_add(centre, (Vector){aside, aside}),
                      side * (0.36F - 0.1F * crowding), player);
    }
}

void grid_draw(const Canvas *canvas, Box grid, const Board *board, const Balanced *swaps,
               float blend)
{
    const Level *level = &board->level;
    /* A tree stands until whoever eats from it has got there. */
    const bool is_arriving = board->frames_still < GLIDE_FRAMES / 2;
    for (int cell = 0; cell < level_cells(level); cell++) {
        bool is_bare = match_is_scrub(&board->match, board->simulator, cell);
        for (int player = 0; player < 2 && is_arriving; player++) {
            is_bare &= board->match.players[player].cell != cell ||
                       board->match.players[player].food < FULL_METER;
        }
        if (is_bare) {
            paint_scrub(canvas, grid_square(level, grid, cell));
        } else {
            paint_tile(canvas, grid_square(level, grid, cell), level->tiles[cell]);
        }
    }
    for (int i = 0; swaps != NULL && i < swaps->swap_count; i++) {
        paint_swap(canvas, grid_square(level, grid, swaps->swaps[i].a),
                   grid_square(level, grid, swaps->swaps[i].b));
    }
    paint_players(canvas, grid, board, blend);
}

const char *match_ending(const Match *match)
{
    static const char *const endings[2][MATCH_GOING] = {
        {"Player 1 wins the race", "Player 2 wins the race", "A draw: both finish together"},
        {"Player 1 outlives player 2", "Player 2 outlives player 1", "A draw: both die together"}};
    return endings[match->players[0].health == 0 || match->players[1].health == 0][match->result];
}
