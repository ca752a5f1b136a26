#include "sound/music.h"

enum {
    STEPS_A_BAR = 16,
    BARS = 4,
    STEP_MS = 115, /* 130 beats a minute */
    SONGS = BOSS_SONG + 1,
    REST = -1,
};

#define RISE 0.12F /* of the intensity, in a step */
#define FALL 0.03F

/* Each is on the white keys, as the game's other sounds are. A chord is named by its place in the
 * scale, from C at 0, and a melody's notes by theirs above the chord. */
typedef struct Song {
    int chords[BARS];
    int8_t arpeggio[8];
    int8_t melody[2][8]; /* in eighths, for the even bars and the odd */
    uint16_t bass;       /* a bit for each step, from the highest */
} Song;

static const Song songs[SONGS] = {
    {{5, 3, 0, 4},
     {0, 2, 4, 7, 4, 2, 4, 2},
     {{4, REST, 2, 4, REST, 7, 6, 4}, {2, REST, 4, 2, 0, REST, 1, 2}},
     0xAAAA},
    {{1, 3, 5, 4},
     {0, 4, 7, 4, 2, 4, 7, 8},
     {{7, REST, REST, 4, 6, REST, 4, 2}, {4, 2, REST, 0, 2, REST, 4, REST}},
     0x929A},
    {{2, 0, 5, 3},
     {7, 4, 2, 0, 4, 2, 7, 4},
     {{0, 2, 4, REST, 7, REST, 6, 7}, {4, REST, 2, REST, 4, 3, 2, REST}},
     0xB6B6},
    [BOSS_SONG] = {{5, 5, 3, 2},
                   {0, 0, 7, 0, 4, 0, 5, 4},
                   {{0, REST, 0, 2, REST, 0, 4, 3}, {2, REST, 2, 0, REST, 4, 2, 1}},
                   0xBBBB},
};

/* In MIDI's semitones. Every chord's root lies in the octave below `middle_c`, or on it. */
static int pitch_of(int chord, int place, int middle_c)
{
    static const int8_t scale[] = {0, 2, 4, 5, 7, 9, 11};
    const int degree = chord + place;
    return middle_c - (chord > 1 ? 12 : 0) + 12 * (degree / 7) + scale[degree % 7];
}

/* A layer fades in over the fifth of the intensity that follows `from`. */
static void play(Music *music, float from, float side, Note note)
{
    const float gain = clamp((music->intensity - from) * 5, 0, 1);
    if (gain > 0 && music->voice_count < MUSIC_VOICES) {
        Voice voice = voice_of(&note, 0, (Levels){gain * (1 - side), gain * (1 + side)},
                               (Random){(uint64_t)music->step});
        voice.age -= music->samples_to_step;
        music->voices[music->voice_count++] = voice;
    }
}

static void play_pitch(Music *music, float from, float side, Timbre timbre, int steps, int pitch,
                       float gain)
{
    play(music, from, side, (Note){timbre, 0, (int16_t)(steps * STEP_MS), (int16_t)pitch, 0, gain});
}

static void play_drums(Music *music, int step)
{
    if (step % 4 == 0) {
        play(music, 0.2F, 0, (Note){TIMBRE_PURE, 0, 170, 50, -26, 0.36F});
    }
    if (step % 4 == 2) {
        play(music, 0.3F, 0.3F, (Note){TIMBRE_BURST, 0, 45, 116, 0, 0.035F});
    }
    if (step % 8 == 4) {
        play(music, 0.45F, 0, (Note){TIMBRE_BURST, 0, 130, 108, -8, 0.09F});
    }
    if (step % 2 == 1) {
        play(music, 0.75F, -0.3F, (Note){TIMBRE_BURST, 0, 25, 117, 0, 0.025F});
    }
}

/* All its notes stay below the alarm's. */
static void play_step(Music *music)
{
    const int step = music->step % STEPS_A_BAR;
    const int bar = music->step / STEPS_A_BAR;
    music->song = step == 0 ? music->mood.song : music->song;
    music->intensity += clamp(music->mood.intensity - music->intensity, -FALL, RISE);
    const Song *song = &songs[music->song];
    const int chord = song->chords[bar];
    for (int voice = 0; voice < 3 && step == 0; voice++) {
        play_pitch(music, -1, 0.4F * (float)(voice - 1), TIMBRE_PAD, STEPS_A_BAR + 4,
                   pitch_of(chord, 2 * voice, 60), 0.06F);
    }
    if ((song->bass >> (STEPS_A_BAR - 1 - step) & 1) != 0) {
        play_pitch(music, 0.15F, 0, TIMBRE_PLUCK, 2, pitch_of(chord, step == 14 ? 7 : 0, 48), 0.2F);
    }
    play_pitch(music, step % 4 == 0 ? -1 : (step % 2 == 0 ? 0.25F : 0.5F),
               step % 2 == 0 ? -0.35F : 0.35F, TIMBRE_PLUCK, 2,
               pitch_of(chord, song->arpeggio[step % 8], 60), 0.075F);
    const int8_t tune = song->melody[bar % 2][step / 2];
    if (step % 2 == 0 && tune != REST) {
        play_pitch(music, 0.68F, 0, TIMBRE_HORN, 3, pitch_of(chord, tune, 60), 0.085F);
    }
    play_drums(music, step);
    music->step = (music->step + 1) % (BARS * STEPS_A_BAR);
}

void music_render(Music *music, Levels *sum, int count)
{
    if (music->mood.plays) {
        for (; music->samples_to_step < count; music->samples_to_step += STEP_MS * SAMPLES_PER_MS) {
            play_step(music);
        }
        music->samples_to_step -= count;
    }
    for (int i = 0; i < music->voice_count; i++) {
        voice_render(&music->voices[i], sum, count);
    }
    music->voice_count = voices_drop_finished(music->voices, music->voice_count);
}

void music_stop(Music *music)
{
    music->mood.plays = false;
    music->voice_count = voices_cut_short(music->voices, music->voice_count);
}
