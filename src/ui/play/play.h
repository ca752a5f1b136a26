/* A live game: the view, and a person's hands. */
#ifndef FLOWSTATE_UI_PLAY_PLAY_H
#define FLOWSTATE_UI_PLAY_PLAY_H

#include "app/session.h"

/* From the last blow of an arcade game to its results. */
enum { TICKS_TO_RESULTS = 3 * TICKS_PER_SECOND / 2 };

/* The window's first game, with the settings of the launch. */
bool play_open(App *app, Pilot pilot, bool with_lab, Error *error);

/* A new game with the settings in that file. Any other waits under it. */
bool play_open_file(App *app, const char *path, Error *error);

/* A new game, in place of any that is open. */
void play_start(App *app, GameKind kind);

/* The screen of the game that is open; NULL if there is none. A round of a comparison is not one.
 */
Screen *play_find(const App *app);

/* The lab on that game, or else on a bot's. */
void play_open_lab(App *app);

/* The lab, with a bot at the controls, so that the game goes on while the user types. */
void play_open_for_script(App *app);

/* One round of a comparison, which starts on Enter and takes no commands. It takes over the
 * session. NULL on failure. */
Screen *play_open_round(App *app, Session *session, const char *title, bool is_blind);

/* For every screen that shows a game: what its keys do to it, and its next tick. */
void game_act(Screen *screen, Action action);
void game_advance(Screen *screen);

#endif
