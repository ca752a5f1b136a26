/* What a game says to a person about itself. */
#ifndef FLOWSTATE_UI_PLAY_HELP_H
#define FLOWSTATE_UI_PLAY_HELP_H

#include "app/session.h"

/* With a title, it is for a round that starts on Enter and whose mode cannot be switched. */
Box how_to_box(Box arena, const char *title);
void how_to_draw(const Canvas *canvas, Box arena, const char *title, const Settings *settings,
                 Device device);

void help_open(App *app, Session *session);

#endif
