/* The stack of screens, and drawing it. */
#include "app/stack.h"

#include "app/session.h"
#include "ui/kit/theme.h"

#include <stdlib.h>

Screen *stack_top(const App *app)
{
    Screen *screen = app->top;
    while (screen != NULL && screen->is_closed) {
        screen = screen->below;
    }
    return screen;
}

Screen *stack_base(Screen *screen)
{
    while (screen->below != NULL && (screen->type->is_overlay || screen->is_closed)) {
        screen = screen->below;
    }
    return screen;
}

Screen *app_find(const App *app, const ScreenType *type)
{
    Screen *screen = app->top;
    while (screen != NULL && (screen->type != type || screen->is_closed)) {
        screen = screen->below;
    }
    return screen;
}

/* Takes the first screen of that type out of a list. */
static Screen *take_out(Screen **list, const ScreenType *type)
{
    while (*list != NULL && ((*list)->type != type || !(*list)->is_kept)) {
        list = &(*list)->below;
    }
    Screen *screen = *list;
    if (screen != NULL) {
        *list = screen->below;
    }
    return screen;
}

/* The screen is NULL for a new one. */
static void *push(App *app, const ScreenType *type, Screen *screen, bool is_kept)
{
    if (screen == NULL && (screen = calloc(1, type->size)) != NULL) {
        kit_reset(&screen->kit);
    }
    if (screen == NULL) {
        app_tell(app, "out of memory");
        return NULL;
    }
    screen->type = type;
    screen->is_kept = is_kept;
    screen->app = app;
    screen->below = app->top;
    screen->is_closed = screen->kit.takes_repeats = false;
    screen->is_stale = app->must_redraw = true;
    app->top = screen;
    return screen;
}

void *app_open(App *app, const ScreenType *type)
{
    Screen *screen = take_out(&app->top, type);
    return push(app, type, screen != NULL ? screen : take_out(&app->kept, type), type->is_kept);
}

void *app_open_new(App *app, const ScreenType *type)
{
    return push(app, type, NULL, false);
}

void app_close_above(App *app, const Screen *screen)
{
    for (Screen *above = app->top; above != NULL && above != screen; above = above->below) {
        screen_close(above);
    }
}

void app_quit(App *app)
{
    app->is_quitting = true;
}

void screen_close_on_way_out(Screen *screen, const UiEvent *event)
{
    screen->is_closed |= is_way_out(action_pressed(event));
}

void screen_look_away(Screen *screen)
{
    screen->kit.grip = GRIP_NONE;
    if (screen->type->handle != NULL) {
        screen->type->handle(screen, &(UiEvent){.kind = UI_FOCUS_LOST});
    }
}

static void destroy(Screen *screen)
{
    if (screen->type->destroy != NULL) {
        screen->type->destroy(screen);
    }
    kit_close(&screen->kit);
    free(screen);
}

static bool must_go(const Screen *screen)
{
    const App *app = screen->app;
    const bool is_done = screen_activity(screen).is_done ||
                         (screen->session != NULL && session_is_over(screen->session));
    /* Even a run of no length is shown once. */
    return screen->is_closed || app->is_quitting || (is_done && app->has_drawn);
}

void stack_sweep(App *app)
{
    for (Screen **link = &app->top; *link != NULL;) {
        Screen *screen = *link;
        if (!must_go(screen)) {
            link = &screen->below;
            continue;
        }
        *link = screen->below;
        screen->is_closed = true;
        if (screen->type->leave != NULL) {
            screen->type->leave(screen);
        }
        if (screen->on_close != NULL) {
            screen->on_close(screen, screen->context);
            screen->on_close = NULL;
        }
        if (screen->is_kept) {
            screen->below = app->kept;
            app->kept = screen;
        } else {
            destroy(screen);
        }
        app->must_redraw = true;
        app->moving_screen = NULL;
        input_drop_taps(&app->input);
        link = &app->top;
    }
}

void stack_destroy_kept(App *app)
{
    while (app->kept != NULL) {
        destroy(take_out(&app->kept, app->kept->type));
    }
}

void screen_lay_out(Screen *screen)
{
    screen->kit.video = app_video(screen->app);
    screen->kit.device = screen->app->device;
    kit_begin(&screen->kit, &screen->app->canvas);
    screen->type->lay_out(screen, &screen->kit);
    kit_end(&screen->kit);
}

void screen_fail(Screen *screen, const Error *error)
{
    if (screen->below == NULL) {
        app_fail(screen->app, error);
    } else {
        app_tell(screen->app, "%s", error->message);
    }
    screen_close(screen);
}

Input screen_input(Screen *screen, int pane)
{
    if (screen->app->must_redraw || pane >= screen->kit.pane_count) {
        screen_lay_out(screen);
    }
    return pane < screen->kit.pane_count ? input_take(&screen->app->input, &screen->kit.panes[pane])
                                         : (Input){0};
}

static Area draw_screen(Screen *screen, bool is_whole, float blend)
{
    Kit *kit = &screen->kit;
    kit->blend = blend;
    if (is_whole) {
        screen_lay_out(screen);
        screen->type->draw(screen, kit);
    }
    const Area arenas = kit_draw_arenas(kit);
    if (kit->device == DEVICE_TOUCH && pane_of_person(kit) != NULL) {
        thumbs_draw(&screen->app->input.thumbs, pane_of_person(kit));
    }
    Canvas page = kit->canvas;
    page.clip = is_whole ? screen->app->canvas.clip : arenas;
    if (screen->type->draw_over != NULL) {
        screen->type->draw_over(screen, &page);
    }
    kit_draw_controls(kit, page.clip);
    screen->is_stale = false;
    return page.clip;
}

/* The signals change ten times a second, so most frames need only the arenas drawn. */
static Area draw_from(App *app, Screen *top, const Canvas *canvas, float blend)
{
    Screen *base = top->type->is_overlay ? stack_base(top) : top;
    const bool is_whole = app->must_redraw || top->is_stale || base->is_stale ||
                          canvas->pixels != app->canvas.pixels ||
                          canvas->width != app->canvas.width ||
                          canvas->height != app->canvas.height;
    Fonts *fonts = app->canvas.fonts;
    app->canvas = *canvas;
    app->canvas.fonts = fonts;
    app->must_redraw = false;
    palette_use(app_video(app)->theme, app_video(app)->palette);
    if (top->type->is_overlay && is_whole) {
        paint_area(canvas, canvas->clip, COLOUR_PAGE);
    }
    if (top != base && !base->type->is_overlay && is_whole) {
        draw_screen(base, true, 1);
    }
    return !top->type->is_overlay || is_whole ? draw_screen(top, is_whole, blend) : (Area){0};
}

Area app_draw(App *app, const Canvas *canvas, float blend)
{
    return draw_from(app, stack_top(app), canvas, blend);
}

Canvas app_picture(App *app, Screen *screen, int width, int height)
{
    const Canvas shown = app->canvas;
    const Canvas picture = canvas_create(width, height);
    if (picture.pixels != NULL) {
        app->must_redraw = true;
        draw_from(app, screen, &picture, 1);
    }
    app->canvas = shown;
    app->must_redraw = true;
    return picture;
}
