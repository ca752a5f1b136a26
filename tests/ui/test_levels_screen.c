#include "ui/audit.h"
#include "ui/levels/editor.h"

/* Player 1 has five meals in a row, and player 2 has a walk first. */
#define LOPSIDED "1FFFFF/....../.~..~./....../....../2..FF."
#define ALWAYS_DRAWN "1..2"

static const BalanceRequest request = {
    .target = EVEN_TARGET, .max_swaps = MAX_SWAPS, .search_games = 500000, .seed = 1};

static LevelList list;

static void open_at(int width, int height)
{
    Error error;
    launch_app("");
    level_list_close(&list);
    FILE *file = fopen("levels-screen.txt", "w");
    fputs(LOPSIDED "\n" ALWAYS_DRAWN "\n", file);
    fclose(file);
    assert_true(level_list_read(&list, "levels-screen.txt", &error));
    unlink("levels-screen.txt");
    assert_true(level_editor_open(app, &(EditorOptions){&list, request, 0, LINGER_UNTIL_DISMISSED},
                                  &error));
    resize(width, height);
    shoot(1);
}

/* Checks the first level of the file that was saved, removes the file, and gives its last. */
static Level assert_saved(const char *text)
{
    Error error;
    LevelList saved;
    assert_non_null(saved_file("_levels.txt"));
    assert_true(level_list_read(&saved, saved_file("_levels.txt"), &error));
    const Level first = level_list_at(&saved, 0);
    const Level last = level_list_at(&saved, saved.count - 1);
    assert_string_equal(level_text(&first).text, text);
    level_list_close(&saved);
    empty_folder();
    return last;
}

static Level assert_painted(const char *text)
{
    tap(SDL_SCANCODE_V);
    settle();
    return assert_saved(text);
}

static void point_at_cell(UiEventKind kind, int cell)
{
    pointer(kind, pixel_of(grid_square_at(control("Board")->box, 6, cell)));
}

TEST(the_shares_fill_in_and_then_each_board_gets_its_ruling)
{
    open_at(1280, 720);
    advance_screen(30);
    assert_true(shows("30 games"));
    assert_null(audited("FAIR"));
    advance_screen(300);
    assert_true(shows("FAVOURS PLAYER 1"));
    assert_non_null(audited("FAIR CONTEST"));
    click_on("›");
    advance_screen(300);
    assert_true(shows("ALWAYS DRAWN"));
    assert_non_null(audited("2 of 2"));
    tap(SDL_SCANCODE_P);
    assert_false(is_moving());
    tap(SDL_SCANCODE_ESCAPE);
    assert_null(app->top);
}

TEST(a_drag_paints_is_judged_at_once_and_is_undone_as_one)
{
    open_at(1280, 720);
    click_on("stone");
    point_at_cell(UI_POINTER_DOWN, 1);
    point_at_cell(UI_POINTER_MOVE, 0);
    point_at_cell(UI_POINTER_MOVE, 6);
    assert_true(shows("FAVOURS PLAYER 2"));
    assert_non_null(audited("the players are walled apart"));
    assert_non_null(audited("balancing"));
    advance_screen(60);
    assert_false(shows("balancing"));
    const Level balanced = assert_painted("1#FFFF/#...../.~..~./....../....../2..FF.");
    assert_true(level_is_connected(&balanced));
    tap(SDL_SCANCODE_U);
    assert_painted(LOPSIDED);
}

TEST(the_keys_move_a_start_and_painting_that_was_left_behind_can_be_had_back)
{
    open_at(1280, 720);
    tap(SDL_SCANCODE_6);
    tap(SDL_SCANCODE_SPACE);
    assert_painted("2FFFFF/....../.~..~./....../....../1..FF.");
    tap(SDL_SCANCODE_DOWN);
    tap(SDL_SCANCODE_SPACE);
    tap(SDL_SCANCODE_PAGEDOWN);
    assert_painted(ALWAYS_DRAWN);
    tap(KEY_PAGE_UP);
    assert_painted(".FFFFF/2...../.~..~./....../....../1..FF.");
}

TEST(a_person_beats_an_agent_by_eating_five_meals_first)
{
    open_at(1280, 720);
    click_on("Play an agent");
    click_on("Play the original");
    advance_screen(600);
    assert_true(shows("tick 0"));
    for (int i = 0; i < 6; i++) {
        tap(SDL_SCANCODE_D);
    }
    assert_true(shows("Player 1 wins the race"));
    advance_screen(60);
    tap(SDL_SCANCODE_SPACE);
    assert_true(shows("tick 0"));
    tap(KEY_ESCAPE);
    assert_true(shows("Play a friend"));
}

TEST(between_friends_a_tick_waits_for_both)
{
    open_at(1280, 720);
    tap(SDL_SCANCODE_F);
    tap(SDL_SCANCODE_TAB);
    tap(SDL_SCANCODE_UP);
    tap(SDL_SCANCODE_RETURN);
    assert_true(shows("tick 0"));
    assert_non_null(audited("ready"));
    for (int i = 0; i < 5; i++) {
        tap(SDL_SCANCODE_D);
        tap(SDL_SCANCODE_RETURN);
    }
    assert_true(shows("Player 1 wins the race"));
}

TEST(every_word_is_legible_in_each_theme_and_shape)
{
    audit.faults = 0;
    for (int look = 0; look < 4; look++) {
        open_at(look < 2 ? 1280 : 1024, look < 2 ? 720 : 768);
        app_video(app)->theme = (Theme)(look % 2);
        for (int i = 0; i < 3; i++) {
            tap(SDL_SCANCODE_Z); /* the longest name */
        }
        tap(SDL_SCANCODE_V);
        audit_picture("the editor", false);
        tap(look < 2 ? SDL_SCANCODE_G : SDL_SCANCODE_F);
        audit_picture("a duel", false);
    }
    assert_int_equal(audit.faults, 0);
}

static void open_usual(void)
{
    open_at(1280, 720);
}

TEST(any_input_at_any_size_is_drawn_safely)
{
    check_drawing_under_random_input(6, open_usual);
}

TEST(painting_is_saved_when_the_screen_is_left_and_is_there_when_it_opens_again)
{
    launch("");
    tap(KEY_HOME);
    click_on("Levels");
    click_on("start");
    point_at_cell(UI_POINTER_DOWN, 35);
    tap(KEY_ESCAPE);
    settle();
    assert_string_equal(top_name(), "home");
    Error error;
    LevelList saved;
    assert_true(level_list_read(&saved, saved_file("_levels.txt"), &error));
    const Level painted = level_list_at(&saved, 0);
    level_list_close(&saved);
    assert_int_equal(painted.tiles[35], TILE_START1);
    empty_folder();
    click_on("Levels");
    assert_painted(level_text(&painted).text);
    tap(KEY_ESCAPE);
    settle();
    assert_null(saved_file("_levels.txt"));
}

TEST(painting_is_saved_when_the_program_ends)
{
    open_at(1280, 720);
    point_at_cell(UI_POINTER_DOWN, 6);
    close_app(NULL);
    assert_saved("1FFFFF/F...../.~..~./....../....../2..FF.");
}

TEST(a_rebound_key_never_shadows_one_of_this_screens_own)
{
    const Action actions[] = {ACTION_RIGHT, ACTION_FIRE,    ACTION_THEME,
                              ACTION_HOME,  ACTION_BUTTONS, ACTION_PAUSE};
    for (int i = 0; i < COUNT_OF(actions); i++) {
        open_at(1280, 720);
        assert_true(
            bindings_change(bindings_in_use(), DEVICE_KEYBOARD, actions[i], SDL_SCANCODE_F));
        tap(SDL_SCANCODE_F);
        assert_string_equal(top_name(), "duel");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(the_shares_fill_in_and_then_each_board_gets_its_ruling,
                                  close_app),
        cmocka_unit_test_teardown(a_drag_paints_is_judged_at_once_and_is_undone_as_one, close_app),
        cmocka_unit_test_teardown(
            the_keys_move_a_start_and_painting_that_was_left_behind_can_be_had_back, close_app),
        cmocka_unit_test_teardown(a_person_beats_an_agent_by_eating_five_meals_first, close_app),
        cmocka_unit_test_teardown(between_friends_a_tick_waits_for_both, close_app),
        cmocka_unit_test_teardown(every_word_is_legible_in_each_theme_and_shape, close_app),
        cmocka_unit_test_teardown(any_input_at_any_size_is_drawn_safely, close_app),
        cmocka_unit_test_teardown(
            painting_is_saved_when_the_screen_is_left_and_is_there_when_it_opens_again, close_app),
        cmocka_unit_test_teardown(painting_is_saved_when_the_program_ends, close_app),
        cmocka_unit_test_teardown(a_rebound_key_never_shadows_one_of_this_screens_own, close_app),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
