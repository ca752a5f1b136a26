/* Turns cues into samples, for the speaker and for video alike. It has no clock but its samples. */
#ifndef FLOWSTATE_SOUND_MIXER_H
#define FLOWSTATE_SOUND_MIXER_H

#include "settings/settings.h"
#include "sound/music.h"

enum { MAX_VOICES = 64 };

typedef struct Cue {
    EventKind kind;
    float side; /* from -1, the arena's left edge, to 1 */
    float semitones_up;
    Random random;
} Cue;

/* All zeros is at rest, with the volume at 0. */
typedef struct Mixer {
    SoundSettings settings;           /* may be changed at any time */
    int64_t clock;                    /* samples mixed */
    int64_t rested[EVENT_KIND_COUNT]; /* when each tune may start again */
    int64_t jingle_rested;            /* and when any jingle may */
    float volume;                     /* on its way to the setting */
    float excess;                     /* of recent peaks over the limiter's knee */
    int64_t warned_until;
    float music_gain; /* on its way to the setting, or to less during a warning */
    Music music;
    int voice_count;
    Voice voices[MAX_VOICES];
} Mixer;

/* Starts the cue's tune, unless it has only just started or there is no room for it. */
void mixer_play(Mixer *mixer, Cue cue);

/* Fades out all that is sounding, within FADE_SAMPLES. */
void mixer_hush(Mixer *mixer);

/* The samples do not depend on how many are asked for at a time. */
void mixer_mix(Mixer *mixer, Stereo *samples, int count);

static inline bool mixer_is_sounding(const Mixer *mixer)
{
    return mixer->voice_count > 0 || mixer->music.voice_count > 0;
}

#endif
