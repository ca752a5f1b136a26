/* The recordings in the captures' folder, and what can be done with those that are ticked. */
#ifndef FLOWSTATE_UI_RECORDINGS_RECORDINGS_H
#define FLOWSTATE_UI_RECORDINGS_RECORDINGS_H

#include "app/app.h"

void recordings_open(App *app);

#endif
