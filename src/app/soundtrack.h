/* The sound of a video, mixed as its screen is filmed. */
#ifndef FLOWSTATE_APP_SOUNDTRACK_H
#define FLOWSTATE_APP_SOUNDTRACK_H

#include "export/video.h"
#include "sound/listener.h"

/* All zeros is that of a film with no sound. Times are seconds from the start of the video. */
typedef struct Soundtrack {
    Video *video;
    int64_t fade_sample; /* where the last notes are cut short */
    Listener listener;
    Mixer mixer;
} Soundtrack;

Soundtrack soundtrack_of(Video *video, const SoundSettings *settings, const Track *track,
                         double length_s);

/* Sounds, from that time on, what the track has just played. */
void soundtrack_hear(Soundtrack *soundtrack, const Track *track, double time_s);

/* Gives the video its sound up to that time. */
void soundtrack_write(Soundtrack *soundtrack, double time_s);

#endif
