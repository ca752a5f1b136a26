#include "platform/win32/wide.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <shlobj.h>
#include <string.h>
#include <wchar.h>

#define SHARE_ALL (FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE)

enum { RETRY_MS = 20, LOCK_PATIENCE_MS = 5000, RENAME_PATIENCE_MS = 500 };

static HANDLE handle_of(int descriptor)
{
    // NOLINTNEXTLINE(performance-no-int-to-ptr): that is how the C library gives it
    return descriptor >= 0 ? (HANDLE)_get_osfhandle(descriptor) : INVALID_HANDLE_VALUE;
}

static int descriptor_of(HANDLE handle)
{
    return succeeded(handle != INVALID_HANDLE_VALUE)
               ? _open_osfhandle((intptr_t)handle, _O_BINARY | _O_NOINHERIT)
               : -1;
}

/* It opens folders too, and stops no other program from using the file. */
static int open_shared(const char *name, DWORD access, DWORD creation)
{
    Wide path;
    return descriptor_of(CreateFileW(wide_path(name, &path), access, SHARE_ALL, NULL, creation,
                                     access == 0 ? FILE_FLAG_BACKUP_SEMANTICS : 0, NULL));
}

/* Only to ask about it. Opening a pipe would use it up. */
static int open_to_ask(const char *name)
{
    return file_is_pipe_or_device(name) ? -1 : open_shared(name, 0, OPEN_EXISTING);
}

static bool read_attributes(const char *name, DWORD *attributes)
{
    Wide path;
    *attributes = GetFileAttributesW(wide_path(name, &path));
    return succeeded(*attributes != INVALID_FILE_ATTRIBUTES);
}

bool path_is_separator(char letter)
{
    return letter == '/' || letter == '\\';
}

bool path_is_same(const char *path, const char *other)
{
    Wide first;
    Wide second;
    widen(path, &first);
    widen(other, &second);
    return CompareStringOrdinal(first.text, -1, second.text, -1, TRUE) == CSTR_EQUAL;
}

const char *path_leaf(const char *path)
{
    const char *leaf = path + strlen(path);
    while (leaf > path && !path_is_separator(leaf[-1]) && !(leaf == path + 2 && path[1] == ':')) {
        leaf--;
    }
    return leaf;
}

bool file_find(int descriptor, char path[PATH_SIZE])
{
    Wide whole;
    const DWORD length = GetFinalPathNameByHandleW(handle_of(descriptor), whole.text, PATH_SIZE, 0);
    return length > 0 && length < PATH_SIZE && narrow_path(whole.text, path) &&
           file_is_open_as(path, descriptor);
}

bool path_resolve(const char *name, char target[PATH_SIZE])
{
    const int descriptor = open_to_ask(name);
    const bool is_found = descriptor >= 0 && file_find(descriptor, target);
    file_release(descriptor);
    if (is_found) {
        return true;
    }
    Wide whole;
    if (!narrow_path(wide_path(name, &whole), target)) {
        return false;
    }
    const char *leaf = path_leaf(target);
    char folder[PATH_SIZE];
    snprintf(folder, sizeof folder, "%.*s", (int)(leaf - target), target);
    const bool has_folder = folder_exists(folder);
    errno = has_folder ? EINVAL : ENOENT;
    return has_folder && leaf[0] != '\0' && strpbrk(leaf, "<>:\"|?*") == NULL;
}

FILE *file_open(const char *name, const char *mode)
{
    const bool reads = mode[0] == 'r';
    if (folder_exists(name)) {
        errno = EISDIR;
        return NULL;
    }
    const int descriptor =
        open_shared(name, reads ? GENERIC_READ : GENERIC_WRITE,
                    reads || file_is_pipe_or_device(name) ? OPEN_EXISTING : CREATE_ALWAYS);
    return descriptor >= 0 ? _fdopen(descriptor, mode) : NULL;
}

void file_remove(const char *name)
{
    Wide path;
    DeleteFileW(wide_path(name, &path));
}

int64_t file_size(const char *name)
{
    const int descriptor = open_to_ask(name);
    LARGE_INTEGER size = {.QuadPart = descriptor >= 0 || file_is_pipe_or_device(name) ? 0 : -1};
    if (descriptor >= 0) {
        GetFileSizeEx(handle_of(descriptor), &size);
    }
    file_release(descriptor);
    return size.QuadPart;
}

bool file_is_null_device(const char *name)
{
    Wide path;
    return _wcsicmp(wide_path(name, &path), L"\\\\.\\nul") == 0;
}

bool file_is_pipe_or_device(const char *name)
{
    Wide path;
    return wcsncmp(wide_path(name, &path), L"\\\\.\\", 4) == 0;
}

static bool identify(int descriptor, BY_HANDLE_FILE_INFORMATION *about)
{
    return GetFileType(handle_of(descriptor)) == FILE_TYPE_DISK &&
           GetFileInformationByHandle(handle_of(descriptor), about);
}

bool file_is_open_as(const char *name, int descriptor)
{
    const int named = open_to_ask(name);
    BY_HANDLE_FILE_INFORMATION first;
    BY_HANDLE_FILE_INFORMATION second;
    const bool is_same = identify(named, &first) && identify(descriptor, &second) &&
                         first.dwVolumeSerialNumber == second.dwVolumeSerialNumber &&
                         first.nFileIndexHigh == second.nFileIndexHigh &&
                         first.nFileIndexLow == second.nFileIndexLow;
    file_release(named);
    return is_same;
}

bool file_is_standard_output(const char *name)
{
    return file_is_open_as(name, _fileno(stdout));
}

bool file_is_standard_input(const char *name)
{
    return file_is_open_as(name, _fileno(stdin));
}

bool file_is_same(const char *name, const char *other)
{
    const int descriptor = open_to_ask(other);
    const bool is_same = file_is_open_as(name, descriptor);
    file_release(descriptor);
    return is_same;
}

bool file_exists(const char *name)
{
    DWORD attributes = 0;
    return file_is_pipe_or_device(name) || read_attributes(name, &attributes);
}

bool folder_exists(const char *name)
{
    DWORD attributes = 0;
    return !file_is_pipe_or_device(name) && read_attributes(name, &attributes) &&
           (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
}

bool file_is_writable(const char *name)
{
    DWORD attributes = 0;
    if (!read_attributes(name, &attributes)) {
        return false;
    }
    errno = (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? EISDIR : EACCES;
    return (attributes & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_READONLY)) == 0;
}

/* A lock stops readers here, so it is on a byte far past the end of any file. */
static bool take_lock(int descriptor, DWORD kind)
{
    OVERLAPPED place = {0};
    place.OffsetHigh = 1U << 30;
    return LockFileEx(handle_of(descriptor), kind | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &place) ||
           GetLastError() != ERROR_LOCK_VIOLATION;
}

int file_claim(const char *name, bool is_new)
{
    const int descriptor =
        open_shared(name, GENERIC_READ | GENERIC_WRITE, is_new ? CREATE_NEW : OPEN_EXISTING);
    if (descriptor >= 0 && !take_lock(descriptor, LOCKFILE_EXCLUSIVE_LOCK)) {
        file_release(descriptor);
        errno = EBUSY;
        return -1;
    }
    return descriptor;
}

bool file_is_claimed(const char *name)
{
    const int descriptor = open_shared(name, GENERIC_READ, OPEN_EXISTING);
    const bool is_claimed = descriptor >= 0 && !take_lock(descriptor, 0);
    file_release(descriptor);
    return is_claimed;
}

/* The lock is a file that only one program can have open, and that goes when it is closed. */
int folder_lock(const char *file_in_it)
{
    char name[PATH_SIZE];
    snprintf(name, sizeof name, "%.*s.lock", (int)(path_leaf(file_in_it) - file_in_it), file_in_it);
    Wide path;
    wide_path(name, &path);
    for (int waited_ms = 0;; waited_ms += RETRY_MS) {
        const int descriptor =
            descriptor_of(CreateFileW(path.text, GENERIC_WRITE, 0, NULL, OPEN_ALWAYS,
                                      FILE_FLAG_DELETE_ON_CLOSE | FILE_ATTRIBUTE_HIDDEN, NULL));
        if (descriptor >= 0 || errno != EBUSY || waited_ms >= LOCK_PATIENCE_MS) {
            return descriptor;
        }
        Sleep(RETRY_MS);
    }
}

void file_release(int descriptor)
{
    if (descriptor >= 0) {
        _close(descriptor);
    }
}

/* A new file takes its folder's permissions here. */
void file_copy_permissions(int from, int to)
{
    (void)from, (void)to;
}

bool file_copy(int from, int to)
{
    char bytes[16 * 1024];
    int size = 0;
    _lseeki64(from, 0, SEEK_SET);
    while ((size = _read(from, bytes, sizeof bytes)) > 0) {
        if (_write(to, bytes, (unsigned)size) != size) {
            return false;
        }
    }
    return size == 0 && _commit(to) == 0;
}

FILE *file_create_beside(const char *target, char draft[PATH_SIZE])
{
    int descriptor = -1;
    int number = 0;
    do {
        snprintf(draft, PATH_SIZE, "%.*s.flowstate-%lu-%d", (int)(path_leaf(target) - target),
                 target, GetCurrentProcessId(), number++);
        descriptor = open_shared(draft, GENERIC_READ | GENERIC_WRITE, CREATE_NEW);
    } while (descriptor < 0 && errno == EEXIST);
    return descriptor >= 0 ? _fdopen(descriptor, "w+b") : NULL;
}

FILE *file_create_temporary(char draft[PATH_SIZE])
{
    Wide wide;
    char folder[PATH_SIZE];
    return succeeded(GetTempPathW(PATH_SIZE, wide.text) > 0) && narrow_path(wide.text, folder)
               ? file_create_beside(folder, draft)
               : NULL;
}

// NOLINTNEXTLINE(readability-non-const-parameter): Linux changes it
bool file_name_draft(const char *target, char draft[PATH_SIZE])
{
    (void)target, (void)draft;
    return true;
}

bool file_sync(FILE *stream)
{
    return _commit(_fileno(stream)) == 0;
}

/* A virus scanner holds each new file open for a moment. */
bool file_replace(const char *from, const char *to)
{
    Wide source;
    Wide target;
    wide_path(from, &source);
    wide_path(to, &target);
    for (int waited_ms = 0;; waited_ms += RETRY_MS) {
        const bool is_moved =
            succeeded(MoveFileExW(source.text, target.text, MOVEFILE_REPLACE_EXISTING));
        if (is_moved || (errno != EBUSY && errno != EACCES) || waited_ms >= RENAME_PATIENCE_MS) {
            return is_moved;
        }
        Sleep(RETRY_MS);
    }
}

const char *system_error_text(int code)
{
    SetLastError((DWORD)code);
    succeeded(false);
    return strerror(errno);
}

int file_next_byte(FILE *stream)
{
    return _fgetc_nolock(stream);
}

void file_put_byte(int byte, FILE *stream)
{
    _fputc_nolock(byte, stream);
}

bool user_folder(char path[PATH_SIZE])
{
    Wide folder;
    if (SHGetFolderPathAndSubDirW(NULL, CSIDL_APPDATA | CSIDL_FLAG_CREATE, NULL, SHGFP_TYPE_CURRENT,
                                  L"Flowstate", folder.text) != S_OK) {
        return false;
    }
    wcscat(folder.text, L"\\");
    return narrow_path(folder.text, path);
}

/* Windows counts tenths of a microsecond from 1601. */
static int64_t seconds_since_1970(FILETIME time)
{
    return ((int64_t)time.dwHighDateTime << 32 | time.dwLowDateTime) / 10000000 - 11644473600;
}

void folder_list(const char *folder,
                 void (*take)(void *context, const char *leaf, int64_t changed_s), void *context)
{
    char pattern[PATH_SIZE];
    snprintf(pattern, sizeof pattern, "%s\\*", folder[0] != '\0' ? folder : ".");
    Wide path;
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(wide_path(pattern, &path), &entry);
    if (search == INVALID_HANDLE_VALUE) {
        return;
    }
    do {
        char leaf[LEAF_SIZE];
        if ((entry.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) == 0 &&
            narrow(entry.cFileName, leaf, sizeof leaf)) {
            take(context, leaf, seconds_since_1970(entry.ftLastWriteTime));
        }
    } while (FindNextFileW(search, &entry));
    FindClose(search);
}
