/* A recording as a source of frames. */
#ifndef FLOWSTATE_STORE_RECORDING_PLAYBACK_H
#define FLOWSTATE_STORE_RECORDING_PLAYBACK_H

#include "run/source.h"

typedef enum Pace {
    PACE_STRAIGHT_THROUGH, /* fastest, but whoever is still recording the file must wait meanwhile
                            */
    PACE_WATCHED,          /* lets go of the file between frames */
} Pace;

/* NULL on failure. */
Source *playback_open(const char *path, Pace pace, Error *error);

#endif
