#include "export/curve.h"

enum { PLAIN_ROWS = 10, BAR_WIDTH = 40 };

static double mean(double sum, EpisodeTotals totals)
{
    return totals.episodes > 0 ? sum / totals.episodes : 0;
}

void curve_write_csv(FILE *stream, const Training *training)
{
    fputs("steps,episodes,solved,mean_reward,mean_changes\n", stream);
    for (int round = 0; round < training->rounds_done; round++) {
        const EpisodeTotals totals = training->curve[round];
        fprintf(stream, "%d,%d,%d,%.4f,%.3f\n", (round + 1) * plan_round_steps(&training->plan),
                totals.episodes, totals.solved, mean((double)totals.reward, totals),
                mean(totals.changes, totals));
    }
}

void curve_write_plain(FILE *stream, const Training *training)
{
    const int rounds = training->rounds_done;
    const int rows = rounds < PLAIN_ROWS ? rounds : PLAIN_ROWS;
    fputs("     steps  reward  changes  solved\n", stream);
    for (int row = 0; row < rows; row++) {
        const int end = rounds * (row + 1) / rows;
        const EpisodeTotals totals = training_totals(training, rounds * row / rows, end);
        const double solved = mean(totals.solved, totals);
        fprintf(stream, "%10d %7.3f %8.2f %6.1f%%  %.*s\n", end * plan_round_steps(&training->plan),
                mean((double)totals.reward, totals), mean(totals.changes, totals), 100 * solved,
                (int)(solved * BAR_WIDTH), "########################################");
    }
}
