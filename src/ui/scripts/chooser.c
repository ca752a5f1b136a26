#include "ui/scripts/chooser.h"

#include "app/captures.h"
#include "settings/scripts.h"
#include "ui/kit/dialog.h"
#include "ui/play/play.h"

enum { MOST_LISTED = 24 };

typedef enum ChooserControl { CHOOSER_OWN, CHOOSER_EXAMPLE } ChooserControl;

/* The newest first. */
typedef struct OwnScripts {
    int count;
    struct {
        char leaf[256];
        int64_t changed_s;
    } items[MOST_LISTED + 1];
} OwnScripts;

typedef struct Chooser {
    Screen screen;
    Dialog dialog;
    OwnScripts own;
} Chooser;

static void take_listed(void *context, const char *leaf, int64_t changed_s)
{
    OwnScripts *own = context;
    if (!is_script_name(leaf) || leaf[0] == '.' || strlen(leaf) >= sizeof own->items[0].leaf) {
        return;
    }
    int place = own->count;
    for (; place > 0 && own->items[place - 1].changed_s < changed_s; place--) {
        own->items[place] = own->items[place - 1];
    }
    snprintf(own->items[place].leaf, sizeof own->items[place].leaf, "%s", leaf);
    own->items[place].changed_s = changed_s;
    own->count += own->count < MOST_LISTED;
}

static void list_own(const App *app, OwnScripts *own)
{
    char folder[PATH_SIZE];
    own->count = 0;
    if (capture_folder(app, folder, &(Error){0})) {
        folder_list(folder, take_listed, own);
    }
}

void script_open_file(App *app, const char *path)
{
    if (!screen_activity(stack_top(app)).takes_scripts && stack_top(app)->session == NULL) {
        play_open_for_script(app);
    }
    if (script_watch_open(app, path) && !app_is_in_browser(app)) {
        app_tell(app, "%s steers now. It is loaded again each time that you save it.",
                 path_leaf(path));
    }
}

static void edit(App *app, const char *path)
{
    play_open_for_script(app);
    script_watch_open(app, path);
    script_watch_edit(app);
}

static void edit_own(App *app, const char *leaf)
{
    char path[PATH_SIZE];
    if (capture_folder(app, path, &(Error){0})) {
        snprintf(path + strlen(path), sizeof path - strlen(path), "%s", leaf);
        edit(app, path);
    }
}

static void edit_copy(App *app, const char *file_name, const char *text)
{
    char path[PATH_SIZE];
    Error error;
    if (script_save_copy(app, file_name, text, path, &error)) {
        edit(app, path);
    } else {
        app_tell(app, "%s", error.message);
    }
}

void script_open_latest(App *app)
{
    OwnScripts own;
    list_own(app, &own);
    if (own.count > 0) {
        edit_own(app, own.items[0].leaf);
    } else {
        edit_copy(app, "mine.lua", example_at(0).text);
    }
}

static void lay_out(Screen *screen, Kit *kit)
{
    static const char *const abouts[SHOWN_EXAMPLES] = {
        "Up or down, and nothing between. Begin here.",
        "The further from the target, the faster it moves.",
        "A step up for each kill, and a larger one down for each death.",
        "The engineer's controller, in three parts.", "Chess ratings, for you and for the level."};
    Chooser *chooser = (Chooser *)screen;
    dialog_begin(kit);
    for (int i = 0; i < chooser->own.count; i++) {
        kit_add_row(kit, (Control){CONTROL_ROW, chooser->own.items[i].leaf, "yours",
                                   "Run it in the lab, and go on writing it.", .id = CHOOSER_OWN,
                                   .index = i, .is_first = true});
    }
    for (int i = 0; i < SHOWN_EXAMPLES; i++) {
        kit_add_row(kit, (Control){CONTROL_ROW, example_at(i).file_name, "copy this example",
                                   abouts[i], .id = CHOOSER_EXAMPLE, .index = i, .is_first = true});
    }
    chooser->dialog = (Dialog){.title = "Write a controller"};
    dialog_lay_out(&chooser->dialog, kit);
}

static void draw(const Screen *screen, const Kit *kit)
{
    dialog_draw(&((const Chooser *)screen)->dialog, kit);
}

static void use(Screen *screen, ControlUse used)
{
    screen_close(screen);
    if (used.id == CHOOSER_OWN) {
        edit_own(screen->app, ((Chooser *)screen)->own.items[used.index].leaf);
    } else {
        char file_name[64];
        snprintf(file_name, sizeof file_name, "my-%s", example_at(used.index).file_name);
        edit_copy(screen->app, file_name, example_at(used.index).text);
    }
}

void script_chooser_open(App *app)
{
    static const ScreenType type = {"scripts",
                                    sizeof(Chooser),
                                    .is_overlay = true,
                                    .lay_out = lay_out,
                                    .draw = draw,
                                    .use = use,
                                    .handle = screen_close_on_way_out};
    Chooser *chooser = app_find(app, &type) == NULL ? app_open(app, &type) : NULL;
    if (chooser != NULL) {
        list_own(app, &chooser->own);
    }
}
