/* Whatever shows the app to a person: a desktop's window, or a page. */
#ifndef FLOWSTATE_UI_SYSTEM_HOST_H
#define FLOWSTATE_UI_SYSTEM_HOST_H

#include "app/app.h"

/* Has `start` open the first screen, and runs the app until the last has closed. `instead` says
 * what works without a display. In a browser it returns only if it cannot start. */
bool host_run(const Launch *launch, Routes routes, const char *instead,
              bool (*start)(App *app, void *context, Error *error), void *context, Error *error);

#endif
