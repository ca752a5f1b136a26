/* The longest frame of each screen that has long work to do, in a real window, with threads and
 * without. A frame's time is that of its events, its work, its drawing and showing it. */
#include "platform/clock.h"
#include "ui/lab/lab.h"
#include "ui/scenes.h"
#include "ui/system/window.h"

enum { FRAMES = 600 };

static Window window;
static bool has_threads;
static double frame_began_s;
static double drawn_s;
static double worst_frame_s;

static void play_frame(void)
{
    assert_true(window_fit(&window));
    const Area changed = app_frame(app, &window.canvas).changed;
    drawn_s = clock_steady_s();
    assert_true(window_present(&window, changed));
    const double spent_s = clock_steady_s() - frame_began_s;
    worst_frame_s = fmax(worst_frame_s, spent_s);
    SDL_Delay((Uint32)(1000 * fmax(0, 1.0 / 60 - spent_s)));
    frame_began_s = clock_steady_s();
}

static void play_frames(int count)
{
    for (int i = 0; i < count; i++) {
        play_frame();
    }
}

static void begin_timing(void)
{
    app->host.clock_s = clock_steady_s;
    app->host.has_threads = has_threads;
    app->must_redraw = true;
    app->moving_screen = NULL;
    app_video(app)->paced = true;
    play_frames(2);
    worst_frame_s = 0;
}

static void open_from_home(const char *tile)
{
    launch("");
    tap(KEY_HOME);
    begin_timing();
    click_at_once_on(tile);
    play_frame();
}

/* Cancels the work in hand with that key, and prints the figures. */
static void report(const char *name, Key cancel)
{
    assert_non_null(app->jobs);
    const double began_s = clock_steady_s();
    tap(cancel);
    while (app->jobs != NULL) {
        play_frame();
    }
    const double cancel_s = clock_steady_s() - began_s;
    play_frame();
    printf("  %-26s worst frame %4.1f ms, cancelled in %2.0f ms\n", name, 1000 * worst_frame_s,
           1000 * cancel_s);
}

static int by_size(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Moves the first axis's exponent to and fro, as every mode has it. */
static void time_lab(const char *name, const char *settings)
{
    static int64_t asked_tick[FRAMES];
    static double waits_s[FRAMES];
    launch(settings);
    advance_screen((int)ticks_in(HISTORY_SECONDS));
    tap(KEY_TAB);
    click_on("axes");
    mark("enemy speed");
    begin_timing();
    int answered = 0;
    int fewest_seeds = FORECAST_SEEDS;
    for (int moves = 0; moves < FRAMES; moves++) {
        asked_tick[moves] = frame()->tick;
        waits_s[moves] = clock_steady_s();
        tap(moves / 8 % 2 == 0 ? KEY_RIGHT : KEY_LEFT);
        play_frame();
        const Forecast *forecast = lab_forecast(app->top);
        for (; answered <= moves && asked_tick[answered] < forecast->tick; answered++) {
            waits_s[answered] = drawn_s - waits_s[answered];
            fewest_seeds = int_min(fewest_seeds, forecast->seeds);
        }
    }
    report(name, KEY_TAB);
    qsort(waits_s, (size_t)answered, sizeof *waits_s, by_size);
    printf("  %-26s forecast after %.0f ms, at worst %.0f ms, with %d seeds or more\n", "",
           1000 * waits_s[answered / 2], 1000 * waits_s[answered - 1], fewest_seeds);
}

static void time_lessons(void)
{
    open_from_home("Learn");
    while (strcmp(top_name(), "lessons") == 0) {
        tap(KEY_PAGE_DOWN);
        play_frames(12);
    }
    tap(KEY_ESCAPE);
    lessons_open_built_in(app);
    lessons_go_to(app->top, 0, 4);
    play_frame();
    report("every step of the lessons", KEY_ESCAPE);
}

static void time_levels(void)
{
    open_from_home("Levels");
    for (int level = 0; level < 20 || app->jobs == NULL; level++) {
        while (app->jobs != NULL) {
            play_frame();
        }
        tap(KEY_PAGE_DOWN);
        play_frames(2);
    }
    report("the level view", KEY_ESCAPE);
}

static void time_export(void)
{
    open_from_home("Compare");
    click_at_once_on("Export video");
    play_frames(FRAMES / 2);
    report("a video's export", KEY_ESCAPE);
}

static void time_skip(void)
{
    launch_endless_comparison();
    begin_timing();
    tap(KEY_ENTER);
    play_frames(FRAMES / 2);
    report("a skip", KEY_ESCAPE);
}

int main(void)
{
    Error error;
    const Settings settings = settings_from("");
    assert_true(display_open(&error) && window_open(&window, &settings.video));
    for (int threads = 1; threads >= 0; threads--) {
        has_threads = threads != 0;
        puts(has_threads ? "with threads" : "without threads");
        time_lab("the lab, dda", "bot.name = casual\ndifficulty.mode = dda");
        time_lab("the lab, bayes", "bot.name = casual\ndifficulty.mode = bayes");
        time_lab("the lab, arcade", ARCADE "bot.name = casual");
        time_lessons();
        time_levels();
        if (has_threads) { /* a browser, which has none, does not use ffmpeg */
            time_export();
        }
        time_skip();
    }
    close_app(NULL);
    window_close(&window);
    display_close();
    return 0;
}
