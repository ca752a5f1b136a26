#ifndef FLOWSTATE_CLI_SIGNALS_H
#define FLOWSTATE_CLI_SIGNALS_H

#include <signal.h>

/* Leaves alone a signal that the caller chose to ignore, as nohup does. */
static inline void signal_catch(int number, void (*handler)(int))
{
    if (signal(number, handler) == SIG_IGN) {
        signal(number, SIG_IGN);
    }
}

#endif
