/* Runs the app with no window and no threads, on a clock that stands still unless a test moves it.
 * So every job ends in the frame that it began. */
#ifndef FLOWSTATE_TESTS_UI_DRIVER_H
#define FLOWSTATE_TESTS_UI_DRIVER_H

#include "app/app.h"
#include "app/session.h"
#include "platform/files.h"
#include "run/runs.h"
#include "ui/home/home.h"
#include "ui/kit/theme.h"
#include "ui/play/play.h"

#include <SDL_scancode.h>
#include <stdlib.h>
#include <unistd.h>

/* An idle player loses this within seconds. */
#define FRAIL "player.lives = 1\nplayer.health = 1\nwaves.rest_s = 0.1\nenemy_speed.base = 300\n"
#define ARCADE "game.rules = arcade\nmenu.offer_tutorial = off\n"

static App *app;
static Canvas canvas;
static double now_s;
static char folder[PATH_SIZE]; /* the user's, which each launch empties */
static char file_shown[PATH_SIZE];

static inline double simulated_clock(void)
{
    return now_s;
}

static inline void note_file_shown(const char *path)
{
    snprintf(file_shown, sizeof file_shown, "%s", path);
}

static inline void remove_file(void *context, const char *leaf, int64_t changed_s)
{
    (void)context, (void)changed_s;
    char path[2 * PATH_SIZE];
    snprintf(path, sizeof path, "%s%s", folder, leaf);
    unlink(path);
}

static inline void remove_folder(void)
{
    folder_list(folder, remove_file, NULL);
    rmdir(folder);
    rmdir(getenv("XDG_DATA_HOME"));
}

static inline void empty_folder(void)
{
    static char base[] = "/tmp/flowstate-test-XXXXXX";
    if (folder[0] == '\0') {
        assert_non_null(mkdtemp(base));
        setenv("XDG_DATA_HOME", base, 1);
        assert_true(user_folder(folder));
        atexit(remove_folder);
    }
    folder_list(folder, remove_file, NULL);
}

static inline void note_match(void *context, const char *leaf, int64_t changed_s)
{
    (void)changed_s;
    char *name = context;
    if (name_ends_with(leaf, name + LEAF_SIZE)) {
        snprintf(name, LEAF_SIZE, "%s", leaf);
    }
}

/* The path of a file in the folder whose name ends so; NULL if there is none. */
static inline const char *saved_file(const char *ending)
{
    static char path[2 * PATH_SIZE];
    char names[2 * (LEAF_SIZE)] = "";
    snprintf(names + LEAF_SIZE, LEAF_SIZE - 1, "%s", ending);
    folder_list(folder, note_match, names);
    snprintf(path, sizeof path, "%s%s", folder, names);
    return names[0] != '\0' ? path : NULL;
}

static inline void resize(int width, int height)
{
    canvas_destroy(&canvas);
    canvas = canvas_create(width, height);
    app_event(app, &(UiEvent){.kind = UI_EXPOSED});
}

static inline int close_app(void **state)
{
    (void)state;
    Error error;
    const bool is_well = app_destroy(app, &error);
    app = NULL;
    canvas_destroy(&canvas);
    return !is_well;
}

/* With no screen yet, and whatever the last app saved. Each frame is one tick. */
static inline void relaunch_app(const char *text)
{
    static Settings settings;
    static Layer given;
    Error error;
    assert_int_equal(close_app(NULL), 0);
    settings = settings_from(text);
    settings.video.paced = false;
    given = (Layer){LAYER_FILE, "test", NULL, text};
    app = app_create(
        &(Launch){
            .settings = &settings, .layers = &given, .layer_count = 1, .has_seed = true, .seed = 1},
        (Host){simulated_clock, .is_watched = true, .show_file = note_file_shown}, usual_routes,
        &error);
    assert_non_null(app);
    resize(1280, 720);
}

static inline void launch_app(const char *text)
{
    close_app(NULL);
    empty_folder();
    relaunch_app(text);
}

static inline bool is_moving(void)
{
    return app->top != NULL && screen_activity(app->top).is_moving;
}

static inline const char *top_name(void)
{
    return app->top != NULL ? app->top->type->name : "";
}

/* A frame in which no tick is played. */
static inline void settle(void)
{
    for (int i = 0; i < 2; i++) { /* the second sees what the first one's jobs have done */
        app->has_drawn = false;
        app_frame(app, NULL);
    }
}

static inline void advance_screen(int ticks)
{
    for (int tick = 0; tick < ticks && is_moving(); tick++) {
        app_frame(app, NULL);
    }
}

static inline Area shoot(float blend)
{
    settle();
    return app_draw(app, &canvas, blend);
}

static inline void begin_game(void)
{
    Error error;
    assert_true(play_open(app, bot_is_chosen(&app->launch.settings->bot) ? PILOT_BOT : PILOT_PERSON,
                          false, &error));
    shoot(1);
}

static inline void launch(const char *text)
{
    launch_app(text);
    begin_game();
}

static inline Session *game(void)
{
    assert_non_null(play_find(app));
    return play_find(app)->session;
}

static inline const Frame *frame(void)
{
    return session_frame(game());
}

static inline const Scene *scene(void)
{
    return frame()->scene;
}

static inline void send(UiEvent event)
{
    app_event(app, &event);
}

static inline void key(UiEventKind kind, Key code)
{
    send((UiEvent){kind, DEVICE_KEYBOARD, .code = code});
}

static inline void tap(Key code)
{
    key(UI_PRESS, code);
    key(UI_RELEASE, code);
}

static inline void tap_times(Key code, int times)
{
    for (int i = 0; i < times; i++) {
        tap(code);
    }
}

static inline void press(PadButton which)
{
    send((UiEvent){UI_PRESS, DEVICE_PAD, .code = (int)which});
    send((UiEvent){UI_RELEASE, DEVICE_PAD, .code = (int)which});
}

static inline void pointer(UiEventKind kind, Vector pixel)
{
    send((UiEvent){kind, DEVICE_MOUSE, .pixel = pixel});
}

static inline void button(UiEventKind kind, int x, int y)
{
    pointer(kind, (Vector){(float)x, (float)y});
}

static inline void click(Vector pixel)
{
    pointer(UI_POINTER_DOWN, pixel);
    pointer(UI_POINTER_UP, pixel);
}

/* The top screen's first control whose label begins so; NULL if there is none. */
static inline const Control *control(const char *label)
{
    app->must_redraw = true;
    shoot(1);
    for (int i = 0; i < app->top->kit.count; i++) {
        if (name_begins_with(app->top->kit.controls[i].label, label)) {
            return &app->top->kit.controls[i];
        }
    }
    return NULL;
}

static inline Vector pixel_of(Box box)
{
    return canvas_to_pixels(&app->top->kit.canvas, box_centre(box));
}

static inline void click_on(const char *label)
{
    const Control *found = control(label);
    assert_non_null(found);
    assert_true(found->box.height > 0);
    click(pixel_of(found->box));
}

/* As click_on, but with no frame of its own. */
static inline void click_at_once_on(const char *label)
{
    const Kit *kit = &app->top->kit;
    for (int i = 0; i < kit->count; i++) {
        if (name_begins_with(kit->controls[i].label, label)) {
            click(pixel_of(kit->controls[i].box));
            return;
        }
    }
    fail_msg("there is no %s", label);
}

/* Goes down a list to the row. */
static inline void mark(const char *label)
{
    const Control *found = control(label);
    assert_non_null(found);
    const int index = (int)(found - app->top->kit.controls);
    for (int i = 0; i < 64 && app->top->kit.focus != index; i++) {
        tap(KEY_DOWN);
    }
    assert_int_equal(app->top->kit.focus, index);
}

static inline void choose(const char *label)
{
    mark(label);
    tap(KEY_ENTER);
}

static inline void turn(const char *label, int steps)
{
    mark(label);
    tap_times(steps > 0 ? KEY_RIGHT : KEY_LEFT, abs(steps));
}

/* Draws, and copies only the area that the app says has changed. */
static inline void keep_changes(const Canvas *kept, float blend)
{
    const Area area = shoot(blend);
    for (int y = area.top; y < area.bottom && area.left < area.right; y++) {
        memcpy(canvas_row(kept, y) + area.left, canvas_row(&canvas, y) + area.left,
               (size_t)(area.right - area.left) * sizeof(Colour));
    }
}

/* Plays random input at random sizes. Each time, a picture kept up to date by the changed areas
 * alone must equal one drawn afresh. */
static inline void check_drawing_under_random_input(int rounds, void (*open)(void))
{
    Random random = {1};
    for (int round = 0; round < rounds; round++) {
        open();
        resize(1 + (int)(random_bits(&random) % 900), 1 + (int)(random_bits(&random) % 600));
        Canvas kept = canvas_create(canvas.width, canvas.height);
        for (int i = 0; i <= 20 && app->top != NULL; i++) {
            const Key code = (Key)(random_bits(&random) % 100);
            if (i % 2 == 0 && code != SDL_SCANCODE_V) { /* which would make a video */
                key(i % 3 == 0 ? UI_RELEASE : UI_PRESS, code);
            }
            if (i % 7 == 0) {
                click((Vector){(float)(random_bits(&random) % 1000) - 50,
                               (float)canvas.height / 2 - (float)i});
            }
            advance_screen(6);
            settle();
            if (app->top != NULL) {
                keep_changes(&kept, i < 20 ? random_unit(&random) : 1);
            }
        }
        if (app->top != NULL) {
            Canvas fresh = app_picture(app, app->top, canvas.width, canvas.height);
            assert_true(memcmp(kept.pixels, fresh.pixels,
                               (size_t)kept.width * (size_t)kept.height * sizeof(Colour)) == 0);
            canvas_destroy(&fresh);
        }
        canvas_destroy(&kept);
    }
}

#endif
