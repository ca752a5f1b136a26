#include "cli/commands.h"
#include "cli/levels_batch.h"
#include "cli/levels_model.h"
#include "export/balance_csv.h"
#include "store/output_file.h"

enum { MOST_FAILURES_NAMED = 20 };

typedef struct Balancing {
    LevelList levels;
    BalanceRequest request;
    int method;
    Model model;
    int64_t games;
    OutputFile printed; /* not open if the CSV has standard output */
    OutputFile csv;
    int fair[2]; /* before and after */
    int balanced_for_authors[2];
    int failures;
    int64_t swaps;
} Balancing;

static bool balance_one(void *context, int64_t index, Simulator *simulator, void *result)
{
    const Balancing *balancing = context;
    const Level level = level_list_at(&balancing->levels, (int)index);
    return balance_and_judge(balancing->method, &balancing->request, &level, balancing->games,
                             simulator, result);
}

static void name_failure(const Balancing *balancing, int64_t index, const Judged *judged)
{
    const Tally tally = judged->tallies[1];
    const int forests = level_count(&judged->before, TILE_FOREST);
    fprintf(stderr, "flowstate: %s: line %u is not balanced; in the best found, ",
            balancing->levels.name, balancing->levels.items[index].line);
    if (tally.draws == tally_games(tally)) {
        fputs("every game is drawn", stderr);
    } else {
        fprintf(stderr, "%.1f%% of games are drawn and player 1 wins %.1f%% of the rest",
                100 * (double)tally.draws / (double)tally_games(tally), 100 * tally_share(tally));
    }
    if (level_is_barren(&judged->before)) {
        fprintf(stderr, " (it has %d forest%s%s, and swaps add none)", forests,
                forests == 1 ? "" : "s",
                level_count(&judged->before, TILE_WATER) == 0 ? " and no water" : "");
    }
    fputc('\n', stderr);
}

static bool take_one(void *context, int64_t index, const void *result, Error *error)
{
    Balancing *balancing = context;
    const Judged *judged = result;
    const double target = balancing->request.target;
    for (int i = 0; i < 2; i++) {
        balancing->fair[i] += tally_is_fair(judged->tallies[i], target);
        balancing->balanced_for_authors[i] += authors_distance(judged->tallies[i], target) == 0;
    }
    balancing->swaps += judged->after.swap_count;
    if (!tally_is_fair(judged->tallies[1], target) &&
        ++balancing->failures <= MOST_FAILURES_NAMED) {
        name_failure(balancing, index, judged);
    }
    if (balancing->printed.stream != NULL) {
        fprintf(balancing->printed.stream, "%s\n", level_text(&judged->after.level).text);
    }
    if (balancing->csv.stream != NULL) {
        balance_csv_write_row(balancing->csv.stream, judged, target);
    }
    return (balancing->printed.stream == NULL || output_check(&balancing->printed, error)) &&
           (balancing->csv.stream == NULL || output_check(&balancing->csv, error));
}

static void sum_up(const Balancing *balancing)
{
    const double count = balancing->levels.count;
    if (balancing->failures > MOST_FAILURES_NAMED) {
        fprintf(stderr, "flowstate: %d more are not balanced; --csv lists them all\n",
                balancing->failures - MOST_FAILURES_NAMED);
    }
    fprintf(stderr,
            "flowstate: fair contests: %d of %d (%.1f%%, from %.1f%%), with %.2f swaps a level\n"
            "flowstate: balanced by the authors' measure: %.1f%%, from %.1f%%\n",
            balancing->fair[1], balancing->levels.count, 100 * balancing->fair[1] / count,
            100 * balancing->fair[0] / count, (double)balancing->swaps / count,
            100 * balancing->balanced_for_authors[1] / count,
            100 * balancing->balanced_for_authors[0] / count);
}

static bool balance(Balancing *balancing, const Options *options, Error *error)
{
    const char *csv = options->given[OPTION_CSV];
    if (!levels_read_request(options, &balancing->request, error) ||
        !levels_read_name(options, OPTION_METHOD, method_name, &balancing->method, error) ||
        !levels_read_games(options, &balancing->games, error) ||
        !levels_read_file(options, &balancing->levels, error) ||
        !levels_open_model(options, &balancing->levels, &balancing->method, &balancing->request,
                           &balancing->model, error) ||
        (csv != NULL && !output_open(&balancing->csv, csv, error))) {
        return false;
    }
    const bool prints = csv == NULL || !output_is_standard(csv);
    if (prints && !output_open(&balancing->printed, "-", error)) {
        return false;
    }
    if (csv != NULL) {
        balance_csv_write_header(balancing->csv.stream);
    }
    balancing->request.seed = options_seed(options);
    const LevelBatch batch = {
        "balancing", balancing->levels.count, sizeof(Judged), balance_one, take_one, balancing};
    if (!levels_run(options, batch, error) ||
        (csv != NULL && !output_commit(&balancing->csv, error)) ||
        (prints && !output_commit(&balancing->printed, error))) {
        return false;
    }
    sum_up(balancing);
    return true;
}

bool command_levels_balance(const Options *options, Error *error)
{
    Balancing balancing = {0};
    const bool done = balance(&balancing, options, error);
    output_abandon(&balancing.csv);
    output_abandon(&balancing.printed);
    level_list_close(&balancing.levels);
    model_close(&balancing.model);
    return done;
}
