#include "ui/audit.h"
#include "ui/compare/compare.h"
#include "ui/compare/panes.h"

static ComparisonPlan plan;
static Comparison *comparison;

static void prepare(void)
{
    Error error;
    comparison = comparison_create(&plan, &error);
    while (!comparison_is_ready(comparison)) {
        assert_true(comparison_prepare(comparison, &error));
    }
}

/* In each of the first three modes. */
static void open_comparison(int person, double seconds, CompareOptions options)
{
    Error error;
    launch_app("enemy.opening_count = 3");
    plan = (ComparisonPlan){.count = 3,
                            .seconds = seconds,
                            .settings = *app->launch.settings,
                            .seed = 1,
                            .modes = {{.id = 0}, {.id = 1}, {.id = 2}},
                            .person = person};
    for (int i = 0; i < plan.count; i++) {
        plan.bots[i] = plan.settings.bot;
    }
    prepare();
    assert_true(compare_open(app, comparison, options, &error));
    shoot(1);
}

static const CompareOptions staying = {.linger = LINGER_UNTIL_DISMISSED};

static const Frame *frame_of(int pane)
{
    return track_frame(comparison->panes[pane].track);
}

TEST(a_person_plays_one_pane_in_step_with_the_bots)
{
    open_comparison(1, 10, staying);
    advance_screen(10);
    assert_int_equal(frame_of(0)->tick, 0);
    pointer(UI_POINTER_DOWN, canvas_to_pixels(&app->top->kit.panes[1].canvas, (Vector){400, 240}));
    key(UI_PRESS, SDL_SCANCODE_A);
    advance_screen(30);
    assert_near(frame_of(1)->input.aim.x, 400, 2);
    assert_near(frame_of(1)->input.aim.y, 240, 2);
    assert_near(frame_of(1)->scene->player.position.x, 402 - 140, 0.01);
    assert_near(frame_of(0)->scene->player.position.x, 402, 10);
    assert_int_equal(frame_of(2)->tick, 30);
    assert_ptr_equal(screen_activity(app->top).heard, comparison->panes[1].track);
    assert_string_equal(comparison->panes[0].label, "casual/static");
    assert_string_equal(comparison->panes[1].label, "you/dda");
}

TEST(panes_are_named_by_what_sets_them_apart)
{
    const char *const paths[] = {"/c/al/run.flow", "/c/bo/run.flow", "/c/2027-01-02_05-21-27.flow"};
    open_comparison(-1, 10, staying);
    assert_string_equal(comparison->panes[2].label, "flow");
    comparison->panes[2].modes = (ModeNames){"static, flow"};
    comparison_describe(comparison);
    assert_string_equal(comparison->panes[2].label, "static, flow");
    comparison->panes[2].modes = comparison->panes[1].modes;
    for (int i = 0; i < COUNT_OF(paths); i++) {
        snprintf(comparison->plan.paths[i], PATH_SIZE, "%s", paths[i]);
    }
    comparison_describe(comparison);
    assert_string_equal(comparison->panes[1].label, "2 bo/run");
    assert_string_equal(comparison->panes[2].label, "3 …1-02_05-21-27");
}

TEST(a_video_makes_room_for_a_card_of_the_whole_run)
{
    open_comparison(-1, 10, compare_options_for_video(600));
    advance_screen(500);
    assert_int_equal(frame_of(0)->tick, 500);
    advance_screen(1);
    assert_int_equal(frame_of(0)->tick, 600);
    advance_screen(98);
    assert_true(is_moving());
    advance_screen(1);
    assert_null(app->top);
}

static void open_played(void)
{
    open_comparison(0, 10, staying);
}

TEST(random_input_and_resizing_leave_a_true_picture)
{
    check_drawing_under_random_input(12, open_played);
}

TEST(the_heading_names_every_bot_that_plays)
{
    const char *const cases[][3] = {
        {"bot.name = novice", "bot.name = novice", "The same novice bot in each pane"},
        {"bot.name = novice\nbot.skill_after = 0.9\nbot.change_at_s = 5", NULL,
         "turns from novice to expert"},
        {"bot.name = novice\nbot.skill_after = 0.9\nbot.change_at_s = 10", NULL,
         "The same novice bot"},
        {"bot.skill = 0.2", "bot.skill = 0.8", "Different players"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        plan = (ComparisonPlan){
            .count = 2, .seconds = 10, .settings = settings_from(""), .seed = 1, .person = -1};
        for (int pane = 0; pane < 2; pane++) {
            plan.bots[pane] = settings_from(cases[i][cases[i][pane] != NULL ? pane : 0]).bot;
        }
        prepare();
        assert_contains(comparison->title, cases[i][2]);
        comparison_destroy(comparison);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_person_plays_one_pane_in_step_with_the_bots, close_app),
        cmocka_unit_test_teardown(panes_are_named_by_what_sets_them_apart, close_app),
        cmocka_unit_test_teardown(a_video_makes_room_for_a_card_of_the_whole_run, close_app),
        cmocka_unit_test_teardown(random_input_and_resizing_leave_a_true_picture, close_app),
        cmocka_unit_test_teardown(the_heading_names_every_bot_that_plays, close_app),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
