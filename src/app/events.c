/* Where an event goes: to the top screen's controls, or else to the app, or else to the screen. */
#include "app/captures.h"
#include "app/stack.h"

static void send_to_screen(App *app, const UiEvent *event)
{
    Screen *screen = stack_top(app);
    if (screen != NULL && screen->type->handle != NULL) {
        screen->type->handle(screen, event);
    }
}

/* Before another screen opens by a way that any screen has. */
static bool may_be_covered(App *app)
{
    Screen *top = stack_top(app);
    if (top == NULL || top->type->is_modal) {
        return false;
    }
    screen_look_away(stack_base(top));
    return true;
}

/* The actions that mean the same on every screen. False for any other. */
static bool act_everywhere(App *app, Action action)
{
    VideoSettings *video = app_video(app);
    if (action == ACTION_FULL_SCREEN) {
        video->fullscreen = !video->fullscreen;
    } else if (action == ACTION_THEME) {
        video->theme = video->theme == THEME_DARK ? THEME_LIGHT : THEME_DARK;
    } else if (action == ACTION_SCREENSHOT) {
        capture_screenshot(app);
    } else if (action == ACTION_RECORD) {
        capture_recording(app);
    } else if (action == ACTION_LAST_MINUTE) {
        capture_last_minute(app);
    } else if (action != ACTION_HOME) {
        return false;
    } else if (may_be_covered(app)) {
        app->routes.open_home(app);
    }
    return true;
}

void app_act(App *app, Action action)
{
    if (!act_everywhere(app, action)) {
        send_to_screen(app, &(UiEvent){UI_PRESS, app->device, .action = action});
    }
}

/* A modifier that has been given an action is an ordinary key. */
static bool is_shortcut(const UiEvent *event)
{
    bool is_held = false;
    for (int bit = 0; bit < 8; bit++) {
        is_held |= ((event->modifiers & MODIFIERS_OF_SHORTCUTS) >> bit & 1) != 0 &&
                   event->code != KEY_FIRST_MODIFIER + bit &&
                   bindings_action(bindings_in_use(), DEVICE_KEYBOARD, KEY_FIRST_MODIFIER + bit) ==
                       ACTION_NONE;
    }
    return is_held;
}

static void carry_out(App *app, Screen *screen, ControlUse use)
{
    if (use.action != ACTION_NONE) {
        app_act(app, use.action);
    } else {
        screen->type->use(screen, use);
    }
}

static KitResult offer_to_kit(App *app, Screen *screen, const UiEvent *event)
{
    const bool is_pointer = event->kind >= UI_POINTER_DOWN && event->kind <= UI_WHEEL;
    if (screen->is_listening || (!is_pointer && event->kind != UI_PRESS)) {
        return KIT_IGNORED;
    }
    /* The kit follows one finger at a time. */
    if (event->device == DEVICE_TOUCH && event->finger != app->input.kit_finger) {
        if (event->kind != UI_POINTER_DOWN || screen->kit.grip != GRIP_NONE) {
            return KIT_IGNORED;
        }
        app->input.kit_finger = event->finger;
    }
    if (screen->is_stale || app->must_redraw) {
        screen_lay_out(screen);
    }
    ControlUse use;
    const KitResult result =
        (is_pointer ? kit_handle_pointer : kit_handle_press)(&screen->kit, event, &use);
    screen->is_stale |= result != KIT_IGNORED || event->device != app->device;
    app->device = event->device;
    if (result == KIT_TAKEN && event->action == ACTION_BUTTONS) {
        screen_look_away(screen); /* the directions no longer play */
    } else if (result == KIT_USED) {
        carry_out(app, screen, use);
    }
    return result;
}

static void dispatch(App *app, const UiEvent *event)
{
    Screen *screen = app->top;
    if (screen == NULL) {
        return;
    }
    const bool is_new_press = is_press_or_click(event);
    app->has_press |= is_new_press;
    /* A notice that has been seen must not cover the next thing that is asked for. */
    if (is_new_press && !screen_activity(screen).is_moving &&
        app->notice_ends_s - app->host.clock_s() < NOTICE_S - 1.5) {
        app->notice_ends_s = 0;
    }
    if (takes_attention_away(event)) {
        screen->kit.grip = GRIP_NONE;
    }
    if (offer_to_kit(app, screen, event) == KIT_IGNORED &&
        (screen->is_listening || !act_everywhere(app, action_pressed(event)))) {
        input_note_for_game(&app->input, event);
        if (event->kind == UI_POINTER_DOWN && event->device == DEVICE_TOUCH &&
            pane_of_person(&screen->kit) != NULL) {
            thumbs_put_down(&app->input.thumbs, pane_of_person(&screen->kit), event);
        }
        send_to_screen(app, event);
    }
    screen->is_stale |= is_new_press || takes_attention_away(event);
    stack_sweep(app);
    if (app->top != NULL && !screen_activity(app->top).is_moving) {
        input_drop_taps(&app->input);
    }
}

void app_use_control(App *app, int index)
{
    Screen *screen = app->top;
    screen_lay_out(screen);
    Kit *kit = &screen->kit;
    if (index < 0 || index >= kit->count || kit->controls[index].is_disabled) {
        return;
    }
    const int old_focus = kit->focus;
    const bool is_outer = kit->controls[index].is_outer;
    kit->focus = index;
    kit_scroll_to_focus(kit);
    ControlUse use;
    const KitResult result =
        kit_handle_press(kit, &(UiEvent){UI_PRESS, DEVICE_MOUSE, .action = ACTION_CONFIRM}, &use);
    kit->focus = is_outer ? old_focus : index;
    screen->is_stale = true;
    if (result == KIT_USED) {
        carry_out(app, screen, use);
    }
    stack_sweep(app);
}

void app_step_pad(App *app)
{
    UiEvent step;
    if (input_step(&app->input, app->host.clock_s(), &step)) {
        dispatch(app, &step);
    }
}

static void take_press(App *app, UiEvent event)
{
    event.action = event.device == DEVICE_MOUSE
                       ? ACTION_BACK
                       : bindings_action(bindings_in_use(), event.device, event.code);
    if (event.device == DEVICE_KEYBOARD && is_shortcut(&event)) {
        app_video(app)->fullscreen ^=
            (event.modifiers & MODIFIER_ALT) != 0 && action_pressed(&event) == ACTION_CONFIRM;
    } else if (event.device != DEVICE_PAD || !is_direction(event.action) ||
               app->top->is_listening) {
        dispatch(app, &event); /* a pad's directions come from app_step_pad, with its stick's */
    }
}

void app_event(App *app, const UiEvent *event)
{
    if (app->top == NULL) {
        return;
    }
    input_note(&app->input, event);
    switch (event->kind) {
    case UI_QUIT:
        app_quit(app);
        break;
    case UI_EXPOSED:
        app->must_redraw = true;
        break;
    case UI_FULL_SCREEN_ON:
    case UI_FULL_SCREEN_OFF:
        app_video(app)->fullscreen = event->kind == UI_FULL_SCREEN_ON;
        break;
    case UI_FILE_DROPPED:
        if (may_be_covered(app)) {
            app->routes.open_file(app, event->path, event->has_more_files);
        }
        break;
    case UI_PRESS:
        take_press(app, *event);
        break;
    default:
        if (event->device != DEVICE_TOUCH || !thumbs_follow(&app->input.thumbs, event)) {
            dispatch(app, event);
        }
    }
    app_step_pad(app);
    stack_sweep(app);
}
