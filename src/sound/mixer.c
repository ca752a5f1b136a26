#include "sound/mixer.h"

#include <string.h>

#define WIDEST_SIDE 0.7F /* a sound in one ear alone is tiring on headphones */
#define VARIETY_SEMITONES 0.8F
#define KNEE 0.6F
#define CEILING 0.85F /* leaves room for what AAC adds to a peak */
#define MUSIC_UNDER_WARNING 0.3F
#define MUSIC_RETURN (1.0F / (400 * SAMPLES_PER_MS))
#define LIMITER_ATTACK (1.0F / SAMPLES_PER_MS)
#define LIMITER_RELEASE (1.0F / (300 * SAMPLES_PER_MS))

enum { TEXTURE_VOICES = 24, BLOCK_SAMPLES = 256, WARNING_MS = 500 };

/* Squared, so that the steps of a slider sound about even. */
static float gain_of(int32_t percent)
{
    return (float)(percent * percent) / (100 * 100);
}

/* With the same power at every place, and `gain` on both sides in the middle. */
static Levels panned(float gain, float side)
{
    const float lean = WIDEST_SIDE * clamp(side, -1, 1);
    return (Levels){gain * sqrtf(1 - lean), gain * sqrtf(1 + lean)};
}

/* Returns how many samples the tune must wait. A boss falls, its wave is clear and the next is
 * announced all within a tick or two. */
static int32_t take_turn(Mixer *mixer, EventKind kind)
{
    const Tune *tune = tune_of(kind);
    const bool is_jingle = tune->role == ROLE_JINGLE;
    const int64_t start =
        is_jingle && mixer->jingle_rested > mixer->clock ? mixer->jingle_rested : mixer->clock;
    mixer->rested[kind] = start + (int64_t)tune->gap_ms * SAMPLES_PER_MS;
    if (is_jingle) {
        mixer->jingle_rested = mixer->rested[kind];
    }
    return (int32_t)(start - mixer->clock);
}

void mixer_play(Mixer *mixer, Cue cue)
{
    const Tune *tune = tune_of(cue.kind);
    const int count = tune_note_count(tune);
    const bool is_texture = tune->role == ROLE_TEXTURE;
    const float gain = cue.kind == EVENT_SHOT ? gain_of(mixer->settings.shots) : 1;
    if (mixer->clock < mixer->rested[cue.kind] ||
        mixer->voice_count + count > (is_texture ? TEXTURE_VOICES : MAX_VOICES)) {
        return;
    }
    const int32_t wait = take_turn(mixer, cue.kind);
    if (tune->role == ROLE_WARNING) {
        mixer->warned_until = mixer->clock + (int64_t)WARNING_MS * SAMPLES_PER_MS;
    }
    if (!mixer_is_sounding(mixer)) {
        mixer->volume = gain_of(mixer->settings.volume);
    }
    const float variety = is_texture ? VARIETY_SEMITONES * (2 * random_unit(&cue.random) - 1) : 0;
    const Levels levels = panned(gain, tune->role == ROLE_JINGLE ? 0 : cue.side);
    for (int i = 0; i < count; i++) {
        Voice voice = voice_of(&tune->notes[i], cue.semitones_up + variety, levels,
                               (Random){random_bits(&cue.random)});
        voice.age -= wait;
        mixer->voices[mixer->voice_count++] = voice;
    }
}

void mixer_hush(Mixer *mixer)
{
    mixer->voice_count = voices_cut_short(mixer->voices, mixer->voice_count);
    music_stop(&mixer->music);
    memset(mixer->rested, 0, sizeof mixer->rested);
    mixer->jingle_rested = 0;
}

/* Unchanged up to the knee, and from there bent toward the ceiling. */
static float rounded_off(float level)
{
    const float over = fabsf(level) - KNEE;
    const float room = CEILING - KNEE;
    return over > 0 ? copysignf(KNEE + room * over / (room + over), level) : level;
}

/* A loud passage is turned down as a whole, so only the first millisecond of it is bent. */
static Stereo limited(Mixer *mixer, Levels sum)
{
    const float excess = fmaxf(fabsf(sum.left), fabsf(sum.right)) - KNEE;
    mixer->excess +=
        excess > mixer->excess ? (excess - mixer->excess) * LIMITER_ATTACK : -LIMITER_RELEASE;
    mixer->excess = fmaxf(mixer->excess, 0);
    const float gain = KNEE / (KNEE + mixer->excess);
    mixer->volume = clamp(gain_of(mixer->settings.volume), mixer->volume - 1.0F / FADE_SAMPLES,
                          mixer->volume + 1.0F / FADE_SAMPLES);
    const float scale = mixer->volume * INT16_MAX;
    return (Stereo){(int16_t)(rounded_off(sum.left * gain) * scale),
                    (int16_t)(rounded_off(sum.right * gain) * scale)};
}

static void mix_music(Mixer *mixer, Levels *sum, int count)
{
    mixer->music.mood.plays &= mixer->settings.music > 0;
    music_render(&mixer->music, sum, count);
    for (int i = 0; i < count; i++) {
        const float wanted = gain_of(mixer->settings.music) *
                             (mixer->clock + i < mixer->warned_until ? MUSIC_UNDER_WARNING : 1);
        mixer->music_gain = clamp(wanted, mixer->music_gain - 1.0F / FADE_SAMPLES,
                                  mixer->music_gain + MUSIC_RETURN);
        sum[i] = (Levels){sum[i].left * mixer->music_gain, sum[i].right * mixer->music_gain};
    }
}

void mixer_mix(Mixer *mixer, Stereo *samples, int count)
{
    for (int done = 0; done < count; done += BLOCK_SAMPLES) {
        const int block = count - done < BLOCK_SAMPLES ? count - done : BLOCK_SAMPLES;
        Levels sum[BLOCK_SAMPLES] = {0};
        mix_music(mixer, sum, block);
        mixer->clock += block;
        for (int i = 0; i < mixer->voice_count; i++) {
            voice_render(&mixer->voices[i], sum, block);
        }
        for (int i = 0; i < block; i++) {
            samples[done + i] = limited(mixer, sum[i]);
        }
    }
    mixer->voice_count = voices_drop_finished(mixer->voices, mixer->voice_count);
}
