#include "store/output_file.h"

#include "platform/files.h"

#include <errno.h>
#include <string.h>

bool output_is_standard(const char *name)
{
    return strcmp(name, "-") == 0 || file_is_standard_output(name);
}

static bool cannot_write_to(const char *name, Error *error)
{
    return error_set(error, "cannot write '%s': %s", name, strerror(errno));
}

static bool cannot_write(const OutputFile *file, Error *error)
{
    return cannot_write_to(file->name, error);
}

bool output_may_replace(const char *name, Writing writing, Error *error)
{
    if (!file_exists(name)) {
        return true;
    }
    if (!file_is_writable(name)) {
        return cannot_write_to(name, error);
    }
    if (file_is_claimed(name)) {
        return error_set(error, "cannot write '%s': Flowstate is still recording to it", name);
    }
    const FileKind found = file_kind_of(name);
    if (file_is_standard_input(name) || (found != FILE_OTHER && found != writing.kind)) {
        error_set(error, "cannot write '%s': it is %s, which would be lost; choose another name",
                  name, found != FILE_OTHER ? file_kind_name(found) : "the standard input");
        return error_blame_input(error);
    }
    return writing.force || (found == FILE_OTHER && writing.kind != FILE_RECORDING) ||
           error_set(error,
                     "cannot write '%s': %s exists there; choose another name, or add --force",
                     name, file_kind_name(found));
}

void output_add_suffix(const char *name, const char *suffix, char path[PATH_SIZE])
{
    const char *leaf = path_leaf(name);
    const char *dot = strrchr(leaf, '.');
    const char *ending = dot != NULL && dot > leaf ? dot : leaf + strlen(leaf);
    snprintf(path, PATH_SIZE, "%.*s%s%s", (int)(ending - name), name, suffix, ending);
}

void output_free_name(const char *name, char path[PATH_SIZE])
{
    int number = 2;
    do {
        char suffix[16];
        snprintf(suffix, sizeof suffix, "-%d", number++);
        output_add_suffix(name, suffix, path);
    } while (file_exists(path));
}

bool output_open_as(OutputFile *file, const char *name, Writing writing, Error *error)
{
    *file = (OutputFile){.name = name, .writing = writing};
    if (strcmp(name, "-") != 0 && !file_is_pipe_or_device(name) &&
        !output_may_replace(name, writing, error)) {
        return false;
    }
    if (output_is_standard(name)) {
        file->stream = stdout;
    } else if (file_is_pipe_or_device(name)) {
        file->stream = file_open(name, "wb");
    } else if (path_resolve(name, file->target)) {
        file->stream = file_create_beside(file->target, file->draft);
    }
    return file->stream != NULL || cannot_write(file, error);
}

bool output_open(OutputFile *file, const char *name, Error *error)
{
    return output_open_as(file, name, (Writing){0}, error);
}

bool output_probe_as(const char *name, Writing writing, Error *error)
{
    if (file_is_pipe_or_device(name)) {
        return true; /* opening and closing a pipe would tell its reader that all was sent */
    }
    OutputFile file;
    const bool opened = output_open_as(&file, name, writing, error);
    output_abandon(&file);
    return opened;
}

bool output_probe(const char *name, Error *error)
{
    return output_probe_as(name, (Writing){0}, error);
}

bool output_would_replace(const char *name, const char *other)
{
    char first[PATH_SIZE];
    char second[PATH_SIZE];
    return !file_is_pipe_or_device(name) &&
           (file_is_same(name, other) ||
            (path_resolve(name, first) && path_resolve(other, second) &&
             path_is_same(first, second)));
}

bool output_check(const OutputFile *file, Error *error)
{
    return !ferror(file->stream) || cannot_write(file, error);
}

static bool close_stream(OutputFile *file)
{
    FILE *stream = file->stream;
    file->stream = NULL;
    return stream == stdout || fclose(stream) == 0;
}

bool output_commit(OutputFile *file, Error *error)
{
    const bool drafted = file->target[0] != '\0';
    if (fflush(file->stream) != 0 || ferror(file->stream) ||
        (drafted && (!file_sync(file->stream) || !file_name_draft(file->target, file->draft)))) {
        cannot_write(file, error);
        output_abandon(file);
        return false;
    }
    char other[PATH_SIZE];
    const bool is_displaced = drafted && !output_may_replace(file->target, file->writing, error);
    if (is_displaced) {
        output_free_name(file->target, other);
    }
    if (close_stream(file) &&
        (!drafted || file_replace(file->draft, is_displaced ? other : file->target))) {
        return !is_displaced || error_set(error, DISPLACED_MESSAGE, file->name, other);
    }
    cannot_write(file, error);
    file_remove(file->draft);
    return false;
}

void output_abandon(OutputFile *file)
{
    if (file->stream != NULL) {
        close_stream(file);
        if (file->target[0] != '\0') {
            file_remove(file->draft);
        }
    }
}

bool output_set_aside(const char *path, Error *error)
{
    char aside[PATH_SIZE + 32];
    snprintf(aside, sizeof aside, "%s.damaged", path);
    for (int copy = 2; file_exists(aside); copy++) {
        snprintf(aside, sizeof aside, "%s.damaged-%d", path, copy);
    }
    if (!file_replace(path, aside)) {
        return error_append(error, ". The file is left alone, as it cannot be moved: %s",
                            strerror(errno));
    }
    error_append(error, ". The file has been set aside as %s", path_leaf(aside));
    return true;
}
