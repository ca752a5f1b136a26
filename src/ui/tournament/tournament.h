/* A tournament from the window: its terms, and then its standings. */
#ifndef FLOWSTATE_UI_TOURNAMENT_TOURNAMENT_H
#define FLOWSTATE_UI_TOURNAMENT_TOURNAMENT_H

#include "app/app.h"
#include "tournament/tournament.h"

void tournament_setup_open(App *app);

/* A folder, several scripts or settings files together, or one that is dropped on the tournament.
 */
bool tournament_takes_drop(const App *app, const char *path, bool has_more);

/* Adds a file or a folder to the entries. After the last, the tournament is played. */
void tournament_enter(App *app, const char *path, bool has_more);

/* Of a tournament that has been played, and that outlives the screen. */
void standings_open(App *app, const Tournament *tournament);

#endif
