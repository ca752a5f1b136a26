/* The play screen, given events directly and drawn into memory. */
#include "ui/driver.h"
#include "ui/hud/layout.h"

static void open_screen(const char *text, Pilot pilot)
{
    Error error;
    launch_app(text);
    assert_true(play_open(app, pilot, false, &error));
    shoot(1);
}

static Session *open_round(const char *text)
{
    Error error;
    char path[PATH_SIZE + 16];
    launch_app(text);
    snprintf(path, sizeof path, "%sround.flow", folder);
    Session *session = session_create_round(app, app->launch.settings, 1, 60, path, &error);
    assert_non_null(play_open_round(app, session, "Round 1", true));
    shoot(1);
    return session;
}

static const Frame *play(int ticks)
{
    advance_screen(ticks);
    return frame();
}

/* How many pixels in a box of the page have exactly this colour, and their centre. */
static int find_colour(Box box, Colour colour, Vector *centre)
{
    Canvas page = canvas;
    layout_fit(&page);
    const Area area = canvas_area(&page, box);
    int count = 0;
    Vector sum = {0};
    for (int y = area.top; y < area.bottom; y++) {
        for (int x = area.left; x < area.right; x++) {
            if (canvas_row(&canvas, y)[x] == colour) {
                count++;
                sum = vector_add(sum, (Vector){(float)x, (float)y});
            }
        }
    }
    *centre = vector_scale(sum, 1 / fmaxf(1, (float)count));
    return count;
}

static int drawn_with(Box box, Colour colour)
{
    Vector centre;
    shoot(1);
    return find_colour(box, colour, &centre);
}

static Layout layout(void)
{
    Canvas page = canvas;
    return layout_fit(&page);
}

TEST(the_game_waits_for_the_first_input_which_also_counts)
{
    open_screen("", PILOT_PERSON);
    assert_int_equal(play(10)->tick, 0);
    const int with_how_to = drawn_with(layout().arena, COLOUR_CARD);
    key(UI_PRESS, SDL_SCANCODE_D);
    assert_int_equal(play(1)->input.move_x, 1);
    assert_true(with_how_to > 10000 && drawn_with(layout().arena, COLOUR_CARD) < 100);
}

TEST(a_tap_shorter_than_a_tick_counts_once)
{
    open_screen("", PILOT_PERSON);
    tap(SDL_SCANCODE_LEFT);
    tap(SDL_SCANCODE_SPACE);
    assert_near(play(10)->scene->player.position.x, 402 - 280.0 / 60, 0.001);
    assert_int_equal(frame()->scene->projectile_count, 1);
    button(UI_POINTER_DOWN, 700, 300);
    button(UI_POINTER_UP, 700, 300);
    assert_int_equal(play(10)->scene->projectile_count, 2);
}

TEST(space_fires_upward_wherever_the_pointer_is)
{
    open_screen("", PILOT_PERSON);
    key(UI_PRESS, SDL_SCANCODE_SPACE);
    button(UI_POINTER_MOVE, 800, 304);
    assert_near(play(1)->scene->projectiles[0].direction.y, -1, 0);
    key(UI_RELEASE, SDL_SCANCODE_SPACE);
    button(UI_POINTER_MOVE, 800, 304);
    assert_near(play(1)->scene->player.facing.x, 1, 0.001);
}

TEST(a_click_on_an_enemy_aims_at_it_in_a_window_of_any_shape)
{
    open_screen("enemy.opening_count = 1\nenemy_speed.base = 0\nspawn_interval.base = "
                "1000\nenemy_hp.base = 1000",
                PILOT_PERSON);
    const int sizes[][2] = {{1280, 720}, {800, 600}, {2560, 1440}, {2400, 700}, {701, 1203}};
    for (int i = 0; i < 5; i++) {
        resize(sizes[i][0], sizes[i][1]);
        shoot(1);
        Vector seen;
        assert_true(find_colour(layout().arena, COLOUR_ENEMY, &seen) > 0);
        button(UI_POINTER_DOWN, (int)seen.x, (int)seen.y);
        button(UI_POINTER_UP, (int)seen.x, (int)seen.y);
        const Frame *now = play(1);
        assert_near(vector_length(vector_subtract(now->input.aim, now->scene->enemies[0].position)),
                    0, 4);
        play(200);
    }
}

TEST(losing_focus_pauses_a_person_and_lets_go_of_everything)
{
    open_screen("", PILOT_PERSON);
    key(UI_PRESS, SDL_SCANCODE_W);
    button(UI_POINTER_DOWN, 100, 100);
    play(1);
    send((UiEvent){.kind = UI_FOCUS_LOST});
    assert_int_equal(play(10)->tick, 1);
    tap(SDL_SCANCODE_SPACE);
    const Frame *now = play(1);
    assert_int_equal(now->tick, 2);
    assert_int_equal(now->input.move_y, 0);
    assert_int_equal(now->input.trigger, TRIGGER_RELEASED);
}

TEST(a_bot_plays_on_without_focus)
{
    open_screen("", PILOT_BOT);
    send((UiEvent){.kind = UI_FOCUS_LOST});
    send((UiEvent){.kind = UI_HIDDEN});
    assert_int_equal(play(10)->tick, 10);
}

TEST(digits_the_keypad_and_the_tabs_switch_mode_even_in_a_pause)
{
    open_screen("", PILOT_PERSON);
    tap(SDL_SCANCODE_1);
    assert_int_equal(play(1)->signals->mode, FS_MODE_STATIC);
    const Vector tab = box_centre(layout().tabs[FS_MODE_DDA]);
    button(UI_POINTER_DOWN, (int)tab.x, (int)tab.y);
    assert_int_equal(play(1)->signals->mode, FS_MODE_DDA);
    assert_int_equal(frame()->scene->projectile_count, 0);
    tap(SDL_SCANCODE_P);
    tap(SDL_SCANCODE_KP_3);
    assert_int_equal(play(1)->tick, 2);
    assert_true(drawn_with(layout().tabs[FS_MODE_FLOW], COLOUR_INK) > 1000);
}

TEST(an_idle_player_is_never_shown_in_flow)
{
    open_screen("bot.name = idle", PILOT_BOT);
    for (int second = 0; second < 60; second++, play(60)) {
        assert_int_equal(drawn_with(layout().performance, colour_of_state(FS_STATE_FLOW)), 0);
    }
    assert_true(drawn_with(layout().performance, colour_of_state(FS_STATE_FRUSTRATION)) > 3000);
}

TEST(the_exhibit_says_what_it_is_in_every_layout)
{
    open_screen("game.rules = as-printed", PILOT_BOT);
    for (int i = 0; i < LAYOUT_COUNT; i++) {
        assert_true(drawn_with(layout().page, COLOUR_NOTICE) > 5000);
        tap(SDL_SCANCODE_L);
    }
}

TEST(the_key_display_lights_up_with_the_keys)
{
    open_screen("video.show_keys = on", PILOT_PERSON);
    const Box corner = {layout().arena.x, layout().arena.y + 400, 300, 80};
    tap(SDL_SCANCODE_RETURN);
    play(1);
    assert_int_equal(drawn_with(corner, COLOUR_PLAYER), 0);
    key(UI_PRESS, SDL_SCANCODE_W);
    play(1);
    assert_between(drawn_with(corner, COLOUR_PLAYER), 600, 900);
    tap(SDL_SCANCODE_K);
    assert_int_equal(drawn_with(corner, COLOUR_PLAYER), 0);
}

TEST(motion_is_drawn_between_ticks)
{
    open_screen("", PILOT_PERSON);
    key(UI_PRESS, SDL_SCANCODE_D);
    play(5);
    Vector seen[3];
    for (int i = 0; i < 3; i++) {
        shoot((float)i / 2);
        find_colour(layout().arena, COLOUR_PLAYER, &seen[i]);
    }
    assert_near(seen[1].x - seen[0].x, 280.0 / 120, 0.6);
    assert_near(seen[2].x - seen[1].x, 280.0 / 120, 0.6);
}

TEST(the_picker_halts_the_game_and_reaches_every_mode_by_key_or_pointer)
{
    open_screen("difficulty.mode = static", PILOT_BOT);
    for (fs_mode mode = 1; mode <= FS_MODE_COUNT; mode++) {
        const int64_t tick = play(1)->tick;
        tap(SDL_SCANCODE_M);
        tap(SDL_SCANCODE_DOWN);
        assert_int_equal(play(10)->tick, tick);
        tap(SDL_SCANCODE_RETURN);
        assert_int_equal(play(1)->signals->mode, mode % FS_MODE_COUNT);
    }
    for (fs_mode mode = 0; mode < FS_MODE_COUNT; mode++) {
        click((Vector){490, 20});
        button(UI_POINTER_DOWN, 400, 153 + 36 * (int)mode);
        assert_int_equal(play(1)->signals->mode, mode);
    }
    tap(SDL_SCANCODE_M);
    tap(SDL_SCANCODE_UP);
    tap(SDL_SCANCODE_ESCAPE);
    assert_true(is_moving());
    assert_int_equal(play(1)->signals->mode, FS_MODE_QUEST);
}

TEST(each_digit_chooses_its_mode_and_the_present_modes_changes_nothing)
{
    open_screen("difficulty.mode = elo", PILOT_BOT);
    for (int digit = 0; digit < 9; digit++) {
        tap((Key)(SDL_SCANCODE_1 + digit));
        assert_int_equal(play(1)->signals->mode, digit);
        tap((Key)(SDL_SCANCODE_1 + digit));
        assert_int_equal(play(1)->commands.count, 0);
    }
}

TEST(help_returns_to_where_it_was_opened_and_quit_needs_a_pause)
{
    open_screen("", PILOT_PERSON);
    const struct {
        Key key;
        bool is_moving;
        const char *screen;
    } steps[] = {{SDL_SCANCODE_Q, true, "play"},    {SDL_SCANCODE_H, false, "help"},
                 {KEY_ESCAPE, true, "play"},        {SDL_SCANCODE_P, false, "play"},
                 {KEY_F1, false, "help"},           {KEY_ESCAPE, false, "play"},
                 {SDL_SCANCODE_R, true, "play"},    {KEY_ESCAPE, false, "menu"},
                 {SDL_SCANCODE_Q, false, "summary"}};
    for (int i = 0; i < COUNT_OF(steps); i++) {
        tap(steps[i].key);
        advance_screen(1);
        assert_int_equal(is_moving(), steps[i].is_moving);
        assert_string_equal(top_name(), steps[i].screen);
    }
}

TEST(a_blind_round_starts_on_enter_takes_no_commands_and_hides_the_signals)
{
    const Frame *now = session_frame(open_round(""));
    tap(KEY_SPACE);
    advance_screen(10);
    assert_int_equal(now->tick, 0);
    tap(KEY_ENTER);
    advance_screen(600);
    const Key forbidden[] = {KEY_1,          SDL_SCANCODE_R, SDL_SCANCODE_B,
                             SDL_SCANCODE_L, KEY_TAB,        SDL_SCANCODE_M};
    for (int i = 0; i < COUNT_OF(forbidden); i++) {
        tap(forbidden[i]);
    }
    advance_screen(1);
    assert_int_equal(now->tick, 601);
    assert_int_equal(now->commands.count, 0);
    assert_int_equal(now->signals->flow_state, FS_STATE_FRUSTRATION);
    assert_int_equal(drawn_with(layout().page, COLOUR_CARD), 0);
}

static void open_crowd(void)
{
    launch("enemy.opening_count = 30");
}

TEST(after_random_input_and_resizing_the_window_matches_a_fresh_drawing)
{
    check_drawing_under_random_input(40, open_crowd);
}

TEST(the_tick_of_a_press_changes_the_picture_even_at_its_very_start)
{
    const Key keys[] = {SDL_SCANCODE_D, KEY_SPACE};
    static Colour before[320 * 180];
    launch("spawn_interval.base = 1000\nvideo.layout = arena");
    resize(320, 180);
    tap(KEY_ENTER);
    for (int i = 0; i < COUNT_OF(keys); i++) {
        advance_screen(600);
        shoot(0);
        memcpy(before, canvas.pixels, sizeof before);
        advance_screen(1);
        shoot(0);
        assert_memory_equal(before, canvas.pixels, sizeof before);
        tap(keys[i]);
        advance_screen(1);
        shoot(0);
        assert_memory_not_equal(before, canvas.pixels, sizeof before);
    }
}

/* Of a picture every half second, while a bot plays. */
static uint64_t blind_round_hash(const char *text)
{
    const Session *session = open_round(text);
    uint64_t hash = 0;
    run_command(session->run, (Command){COMMAND_HAND_OVER, .pilot = PILOT_BOT});
    resize(640, 360);
    tap(KEY_ENTER);
    for (int picture = 0; picture < 119; picture++) {
        advance_screen(30);
        shoot(1);
        for (int i = 0; i < 640 * 360; i++) {
            hash = hash * 1099511628211U + canvas.pixels[i];
        }
    }
    assert_true(session_frame(session)->totals.kills > 0 &&
                session_frame(session)->totals.landed > 0);
    return hash;
}

/* The first game scores more, and has twice the health on both sides, but plays the same. */
TEST(no_figure_in_a_blind_round_tells_points_harm_or_health)
{
    assert_int_equal(
        blind_round_hash(
            "enemy.score = 114\nenemy_hp.base = 4\nenemy_hp.floor = 2\nplayer_damage.base = 2"),
        blind_round_hash(""));
    assert_int_equal(
        blind_round_hash(
            "game.rules = arcade\nenemy_damage.base = 2\nplayer.health = 200\ndrops.health = 40"),
        blind_round_hash("game.rules = arcade"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(the_game_waits_for_the_first_input_which_also_counts, close_app),
        cmocka_unit_test_teardown(a_tap_shorter_than_a_tick_counts_once, close_app),
        cmocka_unit_test_teardown(space_fires_upward_wherever_the_pointer_is, close_app),
        cmocka_unit_test_teardown(a_click_on_an_enemy_aims_at_it_in_a_window_of_any_shape,
                                  close_app),
        cmocka_unit_test_teardown(losing_focus_pauses_a_person_and_lets_go_of_everything,
                                  close_app),
        cmocka_unit_test_teardown(a_bot_plays_on_without_focus, close_app),
        cmocka_unit_test_teardown(digits_the_keypad_and_the_tabs_switch_mode_even_in_a_pause,
                                  close_app),
        cmocka_unit_test_teardown(an_idle_player_is_never_shown_in_flow, close_app),
        cmocka_unit_test_teardown(the_exhibit_says_what_it_is_in_every_layout, close_app),
        cmocka_unit_test_teardown(the_key_display_lights_up_with_the_keys, close_app),
        cmocka_unit_test_teardown(motion_is_drawn_between_ticks, close_app),
        cmocka_unit_test_teardown(
            the_picker_halts_the_game_and_reaches_every_mode_by_key_or_pointer, close_app),
        cmocka_unit_test_teardown(each_digit_chooses_its_mode_and_the_present_modes_changes_nothing,
                                  close_app),
        cmocka_unit_test_teardown(help_returns_to_where_it_was_opened_and_quit_needs_a_pause,
                                  close_app),
        cmocka_unit_test_teardown(
            a_blind_round_starts_on_enter_takes_no_commands_and_hides_the_signals, close_app),
        cmocka_unit_test_teardown(
            after_random_input_and_resizing_the_window_matches_a_fresh_drawing, close_app),
        cmocka_unit_test_teardown(the_tick_of_a_press_changes_the_picture_even_at_its_very_start,
                                  close_app),
        cmocka_unit_test_teardown(no_figure_in_a_blind_round_tells_points_harm_or_health,
                                  close_app),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
