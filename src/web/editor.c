/* The page's editor writes a file in the user's folder, as any editor would on a desktop. */
#include "settings/ini_file.h"
#include "settings/scripts.h"
#include "store/output_file.h"
#include "ui/play/play.h"
#include "ui/scripts/chooser.h"
#include "ui/tournament/tournament.h"
#include "web/web.h"

#include <stdlib.h>

#define ENDING ".lua"

static const char *without_ending(const char *file_name)
{
    static char name[LEAF_SIZE];
    const size_t ending = is_script_name(file_name) ? strlen(ENDING) : 0;
    snprintf(name, sizeof name, "%.*s", (int)(strlen(file_name) - ending), file_name);
    return name;
}

static void path_of(const char *typed_name, char path[PATH_SIZE])
{
    const char *name = without_ending(typed_name + strspn(typed_name, ". "));
    const size_t folder = (size_t)snprintf(path, PATH_SIZE, "%s", web_user_folder());
    snprintf(path + folder, PATH_SIZE - folder, "%s" ENDING,
             name[0] != '\0' ? utf8_cut(name, 40).text : "mine");
    for (char *mark = path + folder; (mark = strpbrk(mark, "/\\")) != NULL;) {
        *mark = '-';
    }
}

void editor_show(const char *file_name, const char *text)
{
    web_app()->script_watch.is_in_editor = true;
    web_app()->must_redraw = true;
    page_show_editor(without_ending(file_name), text);
}

void web_close_editor(void)
{
    web_app()->script_watch.is_in_editor = false;
    web_app()->must_redraw = true;
}

static bool is_busy(const App *app)
{
    return stack_top(app) == NULL || stack_top(app)->type->is_modal;
}

void web_open_editor(const char *name)
{
    App *app = web_app();
    char path[PATH_SIZE];
    path_of(name, path);
    if (is_busy(app)) {
        return;
    }
    if (name[0] != '\0' && file_exists(path)) {
        if (!screen_activity(stack_top(app)).takes_scripts || stack_top(app)->session != NULL) {
            play_open_for_script(app);
        }
        script_watch_open(app, path);
        script_watch_edit(app);
    } else if (app->script_watch.path[0] != '\0') {
        script_watch_edit(app);
    } else {
        script_open_latest(app);
    }
}

/* A link's script must not replace one of the user's, so only their own file is written over. A new
 * name moves that file. */
static bool save(App *app, const char *text, char path[PATH_SIZE], Error *error)
{
    const char *edited = app->script_watch.path;
    char leaf[LEAF_SIZE];
    snprintf(leaf, sizeof leaf, "%s", path_leaf(path));
    if (strcmp(edited, path) == 0) {
        return script_write(path, text, error);
    }
    if (!script_save_copy(app, leaf, text, path, error)) {
        return false;
    }
    if (name_begins_with(edited, web_user_folder()) && strcmp(edited, path) != 0) {
        file_remove(edited);
    }
    return true;
}

const char *web_save_script(const char *name, const char *text)
{
    App *app = web_app();
    char path[PATH_SIZE];
    Error error;
    path_of(name, path);
    if (!save(app, text, path, &error)) {
        script_watch_set_error(app, error.message);
    } else if (is_busy(app)) {
        script_watch_open(app, path);
    } else {
        script_open_file(app, path);
    }
    return without_ending(path_leaf(path));
}

void editor_open_dropped(const char *path)
{
    App *app = web_app();
    char kept[PATH_SIZE];
    Error error;
    char *text = text_file_read(path, "script", &error);
    if (text != NULL && script_save_copy(app, path_leaf(path), text, kept, &error)) {
        web_open_editor(path_leaf(kept));
    } else {
        app_tell(app, "%s", error.message);
    }
    free(text);
}

const char *web_script_error(void)
{
    return web_app()->script_watch.error;
}

bool web_runs_script(void)
{
    return web_app()->script_watch.script != NULL;
}

void web_rank_script(void)
{
    App *app = web_app();
    if (!is_busy(app)) {
        screen_look_away(stack_top(app));
        tournament_enter(app, app->script_watch.path, false);
    }
}

void web_choose_script(void)
{
    if (!is_busy(web_app())) {
        script_chooser_open(web_app());
    }
}
