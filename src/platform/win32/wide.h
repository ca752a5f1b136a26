/* Windows takes text as UTF-16, and has error codes of its own. */
#ifndef FLOWSTATE_PLATFORM_WIN32_WIDE_H
#define FLOWSTATE_PLATFORM_WIN32_WIDE_H

#include "platform/files.h"

#include <windows.h>

typedef struct Wide {
    wchar_t text[PATH_SIZE];
} Wide;

/* Text that is too long becomes empty. */
void widen(const char *text, Wide *wide);
bool narrow(const wchar_t *wide, char *text, int size);

/* The whole path, in the form that Windows needs for its length. Returns its text. */
const wchar_t *wide_path(const char *name, Wide *path);

/* The plainest form of a whole path that still works. */
bool narrow_path(const wchar_t *whole, char path[PATH_SIZE]);

/* Passes on whether a call succeeded. If it did not, sets errno from GetLastError. */
bool succeeded(bool result);

#endif
