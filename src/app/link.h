/* The part of a link that follows its question mark. cli/link_arguments.c reads it. */
#ifndef FLOWSTATE_APP_LINK_H
#define FLOWSTATE_APP_LINK_H

#include "app/app.h"

/* The value must be our own words or a number, as nothing is escaped. */
PRINTF_LIKE(3) void link_add(TextBuffer *link, const char *name, const char *format, ...);

/* The rules, the preset and all that plays differently from them. */
void link_add_settings(TextBuffer *link, const Settings *settings, bool with_mode);

/* The link of a screen that has a session. */
bool link_to_game(const Screen *screen, TextBuffer *link);

/* To what is on show. False if no link can lead there, as to a recording. */
bool app_link(const App *app, TextBuffer *link);

#endif
