/* Every control of every screen, by each device alone. The screen's own functions are replaced, so
 * that using a control changes nothing and the walk can go on. */
#include "app/stack.h"
#include "ui/scenes.h"

static ControlUse last_use;
static bool is_used;
static int controls_walked;

static void note_use(Screen *screen, ControlUse use)
{
    (void)screen;
    last_use = use;
    is_used = true;
}

static void note_action(Screen *screen, const UiEvent *event)
{
    /* An action that comes from a control has no key. */
    if (event->kind == UI_PRESS && event->code == 0) {
        note_use(screen, (ControlUse){.action = event->action});
    }
}

static void note_home(App *own)
{
    note_use(own->top, (ControlUse){.action = ACTION_HOME});
}

static const Kit *kit(void)
{
    screen_lay_out(app->top);
    return &app->top->kit;
}

static void push(Device device, Action action)
{
    if (device == DEVICE_PAD) {
        press((PadButton)bindings_in_use()->codes[DEVICE_PAD][action]);
    } else {
        static const Key arrows[ACTION_COUNT] = {
            [ACTION_LEFT] = KEY_LEFT, [ACTION_DOWN] = KEY_DOWN, [ACTION_RIGHT] = KEY_RIGHT};
        tap(is_direction(action) ? arrows[action] : key_of(action));
    }
}

static bool is_in_line_with(int index)
{
    bool is_beside = kit()->focus >= 0;
    for (int i = int_min(index, kit()->focus) + 1; is_beside && i <= int_max(index, kit()->focus);
         i++) {
        is_beside = kit()->controls[i].is_beside;
    }
    return is_beside;
}

static void use_by_presses(Device device, int index)
{
    const Control wanted = kit()->controls[index];
    if (wanted.is_outer != (kit_focused(kit()) != NULL && kit_focused(kit())->is_outer)) {
        push(device, ACTION_BUTTONS);
    }
    for (int presses = 0; presses < 200 && kit()->focus != index; presses++) {
        push(device, !wanted.is_outer && is_in_line_with(index) ? ACTION_RIGHT : ACTION_DOWN);
    }
    is_used = false;
    if (wanted.kind == CONTROL_SLIDER) {
        push(device, control_stepped(&wanted, 1) != wanted.value ? ACTION_RIGHT : ACTION_LEFT);
    } else {
        push(device, wanted.kind == CONTROL_GRID && device == DEVICE_KEYBOARD ? ACTION_FIRE
                                                                              : ACTION_CONFIRM);
    }
}

static void scroll_one_row(Device device, int way)
{
    const Box list = kit()->list;
    const Vector from = pixel_of((Box){list.x + 10, list.y + 4, 0, list.height - 8});
    const Vector to = {from.x, from.y - (float)way * (kit()->row_height + 1) * kit()->canvas.scale};
    if (device == DEVICE_MOUSE) {
        send((UiEvent){UI_WHEEL, device, .code = way});
        return;
    }
    is_used = false;
    send((UiEvent){UI_POINTER_DOWN, device, .pixel = from});
    send((UiEvent){UI_POINTER_MOVE, device, .pixel = to});
    send((UiEvent){UI_POINTER_UP, device, .pixel = to});
    assert_false(is_used);
}

static void use_by_pointing(Device device, int index)
{
    for (int turns = 0; turns < 200 && kit()->controls[index].box.height == 0; turns++) {
        scroll_one_row(device, turns < 100 ? 1 : -1);
    }
    const Control wanted = kit()->controls[index];
    Box box = wanted.kind == CONTROL_CHOICE ? choice_box(&wanted) : wanted.box;
    if (wanted.kind == CONTROL_SLIDER) {
        box = slider_track(&wanted);
        box.x += box.width * (slider_share(&wanted, wanted.value) < 0.5F ? 0.45F : -0.45F);
    }
    is_used = false;
    send((UiEvent){UI_POINTER_DOWN, device, .pixel = pixel_of(box)});
    send((UiEvent){UI_POINTER_UP, device, .pixel = pixel_of(box)});
}

static void walk_one(Device device, int index)
{
    const Control wanted = kit()->controls[index];
    const Theme theme = app_video(app)->theme;
    (device <= DEVICE_PAD ? use_by_presses : use_by_pointing)(device, index);
    /* The app itself takes these two. */
    const bool is_apps = (wanted.action == ACTION_THEME && app_video(app)->theme != theme) ||
                         (wanted.action == ACTION_SCREENSHOT && app->jobs != NULL);
    const bool is_same = last_use.action == wanted.action &&
                         (wanted.action != ACTION_NONE ||
                          (last_use.id == wanted.id && last_use.index == wanted.index));
    if (!is_apps && !(is_used && is_same)) {
        fail_msg("device %d cannot use control %d of the %s screen", (int)device, index,
                 top_name());
    }
    jobs_complete(app);
    controls_walked++;
}

static void walk_top_screen(void)
{
    Screen *screen = app->top;
    const ScreenType *real = screen->type;
    ScreenType stand_in = *real;
    stand_in.use = note_use;
    stand_in.handle = note_action;
    screen->type = &stand_in;
    app->routes.open_home = note_home;
    resize(800, 450);
    app_draw(app, &canvas, 1);
    for (Device device = DEVICE_KEYBOARD; device <= DEVICE_TOUCH; device++) {
        app->device = device;
        kit_reset(&screen->kit);
        for (int index = 0; index < kit()->count; index++) {
            if (control_takes_focus(&kit()->controls[index])) {
                walk_one(device, index);
            }
        }
    }
    assert_true(kit()->count > 0);
    screen->type = real;
    app->routes = usual_routes;
}

static JobState never_end(Job *job)
{
    (void)job;
    now_s += 1;
    return JOB_GOES_ON;
}

TEST(every_control_of_every_screen_works_by_keyboard_pad_mouse_and_touch_alone)
{
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        open_scene(&scenes[i]);
        walk_top_screen();
    }
    for (PageId page = 0; page < PAGE_COUNT; page++) {
        launch(ARCADE "game.preset = custom\nvideo.text_size = 150");
        menu_open(app, game(), page);
        walk_top_screen();
    }
    /* A slider, a check, and a board to swap tiles on. */
    static const int steps[][2] = {{0, 4}, {0, 6}, {8, 3}};
    for (int i = 0; i < COUNT_OF(steps); i++) {
        launch_app("");
        lessons_open_built_in(app);
        lessons_go_to(app->top, steps[i][0], steps[i][1]);
        assert_non_null(control((const char *const[]){"level", "Show me", "Board"}[i]));
        walk_top_screen();
    }
    static Job job = {.title = "Endless", .step = never_end};
    job_start_with_dialog(app, &job);
    settle();
    assert_string_equal(top_name(), "progress");
    app->jobs = NULL; /* or the walk would wait for it */
    walk_top_screen();
    app->jobs = &job;
    printf("%d uses of a control\n", controls_walked);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(
            every_control_of_every_screen_works_by_keyboard_pad_mouse_and_touch_alone, close_app),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
