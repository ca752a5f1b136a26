/* Says where an export has gone, and offers to open it. */
#include "platform/files.h"
#include "ui/kit/dialog.h"
#include "ui/kit/theme.h"
#include "ui/recordings/exports.h"

typedef enum SavedControl { SAVED_OPEN_FILE, SAVED_OPEN_FOLDER } SavedControl;

typedef struct SavedDialog {
    Screen screen;
    char title[64];
    char path[PATH_SIZE];
    Dialog dialog;
} SavedDialog;

static void lay_out(Screen *screen, Kit *kit)
{
    SavedDialog *saved = (SavedDialog *)screen;
    dialog_begin(kit);
    dialog_add_button(
        kit, (Control){.label = "Open it",
                       .help = app_is_in_browser(screen->app)
                                   ? "In a new tab."
                                   : "In the program that your computer has for such a file.",
                       .id = SAVED_OPEN_FILE,
                       .look = LOOK_LEADING,
                       .is_first = true});
    if (!app_is_in_browser(screen->app)) {
        dialog_add_button(kit, (Control){.label = "Open its folder",
                                         .help = "To copy it, send it or rename it.",
                                         .id = SAVED_OPEN_FOLDER});
    }
    dialog_add_button(
        kit,
        (Control){.label = "Close", .help = "The file stays where it is.", .action = ACTION_BACK});
    saved->dialog = (Dialog){saved->title, .panel_size = {700, 100}, .is_modal = true};
    dialog_lay_out(&saved->dialog, kit);
}

static void draw(const Screen *screen, const Kit *kit)
{
    const SavedDialog *saved = (const SavedDialog *)screen;
    char folder[PATH_SIZE];
    snprintf(folder, sizeof folder, "in %.*s", (int)(path_leaf(saved->path) - saved->path),
             saved->path);
    dialog_draw(&saved->dialog, kit);
    paint_text_cut(&saved->dialog.panel, (Vector){16, 26}, 668,
                   style_bold(CELL_LARGE, COLOUR_INK, ALIGN_LEFT), path_leaf(saved->path));
    paint_paragraph(&saved->dialog.panel, (Vector){16, 56}, 668,
                    style_plain(CELL_BODY, COLOUR_DIM, ALIGN_LEFT),
                    app_is_in_browser(screen->app) ? "among your browser's downloads" : folder);
}

static void use(Screen *screen, ControlUse used)
{
    char *path = ((SavedDialog *)screen)->path;
    if (used.id == SAVED_OPEN_FOLDER) {
        path[path_leaf(path) - path] = '\0';
    }
    if (screen->app->host.show_file != NULL) {
        screen->app->host.show_file(path);
    }
    screen_close(screen);
}

static void announce(App *app, const char *what, const char *path)
{
    static const ScreenType type = {"saved",
                                    sizeof(SavedDialog),
                                    .is_overlay = true,
                                    .lay_out = lay_out,
                                    .draw = draw,
                                    .use = use,
                                    .handle = screen_close_on_way_out};
    fprintf(stderr, "flowstate: Saved %s as %s\n", what, path);
    SavedDialog *saved = app->is_quitting ? NULL : app_open(app, &type);
    if (saved != NULL) {
        snprintf(saved->title, sizeof saved->title, "Saved %s", what);
        snprintf(saved->path, sizeof saved->path, "%s", path);
    }
}

void export_start(App *app, Saving *saving, const char *title)
{
    saving->job.kind = JOB_APART;
    saving->job.title = title;
    saving->announce = announce;
    job_start_with_dialog(app, &saving->job);
}
