#include "cli/saved.h"

#include "platform/files.h"
#include "settings/ini_file.h"
#include "store/output_file.h"
#include "store/score_file.h"
#include "ui/window.h"

#include <string.h>
#include <strings.h>

typedef struct Contents {
    Choices choices;
    Bindings bindings;
} Contents;

static bool find_path(const char *name, char path[PATH_MAX])
{
    char *folder = user_folder();
    const bool found = folder != NULL && snprintf(path, PATH_MAX, "%s%s", folder, name) < PATH_MAX;
    free(folder);
    return found;
}

static bool take_line(void *context, const IniLine *line, Error *error)
{
    Contents *contents = context;
    const IniName name = ini_name(line);
    const size_t length = strlen("keys.");
    return strncasecmp(name.text, "keys.", length) == 0
               ? bindings_assign(&contents->bindings, name.text + length, line->value, error)
               : choices_restore(&contents->choices, name.text, line->value, error);
}

/* A damaged file is set aside. */
static bool read_contents(const char *path, Contents *contents, Error *error)
{
    if (!file_exists(path)) {
        return true;
    }
    char *text = text_file_read(path, "settings", error);
    const bool read = text != NULL && ini_read(text, path, take_line, contents, error) &&
                      (choices_check(&contents->choices, error) || error_locate(error, "%s", path));
    free(text);
    if (!read) {
        output_set_aside(path, error);
    }
    return read;
}

bool saved_load(Choices *choices, Error *error)
{
    char path[PATH_MAX];
    Contents contents = {.choices = *choices};
    if (!find_path("settings.ini", path)) {
        return true;
    }
    const int lock = folder_lock(path);
    const bool is_read = read_contents(path, &contents, error);
    file_release(lock);
    if (is_read) {
        *choices = contents.choices;
        *bindings_in_use() = contents.bindings;
    }
    return is_read;
}

static bool merge_into_file(const char *path, const Choices *choices, const Bindings *saved_keys,
                            Error *error)
{
    Contents contents = {0};
    if (!read_contents(path, &contents, error)) {
        return false;
    }
    choices_merge(&contents.choices, choices);
    for (Action action = 0; (int)action < CHANGEABLE_ACTIONS; action++) {
        const Key key = bindings_key(bindings_in_use(), action, 0);
        if (key != bindings_key(saved_keys, action, 0)) {
            bindings_change(&contents.bindings, action, key);
        }
    }
    OutputFile file;
    if (!output_open_as(&file, path, (Writing){FILE_SETTINGS, true}, error)) {
        return false;
    }
    fputs("# What was chosen in Flowstate's menu, which rewrites this file. Options win over it.\n",
          file.stream);
    choices_print(&contents.choices, file.stream);
    fputs("\n# By position, and named as on a US keyboard.\n[keys]\n", file.stream);
    bindings_print(&contents.bindings, file.stream);
    return output_commit(&file, error);
}

bool saved_store(Choices *choices, Bindings *saved_keys, Error *error)
{
    char path[PATH_MAX];
    if (!find_path("settings.ini", path)) {
        return error_set(error, "there is no folder of yours to keep them in");
    }
    const int lock = folder_lock(path);
    const bool is_saved = merge_into_file(path, choices, saved_keys, error);
    file_release(lock);
    if (is_saved) {
        choices_mark_saved(choices);
        *saved_keys = *bindings_in_use();
    }
    return is_saved;
}

void saved_update_scores(ScoreTable *table, const Score *score, int64_t *id)
{
    char path[PATH_MAX];
    if (find_path("scores.db", path)) {
        score_file_update(path, table, score, id);
    } else {
        snprintf(table->note, sizeof table->note, "There is no folder of yours to keep scores in.");
    }
}
