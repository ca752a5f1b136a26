/* The host on a desktop: a window, and the program's only loop that waits. */
#ifndef FLOWSTATE_UI_SYSTEM_DESKTOP_H
#define FLOWSTATE_UI_SYSTEM_DESKTOP_H

#include "app/app.h"

typedef struct Desktop Desktop;

/* Opens the display, an app with no screen yet, and its window. NULL on failure; if there was no
 * display, `instead` is added to the error. */
Desktop *desktop_open(const Launch *launch, Routes routes, const char *instead, Error *error);

App *desktop_app(const Desktop *desktop);

/* Shows one frame, waits until the next is due, and passes on the events that came. False once the
 * app is over. */
bool desktop_step(Desktop *desktop);

/* As app_destroy. */
bool desktop_close(Desktop *desktop, Error *error);

#endif
