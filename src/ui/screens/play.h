/* A live run: the view, and a person's hands. */
#ifndef FLOWSTATE_UI_SCREENS_PLAY_H
#define FLOWSTATE_UI_SCREENS_PLAY_H

#include "run/run.h"
#include "run/track.h"
#include "ui/menu/lobby.h"

typedef struct PlayOptions {
    /* Whether a person's run begins without waiting under the how-to. A bot's always does. */
    bool starts_at_once;
    /* If set, this is one round of a comparison: it starts on Enter, and takes no commands. */
    const char *round;
    bool blind; /* nothing but the arena can be seen */
    /* Without one there is no menu, and its key pauses. If its next game is still named, this is
     * that game. */
    Lobby *lobby;
    Window *window; /* optional */
} PlayOptions;

/* The track is of the run, and both must outlive the screen. NULL on failure. */
Screen *play_screen_create(Run *run, Track *track, const VideoSettings *video, PlayOptions options,
                           Error *error);

#endif
