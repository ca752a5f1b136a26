/* A tournament from the window: its terms, and then its standings. */
#ifndef FLOWSTATE_UI_TOURNAMENT_TOURNAMENT_H
#define FLOWSTATE_UI_TOURNAMENT_TOURNAMENT_H

#include "app/app.h"
#include "tournament/tournament.h"

void tournament_setup_open(App *app);

/* Of a tournament that has been played, and that outlives the screen. */
void standings_open(App *app, const Tournament *tournament);

#endif
