/* The lab, given events directly and drawn into memory. */
#include "settings/stops.h"
#include "ui/audit.h"

static const fs_difficulty_config *config(void)
{
    return &frame()->settings->difficulty;
}

static void open_lab(const char *text)
{
    launch(text);
    tap(KEY_TAB);
    shoot(1);
}

TEST(the_arrows_turn_knobs_while_the_movement_keys_still_play)
{
    open_lab("");
    tap_times(SDL_SCANCODE_DOWN, 4);
    tap_times(SDL_SCANCODE_RIGHT, 3);
    key(UI_PRESS, SDL_SCANCODE_A);
    advance_screen(30);
    assert_near(config()->dda.gain, 0.02, 0);
    assert_near(scene()->player.position.x, 402 - 140, 0.1);
    assert_near(scene()->player.position.y, 232, 0);
    assert_true(shows("gain 0.02"));
}

TEST(a_pause_holds_the_game_and_a_step_is_one_tick)
{
    open_lab("");
    advance_screen(10);
    tap(SDL_SCANCODE_P);
    advance_screen(10);
    assert_int_equal(frame()->tick, 10);
    tap(SDL_SCANCODE_PERIOD);
    click_on("Step");
    assert_int_equal(frame()->tick, 12);
    shoot(1);
    assert_false(is_moving());
    tap(SDL_SCANCODE_TAB);
    assert_false(is_moving());
    tap(SDL_SCANCODE_P);
    assert_true(is_moving());
}

TEST(a_frozen_level_holds_where_it_is_put_and_the_mode_goes_on_from_there)
{
    open_lab("");
    tap_times(SDL_SCANCODE_DOWN, 2);
    tap(SDL_SCANCODE_RETURN);
    tap(SDL_SCANCODE_UP);
    tap_times(SDL_SCANCODE_RIGHT, 20);
    advance_screen(900);
    assert_near(frame()->signals->level, 7, 0);
    assert_true(shows("gain"));
    tap(SDL_SCANCODE_DOWN);
    tap(SDL_SCANCODE_RETURN);
    assert_int_equal(frame()->signals->mode, FS_MODE_DDA);
    advance_screen(60);
    assert_between(frame()->signals->level, 6, 6.9);
}

TEST(a_freeze_outlasts_a_restart_but_not_another_mode)
{
    open_lab("");
    advance_screen(500);
    const double level = frame()->signals->level;
    tap_times(SDL_SCANCODE_DOWN, 2);
    tap(SDL_SCANCODE_RETURN);
    tap(SDL_SCANCODE_R);
    assert_true(level < 4 && frame()->signals->level == level);
    tap(SDL_SCANCODE_3);
    tap(SDL_SCANCODE_1);
    assert_true(shows("static"));
    assert_null(audited("dda"));
}

TEST(a_bound_that_is_moved_back_gives_back_the_starting_level)
{
    open_lab("");
    advance_screen(1);
    tap_times(SDL_SCANCODE_DOWN, 6);
    tap_times(SDL_SCANCODE_RIGHT, 70);
    assert_near(config()->level, 8, 0);
    click_on("Reset");
    tap(SDL_SCANCODE_R);
    assert_near(frame()->signals->level, 5, 0);
}

TEST(a_formula_follows_its_knob_even_in_a_pause)
{
    open_lab("difficulty.mode = static");
    advance_screen(600);
    tap(SDL_SCANCODE_P);
    assert_true(shows("50 + 0.3×(50-50) + 4×0.0 - 6×6.7 = 10.0"));
    tap(SDL_SCANCODE_PAGEDOWN);
    tap_times(SDL_SCANCODE_DOWN, 4);
    tap_times(SDL_SCANCODE_LEFT, 3);
    assert_true(shows("50 + 0.3×(50-50) + 4×0.0 - 3×6.7 = 30.0"));
    assert_true(shows("death weight 3"));
}

TEST(the_forecast_follows_a_knob_and_leaves_the_run_alone)
{
    open_lab("difficulty.mode = static");
    tap(SDL_SCANCODE_P);
    assert_true(shows("5.0 expert"));
    tap(SDL_SCANCODE_DOWN);
    tap_times(SDL_SCANCODE_LEFT, 15);
    assert_true(shows("3.5 expert"));
    assert_non_null(audited("3.5 novice"));
    assert_int_equal(frame()->tick, 0);
    assert_int_equal(frame()->pilot, PILOT_PERSON);
}

TEST(a_refused_change_says_why_and_reset_undoes_settings_that_must_stay_in_order)
{
    open_lab("difficulty.mode = flow");
    tap(SDL_SCANCODE_P);
    tap_times(SDL_SCANCODE_DOWN, 5);
    tap_times(SDL_SCANCODE_RIGHT, 9);
    assert_near(config()->flow.band_edges[0], 0.6, 0);
    assert_true(shows("flow.frustration_below, flow.anxiety_below"));
    tap_times(SDL_SCANCODE_LEFT, 6);
    tap(SDL_SCANCODE_DOWN);
    tap_times(SDL_SCANCODE_LEFT, 3);
    assert_between(config()->flow.band_edges[1], 0.2, 0.45);
    click_on("Reset");
    assert_near(config()->flow.band_edges[0], 0.5, 0);
    assert_near(config()->flow.band_edges[1], 0.7, 0);
}

TEST(a_game_that_the_lab_changed_gets_no_high_score_even_once_it_is_reset)
{
    open_lab("game.rules = arcade\nmenu.offer_tutorial = off");
    advance_screen(10);
    assert_string_equal(scores_for(frame()).note, "");
    tap_times(SDL_SCANCODE_DOWN, 4);
    tap(SDL_SCANCODE_RIGHT);
    click_on("Reset");
    assert_contains(scores_for(frame()).note, "The lab changed this game");
    tap(SDL_SCANCODE_R);
    assert_string_equal(scores_for(frame()).note, "");
    tap(SDL_SCANCODE_MINUS);
    advance_screen(1);
    tap(SDL_SCANCODE_R);
    advance_screen(1);
    assert_contains(scores_for(frame()).note, "The lab changed this game");
}

enum { KEPT_TICKS = 3000 };

static double levels[KEPT_TICKS];
static int64_t kills[KEPT_TICKS];

static void note_frame(void *rewind, const Frame *played)
{
    rewind_note(rewind);
    assert_true(played->tick < KEPT_TICKS);
    levels[played->tick] = played->signals->level;
    kills[played->tick] = played->totals.kills;
}

static void compare_frame(void *compared, const Frame *replayed)
{
    if (replayed->tick > 0) {
        assert_near(replayed->signals->level, levels[replayed->tick], 0);
        assert_int_equal(replayed->totals.kills, kills[replayed->tick]);
        ++*(int64_t *)compared;
    }
}

static void meddle(Random *random)
{
    static const Key keys[] = {SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN,  SDL_SCANCODE_UP,
                               SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_PAGEDOWN,
                               SDL_SCANCODE_P,    SDL_SCANCODE_9,     SDL_SCANCODE_3,
                               SDL_SCANCODE_B};
    const uint64_t bits = random_bits(random);
    if (bits % 3 != 0) {
        tap(keys[(bits >> 8) % COUNT_OF(keys)]);
        return;
    }
    const int y = 84 + (int)((bits >> 8) % 240);
    button(UI_POINTER_DOWN, 850 + (int)((bits >> 20) % 400), y);
    button(UI_POINTER_MOVE, 850 + (int)((bits >> 32) % 300), y);
    button(UI_POINTER_UP, 0, 0);
}

TEST(whatever_is_done_in_the_lab_the_frames_commands_make_the_same_run_again)
{
    for (uint64_t seed = 1; seed <= 6; seed++) {
        Random random = {seed};
        int64_t compared = 0;
        open_lab("");
        Rewind *rewind = rewind_create(game()->run);
        game()->track->sink = (FrameSink){note_frame, rewind};
        for (int i = 0; i < 500; i++) {
            meddle(&random);
            advance_screen(i % 8 == 0 ? 30 : 0);
        }
        assert_true(run_revision(game()->run) > 50);
        replay_last_minute(rewind, (FrameSink){compare_frame, &compared});
        assert_int_equal(compared, frame()->tick);
        game()->track->sink = (FrameSink){0};
        rewind_destroy(rewind);
    }
}

TEST(every_setting_has_rising_stops_that_it_allows_with_its_default_among_them)
{
    for (int i = 0; setting_at(i) != NULL; i++) {
        const Setting *setting = setting_at(i);
        const Stops stops = stops_of(setting);
        assert_in_range(stops.count, 2, MAX_STOPS - 1);
        for (int stop = 0; stop < stops.count; stop++) {
            const double value = stops.values[stop];
            assert_true(setting_allows(setting, value));
            assert_near(stops_nearest(&stops, stops_share(&stops, value)), value, 0);
            assert_near(stops_next(&stops, value, 1),
                        stops.values[int_min(stop + 1, stops.count - 1)], 0);
            assert_near(stops_next(&stops, value, -1), stops.values[int_max(stop - 1, 0)], 0);
        }
        if (!isnan(setting->initial)) {
            assert_near(stops_nearest(&stops, stops_share(&stops, setting->initial)),
                        setting->initial, 0);
        }
    }
}

TEST(a_change_in_a_pause_plays_no_tick_and_every_one_is_in_the_next_frame)
{
    open_lab("");
    tap(SDL_SCANCODE_P);
    turn("min level", 70);
    turn("min level", -70);
    assert_int_equal(frame()->tick, 0);
    tap(KEY_PERIOD);
    assert_int_equal(frame()->commands.count, 140);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(the_arrows_turn_knobs_while_the_movement_keys_still_play,
                                  close_app),
        cmocka_unit_test_teardown(a_pause_holds_the_game_and_a_step_is_one_tick, close_app),
        cmocka_unit_test_teardown(
            a_frozen_level_holds_where_it_is_put_and_the_mode_goes_on_from_there, close_app),
        cmocka_unit_test_teardown(a_freeze_outlasts_a_restart_but_not_another_mode, close_app),
        cmocka_unit_test_teardown(a_bound_that_is_moved_back_gives_back_the_starting_level,
                                  close_app),
        cmocka_unit_test_teardown(a_formula_follows_its_knob_even_in_a_pause, close_app),
        cmocka_unit_test_teardown(the_forecast_follows_a_knob_and_leaves_the_run_alone, close_app),
        cmocka_unit_test_teardown(
            a_refused_change_says_why_and_reset_undoes_settings_that_must_stay_in_order, close_app),
        cmocka_unit_test_teardown(
            a_game_that_the_lab_changed_gets_no_high_score_even_once_it_is_reset, close_app),
        cmocka_unit_test_teardown(
            whatever_is_done_in_the_lab_the_frames_commands_make_the_same_run_again, close_app),
        cmocka_unit_test_teardown(
            every_setting_has_rising_stops_that_it_allows_with_its_default_among_them, close_app),
        cmocka_unit_test_teardown(
            a_change_in_a_pause_plays_no_tick_and_every_one_is_in_the_next_frame, close_app),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
