/* What the program does when it is told to stop. Signals that the caller chose to ignore, as nohup
 * does, stay ignored. */
#ifndef FLOWSTATE_CLI_SIGNALS_H
#define FLOWSTATE_CLI_SIGNALS_H

#include <stdbool.h>

/* For work with no window, which looks at signals_interrupted and clears up. */
void signals_catch_unseen(void);
bool signals_interrupted(void);

/* For a window, which takes each as being closed. */
void signals_catch_for_window(void);

#endif
