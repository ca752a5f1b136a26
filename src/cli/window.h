/* Starting the app in a window. */
#ifndef FLOWSTATE_CLI_WINDOW_H
#define FLOWSTATE_CLI_WINDOW_H

#include "app/app.h"
#include "cli/options.h"

/* It points into the options. Games get none of the outputs. */
Launch launch_of(const Options *options);

/* Opens the window, has `start` open the first screen, and runs until the last has closed.
 * `instead` says what works without a display. */
bool run_in_window(const Launch *launch, const char *instead,
                   bool (*start)(App *app, void *context, Error *error), void *context,
                   Error *error);

#endif
