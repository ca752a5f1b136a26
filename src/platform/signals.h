/* What the program does when it is told to stop. Signals that the caller chose to ignore, as nohup
 * does, stay ignored. */
#ifndef FLOWSTATE_PLATFORM_SIGNALS_H
#define FLOWSTATE_PLATFORM_SIGNALS_H

#include <stdbool.h>

/* For work with no window, which looks at signals_interrupted and clears up. */
void signals_catch_headless(void);
bool signals_interrupted(void);

/* For a window, which takes each as being closed. */
void signals_catch_for_window(void);

/* After these a write fails, so that it is reported and cleared up, where it would have ended the
 * program: past a limit on the size of files, and to a pipe whose reader has gone. */
void signals_survive_size_limit(void);
void signals_survive_broken_pipe(void);

#endif
