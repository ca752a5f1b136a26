/* A progress bar on standard error. A terminal gets one line that is rewritten; a log gets a line
 * for each quarter. */
#ifndef FLOWSTATE_CLI_PROGRESS_H
#define FLOWSTATE_CLI_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>

typedef struct Progress {
    int64_t total;
    int64_t done;
    bool on_terminal;
    int shown; /* the part that the bar last showed */
} Progress;

Progress progress_start(int64_t total);

/* Whether, with this much more done, the bar is due to be shown again. */
bool progress_add(Progress *progress, int64_t more);

void progress_show(const Progress *progress, const char *note);

/* Leaves the terminal's line. */
void progress_end(const Progress *progress);

#endif
