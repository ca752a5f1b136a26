/* Random keys, clicks, fingers, pad moves, resizes and losses of focus, from every screen.
 * MONKEY_EVENTS says how many each gets. Each reading of the clock takes a while, so that jobs last
 * for many frames. */
#include "ui/scenes.h"

enum { USUAL_EVENTS = 600 };

static Random random_source;

static int below(int limit)
{
    return (int)(random_bits(&random_source) % (uint64_t)limit);
}

static double slow_clock(void)
{
    return now_s += 0.001;
}

static UiEvent random_key(void)
{
    static const Key likely[] = {KEY_ENTER, KEY_DOWN,  KEY_UP,     KEY_LEFT,
                                 KEY_RIGHT, KEY_SPACE, KEY_ESCAPE, KEY_PAGE_DOWN,
                                 KEY_TAB,   KEY_DOWN,  KEY_ENTER,  SDL_SCANCODE_P};
    const int kind = below(8);
    return (UiEvent){below(3) > 0 ? UI_PRESS : UI_RELEASE, DEVICE_KEYBOARD,
                     kind < 3 ? likely[below(COUNT_OF(likely))] : below(kind < 7 ? 100 : KEY_COUNT),
                     .is_repeat = below(6) == 0,
                     .modifiers = (uint8_t)(below(20) == 0 ? below(256) : 0)};
}

static UiEvent random_event(void)
{
    const int kind = below(100);
    const Vector pixel = {(float)(below(canvas.width + 40) - 20),
                          (float)(below(canvas.height + 40) - 20)};
    if (kind < 45) {
        return random_key();
    }
    if (kind < 78) {
        return (UiEvent){UI_POINTER_DOWN + (UiEventKind)below(3),
                         below(3) > 0 ? DEVICE_MOUSE : DEVICE_TOUCH, .pixel = pixel};
    }
    if (kind < 84) {
        return (UiEvent){kind < 80 ? UI_PRESS : UI_WHEEL, DEVICE_MOUSE,
                         .code = kind < 80 ? 0 : below(41) - 20};
    }
    if (kind < 92) {
        return (UiEvent){below(2) > 0 ? UI_PRESS : UI_RELEASE, DEVICE_PAD,
                         1 + below(PAD_BUTTON_COUNT - 1), .pad = below(2)};
    }
    if (kind < 98) {
        const Vector stick = {(float)below(201) / 100 - 1, (float)below(201) / 100 - 1};
        return (UiEvent){kind < 97 ? UI_STICKS : UI_PAD_REMOVED, DEVICE_PAD, .pad = below(2),
                         .sticks = {stick, {stick.y, stick.x}}};
    }
    const char *const dropped[] = {folder,
                                   STORED_FOLDER "/lesson.txt",
                                   STORED_FOLDER "/levels.txt",
                                   STORED_FOLDER "/choices.ini",
                                   STORED_FOLDER "/tuned-0.1.0.ini",
                                   STORED_FOLDER "/scores.db"};
    return kind < 99 ? (UiEvent){.kind = below(2) > 0 ? UI_FOCUS_LOST : UI_HIDDEN}
                     : (UiEvent){UI_FILE_DROPPED, .path = below(2) > 0
                                                              ? saved_file("-1.flow")
                                                              : dropped[below(COUNT_OF(dropped))]};
}

static void play_frame(void)
{
    if (below(25) == 0) {
        resize(320 + below(600), 180 + below(450));
    }
    now_s += below(12) / 60.0;
    const Area area = app_frame(app, below(10) > 0 ? &canvas : NULL).changed;
    assert_true(area.left >= 0 && area.top >= 0 && area.right <= canvas.width &&
                area.bottom <= canvas.height);
}

TEST(no_screen_fails_under_random_input)
{
    const char *text = getenv("MONKEY_EVENTS");
    const int64_t wanted = text != NULL ? strtoll(text, NULL, 10) : USUAL_EVENTS;
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        random_source = (Random){(uint64_t)i + 1};
        for (int64_t sent = 0; sent < wanted; sent++) {
            if (app == NULL || app->top == NULL || sent % 300 == 0) {
                open_scene(&scenes[i]);
                resize(640, 360);
                app->host.clock_s = slow_clock;
                app_video(app)->paced = true;
            }
            send(random_event());
            if (below(8) == 0) {
                play_frame();
            }
        }
        assert_int_equal(close_app(NULL), 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(no_screen_fails_under_random_input, close_app),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
