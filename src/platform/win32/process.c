#include "platform/process.h"

#include "platform/win32/wide.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

static HANDLE handle_from(intptr_t number)
{
    return (HANDLE)number; // NOLINT(performance-no-int-to-ptr)
}

/* Not in the current folder, where anyone's files may be. */
static bool find_program(const char *name, Wide *found)
{
    Wide wide_name;
    Wide own_folder = {{0}};
    widen(name, &wide_name);
    GetModuleFileNameW(NULL, own_folder.text, PATH_SIZE);
    wchar_t *slash = wcsrchr(own_folder.text, L'\\');
    if (slash != NULL) {
        *slash = 0;
    }
    const wchar_t *const places[] = {own_folder.text, _wgetenv(L"PATH")};
    for (int i = 0; i < 2; i++) {
        if (places[i] != NULL && places[i][0] != 0 &&
            SearchPathW(places[i], wide_name.text, L".exe", PATH_SIZE, found->text, NULL) > 0) {
            return true;
        }
    }
    errno = ENOENT;
    return false;
}

/* Each argument goes in quotes. That is enough unless it holds a quote or ends in a backslash,
 * which no file's name does. */
static bool join(char **arguments, Wide *line)
{
    char text[PATH_SIZE];
    size_t used = 0;
    for (char **argument = arguments; *argument != NULL; argument++) {
        used += (size_t)snprintf(text + used, sizeof text - used, "\"%s\" ", *argument);
        if (used >= sizeof text || strchr(*argument, '"') != NULL || text[used - 3] == '\\') {
            errno = EINVAL;
            return false;
        }
    }
    widen(text, line);
    return true;
}

static HANDLE inheritable(int descriptor)
{
    HANDLE copy = NULL;
    if (descriptor >= 0) {
        DuplicateHandle(GetCurrentProcess(), handle_from(_get_osfhandle(descriptor)),
                        GetCurrentProcess(), &copy, 0, TRUE, DUPLICATE_SAME_ACCESS);
    }
    return copy;
}

bool process_start(Process *process, char **arguments, int input, int errors)
{
    static Wide program;
    static Wide line;
    static SRWLOCK lock = SRWLOCK_INIT; /* also so that no other child inherits these handles */
    AcquireSRWLockExclusive(&lock);
    STARTUPINFOW start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = inheritable(input),
                          .hStdError = inheritable(errors)};
    PROCESS_INFORMATION child = {0};
    const bool has_started =
        find_program(arguments[0], &program) && join(arguments, &line) &&
        succeeded(CreateProcessW(program.text, line.text, NULL, NULL, TRUE,
                                 CREATE_NO_WINDOW | BELOW_NORMAL_PRIORITY_CLASS, NULL, NULL, &start,
                                 &child));
    CloseHandle(start.hStdInput);
    CloseHandle(start.hStdError);
    CloseHandle(child.hThread);
    ReleaseSRWLockExclusive(&lock);
    process->id = (intptr_t)child.hProcess;
    return has_started;
}

bool process_wait(Process *process, ProcessEnd *end)
{
    HANDLE handle = handle_from(process->id);
    DWORD code = 0;
    if (!succeeded(WaitForSingleObject(handle, INFINITE) == WAIT_OBJECT_0 &&
                   GetExitCodeProcess(handle, &code))) {
        return false;
    }
    CloseHandle(handle);
    process->id = 0;
    *end = (ProcessEnd){(int)code, NULL};
    return true;
}

void process_kill(Process *process)
{
    if (process->id != 0) {
        TerminateProcess(handle_from(process->id), 1);
        process_wait(process, &(ProcessEnd){0});
    }
}

FILE *process_open_feed(int *other_end)
{
    int ends[2];
    if (_pipe(ends, 1 << 20, _O_BINARY | _O_NOINHERIT) != 0) {
        return NULL;
    }
    FILE *feed = _fdopen(ends[1], "wb");
    if (feed == NULL) {
        _close(ends[0]);
        _close(ends[1]);
    }
    *other_end = ends[0];
    return feed;
}

bool process_is_running(const Process *process)
{
    return process->id != 0 && WaitForSingleObject(handle_from(process->id), 0) == WAIT_TIMEOUT;
}
