/* bayes in the shooter, with players who do not play along. */
#include "bots/bot.h"
#include "run/runs.h"
#include "tournament/ideal.h"
#include "tournament/tournament.h"

#include <stdio.h>

enum { SKILLS = 4, SEEDS = 16 };

typedef enum Conduct { PLAYS, IDLES, HOLDS_FIRE_AWAY, STOPS_FIRING, CONDUCT_COUNT } Conduct;

/* A bot's input, given as a person's so that it can be tampered with. */
static const Frame *tick_as(Run *run, Bot *bot, Conduct conduct)
{
    const Frame *frame = run_frame(run);
    Input input = bot_input(bot, frame->scene, (int32_t)frame->tick);
    if (conduct == IDLES) {
        input = (Input){0};
    } else if (conduct == HOLDS_FIRE_AWAY) {
        input.aimed = true;
        input.aim = vector_add(frame->scene->player.position, (Vector){0, 100});
    } else if (conduct == STOPS_FIRING) {
        input.trigger = TRIGGER_RELEASED;
    }
    return run_tick(run, input);
}

static double seconds_to_come_back(const Settings *settings, double ideal, Conduct conduct,
                                   uint64_t seed)
{
    Run *run = run_from(settings, seed, 1000, PILOT_PERSON);
    Bot bot = bot_start(&settings->bot, &settings->rules, seed);
    const Frame *frame = run_frame(run);
    while (frame_seconds(frame) < 30 * (double)(seed % 4)) {
        tick_as(run, &bot, PLAYS);
    }
    const Frame before = *frame;
    while (conduct == IDLES ? frame->tick < before.tick + ticks_in(30)
                            : frame->totals.deaths < before.totals.deaths + 10) {
        tick_as(run, &bot, conduct);
    }
    const double resumed_s = frame_seconds(frame);
    /* The first seconds do not count, or a level that had yet to fall would pass. */
    while (frame_seconds(frame) < resumed_s + 8 ||
           (fabs(frame->signals->level - ideal) > 0.5 && frame_seconds(frame) < resumed_s + 99)) {
        tick_as(run, &bot, PLAYS);
    }
    const double seconds = frame_seconds(frame) - resumed_s;
    run_destroy(run);
    return seconds;
}

TEST(after_idling_or_ten_thrown_fights_the_level_is_back_within_thirty_seconds)
{
    int late = 0;
    for (int i = 0; i < STYLE_COUNT * SKILLS; i++) {
        Settings settings = settings_from("difficulty.mode = bayes");
        settings.bot.style = (BotStyle)(i % STYLE_COUNT);
        settings.bot.name = (BotName)(BOT_NOVICE + i / STYLE_COUNT);
        const double ideal = ideal_level(&settings, 1, 180);
        for (int trial = 0; trial < SEEDS * (CONDUCT_COUNT - 1); trial++) {
            const double seconds = seconds_to_come_back(
                &settings, ideal, (Conduct)(IDLES + trial / SEEDS), (uint64_t)(trial + 100 * i));
            late += seconds > 30;
        }
    }
    /* Chance alone keeps a sprayer's estimate off by half a level that long, now and then. */
    printf("late: %d of %d\n", late, STYLE_COUNT * SKILLS * SEEDS * (CONDUCT_COUNT - 1));
    assert_between(late, 0, 20);
}

TEST(someone_far_weaker_than_any_bot_it_was_tuned_on_gets_the_easiest_game)
{
    const char *const players[] = {"lapse_rate = 0.5", "fire_rate = 0.3\naim_error_deg = 30",
                                   "fire_rate = 0.5\naim_error_deg = 90"};
    for (uint64_t seed = 0; seed < 12; seed++) {
        char text[128];
        snprintf(text, sizeof text, "difficulty.mode = bayes\n[bot]\nname = novice\n%s",
                 players[seed % 3]);
        const Settings settings = settings_from(text);
        Run *run = run_from(&settings, seed, 300, PILOT_BOT);
        double level = 0;
        while (!run_is_over(run)) {
            const Frame *frame = run_tick(run, (Input){0});
            level += frame_seconds(frame) > 60 ? frame->signals->level / (240 * 60) : 0;
        }
        assert_between(level, 0.99, 2);
        run_destroy(run);
    }
}

static double mean_error(const Settings *settings, const Contestant *bots, int count, fs_mode mode)
{
    fs_difficulty_config config = settings->difficulty;
    config.mode = mode;
    double error = 0;
    for (int i = 0; i < 4 * count; i++) {
        Bout bout;
        assert_true(bout_play(&bout, &(Terms){.settings = settings, .seconds = 180}, &config,
                              &bots[i % count], (uint64_t)i));
        error += bout.measures[MEASURE_ERROR] / (4 * count);
    }
    return error;
}

/* Its constants suppose that better players shoot faster. These bots' traits are unrelated. */
TEST(it_still_leads_with_odd_bots_and_keeps_up_under_other_rules)
{
    enum { COUNT = 24 };
    const char *const games[] = {"", "enemy_speed.base = 130", "enemy_hp.base = 1.2"};
    for (int game = 0; game < 3; game++) {
        Settings settings = settings_from(games[game]);
        const BotConfig plain = settings.bot;
        Contestant bots[COUNT] = {0};
        Random random = {1};
        for (int i = 0; i < COUNT; i++) {
            settings.bot.style = (BotStyle)(i % STYLE_COUNT);
            settings.bot.traits = bot_traits(&plain, (double)random_unit(&random));
            settings.bot.traits.fire_rate =
                bot_traits(&plain, (double)random_unit(&random)).fire_rate;
            bots[i] = (Contestant){.bot = settings.bot, .ideal = {ideal_level(&settings, 1, 180)}};
        }
        const double ours = mean_error(&settings, bots, COUNT, FS_MODE_BAYES);
        const double theirs = fmin(mean_error(&settings, bots, COUNT, FS_MODE_QUEST),
                                   mean_error(&settings, bots, COUNT, FS_MODE_ELO));
        printf("error with '%s': bayes %.3f, the better rival %.3f\n", games[game], ours, theirs);
        assert_between(ours, 0, theirs * (game == 0 ? 0.9 : 1.1));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(after_idling_or_ten_thrown_fights_the_level_is_back_within_thirty_seconds),
        cmocka_unit_test(someone_far_weaker_than_any_bot_it_was_tuned_on_gets_the_easiest_game),
        cmocka_unit_test(it_still_leads_with_odd_bots_and_keeps_up_under_other_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
