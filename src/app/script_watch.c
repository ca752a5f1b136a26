#include "app/script_watch.h"

#include "app/captures.h"
#include "settings/ini_file.h"
#include "settings/scripts.h"

#include <stdlib.h>

#define LOOK_INTERVAL_S 0.2

void script_watch_set_error(App *app, const char *message)
{
    ScriptWatch *watch = &app->script_watch;
    app->must_redraw |= message != NULL || watch->error[0] != '\0';
    snprintf(watch->error, sizeof watch->error, "%.399s", message != NULL ? message : "");
    script_clean_text(watch->error, false);
    if (message != NULL) {
        fprintf(stderr, "flowstate: %s\n", watch->error);
    }
}

void script_watch_follow(App *app, const Script *script)
{
    ScriptWatch *watch = &app->script_watch;
    if (strcmp(watch->path, script->path) != 0) {
        snprintf(watch->path, sizeof watch->path, "%s", script->path);
        free(watch->text);
        watch->text = strdup(script->text);
        watch->script = script;
        script_watch_set_error(app, NULL);
    }
}

static Screen *find_taker(const App *app)
{
    Screen *screen = stack_top(app);
    while (screen != NULL && (screen->is_closed || !screen_activity(screen).takes_scripts)) {
        screen = screen->below;
    }
    return screen;
}

/* It takes over the text. */
static bool take_text(App *app, char *text)
{
    ScriptWatch *watch = &app->script_watch;
    Screen *taker = find_taker(app);
    const Settings *settings = taker != NULL && taker->session != NULL
                                   ? session_frame(taker->session)->settings
                                   : app->launch.settings;
    Error error;
    free(watch->text);
    watch->text = text;
    const Script *script = script_from_text(watch->path, text, &error);
    if (script == NULL || !run_try_script(settings, script, &error)) {
        script_watch_set_error(app, error.message);
        return false;
    }
    watch->script = script;
    script_watch_set_error(app, NULL);
    if (taker != NULL) {
        taker->type->take_script(taker, script);
        app->must_redraw = true;
    }
    return true;
}

bool script_watch_open(App *app, const char *path)
{
    ScriptWatch *watch = &app->script_watch;
    Error error;
    char whole[PATH_SIZE];
    char *text = text_file_read(path, "script", &error);
    if (text == NULL) {
        script_watch_set_error(app, error.message);
        return false;
    }
    snprintf(watch->path, sizeof watch->path, "%s", path_resolve(path, whole) ? whole : path);
    return take_text(app, text);
}

void script_watch_edit(App *app)
{
    const ScriptWatch *watch = &app->script_watch;
    if (app->host.edit_script != NULL) {
        app->host.edit_script(path_leaf(watch->path),
                              text_start(watch->text != NULL ? watch->text : ""));
        return;
    }
    /* Not the file itself, which the system might run with no sandbox. */
    char folder[PATH_SIZE];
    snprintf(folder, sizeof folder, "%.*s", (int)(path_leaf(watch->path) - watch->path),
             watch->path);
    if (app->host.show_file != NULL) {
        app->host.show_file(folder);
    }
    app_tell(app, "Open %s in any text editor. It is loaded again each time that you save it.",
             watch->path);
}

static void look(App *app)
{
    const ScriptWatch *watch = &app->script_watch;
    Error error;
    if (file_size(watch->path) <= 0) { /* as it may be for a moment, while an editor saves it */
        return;
    }
    char *text = text_file_read(watch->path, "script", &error);
    if (text == NULL) {
        if (strncmp(watch->error, error.message, sizeof watch->error - 1) != 0) {
            script_watch_set_error(app, error.message);
        }
        free(watch->text);
        app->script_watch.text = NULL;
    } else if (watch->text != NULL && strcmp(text_start(text), text_start(watch->text)) == 0) {
        free(text);
    } else if (take_text(app, text)) {
        app_tell(app, "Loaded %s again.", path_leaf(watch->path));
    }
}

double script_watch_look(App *app)
{
    ScriptWatch *watch = &app->script_watch;
    if (watch->path[0] == '\0' || app->host.edit_script != NULL || !app->host.is_watched ||
        find_taker(app) == NULL) {
        return INFINITY;
    }
    const double now_s = app->host.clock_s();
    if (now_s >= watch->next_look_s) {
        watch->next_look_s = now_s + LOOK_INTERVAL_S;
        look(app);
    }
    return watch->next_look_s - now_s;
}

bool script_write(const char *path, const char *text, Error *error)
{
    OutputFile file;
    if (!output_open_as(&file, path, (Writing){FILE_SCRIPT, true}, error)) {
        return false;
    }
    fputs(text, file.stream);
    return output_commit(&file, error);
}

bool script_save_copy(App *app, const char *file_name, const char *text, char path[PATH_SIZE],
                      Error *error)
{
    char wanted[PATH_SIZE];
    if (!capture_folder(app, wanted, error)) {
        return false;
    }
    snprintf(wanted + strlen(wanted), sizeof wanted - strlen(wanted), "%s", file_name);
    memcpy(path, wanted, sizeof wanted);
    char *present = file_exists(wanted) ? text_file_read(wanted, "script", error) : NULL;
    const bool is_there = present != NULL && strcmp(present, text) == 0;
    free(present);
    if (!is_there && file_exists(wanted)) {
        output_free_name(wanted, path);
    }
    return is_there || script_write(path, text, error);
}
