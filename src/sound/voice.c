#include "sound/voice.h"

#define TURN 6.2831853F
#define NOISE_DAMPING 1.1F

/* A tone is a sine whose phase a second sine bends. That gives overtones which die with the note,
 * and none high enough to alias. */
typedef struct Instrument {
    float overtone; /* the second sine's frequency over the first's; 0 is noise */
    float bend;     /* in radians */
    float attack_ms;
    bool is_held; /* if not, it dies away from the start */
} Instrument;

static const Instrument instruments[TIMBRE_COUNT] = {
    [TIMBRE_PURE] = {1, 0.3F, 4, false}, [TIMBRE_PLUCK] = {1, 1.5F, 2, false},
    [TIMBRE_BELL] = {3, 1.1F, 2, false}, [TIMBRE_METAL] = {2.76F, 2.2F, 2, false},
    [TIMBRE_BUZZ] = {0.5F, 5, 3, false}, [TIMBRE_HORN] = {1, 2, 18, true},
    [TIMBRE_ALARM] = {2, 0.8F, 5, true}, [TIMBRE_BURST] = {0, 0, 2, false},
    [TIMBRE_WIND] = {0, 0, 120, true},   [TIMBRE_PAD] = {1.004F, 0.9F, 350, true},
};

static float ratio_of(float semitones)
{
    return exp2f(semitones / 12);
}

Voice voice_of(const Note *note, float semitones_up, Levels gain, Random noise)
{
    const int32_t length = note->length_ms * SAMPLES_PER_MS;
    return (Voice){.timbre = note->timbre,
                   .age = -note->start_ms * SAMPLES_PER_MS,
                   .length = length,
                   .end = length,
                   .gain = {gain.left * note->gain, gain.right * note->gain},
                   .step =
                       440 * ratio_of((float)note->pitch - 69 + semitones_up) / SAMPLES_PER_SECOND,
                   .glide = ratio_of((float)note->slide / (float)length),
                   .noise = noise};
}

/* It starts and ends at 0, so no note clicks. */
static float envelope(const Voice *voice, const Instrument *instrument)
{
    const float gone = (float)voice->age / (float)voice->length;
    const float rest = instrument->is_held ? 1 - gone * gone * gone : 1 - gone;
    const float attack = (float)voice->age / (instrument->attack_ms * SAMPLES_PER_MS);
    const float fade = (float)(voice->end - voice->age) / FADE_SAMPLES;
    return clamp(attack, 0, 1) * rest * rest * clamp(fade, 0, 1);
}

static float turned(float phase, float step)
{
    return phase + step >= 1 ? phase + step - 1 : phase + step;
}

static float next_tone(Voice *voice, const Instrument *instrument, float loudness)
{
    voice->phase = turned(voice->phase, voice->step);
    voice->overtone_phase = turned(voice->overtone_phase, voice->step * instrument->overtone);
    const float bend = instrument->bend * (0.3F + 0.7F * loudness);
    return sinf(TURN * voice->phase + bend * sinf(TURN * voice->overtone_phase));
}

/* White noise through a two-pole low-pass filter, scaled to be as loud at any pitch. */
static float next_noise(Voice *voice)
{
    const float cutoff = TURN * voice->step;
    const float white = 2 * random_unit(&voice->noise) - 1;
    voice->low += cutoff * voice->band;
    voice->band += cutoff * (white - voice->low - NOISE_DAMPING * voice->band);
    return voice->low * 1.2F / sqrtf(cutoff);
}

void voice_render(Voice *voice, Levels *sum, int count)
{
    const Instrument *instrument = &instruments[voice->timbre];
    for (int i = 0; i < count && !voice_is_over(voice); i++, voice->age++) {
        if (voice->age < 0) {
            continue;
        }
        const float loudness = envelope(voice, instrument);
        const float value =
            loudness *
            (instrument->overtone > 0 ? next_tone(voice, instrument, loudness) : next_noise(voice));
        voice->step *= voice->glide;
        sum[i].left += value * voice->gain.left;
        sum[i].right += value * voice->gain.right;
    }
}

int voices_drop_finished(Voice *voices, int count)
{
    int kept = 0;
    for (int i = 0; i < count; i++) {
        if (!voice_is_over(&voices[i])) {
            voices[kept++] = voices[i];
        }
    }
    return kept;
}

int voices_cut_short(Voice *voices, int count)
{
    for (Voice *voice = voices; voice < voices + count; voice++) {
        const int32_t end = voice->age + (voice->age > 0 ? FADE_SAMPLES : 0);
        voice->end = end < voice->end ? end : voice->end;
    }
    return voices_drop_finished(voices, count);
}
