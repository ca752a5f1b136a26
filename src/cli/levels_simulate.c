#include "cli/commands.h"
#include "cli/levels_batch.h"
#include "store/output_file.h"

#include <inttypes.h>

/* A level's games are played in blocks, so that even one level keeps every thread busy. */
enum { GAMES_A_BLOCK = 1 << 18 };

typedef struct Simulation {
    LevelList levels;
    BalanceRequest request;
    int64_t games;
    int64_t blocks; /* of each level */
    bool names_players;
    OutputFile csv;
    Tally tally; /* of the level whose blocks are coming in */
} Simulation;

static Level level_of_block(const Simulation *simulation, int64_t index)
{
    return level_list_at(&simulation->levels, (int)(index / simulation->blocks));
}

static bool play_block(void *context, int64_t index, Simulator *simulator, void *result)
{
    const Simulation *simulation = context;
    const Level level = level_of_block(simulation, index);
    const int64_t block = index % simulation->blocks;
    const int64_t left = simulation->games - block * GAMES_A_BLOCK;
    const uint64_t seed = simulation->request.seed + (uint64_t)block * UINT64_C(0x9E3779B97F4A7C15);
    *(Tally *)result = simulator_judge(simulator, &level, simulation->request.rules,
                                       left < GAMES_A_BLOCK ? left : GAMES_A_BLOCK, seed);
    return true;
}

static bool take_block(void *context, int64_t index, const void *result, Error *error)
{
    Simulation *simulation = context;
    Tally *tally = &simulation->tally;
    tally_add(tally, *(const Tally *)result);
    if (tally_games(*tally) < simulation->games) {
        return true;
    }
    const Level level = level_of_block(simulation, index);
    FILE *stream = simulation->csv.stream;
    fputs(level_text(&level).text, stream);
    for (int player = 0; player < 2 && simulation->names_players; player++) {
        fprintf(stream, ",%s", archetype_name((int)simulation->request.rules.players[player]));
    }
    fprintf(stream, ",%" PRId64 ",%" PRId64 ",%" PRId64 ",%" PRId64 ",%.3f\n", simulation->games,
            tally->wins[0], tally->wins[1], tally->draws,
            (double)tally->ticks / (double)simulation->games);
    *tally = (Tally){0};
    return output_check(&simulation->csv, error);
}

static bool simulate(Simulation *simulation, const Options *options, Error *error)
{
    if (!levels_read_request(options, &simulation->request, error) ||
        !levels_read_games(options, &simulation->games, error) ||
        !levels_read_file(options, &simulation->levels, error) ||
        !output_open(&simulation->csv, has(options, OPTION_CSV) ? options->given[OPTION_CSV] : "-",
                     error)) {
        return false;
    }
    simulation->request.seed = options_seed(options);
    simulation->blocks = (simulation->games + GAMES_A_BLOCK - 1) / GAMES_A_BLOCK;
    simulation->names_players = has(options, OPTION_PLAYER1) || has(options, OPTION_PLAYER2);
    fprintf(simulation->csv.stream, "level,%sgames,wins1,wins2,draws,mean_ticks\n",
            simulation->names_players ? "player1,player2," : "");
    const LevelBatch batch = {"playing",     simulation->levels.count * simulation->blocks,
                              sizeof(Tally), play_block,
                              take_block,    simulation};
    return levels_run(options, batch, error) && output_commit(&simulation->csv, error);
}

bool command_levels_simulate(const Options *options, Error *error)
{
    Simulation simulation = {0};
    const bool done = simulate(&simulation, options, error);
    output_abandon(&simulation.csv);
    level_list_close(&simulation.levels);
    return done;
}
