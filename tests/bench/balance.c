/* How simulated players fare in the arcade, in every mode that reads them, and which picks are
 * best.
 *
 *     bench_balance [FIRST_SEED]
 */
#include "run/arcade_games.h"
#include "run/batch.h"

#include <stdlib.h>

enum { GAMES = 200, SKILLS = 6, CHOICES = 900, FUTURES = 6, WAVES_AHEAD = 2 };

static const double skills[SKILLS] = {0, 0.15, 0.35, 0.7, 0.9, 1};
static uint64_t first_seed;
static Result results[FS_MODE_COUNT][SKILLS];

/* The cards of one choice, with the best first. */
static uint8_t rankings[CHOICES][OFFERS];

static int64_t play_cell(void *context, int64_t index)
{
    (void)context;
    const fs_mode mode = (fs_mode)(index / SKILLS);
    char text[128];
    snprintf(text, sizeof text, ARCADE "difficulty.mode = %s\nbot.skill = %g",
             fs_mode_name((int)mode), skills[index % SKILLS]);
    if (mode_reads_player(mode)) {
        results[mode][index % SKILLS] = play_games((Games){text, GAMES, .first_seed = first_seed});
    }
    return 1;
}

static void print_mode(fs_mode mode)
{
    double most_won = 0;
    double worst_drop = 0;
    for (int i = 0; i < SKILLS; i++) {
        const Result *result = &results[mode][i];
        worst_drop = fmax(worst_drop, most_won - result->won);
        most_won = fmax(most_won, result->won);
        printf("%-11s%5.2f%6.1f%7.0f%6.0f%7.1f%8.0f%6.0f%7.0f%7.0f%9.0f%10.0f\n",
               fs_mode_name((int)mode), skills[i], 100 * result->won, 100 * result->came_close,
               100 * result->in_flow, result->level, result->in_view, result->most_in_view,
               result->kills_a_minute, result->hurts, result->seconds, result->score);
    }
    printf("  at worst a bot wins %.1f points less often than a weaker one\n", 100 * worst_drop);
}

/* The harm that a bot takes in the next waves, at a level that holds, after it has taken a card. */
static double harm_after(const Run *run, int card, uint64_t seed)
{
    Run *branch = run_branch(run, &run_frame(run)->settings->bot, seed);
    const Frame *frame = run_frame(branch);
    const int32_t last_wave = frame->scene->status.wave + WAVES_AHEAD - 1;
    run_command(branch, (Command){COMMAND_SET_MODE, .mode = FS_MODE_STATIC});
    run_command(branch, (Command){COMMAND_HAND_OVER, .pilot = PILOT_PERSON});
    while (frame->scene->status.is_choosing) {
        run_tick(branch, (Input){.trigger = TRIGGER_PRESSED,
                                 .aimed = true,
                                 .aim = card_centre(&frame->settings->rules, card)});
    }
    run_command(branch, (Command){COMMAND_HAND_OVER, .pilot = PILOT_BOT});
    while (frame->scene->status.wave <= last_wave && !game_has_ended(&frame->scene->status) &&
           !run_is_over(branch)) {
        run_tick(branch, (Input){0});
    }
    const double harm = frame->totals.harm;
    run_destroy(branch);
    return harm;
}

static int64_t rank_cards(void *context, int64_t index)
{
    (void)context;
    char text[128];
    snprintf(text, sizeof text, ARCADE "assist.invincible = on\nbot.skill = %g",
             (double)(index % 11) / 10);
    const Settings settings = settings_from(text);
    Run *run = run_from(&settings, first_seed + (uint64_t)index, LONGEST_GAME_S, PILOT_BOT);
    const Status *status = &run_frame(run)->scene->status;
    while (status->wave < 2 + index % 12) {
        run_tick(run, (Input){0});
    }
    double harms[OFFERS] = {0};
    int best = 0;
    for (int card = 0; card < OFFERS; card++) {
        for (uint64_t future = 0; future < FUTURES; future++) {
            harms[card] += harm_after(run, card, future);
        }
        best = harms[card] < harms[best] ? card : best;
    }
    for (int card = 0; card < OFFERS; card++) {
        rankings[index][card] = status->offers[(best + card) % OFFERS];
    }
    run_destroy(run);
    return 1;
}

static void print_upgrade(Upgrade upgrade)
{
    int offered = 0;
    int best = 0;
    for (int choice = 0; choice < CHOICES; choice++) {
        offered += memchr(rankings[choice], (int)upgrade, OFFERS) != NULL;
        best += rankings[choice][0] == upgrade;
    }
    printf("%-11s the best pick in %2.0f%% of %d offers\n", upgrade_info(upgrade)->name,
           100.0 * best / offered, offered);
}

int main(int argc, char **argv)
{
    first_seed = argc > 1 ? strtoull(argv[1], NULL, 10) : 1;
    const BatchRunner runner = {0};
    Error error;
    assert_true(
        batch_run(&runner, (Batch){(int64_t)FS_MODE_COUNT * SKILLS, play_cell, NULL}, &error));
    puts("mode       skill  won% close% flow%  level in view  peak  kills  hurts  seconds     "
         "score");
    for (fs_mode mode = 0; mode < FS_MODE_COUNT; mode++) {
        if (mode_reads_player(mode)) {
            print_mode(mode);
        }
    }
    fflush(stdout);
    assert_true(batch_run(&runner, (Batch){CHOICES, rank_cards, NULL}, &error));
    for (Upgrade upgrade = 0; upgrade < UPGRADE_COUNT; upgrade++) {
        print_upgrade(upgrade);
    }
    return 0;
}
