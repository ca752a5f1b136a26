/* Going through a lesson, with events given directly and pictures drawn into memory. */
#include "ui/audit.h"
#include "ui/lesson/lessons.h"

static const char text[] = "title: Trial\nset: mode=static\n"
                           "[predict]\nask: Who?\nwrong: Weak\nright: Strong\n"
                           "run: idler with bot=idle level=4\nseconds: 20\n"
                           "[watch]\nsay: Look.\nspeed: 2\n"
                           "[explain]\nsay: So.\n"
                           "[try]\nsay: Slide.\nslider: difficulty.level\n"
                           "[explain]\nsay: Again.\n"
                           "[play]\nsay: Go.\n"
                           "[explain]\nsay: Yours.\n"
                           "[check]\nask: Well?\nwrong: No\nright: Yes\nbecause: That is why.\n";

enum { PREDICT, WATCH, EXPLAIN, TRY, AFTER_TRY, PLAY, AFTER_PLAY, CHECK };

static void open_text(const char *own, int step)
{
    Error error;
    launch_app("");
    lessons_go_to(
        lessons_open(app,
                     &(Syllabus){1, {lesson_read(own, "trial", NULL, 0, &error)}, .marked = 0}),
        0, step);
    shoot(1);
}

static void open_at(int step)
{
    open_text(text, step);
}

TEST(a_prediction_is_judged_only_when_it_is_explained)
{
    const char *const verdicts[] = {"Not this time. It was: Strong", "As you said: Strong",
                                    "The answer: Strong"};
    for (int guess = 0; guess < COUNT_OF(verdicts); guess++) {
        open_at(PREDICT);
        tap((Key)(SDL_SCANCODE_1 + guess));
        assert_true(shows("?") && !shows(verdicts[guess]) && !shows("idler:"));
        tap(SDL_SCANCODE_RETURN);
        assert_true(shows("Skip") && !shows(verdicts[guess]));
        tap(SDL_SCANCODE_RETURN);
        assert_true(shows("Look.") && shows("Again"));
        tap(SDL_SCANCODE_RETURN);
        assert_true(shows(verdicts[guess]));
    }
}

TEST(a_slider_moves_the_chart_and_the_next_step_is_as_its_claims_were_checked)
{
    open_at(TRY);
    for (int i = 0; i < 5; i++) {
        tap(SDL_SCANCODE_RIGHT);
    }
    assert_true(shows("idler: 4.5"));
    tap(SDL_SCANCODE_PAGEDOWN);
    assert_true(shows("idler: 4.0"));
}

TEST(play_waits_for_the_person_whose_run_is_then_charted)
{
    open_at(PLAY);
    advance_screen(100);
    assert_true(shows("0:20") && shows("Start"));
    tap(SDL_SCANCODE_W);
    advance_screen(300);
    assert_true(shows("0:15"));
    tap(SDL_SCANCODE_RETURN);
    assert_true(shows("Go."));
    send((UiEvent){.kind = UI_FOCUS_LOST});
    advance_screen(300);
    assert_true(shows("0:15"));
    tap(SDL_SCANCODE_PAGEDOWN);
    assert_true(shows("you: 4.0"));
}

TEST(a_bot_stands_in_for_someone_who_does_not_play)
{
    open_at(PLAY);
    tap(SDL_SCANCODE_PAGEDOWN);
    assert_true(shows("idler: 4.0") && !shows("you"));
}

TEST(a_check_can_be_tried_again_and_gives_its_reason_once_it_is_right)
{
    open_at(CHECK);
    click_on("No");
    assert_true(shows("Not that one") && !shows("That is why."));
    tap(SDL_SCANCODE_DOWN);
    tap(SDL_SCANCODE_RETURN);
    assert_true(shows("That is why.") && shows("Finish"));
}

TEST(two_tiles_that_are_chosen_change_places_and_the_shares_follow)
{
    open_text("title: T\n[try]\nsay: Swap.\nboard: 1FFFFF#2", 0);
    assert_true(shows("FAVOURS PLAYER 1"));
    tap(SDL_SCANCODE_SPACE);
    for (int i = 0; i < 9; i++) {
        tap(SDL_SCANCODE_RIGHT);
    }
    tap(SDL_SCANCODE_SPACE);
    assert_true(shows("1 swap") && shows("FAVOURS PLAYER 2"));
    click_on("Reset");
    assert_true(shows("0 swaps") && shows("FAVOURS PLAYER 1"));
}

static void pass_seconds(double seconds)
{
    app_video(app)->paced = true;
    for (int i = 0; i < (int)(seconds * 50); i++) {
        now_s += 0.02;
        app_frame(app, NULL);
    }
}

TEST(a_watch_runs_at_its_speed_and_then_lets_the_window_sleep)
{
    open_at(WATCH);
    pass_seconds(9.9);
    assert_true(shows("Pause"));
    pass_seconds(0.2);
    assert_true(shows("Again"));
    assert_true(isinf(app_frame(app, &canvas).rest_s));
    click_on("Again");
    click_on("+");
    pass_seconds(5.1);
    assert_true(shows("4×") && shows("Again"));
}

TEST(a_clicker_alone_goes_back_to_the_contents_and_through_to_the_lab)
{
    open_at(CHECK);
    tap_times(KEY_PAGE_UP, CHECK + 1);
    assert_true(shows("      The lab"));
    int presses = 0;
    for (; strcmp(top_name(), "lab") != 0 && presses < 20; presses++) {
        tap(KEY_PAGE_DOWN);
    }
    /* To open it, for each step, to end the watch and to settle the check, and for the lab. */
    assert_int_equal(presses, 1 + 8 + 2 + 1);
    assert_int_equal(frame()->pilot, PILOT_BOT);
}

TEST(a_lesson_that_is_left_opens_again_at_its_step_with_its_answers)
{
    open_at(PREDICT);
    tap(KEY_1 + 1);
    tap(KEY_PAGE_DOWN);
    tap(KEY_HOME);
    click_on("Play");
    tap(KEY_HOME);
    click_on("Learn");
    tap(KEY_ESCAPE);
    tap(KEY_ENTER);
    assert_true(shows("Look."));
    tap_times(KEY_PAGE_DOWN, 2);
    assert_true(shows("As you said"));
}

static void open_any_step(void)
{
    static Random random = {1};
    launch_app("");
    lessons_open_built_in(app);
    lessons_go_to(app->top, (int)(random_bits(&random) % (uint64_t)built_in_lesson_count()),
                  (int)(random_bits(&random) % 5));
}

TEST(the_picture_stays_true_under_random_input)
{
    check_drawing_under_random_input(25, open_any_step);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_prediction_is_judged_only_when_it_is_explained, close_app),
        cmocka_unit_test_teardown(
            a_slider_moves_the_chart_and_the_next_step_is_as_its_claims_were_checked, close_app),
        cmocka_unit_test_teardown(play_waits_for_the_person_whose_run_is_then_charted, close_app),
        cmocka_unit_test_teardown(a_bot_stands_in_for_someone_who_does_not_play, close_app),
        cmocka_unit_test_teardown(a_check_can_be_tried_again_and_gives_its_reason_once_it_is_right,
                                  close_app),
        cmocka_unit_test_teardown(two_tiles_that_are_chosen_change_places_and_the_shares_follow,
                                  close_app),
        cmocka_unit_test_teardown(a_watch_runs_at_its_speed_and_then_lets_the_window_sleep,
                                  close_app),
        cmocka_unit_test_teardown(a_clicker_alone_goes_back_to_the_contents_and_through_to_the_lab,
                                  close_app),
        cmocka_unit_test_teardown(a_lesson_that_is_left_opens_again_at_its_step_with_its_answers,
                                  close_app),
        cmocka_unit_test_teardown(the_picture_stays_true_under_random_input, close_app),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
