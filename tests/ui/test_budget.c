/* No frame does more than its budget of work. The clock here moves only with work: the functions
 * below stand before the real ones, which the build renames. Their costs are far above the real
 * ones. */
#include "export/yuv.h"
#include "forage/match.h"
#include "game/game.h"
#include "ui/scenes.h"

#define TICK_S 1e-6
#define FORAGE_GAME_S 1e-6
#define PICTURE_S 1e-3

/* The jobs' budget, and half as much again for the step that crosses it and the frame's own ticks.
 */
#define FRAME_LIMIT_S (1.5 * JOB_BUDGET_S)
#define CANCEL_LIMIT_S 0.1

void real_game_tick(Game *game, const Input *input, const fs_axes *axes, double multiplier,
                    EventList *events);
void real_summary_add(Summary *summary, const Frame *frame);
Tally real_simulator_play(Simulator *simulator, int64_t games, Random *random);
void real_yuv_update(Yuv *yuv, const Picture *picture);

void game_tick(Game *game, const Input *input, const fs_axes *axes, double multiplier,
               EventList *events)
{
    now_s += TICK_S;
    real_game_tick(game, input, axes, multiplier, events);
}

void summary_add(Summary *summary, const Frame *frame)
{
    now_s += TICK_S;
    real_summary_add(summary, frame);
}

Tally simulator_play(Simulator *simulator, int64_t games, Random *random)
{
    now_s += FORAGE_GAME_S * (double)games;
    return real_simulator_play(simulator, games, random);
}

void yuv_update(Yuv *yuv, const Picture *picture)
{
    now_s += PICTURE_S;
    real_yuv_update(yuv, picture);
}

static double frame_began_s;
static int frames_played;

/* The events since the last frame count toward this one. */
static void play_frame(void)
{
    app_frame(app, NULL);
    assert_between(now_s - frame_began_s, 0, FRAME_LIMIT_S);
    frames_played++;
    frame_began_s = now_s = fmax(now_s, frame_began_s + 1.0 / 60);
}

static void begin_timing(void)
{
    app_video(app)->paced = true;
    frame_began_s = now_s;
    frames_played = 0;
}

static void play_out(void)
{
    do {
        play_frame();
    } while (app->jobs != NULL);
    play_frame();
}

/* The work took several frames, so it could have broken the limit. */
static void assert_spread_out(void)
{
    play_out();
    assert_true(frames_played > 3);
    frames_played = 0;
}

static void assert_cancelled_by(Key code)
{
    play_frame();
    assert_non_null(app->jobs);
    const double began_s = now_s;
    tap(code);
    while (app->jobs != NULL) {
        play_frame();
    }
    assert_between(now_s - began_s, 0, CANCEL_LIMIT_S);
}

static void use(const char *label)
{
    app->must_redraw = true;
    app_draw(app, &canvas, 1);
    click_at_once_on(label);
}

static void open_from_home(const char *settings, const char *tile)
{
    launch(settings);
    tap(KEY_HOME);
    begin_timing();
    use(tile);
}

TEST(the_lab_at_its_highest_speed_with_a_slider_moving)
{
    launch("bot.name = casual");
    begin_timing();
    tap(KEY_TAB);
    assert_spread_out();
    tap(KEY_DOWN);
    tap_times(KEY_EQUALS, 4);
    for (int i = 0; i < 30; i++) {
        tap(i % 2 == 0 ? KEY_RIGHT : KEY_LEFT);
        play_frame();
    }
    assert_cancelled_by(KEY_TAB);
}

TEST(every_step_of_every_lesson)
{
    open_from_home("", "Learn");
    while (strcmp(top_name(), "lessons") == 0) {
        tap(KEY_PAGE_DOWN);
        for (int i = 0; i < 8; i++) {
            play_frame();
        }
    }
    open_from_home("", "Learn");
    lessons_go_to(app->top, 0, 4);
    assert_spread_out();
    tap(KEY_RIGHT);
    assert_cancelled_by(KEY_ESCAPE);
}

TEST(the_level_view_with_the_searchs_whole_budget)
{
    open_from_home("", "Levels");
    int most_frames = 0;
    for (int level = 0; level < 12; level++) {
        tap(KEY_PAGE_DOWN);
        play_out();
        most_frames = int_max(most_frames, frames_played);
        frames_played = 0;
    }
    assert_true(most_frames > 10);
    use("Target");
    use("Play an agent");
    assert_cancelled_by(KEY_ESCAPE);
    assert_string_equal(top_name(), "levels");
}

TEST(a_skip_to_the_end_of_a_very_long_comparison)
{
    launch_endless_comparison();
    begin_timing();
    tap(KEY_ENTER);
    for (int i = 0; i < 30; i++) {
        play_frame();
    }
    assert_cancelled_by(KEY_ESCAPE);
    assert_string_equal(top_name(), "compare");
}

TEST(a_video_which_leaves_no_file_if_it_is_cancelled)
{
    open_from_home("video.width = 320\nvideo.height = 180\nvideo.fps = 5", "Compare");
    use("Export video");
    assert_cancelled_by(KEY_ESCAPE);
    assert_null(saved_file(""));
    use("Export video");
    assert_spread_out();
    assert_non_null(saved_file(".mp4"));
}

TEST(a_tournament)
{
    open_from_home("", "Tournament");
    use("Run");
    assert_cancelled_by(KEY_ESCAPE);
    turn("Simulated players", -20);
    turn("Length of each run", -20);
    begin_timing();
    use("Run");
    assert_spread_out();
    assert_string_equal(top_name(), "standings");
}

TEST(all_that_is_done_with_long_recordings)
{
    char path[PATH_SIZE + 16];
    launch("bot.name = casual");
    advance_screen(7000);
    snprintf(path, sizeof path, "%slong.flow", folder);
    record(path, app->launch.settings, 1, 3000);
    begin_timing();
    tap(KEY_FUNCTION(8));
    play_out();
    tap(KEY_HOME);
    use("Recordings");
    play_out();
    use("All");
    const char *const steps[] = {"Compare", "Report", "None", "long", "CSV", "Replay"};
    for (int i = 0; i < COUNT_OF(steps); i++) {
        use(steps[i]);
        if (strcmp(top_name(), "progress") == 0) {
            assert_spread_out();
            tap(KEY_ESCAPE);
        }
    }
    tap(KEY_TAB);
    assert_spread_out();
    assert_true(saved_file("_report.html") != NULL && saved_file("_signals.csv") != NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(the_lab_at_its_highest_speed_with_a_slider_moving, close_app),
        cmocka_unit_test_teardown(every_step_of_every_lesson, close_app),
        cmocka_unit_test_teardown(the_level_view_with_the_searchs_whole_budget, close_app),
        cmocka_unit_test_teardown(a_skip_to_the_end_of_a_very_long_comparison, close_app),
        cmocka_unit_test_teardown(a_video_which_leaves_no_file_if_it_is_cancelled, close_app),
        cmocka_unit_test_teardown(a_tournament, close_app),
        cmocka_unit_test_teardown(all_that_is_done_with_long_recordings, close_app),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
