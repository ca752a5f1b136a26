#include "export/output_file.h"

#include <errno.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool output_is_standard(const char *name)
{
    struct stat named;
    struct stat standard;
    return strcmp(name, "-") == 0 ||
           (stat(name, &named) == 0 && fstat(STDOUT_FILENO, &standard) == 0 &&
            named.st_dev == standard.st_dev && named.st_ino == standard.st_ino);
}

static bool is_pipe_or_device(const char *name)
{
    struct stat status;
    return stat(name, &status) == 0 && !S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode);
}

static bool cannot_write(const OutputFile *file, Error *error)
{
    return error_set(error, "cannot write '%s': %s", file->name, strerror(errno));
}

static bool fits(int length)
{
    errno = ENAMETOOLONG;
    return length < PATH_MAX;
}

/* The absolute path behind any links, so that the rename replaces the file and not a link to it. */
static bool resolve(const char *name, char target[PATH_MAX])
{
    if (realpath(name, target) != NULL) {
        return true;
    }
    if (errno != ENOENT || name[0] == '\0' || name[strlen(name) - 1] == '/') {
        return false;
    }
    struct stat link;
    if (lstat(name, &link) == 0) {
        errno = ENOENT; /* a link to nowhere, which is not ours to replace */
        return false;
    }
    const char *slash = strrchr(name, '/');
    const char *leaf = slash != NULL ? slash + 1 : name;
    char given[PATH_MAX];
    char folder[PATH_MAX];
    return fits(snprintf(given, sizeof given, "%s", name)) &&
           realpath(dirname(given), folder) != NULL &&
           fits(snprintf(target, PATH_MAX, "%s/%s", folder, leaf));
}

static FILE *open_draft(OutputFile *file)
{
    struct stat old;
    const bool replaces = stat(file->target, &old) == 0;
    if (replaces && S_ISDIR(old.st_mode)) {
        errno = EISDIR;
        return NULL;
    }
    /* A rename would replace even a file that its owner has made read-only. */
    if (replaces && access(file->target, W_OK) != 0) {
        return NULL;
    }
    const int folder_length = (int)(strrchr(file->target, '/') - file->target);
    if (!fits(snprintf(file->draft, sizeof file->draft, "%.*s/.flowstate-XXXXXX", folder_length,
                       file->target))) {
        return NULL;
    }
    const int descriptor = mkstemp(file->draft);
    if (descriptor < 0) {
        return NULL;
    }
    const mode_t mask = umask(0);
    umask(mask);
    fchmod(descriptor, replaces ? old.st_mode & 0777 : 0666 & ~mask);
    return fdopen(descriptor, "wb");
}

bool output_open(OutputFile *file, const char *name, Error *error)
{
    *file = (OutputFile){.name = name};
    if (output_is_standard(name)) {
        file->stream = stdout;
    } else if (is_pipe_or_device(name)) {
        file->stream = fopen(name, "wb");
    } else if (resolve(name, file->target)) {
        file->stream = open_draft(file);
    }
    return file->stream != NULL || cannot_write(file, error);
}

bool output_probe(const char *name, Error *error)
{
    if (is_pipe_or_device(name)) {
        return true; /* opening and closing a pipe would tell its reader that all was sent */
    }
    OutputFile file;
    const bool opened = output_open(&file, name, error);
    output_abandon(&file);
    return opened;
}

bool output_would_replace(const char *name, const char *other)
{
    char first[PATH_MAX];
    char second[PATH_MAX];
    return !is_pipe_or_device(name) && resolve(name, first) && resolve(other, second) &&
           strcmp(first, second) == 0;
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
        (drafted && fsync(fileno(file->stream)) != 0)) {
        cannot_write(file, error);
        output_abandon(file);
        return false;
    }
    if (close_stream(file) && (!drafted || rename(file->draft, file->target) == 0)) {
        return true;
    }
    cannot_write(file, error);
    remove(file->draft);
    return false;
}

void output_abandon(OutputFile *file)
{
    if (file->stream != NULL) {
        close_stream(file);
        if (file->target[0] != '\0') {
            remove(file->draft);
        }
    }
}

bool output_set_aside(const char *path, Error *error)
{
    char aside[PATH_MAX + 32];
    snprintf(aside, sizeof aside, "%s.damaged", path);
    for (int copy = 2; access(aside, F_OK) == 0; copy++) {
        snprintf(aside, sizeof aside, "%s.damaged-%d", path, copy);
    }
    if (rename(path, aside) != 0) {
        return error_append(error, ". The file is left alone, as it cannot be moved: %s",
                            strerror(errno));
    }
    const char *slash = strrchr(aside, '/');
    error_append(error, ". The file has been set aside as %s", slash != NULL ? slash + 1 : aside);
    return true;
}
