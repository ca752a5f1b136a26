#include "app/soundtrack.h"

enum { PIECE_SAMPLES = 1024 };

static int64_t samples_in(double seconds)
{
    return llround(seconds * SAMPLES_PER_SECOND);
}

Soundtrack soundtrack_of(Video *video, const SoundSettings *settings, const Track *track,
                         double length_s)
{
    return (Soundtrack){.video = video_has_sound(video) ? video : NULL,
                        .fade_sample = samples_in(length_s) - FADE_SAMPLES,
                        .listener = listener_at(track),
                        .mixer.settings = *settings};
}

static void write_until(Soundtrack *soundtrack, int64_t sample)
{
    while (soundtrack->video != NULL && soundtrack->mixer.clock < sample) {
        const int64_t left = sample - soundtrack->mixer.clock;
        const int count = left < PIECE_SAMPLES ? (int)left : PIECE_SAMPLES;
        Stereo samples[PIECE_SAMPLES];
        mixer_mix(&soundtrack->mixer, samples, count);
        video_add_sound(soundtrack->video, samples, count);
    }
}

void soundtrack_write(Soundtrack *soundtrack, double time_s)
{
    if (samples_in(time_s) > soundtrack->fade_sample) {
        write_until(soundtrack, soundtrack->fade_sample);
        mixer_hush(&soundtrack->mixer);
    }
    write_until(soundtrack, samples_in(time_s));
}

void soundtrack_hear(Soundtrack *soundtrack, const Track *track, double time_s)
{
    if (soundtrack->video != NULL) {
        soundtrack_write(soundtrack, time_s);
        listener_catch_up(&soundtrack->listener, track, &soundtrack->mixer);
    }
}
