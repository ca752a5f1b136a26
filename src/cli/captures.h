/* What the keys save from the window. */
#ifndef FLOWSTATE_CLI_CAPTURES_H
#define FLOWSTATE_CLI_CAPTURES_H

#include "cli/job.h"

/* A name that is free, in --folder or else the user's own: the date and time, then the ending. */
bool capture_path(const Options *options, const char *ending, char path[PATH_MAX], Error *error);

/* Carries out a request for a screenshot, a recording or the last minute, and says in the window
 * and on standard error how it went. `job` is of the live run on screen, or NULL. */
void capture(Request request, Window *window, const Options *options, Job *job);

#endif
