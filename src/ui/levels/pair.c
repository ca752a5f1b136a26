#include "ui/levels/pair.h"

enum { FRAMES_BEFORE_BALANCING = 30 };

/* If memory is short the level stays as it is, and its games say whether that is fair. */
static JobState step_balancing(Job *job)
{
    LevelPair *pair = job->owner;
    const bool has_memory = attempt_step(&pair->attempt, pair->method);
    job->progress = fminf(1, (float)pair->draft.games / (float)pair->request_in_hand.search_games);
    return job_state(job, true, has_memory && pair->attempt.progress != NULL);
}

static void abandon_balancing(Job *job)
{
    attempt_abandon(&((LevelPair *)job->owner)->attempt);
}

static void finish_balancing(Job *job)
{
    LevelPair *pair = job->owner;
    Board *after = &pair->boards[SIDE_AFTER];
    if (job_succeeded(job)) {
        pair->balanced = pair->draft;
        pair->is_stale = false;
        board_set(after, &pair->balanced.level, &pair->request);
        board_judge(after, pair->hurries ? JUDGING_GAMES : 0);
    }
    pair->screen->is_stale = true;
}

bool level_pair_open(LevelPair *pair, Screen *screen, const BalanceRequest *request, int method,
                     Error *error)
{
    *pair = (LevelPair){.screen = screen,
                        .request = *request,
                        .method = method,
                        .simulator = simulator_new(),
                        .balancing = {JOB_APART, "Balancing the level", step_balancing,
                                      abandon_balancing, finish_balancing, .owner = pair}};
    return board_open(&pair->boards[SIDE_BEFORE], error) &&
           board_open(&pair->boards[SIDE_AFTER], error) &&
           (pair->simulator != NULL || error_set(error, "out of memory"));
}

void level_pair_close(LevelPair *pair)
{
    job_stop(&pair->balancing);
    simulator_free(pair->simulator);
    pair->simulator = NULL;
    board_close(&pair->boards[SIDE_BEFORE]);
    board_close(&pair->boards[SIDE_AFTER]);
}

void level_pair_balance(LevelPair *pair)
{
    pair->frames_to_balancing = 0;
    if (pair->is_stale && (!pair->balancing.is_running || pair->balancing.is_cancelled)) {
        job_stop(&pair->balancing);
        pair->request_in_hand = pair->request;
        pair->attempt = attempt_begin(&pair->request_in_hand, &pair->boards[SIDE_BEFORE].level,
                                      pair->simulator, &pair->draft);
        job_start(pair->screen->app, &pair->balancing);
    }
}

static void set_level(LevelPair *pair, const Level *level, bool hurries)
{
    job_stop(&pair->balancing);
    board_set(&pair->boards[SIDE_BEFORE], level, &pair->request);
    board_judge(&pair->boards[SIDE_BEFORE], hurries ? JUDGING_GAMES : 0);
    pair->hurries = hurries;
    pair->is_stale = true;
}

void level_pair_show(LevelPair *pair, const Level *level, bool hurries)
{
    set_level(pair, level, hurries);
    board_set(&pair->boards[SIDE_AFTER], level, &pair->request);
    level_pair_balance(pair);
}

void level_pair_change(LevelPair *pair, const Level *level)
{
    set_level(pair, level, true);
    pair->frames_to_balancing = FRAMES_BEFORE_BALANCING;
}

void level_pair_advance(LevelPair *pair)
{
    if (pair->frames_to_balancing > 0 && --pair->frames_to_balancing == 0) {
        level_pair_balance(pair);
    }
    for (Side side = 0; side < (pair->is_stale ? SIDE_AFTER : SIDE_COUNT); side++) {
        Board *board = &pair->boards[side];
        board_judge(board, board_games_a_frame(board));
        if (!pair->is_paused) {
            board_advance_agents(board);
        }
    }
}

Level level_painted(const Level *level, int cell, Tile tile)
{
    Level painted = *level;
    const bool is_start = level->tiles[cell] >= TILE_START1;
    if (tile >= TILE_START1) {
        painted.tiles[level_start(level, (int)tile - TILE_START1)] =
            is_start ? level->tiles[cell] : TILE_GRASS;
    }
    if (tile >= TILE_START1 || !is_start) {
        painted.tiles[cell] = (uint8_t)tile;
    }
    return painted;
}
