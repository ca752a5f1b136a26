#include "store/recordings.h"
#include "ui/driver.h"
#include "ui/replay/replay.h"

#define PATH "test_replay_screen.flow"

static void open_replay(void)
{
    const Settings settings = settings_defaults();
    launch_app("");
    record(PATH, &settings, 1, 100);
    replay_open_file(app, PATH);
    app_video(app)->paced = true;
    shoot(1);
}

/* After so many sixtieths of a second. */
static int64_t tick_after(int frames)
{
    for (int i = 0; i < frames; i++) {
        now_s += 1.0 / 60;
        app_frame(app, NULL);
    }
    return llround(control("Timeline")->value);
}

TEST(speeds_run_from_a_quarter_to_eight_times)
{
    open_replay();
    assert_near(tick_after(60), 60, 1);
    for (int i = 0; i < 9; i++) {
        tap(SDL_SCANCODE_DOWN);
    }
    assert_near(tick_after(60), 60 + 15, 1);
    for (int i = 0; i < 9; i++) {
        click_on("+");
    }
    assert_near(tick_after(60), 75 + 480, 1);
}

TEST(a_step_is_one_tick_either_way_and_pauses)
{
    open_replay();
    tap(SDL_SCANCODE_RIGHT);
    tap(SDL_SCANCODE_PERIOD);
    assert_int_equal(tick_after(60), 301);
    tap(SDL_SCANCODE_COMMA);
    tap(SDL_SCANCODE_COMMA);
    assert_int_equal(tick_after(60), 299);
    tap(SDL_SCANCODE_LEFT);
    tap(SDL_SCANCODE_SPACE);
    assert_near(tick_after(10), 10, 1);
}

TEST(dragging_the_timeline_scrubs_and_letting_go_plays_on)
{
    open_replay();
    pointer(UI_POINTER_DOWN, pixel_of(control("Timeline")->box));
    assert_near(tick_after(10), 3000, 1);
    button(UI_POINTER_MOVE, -500, 0);
    assert_near(tick_after(10), 0, 1);
    button(UI_POINTER_UP, 0, 0);
    assert_near(tick_after(10), 10, 1);
}

TEST(the_end_stays_up_and_space_starts_again)
{
    open_replay();
    assert_near(tick_after(7000), 6000, 1);
    assert_false(is_moving());
    tap(SDL_SCANCODE_SPACE);
    assert_near(tick_after(10), 10, 1);
    tap(SDL_SCANCODE_Q);
    assert_null(app->top);
}

TEST(random_input_and_resizing_leave_a_true_picture)
{
    check_drawing_under_random_input(20, open_replay);
}

TEST(a_pad_skips_pauses_and_changes_speed)
{
    open_replay();
    press(PAD_A);
    press(PAD_RIGHT);
    assert_int_equal(tick_after(10), 300);
    press(PAD_UP);
    press(PAD_A);
    assert_near(tick_after(30), 360, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(speeds_run_from_a_quarter_to_eight_times, close_app),
        cmocka_unit_test_teardown(a_step_is_one_tick_either_way_and_pauses, close_app),
        cmocka_unit_test_teardown(dragging_the_timeline_scrubs_and_letting_go_plays_on, close_app),
        cmocka_unit_test_teardown(the_end_stays_up_and_space_starts_again, close_app),
        cmocka_unit_test_teardown(random_input_and_resizing_leave_a_true_picture, close_app),
        cmocka_unit_test_teardown(a_pad_skips_pauses_and_changes_speed, close_app),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
