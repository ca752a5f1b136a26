/* The real window. */
#ifndef FLOWSTATE_UI_WINDOW_H
#define FLOWSTATE_UI_WINDOW_H

#include "settings/settings.h"
#include "ui/screen.h"

/* Fails if a window would be seen by no one, unless SDL_VIDEODRIVER asks for just that. */
bool display_open(Error *error);
void display_close(void);

/* Runs a screen until it is done, or the window is closed, or the program is told to stop. */
bool window_show(Screen *screen, const VideoSettings *video, Error *error);

#endif
