#include "cli/saved.h"

#include "export/output_file.h"
#include "settings/ini_file.h"
#include "ui/window.h"

#include <errno.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

typedef struct Contents {
    Choices choices;
    Bindings bindings;
} Contents;

static bool find_path(char path[PATH_MAX])
{
    char *folder = user_folder();
    const bool found =
        folder != NULL && snprintf(path, PATH_MAX, "%ssettings.ini", folder) < PATH_MAX;
    free(folder);
    return found;
}

static bool take_line(void *context, const char *section, const char *key, const char *value,
                      Error *error)
{
    Contents *contents = context;
    const IniName name = ini_name(section, key);
    const size_t length = strlen("keys.");
    return strncasecmp(name.text, "keys.", length) == 0
               ? bindings_assign(&contents->bindings, name.text + length, value, error)
               : choices_restore(&contents->choices, name.text, value, error);
}

static bool read_contents(const char *path, Contents *contents, Error *error)
{
    if (access(path, F_OK) != 0) {
        return true;
    }
    char *text = ini_file_read(path, error);
    const bool read = text != NULL && ini_read(text, path, take_line, contents, error) &&
                      (choices_check(&contents->choices, error) || error_locate(error, "%s", path));
    free(text);
    return read;
}

/* Adds to the error what became of the file. */
static void set_aside(const char *path, Error *error)
{
    char aside[PATH_MAX + 32];
    snprintf(aside, sizeof aside, "%s.damaged", path);
    for (int copy = 2; access(aside, F_OK) == 0; copy++) {
        snprintf(aside, sizeof aside, "%s.damaged-%d", path, copy);
    }
    if (rename(path, aside) == 0) {
        error_append(error, ". The file has been set aside as %s", strrchr(aside, '/') + 1);
    } else {
        error_append(error, ". The file is left alone, as it cannot be moved: %s", strerror(errno));
    }
}

bool saved_load(Choices *choices, Error *error)
{
    char path[PATH_MAX];
    Contents contents = {.choices = *choices};
    if (find_path(path) && !read_contents(path, &contents, error)) {
        set_aside(path, error);
        return false;
    }
    *choices = contents.choices;
    *bindings_in_use() = contents.bindings;
    return true;
}

bool saved_store(const Choices *choices, Error *error)
{
    char path[PATH_MAX];
    if (!find_path(path)) {
        return error_set(error, "there is no folder of yours to keep them in");
    }
    /* It may have been damaged since it was loaded, or could not be set aside then. */
    Contents present = {0};
    if (!read_contents(path, &present, error)) {
        set_aside(path, error);
        return false;
    }
    OutputFile file;
    if (!output_open(&file, path, error)) {
        return false;
    }
    fputs("# What was chosen in Flowstate's menu, which rewrites this file. Options win over it.\n",
          file.stream);
    choices_print(choices, file.stream);
    fputs("\n# By position, and named as on a US keyboard.\n[keys]\n", file.stream);
    bindings_print(bindings_in_use(), file.stream);
    return output_commit(&file, error);
}
