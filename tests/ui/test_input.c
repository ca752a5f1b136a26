/* Keys and pads as people really have them, and choices that hold on every screen. */
#include "ui/scenes.h"

enum { LEFT_CTRL = 1 << 0, LEFT_SHIFT = 1 << 1, LEFT_ALT = 1 << 2, RIGHT_SUPER = 1 << 7 };

static void press_with(uint8_t modifiers, Key code)
{
    send((UiEvent){UI_PRESS, DEVICE_KEYBOARD, code, .modifiers = modifiers});
}

static void push(int pad, Vector left, Vector right)
{
    send((UiEvent){UI_STICKS, DEVICE_PAD, .pad = pad, .sticks = {left, right}});
    advance_screen(2);
}

static void save(const char *text)
{
    char path[PATH_SIZE + 16];
    launch_app("");
    snprintf(path, sizeof path, "%ssettings.ini", folder);
    FILE *file = fopen(path, "w");
    fputs(text, file);
    fclose(file);
    relaunch_app("");
    begin_game();
}

TEST(with_ctrl_alt_or_super_a_key_is_not_that_key_and_alt_enter_is_the_full_screen)
{
    const uint8_t shortcuts[] = {LEFT_CTRL, LEFT_ALT, RIGHT_SUPER};
    launch("bot.name = casual");
    for (int i = 0; i < COUNT_OF(shortcuts); i++) {
        press_with(shortcuts[i], KEY_TAB);
        press_with(shortcuts[i], KEY_1);
        assert_string_equal(top_name(), "play");
        assert_int_equal(frame()->signals->mode, FS_MODE_DDA);
    }
    press_with(LEFT_SHIFT, KEY_1); /* as a French keyboard needs */
    assert_int_equal(frame()->signals->mode, FS_MODE_STATIC);
    press_with(LEFT_ALT, KEY_ENTER);
    assert_true(app_video(app)->fullscreen);
}

TEST(ctrl_can_be_the_fire_key_and_the_player_moves_while_it_is_held)
{
    save("[keys]\nfire = Left Ctrl\n");
    press_with(LEFT_CTRL, SDL_SCANCODE_LCTRL);
    press_with(LEFT_CTRL, SDL_SCANCODE_D);
    advance_screen(2);
    assert_true(frame()->input.move_x == 1 && frame()->input.trigger == TRIGGER_HELD);
}

TEST(a_second_pad_that_trembles_does_not_cancel_the_first)
{
    launch("");
    push(0, (Vector){1, 0}, (Vector){0, -1});
    push(1, (Vector){-0.05F, 0.02F}, (Vector){0.03F, 0});
    assert_true(frame()->input.move_x == 1 && frame()->input.trigger == TRIGGER_HELD);
    push(0, (Vector){0}, (Vector){0});
    assert_true(frame()->input.move_x == 0 && frame()->input.trigger == TRIGGER_RELEASED);
}

TEST(a_pad_is_remapped_and_its_dead_zones_set_by_the_pad_and_they_are_there_next_time)
{
    launch("");
    menu_open(app, game(), PAGE_PAD);
    turn("Dead zone, moving", 30);
    turn("Swap the sticks", 1);
    mark("Restart");
    press(PAD_A);
    press(PAD_A); /* which Choose cannot spare */
    assert_true(app->top->is_listening);
    press(PAD_LEFT_TRIGGER);
    mark("Choose");
    press(PAD_A);
    press(PAD_B);
    press(PAD_A); /* which now goes back */
    assert_string_equal(top_name(), "play");
    relaunch_app("");
    begin_game();
    press(PAD_B);
    push(0, (Vector){0}, (Vector){0.55F, 0});
    assert_int_equal(frame()->input.move_x, 0);
    push(0, (Vector){0}, (Vector){0.62F, 0});
    assert_int_equal(frame()->input.move_x, 1);
    press(PAD_LEFT_TRIGGER);
    assert_int_equal(frame()->attempt, 2);
}

TEST(any_remapping_is_saved_and_read_back_whole)
{
    Random random = {1};
    for (int round = 0; round < 30; round++) {
        launch_app("");
        for (int i = 0; i < 40; i++) {
            const Device device = (Device)(i % 2);
            const Action action =
                ACTION_UP + (Action)(random_bits(&random) %
                                     (device == DEVICE_PAD ? ACTION_BACK : ACTION_PREVIOUS));
            bindings_change(bindings_in_use(), device, action,
                            1 + (int)(random_bits(&random) %
                                      (device == DEVICE_PAD ? PAD_BUTTON_COUNT - 1 : 100)));
        }
        const Bindings chosen = *bindings_in_use();
        Error error;
        app->profile.has_unsaved = true;
        assert_true(profile_save(&app->profile, &error));
        relaunch_app("");
        assert_memory_equal(bindings_in_use(), &chosen, sizeof chosen);
    }
}

static void open_after_saving(const NamedScene *named, const char *text)
{
    save(text);
    record_two();
    for (int i = 0; i < COUNT_OF(named->steps) && named->steps[i] != NULL; i++) {
        take_step(named->steps[i]);
    }
    shoot(1);
}

TEST(saved_display_choices_hold_on_every_screen_with_an_arena)
{
    int arenas = 0;
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        if (scenes[i].settings[0] == '\0' && strcmp(scenes[i].screen, "standings") != 0) {
            open_after_saving(&scenes[i], "[video]\nreduced_motion = on\ntheme = light\n");
            assert_int_not_equal(palette_colour(COLOUR_PAGE), COLOUR_PAGE);
            for (int pane = 0; pane < app->top->kit.pane_count; pane++, arenas++) {
                assert_true(app->top->kit.panes[pane].style.reduced_motion);
            }
        }
    }
    assert_true(arenas > 10);
}

TEST(the_saved_game_speed_holds_wherever_a_person_plays)
{
    static const NamedScene played[] = {
        {"play", "", {"[W]"}},
        {"lab", "", {"[Tab]"}},
        {"lessons", "", {HOME, "Learn", "[1]", "[W]"}},
        {"round", "", {HOME, "Compare", "<Who plays", "Play", "[Return]"}},
        {"compare", "", {HOME, "Compare", "<Who plays", "<Who plays", "<Who plays", "Play"}},
    };
    for (int i = 0; i < COUNT_OF(played); i++) {
        open_after_saving(&played[i], "[assist]\ngame_speed = 50\n");
        tap(SDL_SCANCODE_W);
        assert_string_equal(top_name(), played[i].screen);
        const Track *track = screen_activity(app->top).heard;
        const Frame *heard = track != NULL ? track_frame(track) : frame();
        const int64_t before = heard->tick;
        app_video(app)->paced = true;
        for (int frames = 0; frames < 120; frames++) {
            now_s += 1.0 / 60;
            app_frame(app, NULL);
        }
        assert_near(heard->tick - before, 60, 2);
    }
}

static void finger(UiEventKind kind, int64_t which, Vector pixel)
{
    send((UiEvent){kind, DEVICE_TOUCH, .pixel = pixel, .finger = which});
}

TEST(two_thumbs_move_and_fire_apart_and_a_third_finger_still_works_a_button)
{
    launch("");
    const Vector start = scene()->player.position;
    finger(UI_POINTER_DOWN, 7, (Vector){200, 400});
    finger(UI_POINTER_DOWN, 8, (Vector){1100, 400});
    finger(UI_POINTER_MOVE, 7, (Vector){100, 400});
    finger(UI_POINTER_MOVE, 8, (Vector){1200, 400});
    advance_screen(10);
    assert_true(scene()->player.position.x < start.x && scene()->player.position.y == start.y);
    assert_true(scene()->projectile_count > 0 && scene()->projectiles[0].direction.x > 0.99F);

    /* The stick has been pulled along, so a short way back is enough to turn. */
    const float turned_at = scene()->player.position.x;
    finger(UI_POINTER_MOVE, 7, (Vector){199, 400});
    advance_screen(5);
    assert_true(scene()->player.position.x > turned_at);

    const Vector menu = pixel_of(control("Menu")->box);
    finger(UI_POINTER_DOWN, 9, menu);
    finger(UI_POINTER_UP, 9, menu);
    assert_string_equal(top_name(), "menu");
    finger(UI_POINTER_UP, 7, menu);
    finger(UI_POINTER_UP, 8, menu);
    tap(KEY_ESCAPE);
    advance_screen(1);
    assert_true(frame()->input.move_x == 0 && frame()->input.trigger == TRIGGER_RELEASED);
}

TEST(a_tap_on_its_button_dashes_and_is_no_stick)
{
    launch(ARCADE);
    const Vector button = canvas_to_pixels(&app->top->kit.panes[0].canvas, (Vector){896, 336});
    finger(UI_POINTER_DOWN, 7, button);
    advance_screen(1);
    assert_true(scene()->status.dash_ticks > 0 && frame()->input.trigger == TRIGGER_RELEASED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_tap_on_its_button_dashes_and_is_no_stick, close_app),
        cmocka_unit_test_teardown(
            with_ctrl_alt_or_super_a_key_is_not_that_key_and_alt_enter_is_the_full_screen,
            close_app),
        cmocka_unit_test_teardown(ctrl_can_be_the_fire_key_and_the_player_moves_while_it_is_held,
                                  close_app),
        cmocka_unit_test_teardown(a_second_pad_that_trembles_does_not_cancel_the_first, close_app),
        cmocka_unit_test_teardown(
            a_pad_is_remapped_and_its_dead_zones_set_by_the_pad_and_they_are_there_next_time,
            close_app),
        cmocka_unit_test_teardown(any_remapping_is_saved_and_read_back_whole, close_app),
        cmocka_unit_test_teardown(saved_display_choices_hold_on_every_screen_with_an_arena,
                                  close_app),
        cmocka_unit_test_teardown(the_saved_game_speed_holds_wherever_a_person_plays, close_app),
        cmocka_unit_test(two_thumbs_move_and_fire_apart_and_a_third_finger_still_works_a_button),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
