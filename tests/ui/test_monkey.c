/* Random keys, clicks, pad moves, resizes and losses of focus, through the window's own loop and
 * every screen. MONKEY_EVENTS says how many each screen gets. */
#include "store/recordings.h"
#include "ui/compare/panes.h"
#include "ui/games.h"
#include "ui/screens/compare.h"
#include "ui/screens/lessons.h"
#include "ui/screens/levels.h"
#include "ui/screens/replay.h"
#include "ui/screens/summary.h"

#define PATH "test_monkey.flow"

enum { EVENTS_A_FRAME = 16, USUAL_EVENTS = 2500 };

static struct {
    Random random;
    int64_t handled;
    int64_t frames;
    Window *window;
    SDL_Window *handle;
    SDL_Point size;
} monkey;

static int below(int limit)
{
    return (int)(random_bits(&monkey.random) % (uint64_t)limit);
}

static SDL_Event random_key(void)
{
    static const SDL_Scancode likely[] = {
        SDL_SCANCODE_RETURN, SDL_SCANCODE_DOWN,  SDL_SCANCODE_UP,     SDL_SCANCODE_LEFT,
        SDL_SCANCODE_RIGHT,  SDL_SCANCODE_SPACE, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_PAGEDOWN,
        SDL_SCANCODE_TAB,    SDL_SCANCODE_DOWN,  SDL_SCANCODE_RETURN, SDL_SCANCODE_P};
    const int kind = below(8);
    const SDL_Scancode scancode = kind < 3
                                      ? likely[below(COUNT_OF(likely))]
                                      : (SDL_Scancode)below(kind < 7 ? 100 : SDL_NUM_SCANCODES);
    return (SDL_Event){.key = {below(3) > 0 ? SDL_KEYDOWN : SDL_KEYUP, .repeat = below(6) == 0,
                               .keysym.scancode = scancode}};
}

static SDL_Event random_event(void)
{
    static const Uint8 window_events[] = {SDL_WINDOWEVENT_FOCUS_LOST, SDL_WINDOWEVENT_FOCUS_GAINED,
                                          SDL_WINDOWEVENT_MINIMIZED, SDL_WINDOWEVENT_RESTORED};
    const int kind = below(100);
    const int x = below(monkey.size.x + 40) - 20;
    const int y = below(monkey.size.y + 40) - 20;
    if (kind < 45) {
        return random_key();
    }
    if (kind < 65) {
        return (SDL_Event){.button = {below(2) > 0 ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                      .button = (Uint8)(below(6) > 0 ? 1 : 1 + below(5)), .x = x,
                                      .y = y}};
    }
    if (kind < 80) {
        return (SDL_Event){.motion = {SDL_MOUSEMOTION, .state = (Uint32)below(2), .x = x, .y = y}};
    }
    if (kind < 84) {
        return (SDL_Event){.wheel = {SDL_MOUSEWHEEL, .y = below(41) - 20}};
    }
    if (kind < 91) {
        return (SDL_Event){
            .cbutton = {below(2) > 0 ? SDL_CONTROLLERBUTTONDOWN : SDL_CONTROLLERBUTTONUP,
                        .button = (Uint8)below(SDL_CONTROLLER_BUTTON_MAX)}};
    }
    if (kind < 97) {
        return (SDL_Event){.caxis = {SDL_CONTROLLERAXISMOTION,
                                     .axis = (Uint8)below(SDL_CONTROLLER_AXIS_MAX),
                                     .value = (Sint16)(below(65536) - 32768)}};
    }
    if (kind < 98) {
        return (SDL_Event){.type = below(2) > 0 ? SDL_CONTROLLERDEVICEREMOVED
                                                : SDL_CONTROLLERDEVICEADDED};
    }
    return (SDL_Event){
        .window = {SDL_WINDOWEVENT, .event = window_events[below(COUNT_OF(window_events))]}};
}

static int64_t events_wanted(void)
{
    const char *text = SDL_getenv("MONKEY_EVENTS");
    return text != NULL ? strtoll(text, NULL, 10) : USUAL_EVENTS;
}

static ScreenState state_of_wrapped(const Screen *wrapper)
{
    (void)wrapper;
    return monkey.handled >= events_wanted() ? SCREEN_DONE : screen->state(screen);
}

static void handle_wrapped(Screen *wrapper, const SDL_Event *event)
{
    monkey.handled++;
    screen->handle(screen, event);
    wrapper->heard = screen->heard;
}

static void advance_wrapped(Screen *wrapper)
{
    advance_screen(1 + below(12));
    wrapper->heard = screen->heard;
}

/* The last event wakes a still screen, whatever the others are. */
static Area draw_wrapped(Screen *wrapper, const Canvas *canvas, Redraw redraw, float blend)
{
    (void)wrapper;
    const Area area = screen->draw(screen, canvas, redraw, blend);
    assert_true(area.left >= 0 && area.top >= 0 && area.right <= canvas->width &&
                area.bottom <= canvas->height);
    monkey.frames++;
    if (below(25) == 0) {
        SDL_SetWindowFullscreen(monkey.handle, 0);
        SDL_SetWindowSize(monkey.handle, 320 + below(600), 180 + below(450));
    }
    SDL_GetWindowSize(monkey.handle, &monkey.size.x, &monkey.size.y);
    for (int i = below(2 * EVENTS_A_FRAME); i > 0; i--) {
        SDL_Event event = random_event();
        SDL_PushEvent(&event);
    }
    SDL_PushEvent(&(SDL_Event){.type = SDL_KEYUP});
    return area;
}

/* Each time that the screen is done, another is opened. */
static void torment(void (*open)(void), void (*close)(void))
{
    static Uint32 window_id;
    Error error;
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    assert_true(display_open(&error));
    memset(&monkey, 0, sizeof monkey);
    monkey.random = (Random){++window_id};
    monkey.window = window_open(&(VideoSettings){640, 360, .paced = false}, &error);
    for (Uint32 id = 1; monkey.handle == NULL; id++) {
        monkey.handle = SDL_GetWindowFromID(id);
    }
    while (monkey.handled < events_wanted()) {
        Screen wrapper = {state_of_wrapped, handle_wrapped, advance_wrapped,
                          draw_wrapped,     NULL,           NULL};
        open();
        assert_non_null(screen);
        window_put(monkey.window, &wrapper);
        for (Request request = REQUEST_CLOSE; request != REQUEST_NONE;) {
            request = window_run(monkey.window, &error);
            assert_int_not_equal(request, REQUEST_FAILURE);
        }
        close();
    }
    assert_true(monkey.frames > events_wanted() / 100);
    window_close(monkey.window);
    display_close();
}

static void open_game(void)
{
    static const char *const games[] = {"",
                                        "game.rules = as-printed\nvideo.layout = presenter",
                                        "game.rules = arcade\nwaves.first = 4",
                                        ("game.rules = arcade\nmenu.offer_tutorial = off\n" FRAIL),
                                        "game.rules = arcade\nwaves.practice = tutorial",
                                        "game.rules = arcade\nwaves.practice = training"};
    launch(games[below(COUNT_OF(games))], monkey.window);
    lobby.wants_lab = below(2) == 0;
}

static void close_game(void)
{
    assert_between(run_frame(run)->signals->level, 1, 10);
    end_game();
    *bindings_in_use() = (Bindings){0};
}

TEST(play_with_its_menu_picker_help_and_lab)
{
    torment(open_game, close_game);
}

static void open_replay(void)
{
    Error error;
    track = track_create(played_back(PATH, PACE_WATCHED), true, &error);
    screen = replay_screen_create(track, &track_frame(track)->settings->video, false, &error);
}

static void close_replay(void)
{
    assert_false(track->failed);
    end_game();
}

TEST(replay)
{
    const Settings settings = settings_from("game.rules = arcade");
    record(PATH, &settings, 1, 40);
    torment(open_replay, close_replay);
}

static void open_summary(void)
{
    Error error;
    const Settings settings = settings_defaults();
    track = track_create(run_source(run_from(&settings, 1, 20, PILOT_BOT)), false, &error);
    for (int ticks = below(1200); ticks > 0; ticks--) {
        track_advance(track, (Input){0});
    }
    screen =
        summary_screen_create(&track->summary, below(2) > 0 ? LINGER_UNTIL_DISMISSED : 60, &error);
}

TEST(summary)
{
    torment(open_summary, end_game);
}

static Comparison comparison;

static void open_comparison(void)
{
    Settings settings = settings_defaults();
    Error error;
    const int person = below(5);
    comparison = (Comparison){.count = 2 + below(3), .ticks = 600};
    for (int i = 0; i < comparison.count; i++) {
        settings.difficulty.mode = (fs_mode)below(FS_MODE_COUNT);
        Run *own = run_from(&settings, 1, 10, i == person ? PILOT_PERSON : PILOT_BOT);
        comparison.panes[i] =
            (Pane){track_create(run_source(own), true, &error), .is_played = i == person};
        comparison.panes[i].modes = summary_modes(&comparison.panes[i].track->summary);
    }
    comparison_describe(&comparison, NULL);
    screen = compare_screen_create(&comparison, &settings.video,
                                   (Ending){0, LINGER_UNTIL_DISMISSED}, &error);
}

static void close_comparison(void)
{
    screen_destroy(screen);
    for (int i = 0; i < comparison.count; i++) {
        track_destroy(comparison.panes[i].track);
    }
}

TEST(split_screen)
{
    torment(open_comparison, close_comparison);
}

static Syllabus syllabus;

static void open_lessons(void)
{
    Error error;
    const int lesson = below(syllabus.count);
    screen = lessons_screen_create(&syllabus, &(VideoSettings){0}, monkey.window, &error);
    lessons_screen_open(screen, lesson, below(syllabus.lessons[lesson]->step_count));
}

static void close_lessons(void)
{
    Error error;
    bool wants_sandbox = false;
    assert_true(lessons_screen_result(screen, &wants_sandbox, &error));
    screen_destroy(screen);
}

TEST(lessons)
{
    Error error;
    assert_true(syllabus_add_built_in(&syllabus, NULL, 0, &error));
    torment(open_lessons, close_lessons);
    syllabus_clear(&syllabus);
}

/* With a small budget for the search, which would otherwise take all the time. */
static void open_levels(void)
{
    Error error;
    const Settings settings = settings_from("forage.search_games = 10000");
    screen = levels_screen_create(
        &(LevelsOptions){.brief = brief_from(&settings.forage), .frames = LINGER_UNTIL_DISMISSED},
        &error);
}

static void close_levels(void)
{
    screen_destroy(screen);
}

TEST(levels_with_their_painting_and_duels)
{
    torment(open_levels, close_levels);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(play_with_its_menu_picker_help_and_lab),
        cmocka_unit_test(replay),
        cmocka_unit_test(summary),
        cmocka_unit_test(split_screen),
        cmocka_unit_test(lessons),
        cmocka_unit_test(levels_with_their_painting_and_duels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
