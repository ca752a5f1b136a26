#include "platform/signals.h"

#include <signal.h>
#include <stddef.h>

static volatile sig_atomic_t interrupted;

static void catch_unless_ignored(int number, void (*handler)(int))
{
    /* Not signal(), whose handler would last for one signal only. A second Ctrl-C would then kill
     * the program and leave half-written files. */
    struct sigaction before;
    if (sigaction(number, NULL, &before) == 0 && before.sa_handler != SIG_IGN) {
        sigaction(number, &(struct sigaction){.sa_handler = handler}, NULL);
    }
}

static void note_interruption(int number)
{
    (void)number;
    interrupted = 1;
}

void signals_catch_headless(void)
{
    catch_unless_ignored(SIGINT, note_interruption);
    catch_unless_ignored(SIGTERM, note_interruption);
    catch_unless_ignored(SIGHUP, note_interruption);
}

bool signals_interrupted(void)
{
    return interrupted != 0;
}

/* The window's library turns SIGINT and SIGTERM into a request to close the window. This makes
 * SIGHUP do the same. */
static void end_on_hangup(int number)
{
    (void)number;
    raise(SIGTERM);
}

void signals_catch_for_window(void)
{
    catch_unless_ignored(SIGHUP, end_on_hangup);
    /* The game must not end when the program that reads its CSV does. */
    signals_survive_broken_pipe();
}

void signals_survive_size_limit(void)
{
    signal(SIGXFSZ, SIG_IGN);
}

void signals_survive_broken_pipe(void)
{
    signal(SIGPIPE, SIG_IGN);
}
