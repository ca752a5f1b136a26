/* The user's scripts, and the examples to begin one from. */
#ifndef FLOWSTATE_UI_SCRIPTS_CHOOSER_H
#define FLOWSTATE_UI_SCRIPTS_CHOOSER_H

#include "app/app.h"

void script_chooser_open(App *app);

/* Runs it in the game that is open, or else in the lab. */
void script_open_file(App *app, const char *path);

/* The user's newest script, or else a first one, for editing. */
void script_open_latest(App *app);

#endif
