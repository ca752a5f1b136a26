/* The home screen, from which everything else can be reached. */
#ifndef FLOWSTATE_UI_HOME_HOME_H
#define FLOWSTATE_UI_HOME_HOME_H

#include "app/app.h"

void home_open(App *app);

/* For an app that has all the screens. */
extern const Routes usual_routes;

#endif
