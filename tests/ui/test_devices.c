/* SDL's devices in the desktop's loop: a virtual pad, keys, a finger and the screen saver. The test
 * plays the clock: its definitions of SDL's functions take the place of the library's own. */
#include "ui/driver.h"
#include "ui/system/desktop.h"

#include <SDL.h>

enum { FRAME_MS = 10, FULL = SDL_JOYSTICK_AXIS_MAX };

static Desktop *desktop;
static bool is_grabbed;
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
    now_ms += ms;
    if (now_ms >= stop_ms) { /* wakes a window that is resting */
        SDL_PushEvent(&(SDL_Event){.type = SDL_KEYMAPCHANGED});
    }
}

void SDL_SetWindowMouseGrab(SDL_Window *window, SDL_bool grabbed)
{
    (void)window;
    is_grabbed = grabbed;
}

int SDL_WaitEventTimeout(SDL_Event *event, int timeout)
{
    (void)timeout;
    SDL_Delay(FRAME_MS);
    return SDL_PollEvent(event);
}

static void pass(Uint64 ms)
{
    for (stop_ms = now_ms + ms; now_ms < stop_ms;) {
        assert_true(desktop_step(desktop));
    }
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

static void press_button(SDL_GameControllerButton which)
{
    for (int is_down = 1; is_down >= 0; is_down--) {
        SDL_JoystickSetVirtualButton(pad(), which, (Uint8)is_down);
        pass(50);
    }
}

static void push_axis(SDL_GameControllerAxis axis, double share, Uint64 ms)
{
    SDL_JoystickSetVirtualAxis(pad(), axis, (Sint16)(share * FULL));
    pass(ms);
}

static void open_window(const char *text)
{
    static Settings settings;
    static Layer given;
    Error error;
    empty_folder();
    settings = settings_from(text);
    settings.sound.volume = 0;
    settings.video.width = 320;
    settings.video.height = 180;
    given = (Layer){LAYER_FILE, "test", NULL, text};
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    desktop = desktop_open(
        &(Launch){
            .settings = &settings, .layers = &given, .layer_count = 1, .has_seed = true, .seed = 1},
        usual_routes, "", &error);
    app = desktop_app(desktop);
    assert_false(SDL_WasInit(SDL_INIT_JOYSTICK));
    assert_true(play_open(app, PILOT_PERSON, false, &error));
    pass(50);
    plug_in();
}

static int close_window(void **state)
{
    (void)state;
    Error error;
    return !desktop_close(desktop, &error);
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
        press_button(way[i]);
    }
    assert_int_equal(frame()->settings->preset, PRESET_HARD);
    pass(50);
    press_button(SDL_CONTROLLER_BUTTON_A);
    push_axis(SDL_CONTROLLER_AXIS_RIGHTY, 1, 60000);
    assert_int_equal(scene()->status.period, PERIOD_LOST);
    assert_false(is_moving());
    press_button(SDL_CONTROLLER_BUTTON_A);
    pass(100);
    assert_true(frame()->tick > 0 && !game_has_ended(&scene()->status));
}

TEST(the_sticks_have_dead_zones_and_move_and_fire_apart)
{
    open_window("");
    press_button(SDL_CONTROLLER_BUTTON_A);
    push_axis(SDL_CONTROLLER_AXIS_LEFTX, -0.2, 50);
    push_axis(SDL_CONTROLLER_AXIS_RIGHTX, 0.2, 200);
    assert_near(scene()->player.position.x, 402, 0);
    assert_int_equal(scene()->projectile_count, 0);
    push_axis(SDL_CONTROLLER_AXIS_LEFTY, 0.9, 50);
    assert_true(frame()->input.move_x == 0 && frame()->input.move_y == 1);
    push_axis(SDL_CONTROLLER_AXIS_LEFTX, -0.9, 50);
    assert_true(frame()->input.move_x == -1 && frame()->input.move_y == 1);
    push_axis(SDL_CONTROLLER_AXIS_RIGHTX, 0.9, 250);
    assert_true(scene()->projectile_count >= 2);
    assert_near(scene()->projectiles[0].direction.x, 1, 0.001);
}

TEST(unplugging_pauses_and_lets_go_and_plugging_in_again_works)
{
    open_window("game.rules = arcade\nmenu.offer_tutorial = off\nassist.ally = on");
    push_axis(SDL_CONTROLLER_AXIS_LEFTX, 1, 100);
    assert_int_equal(frame()->input.move_x, 1);
    SDL_JoystickDetachVirtual(device);
    pass(100);
    assert_false(is_moving());
    plug_in();
    assert_false(is_moving());
    press_button(SDL_CONTROLLER_BUTTON_A);
    assert_int_equal(frame()->input.move_x, 0);
    press_button(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    assert_true(scene()->status.ally_ticks > 0);
}

TEST(a_held_stick_repeats_in_the_menu_and_game_speed_slows_the_window)
{
    open_window("");
    press_button(SDL_CONTROLLER_BUTTON_START);
    for (int row = 0; row < 6; row++) {
        push_axis(SDL_CONTROLLER_AXIS_LEFTY, 1, 50);
        push_axis(SDL_CONTROLLER_AXIS_LEFTY, 0.5, 50);
        push_axis(SDL_CONTROLLER_AXIS_LEFTY, 0.7, 50);
        push_axis(SDL_CONTROLLER_AXIS_LEFTY, 0, 50);
        if (row == 3) {
            press_button(SDL_CONTROLLER_BUTTON_A);
        }
    }
    const int32_t *speed = &frame()->settings->rules.assist.game_speed;
    push_axis(SDL_CONTROLLER_AXIS_LEFTX, -1, 300);
    assert_int_equal(*speed, 90);
    pass(1000);
    assert_int_equal(*speed, 50);
    press_button(SDL_CONTROLLER_BUTTON_START);
    const int64_t before = frame()->tick;
    pass(2000);
    assert_near(frame()->tick - before, 60, 2);
}

static void push_key(SDL_Scancode position, SDL_Keycode meaning)
{
    SDL_PushEvent(
        &(SDL_Event){.key = {SDL_KEYDOWN, .keysym = {.scancode = position, .sym = meaning}}});
    SDL_PushEvent(
        &(SDL_Event){.key = {SDL_KEYUP, .keysym = {.scancode = position, .sym = meaning}}});
    pass(50);
}

TEST(a_named_key_goes_by_its_meaning_and_a_letter_by_its_position)
{
    open_window("");
    push_key(SDL_SCANCODE_ESCAPE, SDLK_CAPSLOCK);
    assert_string_equal(top_name(), "play");
    push_key(SDL_SCANCODE_A, SDLK_q);
    assert_true(scene()->player.position.x < 402);
    push_key(SDL_SCANCODE_CAPSLOCK, SDLK_ESCAPE);
    assert_string_equal(top_name(), "menu");
}

TEST(the_screen_saver_is_held_off_and_the_pointer_held_in_only_while_a_game_plays)
{
    open_window("");
    assert_true(SDL_IsScreenSaverEnabled());
    push_key(SDL_SCANCODE_W, SDLK_w);
    assert_true(!SDL_IsScreenSaverEnabled() && !is_grabbed);
    push_key(SDL_SCANCODE_F11, SDLK_F11);
    push_key(SDL_SCANCODE_B, SDLK_b);
    push_key(SDL_SCANCODE_B, SDLK_b);
    assert_true(is_grabbed);
    push_key(SDL_SCANCODE_P, SDLK_p);
    assert_true(SDL_IsScreenSaverEnabled() && !is_grabbed);
}

TEST(a_finger_uses_a_button_as_it_lifts)
{
    open_window("");
    const Vector at = pixel_of(app->top->kit.controls[0].box);
    SDL_Event finger = {.tfinger = {SDL_FINGERDOWN, .x = at.x / 320, .y = at.y / 180}};
    SDL_PushEvent(&finger);
    pass(50);
    assert_string_equal(top_name(), "play");
    finger.type = SDL_FINGERUP;
    SDL_PushEvent(&finger);
    pass(50);
    assert_string_equal(top_name(), "home");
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
        cmocka_unit_test_teardown(a_named_key_goes_by_its_meaning_and_a_letter_by_its_position,
                                  close_window),
        cmocka_unit_test_teardown(
            the_screen_saver_is_held_off_and_the_pointer_held_in_only_while_a_game_plays,
            close_window),
        cmocka_unit_test_teardown(a_finger_uses_a_button_as_it_lifts, close_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
