/* The menu, given events directly and drawn into memory. */
#include "app/stack.h"
#include "ui/audit.h"
#include "ui/menu/rows.h"

static Menu *menu(void)
{
    assert_string_equal(top_name(), "menu");
    shoot(1);
    return (Menu *)app->top;
}

static void open_alone(const char *text, PageId page)
{
    launch(text);
    menu_open(app, game(), page);
}

static double level_after(int seconds)
{
    for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
        run_tick(game()->run, (Input){0});
    }
    return frame()->signals->level;
}

static int pixels_of(Colour colour)
{
    shoot(1);
    int count = 0;
    for (int i = 0; i < 1280 * 720; i++) {
        count += canvas.pixels[i] == colour;
    }
    return count;
}

TEST(escape_halts_the_game_and_the_key_that_resumes_fires_no_shot)
{
    launch("");
    tap(SDL_SCANCODE_ESCAPE);
    advance_screen(5);
    assert_int_equal(frame()->tick, 0);
    tap(SDL_SCANCODE_SPACE);
    advance_screen(5);
    assert_int_equal(frame()->tick, 5);
    assert_int_equal(scene()->projectile_count, 0);
}

TEST(adaptation_can_be_bounded_frozen_switched_off_and_on_again)
{
    open_alone("difficulty.mode = flow", PAGE_ADAPTATION);
    turn("Lowest level", 2);
    assert_string_equal(adaptation_word(menu()), "bounded");
    assert_near(level_after(200), 3, 0);
    choose("Frozen");
    assert_near(level_after(30), 3, 0);
    session_restart(game());
    assert_near(level_after(1), 3, 0);
    assert_string_equal(adaptation_word(menu()), "frozen");
    choose("Off");
    assert_near(level_after(30), 5, 0);
    assert_string_equal(adaptation_word(menu()), "off");
    choose("On");
    assert_int_equal(frame()->signals->mode, FS_MODE_FLOW);
    assert_between(level_after(200), 1, 2);
    assert_int_equal(app->profile.choices.count, 0);
}

TEST(one_bound_pushes_the_other_and_both_keep_to_the_presets_range)
{
    open_alone(ARCADE "game.preset = hard", PAGE_ADAPTATION);
    const fs_difficulty_config *config = &frame()->settings->difficulty;
    turn("Highest level", -9);
    assert_near(config->max_level, 5, 0);
    turn("Lowest level", 9);
    assert_true(config->min_level == 9 && config->max_level == 9);
    assert_near(menu()->arcade.difficulty.level, 9, 0);
}

TEST(the_commands_that_a_frame_lists_redo_what_the_menu_did)
{
    open_alone("difficulty.max_level = 6", PAGE_ADAPTATION);
    Run *twin = run_clone(game()->run);
    turn("Lowest level", 8);
    turn("Lowest level", -2);
    turn("Highest level", 1);
    const CommandList *commands = &run_tick(game()->run, (Input){0})->commands;
    for (int i = 0; i < commands->count; i++) {
        assert_true(run_command(twin, commands->items[i]));
    }
    assert_near(run_tick(twin, (Input){0})->signals->level, 9, 0);
    assert_near(run_frame(twin)->settings->difficulty.min_level, 7, 0);
    run_destroy(twin);
}

TEST(the_training_ground_changes_its_enemy_and_level_at_once)
{
    open_alone(ARCADE "waves.practice = training\ndifficulty.mode = static", PAGE_TRAINING);
    level_after(1);
    turn("Enemy", -1);
    turn("Level", 3);
    const Rules *rules = &frame()->settings->rules;
    assert_int_equal(rules->waves.training_kind, rules->campaign.kind_count);
    assert_near(level_after(5), 8, 0);
}

TEST(the_ally_comes_on_its_key)
{
    launch(ARCADE "assist.ally = on");
    tap(SDL_SCANCODE_E);
    advance_screen(1);
    assert_true(scene()->status.ally_ticks > 0);
}

static void play_to_the_results(void)
{
    for (int tick = 0; tick < 36000 && !game_has_ended(&scene()->status); tick++) {
        advance_screen(1);
    }
    const int64_t ended = frame()->tick;
    advance_screen(1000);
    assert_near(frame()->tick - ended, TICKS_TO_RESULTS, 1);
}

TEST(every_page_is_legible_at_every_text_size_with_the_help_of_every_row)
{
    audit.faults = 0;
    launch(ARCADE);
    for (int i = 0; i < 3 * PAGE_COUNT; i++) {
        app_video(app)->text_size = (const int[]){100, 120, 150}[i / PAGE_COUNT];
        app_video(app)->theme = (Theme)(i % 2);
        menu_open(app, game(), (PageId)(i % PAGE_COUNT));
        assert_true(menu()->dialog.box.x >= 0 && menu()->dialog.box.y >= 0);
        for (int row = 0; row < app->top->kit.count - 2; row++) {
            audit_picture(menu()->dialog.title, false);
            assert_true(strlen(kit_focused(&app->top->kit)->help) > 0);
            tap(KEY_DOWN);
        }
        menu_close(menu());
    }
    assert_int_equal(audit.faults, 0);
}

TEST(every_assist_has_a_row_that_acts_at_once_and_on_the_next_game)
{
    open_alone(ARCADE, PAGE_ASSISTS);
    for (int i = menu()->screen.kit.listed_count; i > 0; i--) {
        tap(KEY_LEFT);
        tap(KEY_DOWN);
    }
    const AssistSet all = (1U << ASSIST_SKIP_WAVE) - 1;
    assert_int_equal(assists_in_force(frame()->settings), all);
    assert_int_equal(assists_in_force(&menu()->arcade), all);
    menu_open(app, game(), PAGE_MAIN);
    choose("Skip wave");
    assert_int_equal(run_tick(game()->run, (Input){0})->assists, all | 1U << ASSIST_SKIP_WAVE);
}

TEST(only_the_custom_presets_factors_can_be_set)
{
    open_alone("", PAGE_ARCADE);
    assert_true(control("Pickups")->is_disabled);
    turn("Preset", 3);
    turn("Pickups", -7);
    turn("Complexity", 99);
    assert_near(menu()->arcade.difficulty.preset.resources, 0.3, 0);
    assert_near(menu()->arcade.difficulty.preset.complexity, 4, 0);
    assert_near(frame()->settings->difficulty.preset.resources, 1, 0);
}

TEST(the_tutorial_is_offered_once)
{
    open_alone("", PAGE_ARCADE);
    choose("Start");
    assert_false(frame()->settings->rules.waves.enabled);
    choose("Go straight in");
    assert_true(frame()->settings->rules.waves.enabled);
    menu_open(app, game(), PAGE_ARCADE);
    choose("Start");
    assert_string_equal(top_name(), "play");
}

TEST(the_arcade_from_the_command_line_offers_it_too)
{
    launch("game.rules = arcade");
    tap(KEY_ENTER);
    advance_screen(1);
    assert_int_equal(scene()->status.period, PERIOD_TUTORIAL);
}

TEST(a_key_that_is_taken_is_swapped_a_fixed_one_is_refused_and_all_can_be_reset)
{
    open_alone("", PAGE_KEYS);
    choose("Fire");
    tap(KEY_LEFT);
    assert_contains(menu()->remark, "fixed");
    tap(SDL_SCANCODE_R);
    assert_contains(menu()->remark, "\"Restart\" had that one, and is now on Space");
    choose("Up");
    tap(KEY_ESCAPE);
    assert_int_equal(key_of(ACTION_UP), SDL_SCANCODE_W);
    tap(KEY_ESCAPE);
    tap(SDL_SCANCODE_R);
    advance_screen(1);
    assert_int_equal(scene()->projectile_count, 1);
    menu_open(app, game(), PAGE_KEYS);
    choose("Reset all keys");
    assert_int_equal(key_of(ACTION_RESTART), SDL_SCANCODE_R);
}

TEST(the_mouse_alone_scrolls_drags_a_slider_and_goes_back)
{
    open_alone("video.text_size = 150", PAGE_KEYS);
    resize(900, 700);
    const Kit *kit = &menu()->screen.kit;
    click(pixel_of(kit_scroll_bar(kit)));
    assert_true(kit->scroll > 0);
    send((UiEvent){UI_WHEEL, DEVICE_MOUSE, .code = 99});
    click_on("Reset all keys");
    assert_contains(menu()->remark, "usual key");
    menu_open(app, game(), PAGE_ASSISTS);
    const Vector middle = pixel_of(slider_track(control("Game speed")));
    pointer(UI_POINTER_DOWN, middle);
    assert_in_range(frame()->settings->rules.assist.game_speed, 70, 80);
    pointer(UI_POINTER_MOVE, (Vector){0, 0});
    pointer(UI_POINTER_UP, (Vector){0, 0});
    assert_int_equal(frame()->settings->rules.assist.game_speed, 50);
    click_on("‹");
    assert_int_equal(menu()->page, PAGE_KEYS);
}

TEST(the_colour_blind_palette_leaves_nothing_in_the_usual_hues)
{
    launch("enemy.opening_count = 20");
    assert_true(pixels_of(COLOUR_ENEMY) > 1000);
    menu_open(app, game(), PAGE_DISPLAY);
    turn("Colours", 1);
    tap(KEY_ESCAPE);
    assert_int_equal(pixels_of(COLOUR_ENEMY) + pixels_of(COLOUR_PLAYER), 0);
    assert_true(pixels_of(palette_colour(COLOUR_ENEMY)) > 1000);
}

TEST(the_results_wait_out_the_fire_key_and_come_back_after_the_menu)
{
    launch(ARCADE FRAIL);
    tap(KEY_ENTER);
    play_to_the_results();
    send((UiEvent){UI_PRESS, DEVICE_KEYBOARD, SDL_SCANCODE_D, .is_repeat = true});
    tap(KEY_SPACE);
    assert_int_equal(menu()->page, PAGE_RESULTS);
    tap(KEY_ESCAPE);
    tap(KEY_ENTER);
    advance_screen(2);
    assert_int_equal(menu()->page, PAGE_RESULTS);
    tap(KEY_ENTER);
    assert_int_equal(frame()->tick, 0);
    assert_true(is_moving());
}

static ScoreTable scores_kept(void)
{
    ScoreTable table = scores_of(PRESET_NORMAL, FS_MODE_BAYES);
    profile_update_scores(&table, NULL, &(int64_t){0});
    return table;
}

TEST(after_a_win_the_game_can_go_on_and_betters_its_own_score)
{
    launch(ARCADE "assist.invincible = on\nassist.auto_fire = on");
    tap(KEY_ENTER);
    for (int tick = 0; tick < 36000 && !game_has_ended(&scene()->status); tick++) {
        run_command(game()->run, (Command){.kind = COMMAND_SKIP_WAVE});
        advance_screen(1);
    }
    play_to_the_results();
    click_on("Keep playing");
    const Score at_the_win = scores_kept().best[0];
    assert_true(at_the_win.has_won);
    advance_screen(1200);
    assert_true(is_moving());
    assert_false(game_has_ended(&scene()->status));
    tap(SDL_SCANCODE_R);
    assert_true(scores_kept().best[0].has_won && scores_kept().best[0].wave > at_the_win.wave);
    advance_screen(2);
    tap(SDL_SCANCODE_R);
    assert_int_equal(scores_kept().count, 1);
}

TEST(random_input_leaves_the_focus_on_a_row_and_the_choices_playable)
{
    const Key keys[] = {KEY_UP,    KEY_DOWN,  KEY_DOWN,   KEY_LEFT,      KEY_RIGHT,
                        KEY_ENTER, KEY_ENTER, KEY_ESCAPE, SDL_SCANCODE_J};
    Random random = {1};
    Error error;
    launch(ARCADE);
    for (int i = 0; i < 3000; i++) {
        if (strcmp(top_name(), "menu") != 0 || i % 50 == 0) {
            if (play_find(app) == NULL || strcmp(top_name(), "menu") == 0) {
                relaunch_app(ARCADE);
                begin_game();
            }
            menu_open(app, game(), (PageId)(1 + random_bits(&random) % (PAGE_COUNT - 1)));
        }
        screen_lay_out(app->top);
        assert_true(control_takes_focus(kit_focused(&app->top->kit)));
        tap(keys[random_bits(&random) % COUNT_OF(keys)]);
        assert_true(choices_check(&app->profile.choices, &error));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(escape_halts_the_game_and_the_key_that_resumes_fires_no_shot,
                                  close_app),
        cmocka_unit_test_teardown(adaptation_can_be_bounded_frozen_switched_off_and_on_again,
                                  close_app),
        cmocka_unit_test_teardown(one_bound_pushes_the_other_and_both_keep_to_the_presets_range,
                                  close_app),
        cmocka_unit_test_teardown(the_commands_that_a_frame_lists_redo_what_the_menu_did,
                                  close_app),
        cmocka_unit_test_teardown(the_training_ground_changes_its_enemy_and_level_at_once,
                                  close_app),
        cmocka_unit_test_teardown(the_ally_comes_on_its_key, close_app),
        cmocka_unit_test_teardown(
            every_page_is_legible_at_every_text_size_with_the_help_of_every_row, close_app),
        cmocka_unit_test_teardown(every_assist_has_a_row_that_acts_at_once_and_on_the_next_game,
                                  close_app),
        cmocka_unit_test_teardown(only_the_custom_presets_factors_can_be_set, close_app),
        cmocka_unit_test_teardown(the_tutorial_is_offered_once, close_app),
        cmocka_unit_test_teardown(the_arcade_from_the_command_line_offers_it_too, close_app),
        cmocka_unit_test_teardown(
            a_key_that_is_taken_is_swapped_a_fixed_one_is_refused_and_all_can_be_reset, close_app),
        cmocka_unit_test_teardown(the_mouse_alone_scrolls_drags_a_slider_and_goes_back, close_app),
        cmocka_unit_test_teardown(the_colour_blind_palette_leaves_nothing_in_the_usual_hues,
                                  close_app),
        cmocka_unit_test_teardown(the_results_wait_out_the_fire_key_and_come_back_after_the_menu,
                                  close_app),
        cmocka_unit_test_teardown(after_a_win_the_game_can_go_on_and_betters_its_own_score,
                                  close_app),
        cmocka_unit_test_teardown(random_input_leaves_the_focus_on_a_row_and_the_choices_playable,
                                  close_app),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
