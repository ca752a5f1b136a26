/* The part of a link that follows its question mark. cli/link_arguments.c reads it. */
#ifndef FLOWSTATE_APP_LINK_H
#define FLOWSTATE_APP_LINK_H

#include "app/app.h"
#include "settings/scripts.h"

PRINTF_LIKE(3) void link_add(TextBuffer *link, const char *name, const char *format, ...);

/* More of the last value. */
void link_escape(TextBuffer *link, const char *text);

/* A link names a script by its file's name, and carries its text in a parameter of that name. */
const char *link_mode_name(Mode mode);
void link_add_script(TextBuffer *link, const Script *script);

/* The rules, the preset and all that plays differently from them. */
void link_add_settings(TextBuffer *link, const Settings *settings, bool with_mode);

/* The link of a screen that has a session. */
bool link_to_game(const Screen *screen, TextBuffer *link);

/* To what is on show. False if no link can lead there, as to a recording or a very long script. */
bool app_link(const App *app, TextBuffer *link);

#endif
