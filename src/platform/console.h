/* The terminal that the program may have been started from. */
#ifndef FLOWSTATE_PLATFORM_CONSOLE_H
#define FLOWSTATE_PLATFORM_CONSOLE_H

#include <stdbool.h>

/* Call first. Afterwards the arguments are UTF-8, and the standard streams pass bytes unchanged. */
void console_open(int *argc, char ***argv);

/* Whether standard error goes to one. */
bool console_is_terminal(void);

/* On a system where a program that is started from its icon has no standard error, shows the
 * message in a box. */
void console_alert(const char *message);

#endif
