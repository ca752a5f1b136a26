/* Follows a track, and gives a mixer a cue for each event as it happens. It only reads. */
#ifndef FLOWSTATE_SOUND_LISTENER_H
#define FLOWSTATE_SOUND_LISTENER_H

#include "run/track.h"
#include "sound/mixer.h"

/* How far it has heard. */
typedef struct Listener {
    const Track *track;
    int64_t tick;
    int32_t attempt;
} Listener;

/* One that will hear nothing of what the track has played so far. The track must be drawn, or NULL
 * for none. */
Listener listener_at(const Track *track);

/* Plays the events since the last call, and sets the mood of the music. A seek or a restart hushes
 * what was sounding, and nothing that a seek passed over is played. */
void listener_catch_up(Listener *listener, const Track *track, Mixer *mixer);

#endif
