/* Another program, run without a shell. A failure leaves its cause in errno. */
#ifndef FLOWSTATE_PLATFORM_PROCESS_H
#define FLOWSTATE_PLATFORM_PROCESS_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* All zeros is not running. */
typedef struct Process {
    intptr_t id;
} Process;

typedef struct ProcessEnd {
    int code;                /* its exit code, or the number of the signal */
    const char *signal_name; /* NULL unless a signal ended it */
} ProcessEnd;

/* The first argument is looked for on the PATH, and on Windows beside this program first. `input`
 * and `errors` are descriptors of ours; -1 for none. Ctrl-C does not reach it, so that we decide
 * what becomes of its work. It has a low priority, so that the window stays smooth. */
bool process_start(Process *process, char **arguments, int input, int errors);

/* If the wait is interrupted, it is still running. */
bool process_wait(Process *process, ProcessEnd *end);

/* Ends it at once, if it is running. */
void process_kill(Process *process);

/* A pipe with a large buffer, to write to. Give the other end to a process, and then release that
 * end with file_release. */
FILE *process_open_feed(int *other_end);

/* It does not wait, and leaves the end to process_wait. */
bool process_is_running(const Process *process);

#endif
