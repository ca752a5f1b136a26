/* A track that plays by itself and takes no input: what is filmed of a simulation or a recording.
 */
#ifndef FLOWSTATE_UI_SCREENS_WATCH_H
#define FLOWSTATE_UI_SCREENS_WATCH_H

#include "run/track.h"
#include "ui/screen.h"

/* The track must outlive the screen. NULL on failure. */
Screen *watch_screen_create(Track *track, const VideoSettings *video, Error *error);

#endif
