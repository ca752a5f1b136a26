/* Writing a script while it runs. */
#include "app/link.h"
#include "settings/scripts.h"
#include "ui/audit.h"
#include "ui/lab/lab.h"
#include "ui/lesson/parts.h"
#include "ui/scenes.h"

static char path[2 * PATH_SIZE];

static void write_script(const char *leaf, const char *text)
{
    snprintf(path, sizeof path, "%s%s", folder, leaf);
    FILE *file = fopen(path, "wb");
    assert_true(fputs(text, file) >= 0 && fclose(file) == 0);
}

/* As in an editor, and then a moment passes. */
static void save(const char *leaf, const char *text)
{
    write_script(leaf, text);
    now_s += 1;
    settle();
}

static void play_script(const char *text)
{
    launch("bot.name = casual");
    write_script("mine.lua", text);
    send((UiEvent){UI_FILE_DROPPED, .path = path});
    advance_screen(TICKS_PER_STEP);
}

static void check_rate(double rate)
{
    advance_screen(TICKS_PER_STEP);
    assert_near(frame()->signals->rate, rate, 0);
}

static double forecast_level(const Forecast *forecast)
{
    assert_int_equal(forecast->seeds, FORECAST_SEEDS);
    return (double)forecast_outcome(forecast, 0, SIGNAL_LEVEL, 170);
}

TEST(saving_the_file_reloads_it_in_mid_play_and_renews_the_forecast)
{
    play_script("function rate() return 0.1 end");
    tap(SDL_SCANCODE_TAB);
    settle();
    assert_near(forecast_level(lab_forecast(app->top)), 10, 1e-5);
    advance_screen(600);
    const double level = frame()->signals->level;
    save("mine.lua", "function rate() return -0.1 end");
    assert_near(frame()->signals->level, level, 0);
    assert_near(forecast_level(lab_forecast(app->top)), 1, 1e-5);
    check_rate(-0.1);
}

TEST(an_error_is_shown_with_its_line_and_the_last_good_version_goes_on)
{
    play_script("function rate() return 0.1 end");
    save("mine.lua", "function rate(signals)\n  return signals.preformance\nend");
    assert_string_equal(app->script_watch.error,
                        "mine.lua:2: there is no signals.preformance; did you mean 'performance'?");
    check_rate(0.1);
    save("mine.lua", "function rate()\n\n  return 1 +\nend");
    assert_contains(app->script_watch.error, "mine.lua:4: ");
    check_rate(0.1);
    assert_int_equal(truncate(path, 99), 0); /* which adds zero bytes, as UTF-16 has */
    now_s += 1;
    settle();
    assert_contains(app->script_watch.error, "it is not UTF-8 text");
    save("mine.lua", "function rate() return 0.2 end");
    assert_string_equal(app->script_watch.error, "");
    check_rate(0.2);
}

TEST(a_version_that_fails_later_gives_way_to_the_one_before_or_else_holds_the_level)
{
    static const char fails_late[] = "function rate(signals)\n"
                                     "  return signals.time < 35 and 0.01 or 0 / 0\nend";
    play_script("function rate() return 0.02 end");
    save("mine.lua", fails_late);
    check_rate(0.01);
    advance_screen(40 * TICKS_PER_SECOND);
    assert_contains(app->script_watch.error, "mine.lua:2: rate() must return a number");
    check_rate(0.02);

    play_script(fails_late);
    advance_screen(40 * TICKS_PER_SECOND);
    assert_contains(app->script_watch.error, "mine.lua:2: ");
    check_rate(0);
    assert_true(shows("An error has stopped"));
}

TEST(a_constant_is_a_slider_that_outlasts_a_reload_until_it_is_declared_anew)
{
    play_script("constant('push', 0.5, 0, 1) function rate() return push end");
    tap(SDL_SCANCODE_TAB);
    turn("push", -10);
    check_rate(0.4);
    save("mine.lua",
         "constant('a', 1) constant('push', 0.5, 0, 1) function rate() return -push end");
    check_rate(-0.4);
    click_on("Reset");
    check_rate(-0.5);
    turn("push", -10);
    save("mine.lua", "constant('push', 0.25, 0, 1) function rate() return push end");
    check_rate(0.25);
}

TEST(what_a_script_says_is_on_the_screen_and_fits_however_long_it_is)
{
    play_script("function rate() say('It is calm.') publish('spare_room', 2.5) print('at', 3) "
                "return 0 end");
    assert_true(shows("It is calm, so the level holds"));
    assert_non_null(audited("spare room"));
    assert_non_null(audited("2.50"));
    assert_non_null(audited("at 3"));
    write_script("A very long name, with accents: \xC3\xA9\xC3\xA8, that goes on and on.lua",
                 "function rate() say(('word '):rep(99)) print(('line '):rep(70))\n"
                 "publish('a_very_long_signal_name', -123456) publish('b', 1e12)\n"
                 "publish('c', -0.123) publish('d', -99.99) return 0 end");
    send((UiEvent){UI_FILE_DROPPED, .path = path});
    advance_screen(60);
    audit.faults = 0;
    audit.allows_ellipsis = true;
    for (int layout = 0; layout < LAYOUT_COUNT; layout++) {
        audit_picture("a wordy script", false);
        tap(SDL_SCANCODE_L);
    }
    tap(SDL_SCANCODE_TAB);
    audit_picture("a wordy script in the lab", false);
    assert_int_equal(audit.faults, 0);
}

TEST(a_script_stays_among_the_modes_and_earns_no_high_score)
{
    play_script("function rate() return 0.1 end");
    tap(SDL_SCANCODE_2);
    assert_int_equal(frame()->signals->mode, FS_MODE_DDA);
    tap(SDL_SCANCODE_M);
    choose("  mine");
    check_rate(0.1);
    launch(ARCADE "difficulty.mode = example:pid.lua");
    tap(SDL_SCANCODE_W);
    advance_screen(10);
    assert_contains(scores_for(frame()).note, "A script steered");
}

TEST(an_example_is_copied_from_home_and_no_script_of_the_users_is_replaced)
{
    launch("");
    write_script("my-pid.lua", "function rate() return 0.1 end");
    tap(SDL_SCANCODE_HOME);
    click_on("Write a controller");
    choose("pid.lua");
    assert_string_equal(top_name(), "lab");
    assert_string_equal(frame_mode_name(frame()), "my-pid-2");
    assert_int_equal(frame()->pilot, PILOT_BOT);
    assert_string_equal(file_shown, folder);
    tap(SDL_SCANCODE_HOME);
    click_on("Write a controller");
    choose("my-pid.lua");
    check_rate(0.1);
}

TEST(the_reader_mends_the_lessons_script_and_the_chart_follows)
{
    launch_app("");
    lessons_open_built_in(app);
    const LessonState *lessons = (const LessonState *)app->top;
    lessons_go_to(app->top, 9, 3);
    shoot(1);
    const Spread broken = forecast_spread(&lessons->forecaster.forecast, 0, SIGNAL_LEVEL, 170);
    assert_true(broken.least == 1 || broken.most == 10);
    tap(SDL_SCANCODE_E);
    assert_non_null(saved_file("mend-me.lua"));
    save("mend-me.lua", script_load(EXAMPLE_PREFIX "mended.lua", NULL, &(Error){0})->text);
    const Spread mended = forecast_spread(&lessons->forecaster.forecast, 0, SIGNAL_LEVEL, 170);
    assert_between(mended.least, 3, 7);
    assert_between(mended.most, 3, 7);
}

TEST(files_that_are_dropped_together_are_ranked)
{
    launch("");
    take_step(HOME);
    take_step("Tournament");
    take_step("<Simulated players");
    take_step("<Length of each run");
    tap(SDL_SCANCODE_ESCAPE);
    write_script("still.lua", "function rate() return 0 end");
    send((UiEvent){UI_FILE_DROPPED, .path = path, .has_more_files = true});
    write_script("broken.lua", "function rate() return 'up' end");
    send((UiEvent){UI_FILE_DROPPED, .path = path});
    settle();
    assert_string_equal(top_name(), "standings");
    assert_true(shows("still"));
    mark("broken");
    assert_true(shows("broken.lua:1: rate() must return a number"));
}

TEST(a_link_carries_the_script_and_its_constants)
{
    static TextBuffer link;
    play_script("constant('up', 0.5, 0, 1) -- a&b=#\nfunction rate() return 0+up end");
    tap(SDL_SCANCODE_TAB);
    turn("up", 10);
    assert_true(app_link(app, &link));
    assert_contains(link.text, "&mode=mine.lua&");
    assert_contains(
        link.text,
        "&set=script.up=0.6#mine.lua=constant%28%27up%27,+0.5,+0,+1%29+--+a%26b=%23%0Afunction");
    assert_contains(link.text, "0%2Bup");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(saving_the_file_reloads_it_in_mid_play_and_renews_the_forecast,
                                  close_app),
        cmocka_unit_test_teardown(an_error_is_shown_with_its_line_and_the_last_good_version_goes_on,
                                  close_app),
        cmocka_unit_test_teardown(
            a_version_that_fails_later_gives_way_to_the_one_before_or_else_holds_the_level,
            close_app),
        cmocka_unit_test_teardown(
            a_constant_is_a_slider_that_outlasts_a_reload_until_it_is_declared_anew, close_app),
        cmocka_unit_test_teardown(what_a_script_says_is_on_the_screen_and_fits_however_long_it_is,
                                  close_app),
        cmocka_unit_test_teardown(a_script_stays_among_the_modes_and_earns_no_high_score,
                                  close_app),
        cmocka_unit_test_teardown(
            an_example_is_copied_from_home_and_no_script_of_the_users_is_replaced, close_app),
        cmocka_unit_test_teardown(the_reader_mends_the_lessons_script_and_the_chart_follows,
                                  close_app),
        cmocka_unit_test_teardown(files_that_are_dropped_together_are_ranked, close_app),
        cmocka_unit_test_teardown(a_link_carries_the_script_and_its_constants, close_app),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
