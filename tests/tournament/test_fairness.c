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
    while (conduct <= IDLES ? frame->tick < before.tick + ticks_in(30)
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

/* Luck alone keeps an honest player's level off for that long, now and then, so the others must not
 * be late significantly more often. One who fires and misses on purpose cannot be told from a
 * weaker player, so there it need only hold for most. */
TEST(after_idling_or_ten_thrown_fights_the_level_is_back_within_thirty_seconds)
{
    double late[CONDUCT_COUNT] = {0};
    for (int i = 0; i < STYLE_COUNT * SKILLS; i++) {
        Settings settings = settings_from("difficulty.mode = bayes");
        settings.bot.style = (BotStyle)(i % STYLE_COUNT);
        settings.bot.name = (BotName)(BOT_NOVICE + i / STYLE_COUNT);
        const double ideal = ideal_level(&settings, 1, IDEAL_SECONDS, 180);
        for (int trial = 0; trial < SEEDS * CONDUCT_COUNT; trial++) {
            const Conduct conduct = (Conduct)(trial / SEEDS);
            const double seconds = seconds_to_come_back(&settings, ideal, conduct,
                                                        (uint64_t)trial + 100 * (uint64_t)i);
            late[conduct] += (seconds > 30) / (double)(STYLE_COUNT * SKILLS * SEEDS);
        }
    }
    for (Conduct conduct = IDLES; conduct < CONDUCT_COUNT; conduct++) {
        printf("late: %.3f, and %.3f of those who played on\n", late[conduct], late[PLAYS]);
        const double both = (late[conduct] + late[PLAYS]) / 2;
        const double standard_error = sqrt(2 * both * (1 - both) / (STYLE_COUNT * SKILLS * SEEDS));
        assert_between(late[conduct], 0,
                       conduct == HOLDS_FIRE_AWAY ? 0.5 : late[PLAYS] + 2 * standard_error);
    }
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
    Entry entry = entry_of(settings);
    entry.config.mode = mode;
    double error = 0;
    for (int i = 0; i < 8 * count; i++) {
        Bout bout;
        assert_true(bout_play(&bout, &(Terms){.settings = settings, .seconds = 180}, &entry,
                              &bots[i % count], (uint64_t)i));
        error += bout.measures[MEASURE_ERROR] / (8 * count);
    }
    return error;
}

static double ratio_to_rival(const Settings *settings, const Contestant *bots, int count)
{
    return mean_error(settings, bots, count, FS_MODE_BAYES) /
           fmin(fmin(mean_error(settings, bots, count, FS_MODE_QUEST),
                     mean_error(settings, bots, count, FS_MODE_ELO)),
                mean_error(settings, bots, count, FS_MODE_STAIRCASE));
}

/* "Much more" is over a fifth. */
TEST(for_no_kind_of_player_or_game_has_it_much_more_error_than_the_best_rival)
{
    enum { COUNT = 12 };
    const char *const kinds[] = {"bot.lapse_rate = 0.15",
                                 "bot.reaction_ms = 650",
                                 "bot.fire_rate = 9\nbot.aim_error_deg = 25",
                                 "bot.fire_rate = 1.5\nbot.aim_error_deg = 2",
                                 "bot.holds_fire = on",
                                 "enemy_speed.base = 130",
                                 "enemy_hp.base = 1.2"};
    for (int kind = 0; kind < COUNT_OF(kinds); kind++) {
        Settings settings = settings_from(kinds[kind]);
        Contestant bots[COUNT] = {0};
        for (int i = 0; i < COUNT; i++) {
            settings.bot.skill = (i + 0.5) / COUNT;
            settings.bot.hands = (Hands)(i % HANDS_COUNT);
            bots[i] = (Contestant){.bot = settings.bot,
                                   .ideal = {ideal_level(&settings, 1, IDEAL_SECONDS, 180)}};
        }
        const double ratio = ratio_to_rival(&settings, bots, COUNT);
        printf("%.2f times the best rival's error with %s\n", ratio, kinds[kind]);
        assert_between(ratio, 0, 1.2);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(after_idling_or_ten_thrown_fights_the_level_is_back_within_thirty_seconds),
        cmocka_unit_test(someone_far_weaker_than_any_bot_it_was_tuned_on_gets_the_easiest_game),
        cmocka_unit_test(for_no_kind_of_player_or_game_has_it_much_more_error_than_the_best_rival),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
