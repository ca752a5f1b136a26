/* A live run: the arena, the HUD, and a person's hands. */
#ifndef FLOWSTATE_UI_SCREENS_PLAY_H
#define FLOWSTATE_UI_SCREENS_PLAY_H

#include "run/run.h"
#include "ui/screen.h"

/* Whether a person's run waits under the how-to. A bot's never does. */
typedef enum Opening { OPENING_ON_INPUT, OPENING_AT_ONCE } Opening;

/* The run must outlive the screen. If the sink fails, the screen says so and play goes on. */
Screen *play_screen_create(Run *run, FrameSink sink, Opening opening, Error *error);

#endif
