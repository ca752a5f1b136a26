#define _GNU_SOURCE /* NOLINT: for O_TMPFILE, where there is one */

#include "platform/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

bool path_is_separator(char letter)
{
    return letter == '/';
}

bool path_is_same(const char *path, const char *other)
{
    return strcmp(path, other) == 0;
}

FILE *file_open(const char *name, const char *mode)
{
    return fopen(name, mode);
}

void file_remove(const char *name)
{
    remove(name);
}

int64_t file_size(const char *name)
{
    struct stat status;
    return stat(name, &status) == 0 ? status.st_size : -1;
}

bool file_is_null_device(const char *name)
{
    return strcmp(name, "/dev/null") == 0;
}

const char *system_error_text(int code)
{
    return strerror(code);
}

const char *path_leaf(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
}

static bool fits(int length)
{
    errno = ENAMETOOLONG;
    return length < PATH_SIZE;
}

bool path_resolve(const char *name, char target[PATH_SIZE])
{
    if (realpath(name, target) != NULL) {
        return true;
    }
    if (errno != ENOENT || path_leaf(name)[0] == '\0') {
        return false;
    }
    struct stat link;
    if (lstat(name, &link) == 0) {
        errno = ENOENT; /* a link to nowhere, which is not ours to replace */
        return false;
    }
    char given[PATH_SIZE];
    char folder[PATH_SIZE];
    return fits(snprintf(given, sizeof given, "%s", name)) &&
           realpath(dirname(given), folder) != NULL &&
           fits(snprintf(target, PATH_SIZE, "%s/%s", folder, path_leaf(name)));
}

bool file_is_open_as(const char *name, int descriptor)
{
    struct stat named;
    struct stat opened;
    return stat(name, &named) == 0 && fstat(descriptor, &opened) == 0 &&
           named.st_dev == opened.st_dev && named.st_ino == opened.st_ino;
}

bool file_is_standard_output(const char *name)
{
    return file_is_open_as(name, STDOUT_FILENO);
}

bool file_is_standard_input(const char *name)
{
    return file_is_open_as(name, STDIN_FILENO);
}

bool file_is_same(const char *name, const char *other)
{
    struct stat first;
    struct stat second;
    return stat(name, &first) == 0 && stat(other, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

bool file_exists(const char *name)
{
    struct stat status;
    return lstat(name, &status) == 0;
}

bool file_is_pipe_or_device(const char *name)
{
    struct stat status;
    return stat(name, &status) == 0 && !S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode);
}

bool file_is_writable(const char *name)
{
    struct stat status;
    if (stat(name, &status) != 0 || access(name, W_OK) != 0) {
        return false;
    }
    errno = S_ISDIR(status.st_mode) ? EISDIR : EACCES;
    return !S_ISDIR(status.st_mode) && (status.st_mode & 0222) != 0;
}

/* A claim is a lock on the first byte, which SQLite never locks. Where the system allows, it
 * belongs to the descriptor, so that closing another one on the same file does not end it. */
#ifdef F_OFD_SETLK
#define SET_LOCK F_OFD_SETLK
#define GET_LOCK F_OFD_GETLK
#else
#define SET_LOCK F_SETLK
#define GET_LOCK F_GETLK
#endif

int file_claim(const char *name, bool is_new)
{
    const int descriptor = open(name, O_RDWR | O_CLOEXEC | (is_new ? O_CREAT | O_EXCL : 0), 0666);
    struct flock lock = {.l_type = F_WRLCK, .l_len = 1};
    /* Some disks have no locks, which is no reason to refuse the file. */
    if (descriptor >= 0 && fcntl(descriptor, SET_LOCK, &lock) != 0 &&
        (errno == EAGAIN || errno == EACCES)) {
        close(descriptor);
        errno = EBUSY;
        return -1;
    }
    return descriptor;
}

bool file_is_claimed(const char *name)
{
    const int descriptor = open(name, O_RDONLY | O_CLOEXEC);
    struct flock lock = {.l_type = F_WRLCK, .l_len = 1};
    const bool is_claimed = fcntl(descriptor, GET_LOCK, &lock) == 0 && lock.l_type != F_UNLCK;
    file_release(descriptor);
    return is_claimed;
}

int folder_lock(const char *file_in_it)
{
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s", file_in_it);
    const int descriptor = open(dirname(path), O_RDONLY | O_CLOEXEC);
    while (descriptor >= 0 && flock(descriptor, LOCK_EX) != 0 && errno == EINTR) {
    }
    return descriptor;
}

void file_release(int descriptor)
{
    if (descriptor >= 0) {
        close(descriptor);
    }
}

bool file_find(int descriptor, char path[PATH_SIZE])
{
    char link[32];
    snprintf(link, sizeof link, "/proc/self/fd/%d", descriptor);
    return realpath(link, path) != NULL && file_is_open_as(path, descriptor);
}

void file_copy_permissions(int from, int to)
{
    struct stat status;
    if (fstat(from, &status) == 0) {
        fchmod(to, status.st_mode & 0777);
    }
}

bool file_copy(int from, int to)
{
    char bytes[16 * 1024];
    ssize_t size = 0;
    for (off_t at = 0; (size = pread(from, bytes, sizeof bytes, at)) > 0; at += size) {
        errno = ENOSPC; /* which a short write does not set */
        if (pwrite(to, bytes, (size_t)size, at) != size) {
            return false;
        }
    }
    return size == 0 && fsync(to) == 0;
}

#define NAMELESS "/proc/"

static int create_hidden(const char *target, char draft[PATH_SIZE])
{
    const int folder_length = (int)(path_leaf(target) - target);
    return fits(snprintf(draft, PATH_SIZE, "%.*s.flowstate-XXXXXX", folder_length, target))
               ? mkstemp(draft)
               : -1;
}

/* Only Linux has such files, and not on every kind of disk. */
static int create_nameless(const char *target, char draft[PATH_SIZE])
{
    int descriptor = -1;
#if defined(O_TMPFILE) && !defined(__EMSCRIPTEN__)
    snprintf(draft, PATH_SIZE, "%.*s", (int)(path_leaf(target) - target), target);
    descriptor = open(draft, O_TMPFILE | O_RDWR | O_CLOEXEC, 0600);
#else
    (void)target;
#endif
    snprintf(draft, PATH_SIZE, NAMELESS "%d/fd/%d", (int)getpid(), descriptor);
    if (descriptor >= 0 && !file_is_open_as(draft, descriptor)) {
        close(descriptor);
        return -1;
    }
    return descriptor;
}

bool file_name_draft(const char *target, char draft[PATH_SIZE])
{
    if (strncmp(draft, NAMELESS, strlen(NAMELESS)) != 0) {
        return true;
    }
    char named[PATH_SIZE];
    const int holder = create_hidden(target, named);
    if (holder < 0 || close(holder) != 0 || unlink(named) != 0 ||
        linkat(AT_FDCWD, draft, AT_FDCWD, named, AT_SYMLINK_FOLLOW) != 0) {
        return false;
    }
    memcpy(draft, named, sizeof named);
    return true;
}

FILE *file_create_beside(const char *target, char draft[PATH_SIZE])
{
    const int nameless = create_nameless(target, draft);
    const int descriptor = nameless >= 0 ? nameless : create_hidden(target, draft);
    if (descriptor < 0) {
        return NULL;
    }
    const mode_t mask = umask(0);
    umask(mask);
    struct stat old;
    fchmod(descriptor, (mode_t)(stat(target, &old) == 0 ? old.st_mode & 0777 : 0666 & ~mask));
    return fdopen(descriptor, "wb");
}

FILE *file_create_temporary(char draft[PATH_SIZE])
{
    const int nameless = create_nameless(P_tmpdir "/", draft);
    const int descriptor = nameless >= 0 ? nameless : create_hidden(P_tmpdir "/", draft);
    return descriptor >= 0 ? fdopen(descriptor, "w+b") : NULL;
}

bool file_sync(FILE *stream)
{
    return fsync(fileno(stream)) == 0;
}

bool file_replace(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

int file_next_byte(FILE *stream)
{
    return getc_unlocked(stream);
}

void file_put_byte(int byte, FILE *stream)
{
    putc_unlocked(byte, stream);
}

bool folder_exists(const char *name)
{
    struct stat status;
    return stat(name, &status) == 0 && S_ISDIR(status.st_mode);
}

/* As the XDG specification has it, in which an empty variable counts as unset. */
bool user_folder(char path[PATH_SIZE])
{
    const char *data = getenv("XDG_DATA_HOME");
    const bool is_set = data != NULL && data[0] != '\0';
    const char *base = is_set ? data : getenv("HOME");
    if (base == NULL || base[0] == '\0' ||
        snprintf(path, PATH_SIZE, "%s%s%sflowstate/", base,
                 base[strlen(base) - 1] == '/' ? "" : "/",
                 is_set ? "" : ".local/share/") >= PATH_SIZE) {
        return false;
    }
    for (char *slash = path; (slash = strchr(slash + 1, '/')) != NULL;) {
        *slash = '\0';
        mkdir(path, 0700);
        *slash = '/';
    }
    return folder_exists(path);
}

void folder_list(const char *folder,
                 void (*take)(void *context, const char *leaf, int64_t changed_s), void *context)
{
    DIR *entries = opendir(folder);
    if (entries == NULL) {
        return;
    }
    for (const struct dirent *entry = NULL; (entry = readdir(entries)) != NULL;) {
        struct stat status;
        if (fstatat(dirfd(entries), entry->d_name, &status, 0) == 0 && S_ISREG(status.st_mode)) {
            take(context, entry->d_name, status.st_mtime);
        }
    }
    closedir(entries);
}
