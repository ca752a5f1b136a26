/* The host in a browser, which calls web_frame. */
#include "ui/system/host.h"

#include "app/link.h"
#include "platform/clock.h"
#include "store/file_kind.h"
#include "ui/recordings/recordings.h"
#include "ui/tournament/tournament.h"
#include "web/web.h"

#include <stdlib.h>

enum { PHONE_SIDE = 500 }; /* in CSS pixels; on a smaller screen the whole HUD cannot be read */

static App *app;
static Canvas canvas;
static uint32_t *shown; /* the canvas, in the browser's order of colours */
static bool is_full_screen;
static Device first_device;
static bool is_small;
static const char *storage_trouble; /* that the user has yet to be told of */

App *web_app(void)
{
    return app;
}

void web_describe_device(bool has_only_touch, int shorter_side)
{
    first_device = has_only_touch ? DEVICE_TOUCH : DEVICE_KEYBOARD;
    is_small = shorter_side < PHONE_SIDE;
}

static bool is_recording(const char *path)
{
    return name_ends_with(path, ".flow");
}

/* Only recordings stay behind, to be listed. */
static void download(const char *path)
{
    page_download(path);
    if (!is_recording(path)) {
        file_remove(path);
    }
}

static void show_file(const char *path)
{
    (void)path;
    page_show_last_download();
}

static bool has_chosen(const Choices *choices, const Setting *setting)
{
    bool has_it = choices->given.has[setting_index(setting)];
    for (int i = 0; i < choices->count; i++) {
        has_it |= choices->items[i].setting == setting;
    }
    return has_it;
}

bool host_run(const Launch *launch, Routes routes, const char *instead,
              bool (*start)(App *app, void *context, Error *error), void *context, Error *error)
{
    (void)instead;
    const Host host = {clock_steady_s,         .is_watched = true,   .speaker = speaker_create(),
                       .show_file = show_file, .download = download, .edit_script = editor_show};
    app = app_create(launch, host, routes, error);
    if (app == NULL) {
        return false;
    }
    app->device = first_device;
    app_video(app)->fullscreen = false; /* a page may fill the screen only when it is clicked */
    app_video(app)->has_small_screen = is_small;
    if (is_small && !has_chosen(&app->profile.choices, setting_named("video.text_size"))) {
        app_video(app)->text_size = 150;
    }
    if (!start(app, context, error)) {
        return false;
    }
    page_return_to_browser();
}

static bool fit_canvas(int width, int height)
{
    if (width != canvas.width || height != canvas.height) {
        canvas_destroy(&canvas);
        free(shown);
        canvas = canvas_create(width, height);
        shown = malloc((size_t)width * (size_t)height * sizeof *shown);
        app->must_redraw = true;
    }
    return canvas.pixels != NULL && shown != NULL;
}

/* Red and blue change places, four pixels at a time. */
static void present(Area area)
{
    typedef uint8_t Pixels __attribute__((vector_size(16)));
    const Pixels opaque = {0, 0, 0, 255, 0, 0, 0, 255, 0, 0, 0, 255, 0, 0, 0, 255};
    const ptrdiff_t last = (ptrdiff_t)canvas.width * canvas.height - 4;
    const Colour *from = canvas.pixels;
    uint32_t *to = shown;
    for (ptrdiff_t y = area.top; y < area.bottom; y++) {
        const ptrdiff_t end = y * canvas.width + area.right;
        for (ptrdiff_t next = y * canvas.width + area.left; next < end; next += 4) {
            const ptrdiff_t i = next < last ? next : last;
            Pixels four;
            memcpy(&four, from + i, sizeof four);
            four = opaque | __builtin_shufflevector(four, four, 2, 1, 0, 3, 6, 5, 4, 7, 10, 9, 8,
                                                    11, 14, 13, 12, 15);
            memcpy(to + i, &four, sizeof four);
        }
    }
    page_present(shown, canvas.width, canvas.height, area.left, area.top, area.right, area.bottom);
}

static void hand_over(void *context, const char *leaf, int64_t changed_s)
{
    (void)context, (void)changed_s;
    if (leaf[0] != '.') {
        page_download(leaf);
        file_remove(leaf);
    }
}

/* A page cannot close, so it goes home. The outputs that its link named are complete by now. */
static void go_on_at_home(void)
{
    folder_list(".", hand_over, NULL);
    if (app->has_failed) {
        app_tell(app, "%s", app->failure.message);
    }
    app->has_failed = app->is_quitting = false;
    app->launch.is_timed = false;
    app->outputs.given = (OutputNames){0};
    app->routes.open_home(app);
}

/* It waits for any file that is being saved, whose own notice would hide it. */
static void tell_of_storage(void)
{
    bool is_saving = false;
    for (const Job *job = app->jobs; job != NULL; job = job->next) {
        is_saving |= job->kind == JOB_SAVING;
    }
    if (storage_trouble != NULL && !is_saving) {
        app_tell(app,
                 "This browser%s. Your choices, scripts, scores and recordings last only until the "
                 "page is closed, so download any that you need.",
                 storage_trouble);
        storage_trouble = NULL;
    }
}

double web_frame(int width, int height)
{
    tell_of_storage();
    const bool is_seen = width > 1 && height > 1 && fit_canvas(width, height);
    static const Screen *described;
    static double described_s;
    const bool has_news = app->has_press || app->must_redraw;
    const AppFrame frame = app_frame(app, is_seen ? &canvas : NULL);
    if (frame.is_over) {
        go_on_at_home();
        return 0;
    }
    if (frame.changed.left < frame.changed.right) {
        present(frame.changed);
    }
    /* A moving screen is drawn whole ten times a second, but its controls seldom change. */
    if (is_seen && app->top != NULL && frame.changed.right - frame.changed.left == canvas.width &&
        (!frame.is_moving || has_news || app->top != described ||
         app->last_frame_s > described_s + 1)) {
        reader_update(app);
        described = app->top;
        described_s = app->last_frame_s;
    }
    return frame.is_moving ? -1 : frame.rest_s;
}

bool web_has_news(void)
{
    return app_has_news(app);
}

void web_send(const UiEvent *event)
{
    app_event(app, event);
    if (app_video(app)->fullscreen != is_full_screen) {
        page_set_full_screen(app_video(app)->fullscreen);
        app_video(app)->fullscreen = is_full_screen; /* until the browser has agreed */
    }
}

void web_note_full_screen(bool is_on)
{
    is_full_screen = app_video(app)->fullscreen = is_on;
    app->must_redraw = true;
}

void web_note_storage_failure(bool is_full)
{
    storage_trouble = is_full ? "'s storage is full" : " lets the page store nothing";
}

/* A recording joins the user's own. Of several, the list is shown and not each one. */
void web_open_file(const char *path, int index, int count)
{
    const bool has_more = index < count - 1;
    if (tournament_takes_drop(app, path,
                              has_more)) { /* which reads it each time that it is played */
        web_send(&(UiEvent){UI_FILE_DROPPED, .path = path, .has_more_files = has_more});
        return;
    }
    if (is_script_name(path)) {
        editor_open_dropped(path);
        return;
    }
    char kept[PATH_SIZE];
    const bool is_kept = is_recording(path) && file_kind_of(path) == FILE_RECORDING;
    if (is_kept) {
        char wanted[PATH_SIZE];
        snprintf(wanted, sizeof wanted, "%s%s", web_user_folder(), path_leaf(path));
        memcpy(kept, wanted, sizeof kept);
        if (file_exists(wanted)) {
            output_free_name(wanted, kept);
        }
        file_replace(path, kept);
    }
    if (!is_kept || count == 1) {
        web_send(&(UiEvent){UI_FILE_DROPPED, .path = is_kept ? kept : path});
    } else if (index == count - 1 && !app->top->type->is_modal) {
        app_act(app, ACTION_HOME);
        recordings_open(app);
    }
    file_remove(path);
}

const char *web_link(void)
{
    static TextBuffer link;
    link.length = 0;
    link.text[0] = '\0';
    return app_link(app, &link) ? link.text : "";
}

void web_note_link_copied(void)
{
    app_tell(
        app,
        web_link()[0] != '\0'
            ? "Copied a link that opens this, from its beginning."
            : "Copied a link to Flowstate. Only a game, the lab, a comparison of modes, a "
              "built-in lesson or random levels can have a link of their own, and a script must "
              "be under about 12 kB.");
}

bool web_would_lose_work(void)
{
    bool has_work = false;
    for (const Screen *screen = app->top; screen != NULL; screen = screen->below) {
        has_work |= screen_activity(screen).has_unsaved_work;
    }
    return has_work;
}

void web_close(void)
{
    app_destroy(app, &(Error){0});
    app = NULL;
}
