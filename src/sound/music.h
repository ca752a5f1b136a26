/* The arcade's music. It is made as it plays, in layers that come in as the fight grows. */
#ifndef FLOWSTATE_SOUND_MUSIC_H
#define FLOWSTATE_SOUND_MUSIC_H

#include "sound/voice.h"

enum { MUSIC_VOICES = 24, BOSS_SONG = ACT_SETTINGS };

/* All zeros is silence. */
typedef struct Mood {
    bool plays;
    int song;        /* the act's setting, or BOSS_SONG */
    float intensity; /* from 0, in a rest, to 1 */
} Mood;

/* All zeros is at rest. */
typedef struct Music {
    Mood mood;       /* may be changed at any time */
    float intensity; /* on its way to the mood's */
    int song;        /* which follows the mood's at the next bar */
    int32_t step;    /* the next sixteenth of a bar */
    int32_t samples_to_step;
    int voice_count;
    Voice voices[MUSIC_VOICES];
} Music;

/* Adds its next samples to those given. */
void music_render(Music *music, Levels *sum, int count);

/* Within FADE_SAMPLES. Its place in the song is kept. */
void music_stop(Music *music);

#endif
