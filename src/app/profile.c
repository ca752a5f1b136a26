#include "app/profile.h"

#include "platform/files.h"
#include "settings/ini_file.h"
#include "store/output_file.h"
#include "store/score_file.h"

#include <stdlib.h>
#include <strings.h>

typedef struct Contents {
    Choices choices;
    Bindings bindings;
} Contents;

static bool find_path(const char *name, char path[PATH_SIZE])
{
    if (!user_folder(path)) {
        return false;
    }
    const size_t used = strlen(path);
    return (size_t)snprintf(path + used, PATH_SIZE - used, "%s", name) < PATH_SIZE - used;
}

static bool take_line(void *context, const IniLine *line, Error *error)
{
    static const char *const sections[BOUND_DEVICES] = {"keys.", "pad."};
    Contents *contents = context;
    const IniName name = ini_name(line);
    for (Device device = 0; (int)device < BOUND_DEVICES; device++) {
        const size_t length = strlen(sections[device]);
        if (strncasecmp(name.text, sections[device], length) == 0) {
            return bindings_assign(&contents->bindings, device, name.text + length, line->value,
                                   error);
        }
    }
    return choices_restore(&contents->choices, name.text, line->value, error);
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

bool profile_load(Profile *profile, Error *error)
{
    char path[PATH_SIZE];
    Contents contents = {profile->choices, bindings_usual()};
    *bindings_in_use() = profile->saved_bindings = contents.bindings;
    if (!find_path("settings.ini", path)) {
        return true;
    }
    const int lock = folder_lock(path);
    const bool is_read = read_contents(path, &contents, error);
    file_release(lock);
    if (is_read) {
        profile->choices = contents.choices;
        *bindings_in_use() = profile->saved_bindings = contents.bindings;
        choices_enforce(&profile->choices);
    }
    return is_read;
}

void profile_choose(Profile *profile, const Setting *setting, double value)
{
    choices_make(&profile->choices, setting, value);
    profile->has_unsaved = true;
}

/* Inlined, it would add its large variables to its caller's, and a browser has little stack. */
__attribute__((noinline)) static bool merge_into_file(const char *path, const Profile *profile,
                                                      Error *error)
{
    Contents contents = {.bindings = bindings_usual()};
    if (!read_contents(path, &contents, error)) {
        return false;
    }
    choices_merge(&contents.choices, &profile->choices);
    bindings_merge(&contents.bindings, &profile->saved_bindings, bindings_in_use());
    OutputFile file;
    if (!output_open_as(&file, path, (Writing){FILE_SETTINGS, true}, error)) {
        return false;
    }
    fputs("# What was chosen in Flowstate's menu, which rewrites this file. Options win over it.\n",
          file.stream);
    choices_print(&contents.choices, file.stream);
    bindings_print(&contents.bindings, file.stream);
    return output_commit(&file, error);
}

bool profile_save(Profile *profile, Error *error)
{
    char path[PATH_SIZE];
    if (!profile->has_unsaved) {
        return true;
    }
    profile->has_unsaved = false;
    if (!find_path("settings.ini", path)) {
        return error_set(error, "there is no folder of yours to keep them in");
    }
    const int lock = folder_lock(path);
    const bool is_saved = merge_into_file(path, profile, error);
    file_release(lock);
    if (is_saved) {
        choices_mark_saved(&profile->choices);
        profile->saved_bindings = *bindings_in_use();
    }
    return is_saved;
}

void profile_update_scores(ScoreTable *table, const Score *score, int64_t *id)
{
    char path[PATH_SIZE];
    if (find_path("scores.db", path)) {
        score_file_update(path, table, score, id);
    } else {
        snprintf(table->note, sizeof table->note, "There is no folder of yours to keep scores in.");
    }
}
