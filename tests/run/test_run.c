#include "run/history.h"
#include "run/runs.h"
#include "run/summary.h"

static History history;

static Run *bot_run(const char *text, uint64_t seed)
{
    const Settings settings = settings_from(text);
    memset(&history, 0, sizeof history);
    return run_from(&settings, seed, 1000, PILOT_BOT);
}

static const Frame *play(Run *run, int seconds, Input input)
{
    for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
        history_add(&history, run_tick(run, input));
    }
    return run_frame(run);
}

TEST(a_run_ends_on_the_tick_that_its_seconds_name)
{
    const Settings settings = settings_defaults();
    const double seconds[] = {0, 0.001, 0.1, 4.15, 8.3};
    const int ticks[] = {0, 1, 6, 249, 498};
    for (int i = 0; i < 5; i++) {
        Run *run = run_from(&settings, 1, seconds[i], PILOT_BOT);
        while (!run_is_over(run)) {
            run_tick(run, (Input){0});
        }
        assert_int_equal(run_frame(run)->tick, ticks[i]);
        run_destroy(run);
    }
}

static float entry_of_enemy(const char *text, uint32_t id)
{
    Run *run = bot_run(text, 7);
    const Scene *scene = run_frame(run)->scene;
    while (scene->enemy_count == 0 || scene->enemies[scene->enemy_count - 1].id < id) {
        run_tick(run, (Input){0});
    }
    const float x = scene->enemies[scene->enemy_count - 1].previous.x;
    run_destroy(run);
    return x;
}

TEST(the_nth_enemy_is_the_same_for_every_mode_and_bot)
{
    for (uint32_t id = 10; id <= 40; id += 10) {
        assert_near(entry_of_enemy("difficulty.mode = static\nbot.name = novice", id),
                    entry_of_enemy("difficulty.mode = flow\nbot.name = expert", id), 0);
    }
}

TEST(a_command_acts_at_once_and_is_listed_in_the_next_frame_only)
{
    Run *run = bot_run("", 1);
    const double level = play(run, 20, (Input){0})->signals->level;
    for (int i = 0; i < 100; i++) {
        run_command(run, (Command){.kind = COMMAND_SET_MODE, .mode = FS_MODE_FLOW});
        run_command(run, (Command){.kind = COMMAND_SET_MODE, .mode = FS_MODE_STATIC});
    }
    assert_int_equal(run_frame(run)->signals->mode, FS_MODE_STATIC);
    const CommandList listed = run_tick(run, (Input){0})->commands;
    assert_int_equal(listed.count, 200);
    for (int i = 0; i < listed.count; i++) {
        assert_int_equal(listed.items[i].mode, i % 2 == 0 ? FS_MODE_FLOW : FS_MODE_STATIC);
    }
    assert_int_equal(run_tick(run, (Input){0})->commands.count, 0);
    assert_near(play(run, 20, (Input){0})->signals->level, level, 0);
    run_destroy(run);
}

TEST(a_restart_plays_the_same_game_again)
{
    Run *run = bot_run("", 1);
    const Totals first = play(run, 40, (Input){0})->totals;
    const double level = run_frame(run)->signals->level;
    run_command(run, (Command){.kind = COMMAND_RESTART});
    run_command(run, (Command){.kind = COMMAND_RESTART});
    assert_int_equal(run_frame(run)->totals.kills, 0);
    const Frame *frame = play(run, 40, (Input){0});
    assert_true(first.kills > 0);
    assert_memory_equal(&frame->totals, &first, sizeof first);
    assert_near(frame->signals->level, level, 0);
    assert_int_equal(frame->attempt, 2);
    assert_int_equal(history.sample_count, 400);
    run_destroy(run);
}

TEST(a_person_counts_only_once_the_bot_has_handed_over)
{
    Run *run = bot_run("bot.name = idle", 1);
    assert_near(play(run, 1, (Input){.move_x = 1})->scene->player.position.x, 402, 0);
    run_command(run, (Command){.kind = COMMAND_HAND_OVER, .pilot = PILOT_PERSON});
    assert_near(play(run, 1, (Input){.move_x = 1})->scene->player.position.x, 682, 0.01);
    assert_string_equal(pilot_name(run_frame(run)), "person");
    run_destroy(run);
}

TEST(history_keeps_the_last_minute_with_its_deaths_and_switches)
{
    Run *run = bot_run("bot.name = idle\ndifficulty.mode = static\ndifficulty.level = 1", 1);
    const int64_t deaths_before = play(run, 100, (Input){0})->totals.deaths;
    play(run, 50, (Input){0});
    run_command(run, (Command){.kind = COMMAND_SET_MODE, .mode = FS_MODE_FLOW});
    const Frame *frame = play(run, 10, (Input){0});
    assert_non_null(history_sample(&history, 600));
    assert_null(history_sample(&history, 601));
    assert_int_equal(history_sample(&history, 99)->mode, FS_MODE_FLOW);
    assert_int_equal(history_sample(&history, 100)->mode, FS_MODE_STATIC);
    int marked = 0;
    for (int age = 0; age < 600; age++) {
        marked += history_sample(&history, age)->died;
    }
    assert_int_equal(marked, frame->totals.deaths - deaths_before);
    assert_true(marked > 0);
    run_destroy(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_ends_on_the_tick_that_its_seconds_name),
        cmocka_unit_test(the_nth_enemy_is_the_same_for_every_mode_and_bot),
        cmocka_unit_test(a_command_acts_at_once_and_is_listed_in_the_next_frame_only),
        cmocka_unit_test(a_restart_plays_the_same_game_again),
        cmocka_unit_test(a_person_counts_only_once_the_bot_has_handed_over),
        cmocka_unit_test(history_keeps_the_last_minute_with_its_deaths_and_switches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
