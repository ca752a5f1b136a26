/* One note as it sounds: the synthesiser. */
#ifndef FLOWSTATE_SOUND_VOICE_H
#define FLOWSTATE_SOUND_VOICE_H

#include "common/stereo.h"
#include "game/random.h"
#include "sound/tunes.h"

enum { SAMPLES_PER_MS = SAMPLES_PER_SECOND / 1000, FADE_SAMPLES = 10 * SAMPLES_PER_MS };

/* Of each side; 1 is the loudest that a sample can be. */
typedef struct Levels {
    float left;
    float right;
} Levels;

/* Times are in samples. */
typedef struct Voice {
    Timbre timbre;
    int32_t age; /* below 0 while it waits its turn */
    int32_t length;
    int32_t end; /* its length, unless it was cut short */
    Levels gain;
    float step;  /* the frequency, in turns a sample */
    float glide; /* what each sample multiplies the step by */
    float phase; /* in turns */
    float overtone_phase;
    Random noise;
    float low; /* the noise filter's state */
    float band;
} Voice;

Voice voice_of(const Note *note, float semitones_up, Levels gain, Random noise);

/* Adds its next samples to those given. */
void voice_render(Voice *voice, Levels *sum, int count);

/* Each returns how many are left. Those that are cut short end within FADE_SAMPLES. */
int voices_drop_finished(Voice *voices, int count);
int voices_cut_short(Voice *voices, int count);

static inline bool voice_is_over(const Voice *voice)
{
    return voice->age >= voice->end;
}

#endif
