#include "game/arcade.h"

TEST(aim_turns_a_shot_three_tenths_of_the_way)
{
    Run *run = arcade_from(LONE_DRONES "assist.aim = on\nspawn_interval.base = 100", 100);
    play_for(run, 2, (Input){0});
    const Scene *scene = run_frame(run)->scene;
    const Vector toward = vector_toward(scene->player.position, scene->enemies[0].position);
    const Vector aim = vector_along(scene->player.position, vector_turned(toward, 0.5F), 100);
    run_tick(run, (Input){.trigger = TRIGGER_PRESSED, .aimed = true, .aim = aim});
    assert_near(acosf(vector_dot(scene->projectiles[0].direction, toward)), 0.35, 1e-3);
    run_destroy(run);
}

static double harm_a_hurt(const char *text)
{
    Run *run = arcade_from(text, 100);
    play_for(run, 30, (Input){0});
    const Totals totals = run_frame(run)->totals;
    run_destroy(run);
    return totals.harm / (double)totals.hurts;
}

TEST(damage_reduction_takes_off_three_tenths)
{
    assert_near(harm_a_hurt(LONE_DRONES), 16, 1e-4);
    assert_near(harm_a_hurt(LONE_DRONES "assist.damage_reduction = on"), 0.7 * 16, 1e-4);
}

TEST(resource_boost_brings_half_as_many_pickups_again)
{
#define COLLECTOR LONE_DRONES "bot.name = expert\nassist.invincible = on\n"
    const double usual = counts_in(COLLECTOR, 1500).of[EVENT_DROP];
    assert_near(counts_in(COLLECTOR "assist.resource_boost = on", 1500).of[EVENT_DROP] / usual, 1.5,
                0.06);
}

TEST(invincible_costs_no_health_but_the_controller_still_sees_the_hits)
{
    Run *run = arcade_from("assist.invincible = on\ndifficulty.mode = dda", 100);
    assert_between(play_for(run, 90, (Input){0}).of[EVENT_HURT], 5, 90);
    assert_near(run_frame(run)->scene->status.health, 100, 0);
    assert_between(run_frame(run)->signals->level, 1, 2);
    run_destroy(run);
}

TEST(a_slower_game_gives_a_player_more_time)
{
#define HARD_PRESSED "bot.name = novice\nassist.invincible = on\nupgrades.enabled = off\n"
    const int usual = counts_in(HARD_PRESSED, 600).of[EVENT_HURT];
    assert_between(counts_in(HARD_PRESSED "assist.game_speed = 50", 600).of[EVENT_HURT], 0,
                   0.75 * usual);
}

TEST(the_ally_comes_when_called_and_its_kills_are_not_the_players)
{
    Run *run = arcade_from(LONE_DRONES, 1000);
    assert_int_equal(play_for(run, 10, (Input){.summons = true}).of[EVENT_ALLY], 0);
    assert_true(set_in_play(run, "assist.ally", 1));
    assert_int_equal(play_for(run, 10, (Input){0}).of[EVENT_ALLY], 0);
    const Counts counts = play_for(run, 89, (Input){.summons = true});
    assert_int_equal(counts.of[EVENT_ALLY], 3);
    assert_between(counts.of[EVENT_ALLY_KILL], 15, 50);
    assert_int_equal(counts.of[EVENT_KILL] + counts.of[EVENT_HIT] + counts.of[EVENT_MISS], 0);
    assert_int_equal(run_frame(run)->totals.kills, 0);
    assert_near(run_frame(run)->signals->performance, 10, 1e-9);
    run_destroy(run);
}

TEST(auto_fire_shoots_with_no_key_held_while_there_is_an_enemy)
{
    assert_int_equal(counts_in("assist.auto_fire = on", 4).of[EVENT_SHOT], 0);
    assert_between(counts_in(LONE_DRONES "assist.auto_fire = on", 20).of[EVENT_SHOT], 150, 200);
}

TEST(skipping_a_wave_earns_nothing_and_is_noted)
{
    Run *run = arcade_from("", 100);
    play_for(run, 6, (Input){0});
    assert_true(run_command(run, (Command){.kind = COMMAND_SKIP_WAVE}));
    const Frame *frame = run_tick(run, (Input){0});
    assert_int_equal(frame->scene->status.wave, 2);
    assert_int_equal(frame->scene->enemy_count + frame->totals.score, 0);
    assert_string_equal(assists_text(frame->assists).text, "skip wave");
    run_destroy(run);
}

TEST(none_compounds_or_vanishes_in_an_hour_of_being_switched_off_and_on)
{
    Run *run = arcade_from("game.preset = tourist\ndifficulty.mode = dda\nbot.name = "
                           "casual\nwaves.endless = on\n[assist]\n"
                           "invincible = on\nally = on\nauto_fire = on\ngame_speed = 80",
                           3600);
    const Frame *frame = run_frame(run);
    for (int minute = 0; minute < 60; minute++) {
        for (Assist assist = 0; assist < ASSIST_SKIP_WAVE; assist++) {
            char name[64];
            snprintf(name, sizeof name, "assist.%s", assist_name((int)assist));
            assert_true(set_in_play(run, name, assist == ASSIST_GAME_SPEED ? 100 : 0));
            assert_true(set_in_play(run, name, assist == ASSIST_GAME_SPEED ? 80 : 1));
        }
        play_for(run, 60, (Input){0});
        const double m = (4 + frame->signals->level) / 5;
        assert_near(frame->signals->axes.enemy_damage, pow(m, 0.1) * 0.3 * 0.7, 1e-9);
        assert_near(frame->signals->axes.resources, pow(2 - m, 0.1) * 2 * 1.5, 1e-9);
        assert_int_equal(assists_in_force(frame->settings), (1 << ASSIST_SKIP_WAVE) - 1);
        assert_near(frame->scene->status.health, 100, 0);
    }
    assert_between(play_for(run, 120, (Input){0}).of[EVENT_ALLY], 1, 4);
    run_destroy(run);
}

TEST(bounds_take_hold_at_once_and_a_bad_change_is_refused)
{
    Run *run = arcade_from("difficulty.mode = dda", 100);
    assert_true(set_in_play(run, "difficulty.max_level", 3));
    assert_near(run_frame(run)->signals->level, 3, 0);
    assert_false(set_in_play(run, "difficulty.min_level", 4));
    assert_false(set_in_play(run, "assist.game_speed", 55));
    assert_false(set_in_play(run, "arena.width", 400));
    assert_int_equal(run_tick(run, (Input){0})->commands.count, 1);
    run_destroy(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(aim_turns_a_shot_three_tenths_of_the_way),
        cmocka_unit_test(damage_reduction_takes_off_three_tenths),
        cmocka_unit_test(resource_boost_brings_half_as_many_pickups_again),
        cmocka_unit_test(invincible_costs_no_health_but_the_controller_still_sees_the_hits),
        cmocka_unit_test(a_slower_game_gives_a_player_more_time),
        cmocka_unit_test(the_ally_comes_when_called_and_its_kills_are_not_the_players),
        cmocka_unit_test(auto_fire_shoots_with_no_key_held_while_there_is_an_enemy),
        cmocka_unit_test(skipping_a_wave_earns_nothing_and_is_noted),
        cmocka_unit_test(none_compounds_or_vanishes_in_an_hour_of_being_switched_off_and_on),
        cmocka_unit_test(bounds_take_hold_at_once_and_a_bad_change_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
