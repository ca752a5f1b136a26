#include "platform/win32/wide.h"

#include <errno.h>
#include <wchar.h>

/* A longer path needs a prefix. The limit is 260, less room for an ending such as "-journal". */
enum { LONGEST_PLAIN_PATH = 230 };

#define LONG_PREFIX L"\\\\?\\"
#define LONG_SHARE_PREFIX L"\\\\?\\UNC\\"

void widen(const char *text, Wide *wide)
{
    if (MultiByteToWideChar(CP_UTF8, 0, text, -1, wide->text, PATH_SIZE) == 0) {
        wide->text[0] = 0;
    }
}

bool narrow(const wchar_t *wide, char *text, int size)
{
    errno = ENAMETOOLONG;
    return WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, size, NULL, NULL) > 0;
}

static bool begins_with(const wchar_t *text, const wchar_t *start)
{
    return wcsncmp(text, start, wcslen(start)) == 0;
}

const wchar_t *wide_path(const char *name, Wide *path)
{
    Wide given;
    widen(name, &given);
    wchar_t *text = path->text;
    const DWORD room = PATH_SIZE - (DWORD)wcslen(LONG_SHARE_PREFIX);
    const DWORD length = GetFullPathNameW(given.text, room, text, NULL);
    if (length == 0 || length >= room) {
        text[0] = 0;
    } else if (length > LONGEST_PLAIN_PATH && !begins_with(text, LONG_PREFIX)) {
        const size_t slashes = begins_with(text, L"\\\\") ? 2 : 0;
        const wchar_t *prefix = slashes > 0 ? LONG_SHARE_PREFIX : LONG_PREFIX;
        wmemmove(text + wcslen(prefix), text + slashes, length + 1 - slashes);
        wmemcpy(text, prefix, wcslen(prefix));
    }
    return text;
}

bool narrow_path(const wchar_t *whole, char path[PATH_SIZE])
{
    if (wcslen(whole) > LONGEST_PLAIN_PATH || !begins_with(whole, LONG_PREFIX)) {
        return narrow(whole, path, PATH_SIZE);
    }
    if (begins_with(whole, LONG_SHARE_PREFIX)) {
        path[0] = path[1] = '\\';
        return narrow(whole + wcslen(LONG_SHARE_PREFIX), path + 2, PATH_SIZE - 2);
    }
    return narrow(whole + wcslen(LONG_PREFIX), path, PATH_SIZE);
}

static int errno_for(DWORD code)
{
    switch (code) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
        return ENOENT;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS:
        return EEXIST;
    case ERROR_ACCESS_DENIED:
    case ERROR_WRITE_PROTECT:
        return EACCES;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
        return EBUSY;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    case ERROR_FILENAME_EXCED_RANGE:
        return ENAMETOOLONG;
    case ERROR_INVALID_NAME:
        return EINVAL;
    default:
        return EIO;
    }
}

bool succeeded(bool result)
{
    if (!result) {
        errno = errno_for(GetLastError());
    }
    return result;
}
