#include "ui/levels/board.h"

enum { FRAMES_A_TICK = 17, FRAMES_AFTER_A_MATCH = 90 };

bool board_open(Board *board, Error *error)
{
    *board = (Board){.simulator = simulator_new()};
    return board->simulator != NULL || error_set(error, "out of memory");
}

void board_close(Board *board)
{
    simulator_free(board->simulator);
    board->simulator = NULL;
}

static void note_places(Board *board)
{
    board->came_from[0] = board->match.players[0].cell;
    board->came_from[1] = board->match.players[1].cell;
    board->frames_still = 0;
}

void board_restart_match(Board *board)
{
    board->match = match_start(board->simulator);
    note_places(board);
}

void board_set(Board *board, const Level *level, const BalanceRequest *request)
{
    board->level = *level;
    board->rules = request->rules;
    board->tally = (Tally){0};
    board->match_rolls = level_stream(level, request->seed, STREAM_COSMETICS);
    board->judging_rolls = level_stream(level, request->seed, STREAM_JUDGING);
    simulator_prepare(board->simulator, level, request->rules);
    board_restart_match(board);
}

void board_tick(Board *board, const Stride *const people[2])
{
    note_places(board);
    match_tick(&board->match, board->simulator, people, &board->match_rolls);
}

void board_advance_agents(Board *board)
{
    const bool is_going = board->match.result == MATCH_GOING;
    const int wait = board->match.tick == 0 ? 2 * FRAMES_A_TICK : FRAMES_A_TICK;
    board->frames_still++;
    if (is_going && board->frames_still >= wait) {
        board_tick(board, (const Stride *const[]){NULL, NULL});
    } else if (!is_going && board->frames_still >= FRAMES_AFTER_A_MATCH) {
        board_restart_match(board);
    }
}

void board_judge(Board *board, int64_t games)
{
    const int64_t left = JUDGING_GAMES - tally_games(board->tally);
    tally_add(&board->tally,
              simulator_play(board->simulator, games < left ? games : left, &board->judging_rolls));
}
