/* The menu, given events directly and drawn into memory. */
#include "ui/games.h"
#include "ui/menu/sheet.h"
#include "ui/theme.h"

#define ARCADE "game.rules = arcade\nmenu.offer_tutorial = off\n"

enum { HELP_LETTERS = 68, ENDING_TICKS = 90 };

static Menu menu;

static int close_game(void **state)
{
    (void)state;
    end_game();
    palette_use(PALETTE_STANDARD);
    return 0;
}

static void open_alone(const char *text, PageId page)
{
    launch(text, NULL);
    menu = (Menu){.lobby = &lobby, .run = run};
    menu_open(&menu, page);
}

static Action press(SDL_Scancode scancode)
{
    return menu_handle(&menu, &(SDL_Event){.key = {SDL_KEYDOWN, .keysym.scancode = scancode}});
}

static Line marked(void)
{
    return menu_lines(&menu).items[menu_place(&menu)->marked];
}

static void mark(const char *label)
{
    for (int i = 0; i < MAX_LINES && strcmp(marked().label, label) != 0; i++) {
        press(SDL_SCANCODE_DOWN);
    }
    assert_string_equal(marked().label, label);
}

static Action choose(const char *label)
{
    mark(label);
    return press(SDL_SCANCODE_RETURN);
}

static void turn(const char *label, int steps)
{
    mark(label);
    for (int i = 0; i < abs(steps); i++) {
        press(steps > 0 ? SDL_SCANCODE_RIGHT : SDL_SCANCODE_LEFT);
    }
}

static double level_after(int seconds)
{
    for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
        run_tick(run, (Input){0});
    }
    return run_frame(run)->signals->level;
}

static int pixels_of(Colour colour)
{
    Camera camera;
    Error error;
    assert_true(camera_open(&camera, screen, 1280, 720, &error));
    const Picture picture = camera_shoot(&camera, 1);
    int count = 0;
    for (int i = 0; i < 1280 * 720; i++) {
        count += picture.pixels[i] == colour;
    }
    camera_close(&camera);
    return count;
}

TEST(escape_halts_the_game_and_the_key_that_resumes_fires_no_shot)
{
    launch("", NULL);
    tap(SDL_SCANCODE_ESCAPE);
    advance_screen(5);
    assert_int_equal(run_frame(run)->tick, 0);
    tap(SDL_SCANCODE_SPACE);
    advance_screen(5);
    assert_int_equal(run_frame(run)->tick, 5);
    assert_int_equal(scene()->projectile_count, 0);
}

TEST(every_page_fits_at_every_text_size_and_every_line_has_help_that_fits)
{
    open_alone(ARCADE, PAGE_MAIN);
    menu.canvas = (Canvas){.clip = {0, 0, 1280, 720}};
    for (int i = 0; i < 6 * PAGE_COUNT; i++) {
        lobby.choices.own.video.text_size = 100 + 10 * (i / PAGE_COUNT);
        menu_open(&menu, (PageId)(i % PAGE_COUNT));
        const Lines lines = menu_lines(&menu);
        const Sheet sheet = sheet_of(&menu, lines.count);
        assert_true(sheet.whole.x >= 0 && sheet.whole.y >= 0);
        assert_near(sheet.canvas.scale, lobby.choices.own.video.text_size / 100.0, 0.001);
        for (int line = 0; line < lines.count; line++) {
            assert_between(text_length(lines.items[line].help), 1, HELP_LETTERS);
        }
    }
}

TEST(adaptation_can_be_bounded_frozen_switched_off_and_on_again)
{
    open_alone("difficulty.mode = flow", PAGE_ADAPTATION);
    turn("Lowest level", 2);
    assert_string_equal(adaptation_word(&menu), "bounded");
    assert_near(level_after(200), 3, 0);
    choose("Frozen");
    assert_near(level_after(30), 3, 0);
    menu_restart_run(&menu);
    assert_near(level_after(1), 3, 0);
    assert_string_equal(adaptation_word(&menu), "frozen");
    choose("Off");
    assert_near(level_after(30), 5, 0);
    assert_string_equal(adaptation_word(&menu), "off");
    choose("On");
    assert_int_equal(run_frame(run)->signals->mode, FS_MODE_FLOW);
    assert_between(level_after(200), 1, 2);
    assert_int_equal(lobby.choices.count, 0);
}

TEST(one_bound_pushes_the_other_and_both_keep_to_the_presets_range)
{
    open_alone(ARCADE "game.preset = hard", PAGE_ADAPTATION);
    const fs_difficulty_config *config = &run_frame(run)->settings->difficulty;
    turn("Highest level", -9);
    assert_near(config->max_level, 5, 0);
    turn("Lowest level", 9);
    assert_true(config->min_level == 9 && config->max_level == 9);
    assert_near(menu.arcade.difficulty.level, 9, 0);
}

TEST(the_commands_that_a_frame_lists_redo_what_the_menu_did)
{
    open_alone("difficulty.max_level = 6", PAGE_ADAPTATION);
    Run *twin = run_clone(run);
    turn("Lowest level", 8);
    turn("Lowest level", -2);
    turn("Highest level", 1);
    const CommandList *commands = &run_tick(run, (Input){0})->commands;
    for (int i = 0; i < commands->count; i++) {
        assert_true(run_command(twin, commands->items[i]));
    }
    assert_near(run_tick(twin, (Input){0})->signals->level, 9, 0);
    assert_near(run_frame(twin)->settings->difficulty.min_level, 7, 0);
    run_destroy(twin);
}

TEST(every_assist_has_a_row_that_acts_at_once_and_on_the_next_game)
{
    open_alone(ARCADE, PAGE_ASSISTS);
    for (int i = 0; i < menu_lines(&menu).count; i++) {
        press(SDL_SCANCODE_LEFT);
        press(SDL_SCANCODE_DOWN);
    }
    const AssistSet all = (1U << ASSIST_SKIP_WAVE) - 1;
    assert_int_equal(assists_in_force(run_frame(run)->settings), all);
    assert_int_equal(assists_in_force(&menu.arcade), all);
    menu_open(&menu, PAGE_MAIN);
    choose("Skip wave");
    assert_int_equal(run_tick(run, (Input){0})->assists, all | 1U << ASSIST_SKIP_WAVE);
}

TEST(only_the_custom_presets_factors_can_be_set)
{
    open_alone("", PAGE_ARCADE);
    press(SDL_SCANCODE_UP);
    assert_string_equal(marked().label, "Preset");
    turn("Preset", 3);
    turn("Pickups", -7);
    turn("Complexity", 99);
    assert_near(menu.arcade.difficulty.preset.resources, 0.3, 0);
    assert_near(menu.arcade.difficulty.preset.complexity, 4, 0);
    assert_near(run_frame(run)->settings->difficulty.preset.resources, 1, 0);
}

TEST(the_tutorial_is_offered_once)
{
    open_alone("", PAGE_ARCADE);
    choose("Start");
    assert_int_equal(lobby.next, GAME_NONE);
    choose("Go straight in");
    assert_int_equal(lobby.next, GAME_ARCADE);
    menu_open(&menu, PAGE_ARCADE);
    choose("Start");
    assert_false(menu_is_open(&menu));
}

TEST(the_arcade_from_the_command_line_offers_it_too)
{
    launch("game.rules = arcade", NULL);
    tap(SDL_SCANCODE_RETURN);
    begin_next_game(NULL);
    advance_screen(1);
    assert_int_equal(scene()->status.period, PERIOD_TUTORIAL);
}

TEST(the_training_ground_changes_its_enemy_and_level_at_once)
{
    open_alone(ARCADE "waves.practice = training\ndifficulty.mode = static", PAGE_TRAINING);
    level_after(1);
    turn("Enemy", -1);
    turn("Level", 3);
    const Rules *rules = &run_frame(run)->settings->rules;
    assert_int_equal(rules->waves.training_kind, rules->campaign.kind_count);
    assert_near(level_after(5), 8, 0);
}

TEST(a_key_that_is_taken_is_swapped_a_fixed_one_is_refused_and_all_can_be_reset)
{
    open_alone("", PAGE_KEYS);
    choose("Fire");
    press(SDL_SCANCODE_LEFT);
    assert_contains(menu.remark, "fixed");
    press(SDL_SCANCODE_R);
    assert_contains(menu.remark, "\"Restart\" had that key, and is now on Space");
    choose("Up");
    press(SDL_SCANCODE_ESCAPE);
    assert_int_equal(key_of(ACTION_UP, 0), SDL_SCANCODE_W);
    tap(SDL_SCANCODE_R);
    advance_screen(1);
    assert_int_equal(scene()->projectile_count, 1);
    choose("Reset all keys");
    assert_int_equal(action_of(SDL_SCANCODE_R), ACTION_RESTART);
}

TEST(the_ally_comes_on_its_key)
{
    launch(ARCADE "assist.ally = on", NULL);
    tap(SDL_SCANCODE_E);
    advance_screen(1);
    assert_true(scene()->status.ally_ticks > 0);
}

static void click_on(Box box, const Sheet *sheet)
{
    const Vector pixel = canvas_to_pixels(&sheet->canvas, box_centre(box));
    menu_handle(&menu, &(SDL_Event){.button = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT,
                                               .x = (int)pixel.x, .y = (int)pixel.y}});
}

TEST(the_mouse_alone_scrolls_turns_slides_and_goes_back)
{
    open_alone("video.text_size = 150", PAGE_KEYS);
    menu.canvas = canvas_create(900, 700);
    const int count = menu_lines(&menu).count;
    Sheet sheet = sheet_of(&menu, count);
    sheet.scroll.y += 10;
    click_on(sheet.scroll, &sheet);
    assert_true(menu_place(&menu)->first > 0);
    menu_handle(&menu, &(SDL_Event){.wheel = {SDL_MOUSEWHEEL, .y = -99}});
    click_on(sheet_line(&sheet, sheet.in_sight - 1), &sheet);
    assert_contains(menu.remark, "usual key");

    menu_enter(&menu, PAGE_ASSISTS);
    sheet = sheet_of(&menu, menu_lines(&menu).count);
    Dial speed = dial_in(sheet_line(&sheet, 2));
    speed.bar.width = 1;
    click_on(speed.bar, &sheet);
    click_on(speed.more, &sheet);
    assert_int_equal(run_frame(run)->settings->rules.assist.game_speed, 60);
    click_on(sheet.back, &sheet);
    assert_int_equal(menu_place(&menu)->page, PAGE_KEYS);
    canvas_destroy(&menu.canvas);
}

TEST(the_colour_blind_palette_leaves_nothing_in_the_usual_hues)
{
    launch("enemy.opening_count = 20", NULL);
    assert_true(pixels_of(COLOUR_ENEMY) > 1000);
    menu = (Menu){.lobby = &lobby, .run = run};
    menu_open(&menu, PAGE_DISPLAY);
    choose("Colours");
    assert_int_equal(pixels_of(COLOUR_ENEMY) + pixels_of(COLOUR_PLAYER), 0);
    assert_true(pixels_of(palette_colour(COLOUR_ENEMY)) > 1000);
}

static void play_to_the_results(void)
{
    for (int tick = 0; tick < 36000 && !game_has_ended(&scene()->status); tick++) {
        advance_screen(1);
    }
    const int64_t ended = run_frame(run)->tick;
    advance_screen(1000);
    assert_near(run_frame(run)->tick - ended, ENDING_TICKS, 1);
}

TEST(the_results_wait_out_the_fire_key_and_come_back_after_the_menu)
{
    launch(ARCADE FRAIL, NULL);
    tap(SDL_SCANCODE_RETURN);
    play_to_the_results();
    tap(SDL_SCANCODE_SPACE);
    screen->handle(
        screen, &(SDL_Event){.key = {SDL_KEYDOWN, .repeat = 1, .keysym.scancode = SDL_SCANCODE_D}});
    assert_int_equal(screen->state(screen), SCREEN_POINTED);
    tap(SDL_SCANCODE_ESCAPE);
    tap(SDL_SCANCODE_RETURN);
    advance_screen(2);
    tap(SDL_SCANCODE_RETURN);
    assert_int_equal(lobby.next, GAME_AGAIN);
}

static Score kept;
static int64_t rows_kept;

static void keep_in_memory(ScoreTable *table, const Score *score, int64_t *id)
{
    (void)table;
    assert_non_null(score);
    kept = *score;
    *id = *id != 0 ? *id : ++rows_kept;
}

TEST(after_a_win_the_game_can_go_on_and_betters_its_own_score)
{
    launch(ARCADE "assist.invincible = on\nassist.auto_fire = on", NULL);
    lobby.update_scores = keep_in_memory;
    tap(SDL_SCANCODE_RETURN);
    for (int tick = 0; tick < 36000 && !game_has_ended(&scene()->status); tick++) {
        run_command(run, (Command){.kind = COMMAND_SKIP_WAVE});
        advance_screen(1);
    }
    play_to_the_results();
    tap(SDL_SCANCODE_RIGHT);
    tap(SDL_SCANCODE_RETURN);
    const Score at_the_win = kept;
    assert_true(at_the_win.has_won);
    advance_screen(200);
    assert_int_equal(screen->state(screen), SCREEN_MOVING);
    assert_false(game_has_ended(&scene()->status));
    tap(SDL_SCANCODE_R);
    assert_true(kept.has_won && kept.wave > at_the_win.wave);
    advance_screen(2);
    tap(SDL_SCANCODE_R);
    assert_true(kept.has_won);
    assert_int_equal(rows_kept, 1);
}

enum { TURNS = 7 }; /* one more than three flashes have */

typedef struct Pixel {
    int extreme; /* its brightness, at the last peak or trough */
    bool is_rising;
    int turns;
    int turned_at[TURNS];
} Pixel;

/* A flash is a rise and a fall, each by a tenth of full brightness. */
static bool is_flashing(Pixel *pixel, Colour colour, int tick)
{
    const int now =
        (int)(2 * (colour >> 16U & 255U) + 7 * (colour >> 8U & 255U) + (colour & 255U)) / 10;
    const int back = pixel->is_rising ? pixel->extreme - now : now - pixel->extreme;
    if (back > 25) {
        pixel->is_rising = !pixel->is_rising;
        pixel->turned_at[pixel->turns++ % TURNS] = tick;
    }
    pixel->extreme = back > 25 || back < 0 ? now : pixel->extreme;
    return back > 25 && pixel->turns >= TURNS &&
           tick - pixel->turned_at[pixel->turns % TURNS] < TICKS_PER_SECOND;
}

/* Large is a 36th of the screen, turning in the same frame. */
TEST(nothing_large_flashes_more_than_three_times_a_second)
{
    enum { WIDTH = 320, HEIGHT = 180, PIXELS = WIDTH * HEIGHT, TICKS = 30 * TICKS_PER_SECOND };
    launch(ARCADE "game.preset = nightmare\nassist.invincible = on\nassist.auto_fire = on\n"
                  "waves.first = 13\nvideo.layout = arena",
           NULL);
    tap(SDL_SCANCODE_RETURN);
    Camera camera;
    Error error;
    assert_true(camera_open(&camera, screen, WIDTH, HEIGHT, &error));
    static Pixel pixels[PIXELS];
    int most = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        advance_screen(1);
        camera_shoot(&camera, 1);
        int flashing = 0;
        for (int i = 0; i < PIXELS; i++) {
            flashing +=
                is_flashing(&pixels[i], canvas_row(&camera.canvas, i / WIDTH)[i % WIDTH], tick);
        }
        most = SDL_max(most, flashing);
    }
    printf("at most %d of %d pixels flash\n", most, PIXELS);
    assert_between(most, 0, PIXELS / 36.0);
    camera_close(&camera);
    assert_true(run_frame(run)->totals.hurts > 5);
}

TEST(random_input_leaves_the_mark_on_a_line_and_the_run_playable)
{
    const SDL_Scancode keys[] = {SDL_SCANCODE_UP,     SDL_SCANCODE_DOWN,   SDL_SCANCODE_DOWN,
                                 SDL_SCANCODE_LEFT,   SDL_SCANCODE_RIGHT,  SDL_SCANCODE_RETURN,
                                 SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_J};
    open_alone(ARCADE, PAGE_MAIN);
    Random random = {1};
    Error error;
    for (int i = 0; i < 20000; i++) {
        press(keys[random_bits(&random) % COUNT_OF(keys)]);
        if (!menu_is_open(&menu) || i % 100 == 0) {
            run_tick(run, (Input){0});
            menu.is_listening = false;
            menu_open(&menu, (PageId)(random_bits(&random) % PAGE_COUNT));
        }
        assert_between(menu_place(&menu)->marked, 0, menu_lines(&menu).count - 1);
        assert_false(marked().is_locked);
        assert_true(choices_check(&lobby.choices, &error));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(escape_halts_the_game_and_the_key_that_resumes_fires_no_shot,
                                  close_game),
        cmocka_unit_test_teardown(
            every_page_fits_at_every_text_size_and_every_line_has_help_that_fits, close_game),
        cmocka_unit_test_teardown(adaptation_can_be_bounded_frozen_switched_off_and_on_again,
                                  close_game),
        cmocka_unit_test_teardown(one_bound_pushes_the_other_and_both_keep_to_the_presets_range,
                                  close_game),
        cmocka_unit_test_teardown(every_assist_has_a_row_that_acts_at_once_and_on_the_next_game,
                                  close_game),
        cmocka_unit_test_teardown(the_commands_that_a_frame_lists_redo_what_the_menu_did,
                                  close_game),
        cmocka_unit_test_teardown(only_the_custom_presets_factors_can_be_set, close_game),
        cmocka_unit_test_teardown(the_tutorial_is_offered_once, close_game),
        cmocka_unit_test_teardown(the_arcade_from_the_command_line_offers_it_too, close_game),
        cmocka_unit_test_teardown(the_training_ground_changes_its_enemy_and_level_at_once,
                                  close_game),
        cmocka_unit_test_teardown(
            a_key_that_is_taken_is_swapped_a_fixed_one_is_refused_and_all_can_be_reset, close_game),
        cmocka_unit_test_teardown(the_ally_comes_on_its_key, close_game),
        cmocka_unit_test_teardown(the_mouse_alone_scrolls_turns_slides_and_goes_back, close_game),
        cmocka_unit_test_teardown(the_colour_blind_palette_leaves_nothing_in_the_usual_hues,
                                  close_game),
        cmocka_unit_test_teardown(the_results_wait_out_the_fire_key_and_come_back_after_the_menu,
                                  close_game),
        cmocka_unit_test_teardown(after_a_win_the_game_can_go_on_and_betters_its_own_score,
                                  close_game),
        cmocka_unit_test_teardown(nothing_large_flashes_more_than_three_times_a_second, close_game),
        cmocka_unit_test_teardown(random_input_leaves_the_mark_on_a_line_and_the_run_playable,
                                  close_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
