#include "ui/lesson/swapping.h"

#include "ui/kit/shapes.h"
#include "ui/kit/theme.h"
#include "ui/levels/grid.h"
#include "ui/levels/panel.h"

static Board *board_of(Swapping *swapping)
{
    return &swapping->pair.boards[SIDE_BEFORE];
}

bool swapping_begin(Swapping *swapping, Screen *screen, const ForageSetup *setup, bool is_pair,
                    bool hurries, Error *error)
{
    swapping_close(swapping);
    *swapping = (Swapping){.is_pair = is_pair, .chosen = -1};
    if (!level_pair_open(&swapping->pair, screen, &setup->request, 0, error)) {
        return false;
    }
    if (is_pair) {
        level_pair_show(&swapping->pair, &setup->level, hurries);
    } else {
        board_set(board_of(swapping), &setup->level, &setup->request);
        board_judge(board_of(swapping), hurries ? JUDGING_GAMES : 0);
    }
    return true;
}

void swapping_close(Swapping *swapping)
{
    level_pair_close(&swapping->pair);
}

void swapping_advance(Swapping *swapping)
{
    if (swapping->is_pair) {
        level_pair_advance(&swapping->pair);
    } else {
        board_judge(board_of(swapping), board_games_a_frame(board_of(swapping)));
        board_advance_agents(board_of(swapping));
    }
}

void swapping_judge(Swapping *swapping)
{
    for (Side side = 0; side < (swapping->is_pair ? SIDE_COUNT : SIDE_AFTER); side++) {
        board_judge(&swapping->pair.boards[side], JUDGING_GAMES);
    }
}

void swapping_choose(Swapping *swapping, int cell)
{
    Level level = board_of(swapping)->level;
    const int first = swapping->chosen;
    swapping->chosen = first < 0 ? cell : -1;
    if (first >= 0 && level.tiles[first] != level.tiles[cell]) {
        level_swap(&level, (Swap){(uint8_t)first, (uint8_t)cell});
        board_set(board_of(swapping), &level, &swapping->pair.request);
        swapping_judge(swapping);
        swapping->swap_count++;
    }
}

void swapping_draw(const Canvas *canvas, Box box, const Swapping *swapping, bool shows_shares,
                   bool is_by_hand)
{
    const Board *board = &swapping->pair.boards[SIDE_BEFORE];
    if (swapping->is_pair) {
        level_pair_draw(canvas, box, &swapping->pair, NULL, 1);
        return;
    }
    char title[32] = "";
    if (is_by_hand) {
        snprintf(title, sizeof title, "%d swap%s", swapping->swap_count,
                 swapping->swap_count == 1 ? "" : "s");
    }
    panel_draw(canvas, box,
               &(Panel){.board = board,
                        .target = swapping->pair.request.target,
                        .title = title,
                        .hides_shares = !shows_shares},
               1);
    const Box grid = panel_grid(box, &board->level);
    if (is_by_hand && swapping->chosen >= 0) {
        paint_outline(canvas, grid_square(&board->level, grid, swapping->chosen), 4, COLOUR_NOTICE);
    }
}
