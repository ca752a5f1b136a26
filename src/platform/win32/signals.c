/* Windows has no signal for a broken pipe or a limit on size: the write just fails. */
#include "platform/signals.h"

#include <signal.h>
#include <stdatomic.h>
#include <windows.h>

static atomic_bool interrupted;

/* On a thread of its own. When the terminal is closed, the program ends as soon as this returns,
 * or after five seconds. */
static BOOL WINAPI note_interruption(DWORD kind)
{
    interrupted = true;
    if (kind != CTRL_C_EVENT && kind != CTRL_BREAK_EVENT) {
        Sleep(INFINITE);
    }
    return TRUE;
}

void signals_catch_headless(void)
{
    SetConsoleCtrlHandler(note_interruption, TRUE);
}

bool signals_interrupted(void)
{
    return interrupted;
}

/* The window's library has taken SIGINT, and turns it into a request to close the window. */
static BOOL WINAPI close_window(DWORD kind)
{
    raise(SIGINT);
    if (kind != CTRL_C_EVENT && kind != CTRL_BREAK_EVENT) {
        Sleep(INFINITE);
    }
    return TRUE;
}

void signals_catch_for_window(void)
{
    SetConsoleCtrlHandler(close_window, TRUE);
}

void signals_survive_size_limit(void)
{
}

void signals_survive_broken_pipe(void)
{
}
