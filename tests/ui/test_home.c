/* Getting about from the home screen, and what it can do with no command line. */
#include "ui/audit.h"
#include "ui/scenes.h"

static int depth(void)
{
    int count = 0;
    for (const Screen *screen = app->top; screen != NULL; screen = screen->below) {
        count++;
    }
    return count;
}

TEST(home_is_one_step_from_every_screen_and_the_way_back_loses_nothing)
{
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        open_scene(&scenes[i]);
        const Screen *left = app->top;
        const bool waits =
            !left->type->is_overlay && !left->type->is_kept && strcmp(top_name(), "home") != 0;
        tap(KEY_HOME);
        assert_string_equal(top_name(), "home");
        tap(KEY_ESCAPE);
        assert_true(!waits || app->top == left);
    }
}

TEST(a_game_waits_under_home_and_play_goes_back_to_it)
{
    launch("");
    tap(SDL_SCANCODE_W);
    advance_screen(100);
    click_on("Home");
    click_on("Play");
    assert_true(game()->is_paused);
    assert_int_equal(frame()->tick, 100);
    assert_int_equal(depth(), 1);
}

TEST(the_arcade_takes_the_place_of_the_game_and_play_brings_the_classic_rules_back)
{
    launch("menu.offer_tutorial = off");
    tap(KEY_HOME);
    click_on("Arcade");
    click_on("Start");
    assert_true(frame()->settings->rules.waves.enabled);
    tap(KEY_HOME);
    click_on("Play");
    assert_false(frame()->settings->rules.waves.enabled);
    assert_int_equal(depth(), 1);
}

TEST(going_home_again_and_again_does_not_pile_up_screens)
{
    launch("");
    for (int i = 0; i < 20; i++) {
        tap(KEY_HOME);
        click_on("Compare");
        click_on("Watch");
        settle();
    }
    assert_int_equal(depth(), 4);
}

TEST(a_persons_rounds_are_recorded_compared_and_listed)
{
    launch("");
    tap(KEY_HOME);
    click_on("Compare");
    turn("Who plays", -2);
    turn("Length", -20);
    turn("Mode 3", -3);
    click_on("Play");
    for (int round = 0; round < 2; round++) {
        assert_string_equal(top_name(), "round");
        click_on("Start");
        advance_screen(600);
    }
    assert_true(shows("your round 2"));
    tap(KEY_HOME);
    click_on("Recordings");
    assert_true(shows("you     static    classic    0:10") && shows("you     dda"));
}

TEST(recordings_are_replayed_compared_reported_on_and_exported)
{
    launch("video.width = 320\nvideo.height = 180\nvideo.fps = 2");
    record_two();
    tap(KEY_HOME);
    click_on("Recordings");
    assert_true(control("Replay")->is_disabled);
    click_on("run-0");
    const char *const exports[][2] = {{"Video", ".mp4"}, {"CSV", ".csv"}, {"Report", ".html"}};
    for (int i = 0; i < COUNT_OF(exports); i++) {
        click_on(exports[i][0]);
        while (app->jobs != NULL) {
            settle();
        }
        click_on("Open it");
        assert_string_equal(file_shown, saved_file(exports[i][1]));
    }
    click_on("Replay");
    assert_string_equal(top_name(), "replay");
    tap(KEY_ESCAPE);
    click_on("run-1");
    click_on("Compare");
    settle();
    assert_string_equal(top_name(), "compare");
}

TEST(a_damaged_recording_is_listed_as_such_and_using_it_says_why)
{
    char path[PATH_SIZE + 16];
    launch("");
    snprintf(path, sizeof path, "%s100%%s <b>.flow", folder);
    FILE *file = fopen(path, "w");
    fputs("no recording", file);
    fclose(file);
    tap(KEY_HOME);
    click_on("Recordings");
    assert_true(shows("100%s <b>.flow") && shows("cannot be read"));
    click_on("All");
    const char *const uses[] = {"Replay", "Report", "Video", "CSV"};
    for (int i = 0; i < COUNT_OF(uses); i++) {
        app->notice[0] = '\0';
        click_on(uses[i]);
        settle();
        assert_contains(app->notice, "100%s <b>.flow");
        assert_string_equal(top_name(), "recordings");
    }
}

TEST(a_tournaments_standings_are_legible_and_can_be_saved)
{
    open_scene(&(NamedScene){
        "standings", "", {HOME, "Tournament", "<Simulated players", "<Length of each run", "Run"}});
    audit.faults = 0;
    for (int size = 100; size <= 150; size += 50) {
        app_video(app)->text_size = size;
        audit_picture("standings", false);
    }
    assert_int_equal(audit.faults, 0);
    click_on("Save as a web page");
    settle();
    assert_non_null(saved_file("_tournament.html"));
}

TEST(a_dropped_file_opens_on_its_own_screen_and_the_built_in_lessons_stay)
{
    static const char *const cases[][2] = {{STORED_FOLDER "/lesson.txt", "lessons"},
                                           {STORED_FOLDER "/levels.txt", "levels"},
                                           {STORED_FOLDER "/tuned-0.1.0.ini", "play"},
                                           {STORED_FOLDER "/format-2.flow", "replay"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        launch("");
        const Screen *first = app->top;
        send((UiEvent){UI_FILE_DROPPED, .path = cases[i][0]});
        assert_string_equal(top_name(), cases[i][1]);
        assert_ptr_equal(app->top->below, first);
        tap(KEY_HOME);
        click_on("Learn");
        assert_non_null(control(" 9 "));
    }
    send((UiEvent){UI_FILE_DROPPED, .path = STORED_FOLDER "/waves.ini"});
    assert_contains(app->notice, "waves.ini:");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(home_is_one_step_from_every_screen_and_the_way_back_loses_nothing,
                                  close_app),
        cmocka_unit_test_teardown(a_game_waits_under_home_and_play_goes_back_to_it, close_app),
        cmocka_unit_test_teardown(
            the_arcade_takes_the_place_of_the_game_and_play_brings_the_classic_rules_back,
            close_app),
        cmocka_unit_test_teardown(going_home_again_and_again_does_not_pile_up_screens, close_app),
        cmocka_unit_test_teardown(a_persons_rounds_are_recorded_compared_and_listed, close_app),
        cmocka_unit_test_teardown(recordings_are_replayed_compared_reported_on_and_exported,
                                  close_app),
        cmocka_unit_test_teardown(a_damaged_recording_is_listed_as_such_and_using_it_says_why,
                                  close_app),
        cmocka_unit_test_teardown(a_tournaments_standings_are_legible_and_can_be_saved, close_app),
        cmocka_unit_test(a_dropped_file_opens_on_its_own_screen_and_the_built_in_lessons_stay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
