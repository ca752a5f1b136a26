/* The lab: a screen round a live game, for changing its constants and seeing what would follow. */
#ifndef FLOWSTATE_UI_LAB_LAB_H
#define FLOWSTATE_UI_LAB_LAB_H

#include "app/session.h"
#include "run/forecast.h"

/* Over the screen of that game. */
void lab_open(App *app, Session *session);

/* Of the lab's screen. */
const Forecast *lab_forecast(const Screen *screen);

#endif
