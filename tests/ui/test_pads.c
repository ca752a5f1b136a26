/* SDL's virtual joystick in the window's loop. The test plays the clock: its definitions of SDL's
 * functions take the place of the library's own. */
#include "ui/games.h"

enum { FRAME_MS = 10, FULL = SDL_JOYSTICK_AXIS_MAX };

static Window *window;
static int device;
static Uint64 now_ms;
static Uint64 stop_ms;

Uint64 SDL_GetPerformanceCounter(void)
{
    return now_ms;
}

Uint64 SDL_GetPerformanceFrequency(void)
{
    return 1000;
}

void SDL_Delay(Uint32 ms)
{
    if (now_ms < stop_ms && now_ms + ms >= stop_ms) {
        SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    }
    now_ms += ms;
}

int SDL_WaitEventTimeout(SDL_Event *event, int timeout)
{
    (void)timeout;
    SDL_Delay(FRAME_MS);
    return SDL_PollEvent(event);
}

/* For so long, or until the screen is done. */
static void pass(Uint64 ms)
{
    Error error;
    stop_ms = now_ms + ms;
    assert_int_not_equal(window_run(window, &error), REQUEST_FAILURE);
    SDL_FlushEvent(SDL_QUIT);
}

static SDL_Joystick *pad(void)
{
    SDL_Joystick *opened = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
    assert_non_null(opened);
    return opened;
}

static void plug_in(void)
{
    device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                       SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1, 0);
    pass(50);
}

static void press(SDL_GameControllerButton which)
{
    for (int is_down = 1; is_down >= 0; is_down--) {
        SDL_JoystickSetVirtualButton(pad(), which, (Uint8)is_down);
        pass(50);
    }
}

static void push(SDL_GameControllerAxis axis, double share, Uint64 ms)
{
    SDL_JoystickSetVirtualAxis(pad(), axis, (Sint16)(share * FULL));
    pass(ms);
}

static void open_window(const char *text)
{
    Error error;
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    assert_true(display_open(&error));
    window = window_open(&(VideoSettings){.width = 320, .height = 180, .paced = true}, &error);
    assert_false(SDL_WasInit(SDL_INIT_JOYSTICK));
    launch(text, window);
    window_put(window, screen);
    pass(50);
    plug_in();
}

static int close_window(void **state)
{
    (void)state;
    end_game();
    window_close(window);
    display_close();
    return 0;
}

static void next_game(void)
{
    begin_next_game(window);
    window_put(window, screen);
}

TEST(a_pad_goes_from_launch_through_the_menu_to_a_finished_arcade_run_and_another)
{
    open_window(FRAIL);
    const SDL_GameControllerButton way[] = {
        SDL_CONTROLLER_BUTTON_START,     SDL_CONTROLLER_BUTTON_DPAD_DOWN,
        SDL_CONTROLLER_BUTTON_A,         SDL_CONTROLLER_BUTTON_A,
        SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
        SDL_CONTROLLER_BUTTON_DPAD_UP,   SDL_CONTROLLER_BUTTON_A,
        SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_A};
    for (int i = 0; i < COUNT_OF(way); i++) {
        press(way[i]);
    }
    next_game();
    assert_int_equal(run_frame(run)->settings->preset, PRESET_HARD);
    pass(50);
    press(SDL_CONTROLLER_BUTTON_A);
    push(SDL_CONTROLLER_AXIS_RIGHTY, 1, 60000);
    assert_int_equal(scene()->status.period, PERIOD_LOST);
    assert_int_equal(screen->state(screen), SCREEN_POINTED);
    press(SDL_CONTROLLER_BUTTON_A);
    next_game();
    pass(100);
    assert_true(run_frame(run)->tick > 0 && !game_has_ended(&scene()->status));
}

TEST(the_sticks_have_dead_zones_and_move_and_fire_apart)
{
    open_window("");
    press(SDL_CONTROLLER_BUTTON_A);
    push(SDL_CONTROLLER_AXIS_LEFTX, -0.2, 50);
    push(SDL_CONTROLLER_AXIS_RIGHTX, 0.2, 200);
    assert_near(scene()->player.position.x, 402, 0);
    assert_int_equal(scene()->projectile_count, 0);
    push(SDL_CONTROLLER_AXIS_LEFTY, 0.9, 50);
    assert_true(run_frame(run)->input.move_x == 0 && run_frame(run)->input.move_y == 1);
    push(SDL_CONTROLLER_AXIS_LEFTX, -0.9, 50);
    assert_true(run_frame(run)->input.move_x == -1 && run_frame(run)->input.move_y == 1);
    push(SDL_CONTROLLER_AXIS_RIGHTX, 0.9, 250);
    assert_true(scene()->projectile_count >= 2);
    assert_near(scene()->projectiles[0].direction.x, 1, 0.001);
}

TEST(unplugging_pauses_and_lets_go_and_plugging_in_again_works)
{
    open_window("game.rules = arcade\nmenu.offer_tutorial = off\nassist.ally = on");
    push(SDL_CONTROLLER_AXIS_LEFTX, 1, 100);
    assert_int_equal(run_frame(run)->input.move_x, 1);
    SDL_JoystickDetachVirtual(device);
    pass(100);
    assert_int_equal(screen->state(screen), SCREEN_STILL);
    plug_in();
    assert_int_equal(screen->state(screen), SCREEN_STILL);
    press(SDL_CONTROLLER_BUTTON_A);
    assert_int_equal(run_frame(run)->input.move_x, 0);
    press(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    assert_true(scene()->status.ally_ticks > 0);
}

TEST(a_held_stick_repeats_in_the_menu_and_game_speed_slows_the_window)
{
    open_window("");
    press(SDL_CONTROLLER_BUTTON_START);
    for (int row = 0; row < 6; row++) {
        push(SDL_CONTROLLER_AXIS_LEFTY, 1, 50);
        push(SDL_CONTROLLER_AXIS_LEFTY, 0.5, 50);
        push(SDL_CONTROLLER_AXIS_LEFTY, 0.7, 50);
        push(SDL_CONTROLLER_AXIS_LEFTY, 0, 50);
        if (row == 3) {
            press(SDL_CONTROLLER_BUTTON_A);
        }
    }
    const int32_t *speed = &run_frame(run)->settings->rules.assist.game_speed;
    push(SDL_CONTROLLER_AXIS_LEFTX, -1, 300);
    assert_int_equal(*speed, 90);
    pass(1000);
    assert_int_equal(*speed, 50);
    press(SDL_CONTROLLER_BUTTON_START);
    const int64_t before = run_frame(run)->tick;
    pass(2000);
    assert_near(run_frame(run)->tick - before, 60, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(
            a_pad_goes_from_launch_through_the_menu_to_a_finished_arcade_run_and_another,
            close_window),
        cmocka_unit_test_teardown(the_sticks_have_dead_zones_and_move_and_fire_apart, close_window),
        cmocka_unit_test_teardown(unplugging_pauses_and_lets_go_and_plugging_in_again_works,
                                  close_window),
        cmocka_unit_test_teardown(a_held_stick_repeats_in_the_menu_and_game_speed_slows_the_window,
                                  close_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
