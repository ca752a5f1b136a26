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

/* A write past a limit on file size, or to a pipe with no reader, would end the program. After
 * these calls it only fails, so that it can be reported and cleared up. */
void signals_survive_size_limit(void);
void signals_survive_broken_pipe(void);

#endif
