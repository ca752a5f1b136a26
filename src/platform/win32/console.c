/* The program is of the kind that opens no console, so it joins that of whoever started it. */
#include "platform/console.h"

#include "platform/win32/wide.h"

#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <wchar.h>

/* From the C library. It splits the command line, and expands wildcards, which no shell does here.
 */
// NOLINTNEXTLINE
int __wgetmainargs(int *argc, wchar_t ***argv, wchar_t ***environment, int expands, int *mode);

static UINT old_code_page;
static bool has_standard_error;

static void restore_code_page(void)
{
    fflush(NULL);
    SetConsoleOutputCP(old_code_page);
}

static void read_arguments(int *argc, char ***argv)
{
    int count = 0;
    wchar_t **wide = NULL;
    wchar_t **environment = NULL;
    __wgetmainargs(&count, &wide, &environment, 1, &(int){0});
    char **words = calloc((size_t)count + 1, sizeof *words);
    for (int i = 0; i < count; i++) {
        const int size = 3 * (int)wcslen(wide[i]) + 1;
        if (words == NULL || (words[i] = malloc((size_t)size)) == NULL) {
            exit(EXIT_FAILURE);
        }
        narrow(wide[i], words[i], size);
    }
    *argc = count;
    *argv = words;
}

void console_open(int *argc, char ***argv)
{
    FILE *const streams[] = {stdin, stdout, stderr};
    bool is_given[3]; /* as a pipe or a file */
    for (int i = 0; i < 3; i++) {
        is_given[i] = _fileno(streams[i]) >= 0 && _get_osfhandle(_fileno(streams[i])) >= 0;
    }
    const bool has_console = AttachConsole(ATTACH_PARENT_PROCESS) || GetConsoleOutputCP() != 0;
    for (int i = 0; i < 3; i++) {
        if (!is_given[i]) {
            const char *console = i == 0 ? "CONIN$" : "CONOUT$";
            freopen(has_console ? console : "NUL", i == 0 ? "r" : "w+", streams[i]);
        }
        /* A console needs its own line endings. */
        _setmode(_fileno(streams[i]), _isatty(_fileno(streams[i])) ? _O_TEXT : _O_BINARY);
    }
    setvbuf(stderr, NULL, _IONBF, 0);
    has_standard_error = is_given[2] || has_console;
    if (has_console) {
        old_code_page = GetConsoleOutputCP();
        SetConsoleOutputCP(CP_UTF8);
        atexit(restore_code_page);
    }
    read_arguments(argc, argv);
}

bool console_is_terminal(void)
{
    return _isatty(_fileno(stderr));
}

void console_alert(const char *message)
{
    if (!has_standard_error) {
        Wide wide;
        widen(message, &wide);
        MessageBoxW(NULL, wide.text, L"Flowstate", MB_ICONERROR);
    }
}
