/* A track that nobody plays: a recording with a video player's controls, or what is filmed. */
#ifndef FLOWSTATE_UI_REPLAY_REPLAY_H
#define FLOWSTATE_UI_REPLAY_REPLAY_H

#include "app/app.h"

/* It takes over the track, even if it fails. `path` is of the recording. At the track's last tick
 * the screen closes if `closes_at_end`, and otherwise stops and shows the summary. */
bool replay_open(App *app, Track *track, const char *path, bool closes_at_end, Error *error);

/* The same for a whole file. It tells the user of any failure. */
void replay_open_file(App *app, const char *path);

/* The track plays by itself, with no controls. It must outlive the screen. */
bool watch_open(App *app, Track *track, Error *error);

#endif
