#include "store/recordings.h"
#include "ui/screens.h"
#include "ui/screens/replay.h"

#define PATH "test_replay_screen.flow"

/* Where things are in a window of 1280 x 720. */
enum { BAR_Y = 680, TIMELINE_LEFT = 196, TIMELINE_RIGHT = 1130 };

static Track *track;
static Camera camera;

static void open_replay(void)
{
    const Settings settings = settings_defaults();
    Error error;
    record(PATH, &settings, 1, 100);
    track = track_create(played_back(PATH, PACE_WATCHED), true, &error);
    screen = replay_screen_create(track, &settings.video, false, &error);
    camera_open(&camera, screen, 1280, 720, &error);
    camera_shoot(&camera, 1);
}

static int close_screen(void **state)
{
    (void)state;
    camera_close(&camera);
    screen_destroy(screen);
    track_destroy(track);
    return 0;
}

static int64_t tick_after(int ticks)
{
    advance_screen(ticks);
    camera_shoot(&camera, 1);
    return track_frame(track)->tick;
}

TEST(speeds_run_from_a_quarter_to_eight_times)
{
    open_replay();
    assert_int_equal(tick_after(60), 60);
    for (int i = 0; i < 9; i++) {
        tap(SDL_SCANCODE_DOWN);
    }
    assert_int_equal(tick_after(60), 60 + 15);
    for (int i = 0; i < 9; i++) {
        button(SDL_MOUSEBUTTONDOWN, 165, BAR_Y);
    }
    assert_int_equal(tick_after(60), 75 + 480);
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
    assert_int_equal(tick_after(10), 10);
}

TEST(dragging_the_timeline_scrubs_and_letting_go_plays_on)
{
    open_replay();
    button(SDL_MOUSEBUTTONDOWN, (TIMELINE_LEFT + TIMELINE_RIGHT) / 2, BAR_Y);
    assert_int_equal(tick_after(10), 3000);
    screen->handle(screen, &(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = -500}});
    assert_int_equal(tick_after(10), 0);
    button(SDL_MOUSEBUTTONUP, 0, 0);
    assert_int_equal(tick_after(10), 10);
}

TEST(the_end_stays_up_and_space_starts_again)
{
    open_replay();
    assert_int_equal(tick_after(7000), 6000);
    assert_int_equal(screen->state(screen), SCREEN_STILL);
    tap(SDL_SCANCODE_SPACE);
    assert_int_equal(tick_after(10), 10);
    tap(SDL_SCANCODE_Q);
    assert_int_equal(screen->state(screen), SCREEN_DONE);
}

TEST(random_input_and_resizing_leave_a_true_picture)
{
    open_replay();
    check_drawing_under_random_input(20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(speeds_run_from_a_quarter_to_eight_times, close_screen),
        cmocka_unit_test_teardown(a_step_is_one_tick_either_way_and_pauses, close_screen),
        cmocka_unit_test_teardown(dragging_the_timeline_scrubs_and_letting_go_plays_on,
                                  close_screen),
        cmocka_unit_test_teardown(the_end_stays_up_and_space_starts_again, close_screen),
        cmocka_unit_test_teardown(random_input_and_resizing_leave_a_true_picture, close_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
