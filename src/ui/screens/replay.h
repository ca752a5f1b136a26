/* A recording, with the controls of a video player. */
#ifndef FLOWSTATE_UI_SCREENS_REPLAY_H
#define FLOWSTATE_UI_SCREENS_REPLAY_H

#include "run/track.h"
#include "ui/screen.h"

/* The track is of a recording, and must outlive the screen. At the track's last tick the screen is
 * done if `closes_at_end`, and otherwise stops and shows the summary. NULL on failure. */
Screen *replay_screen_create(Track *track, const VideoSettings *video, bool closes_at_end,
                             Error *error);

#endif
