/* A browser has no thread for us to mix on, so each frame mixes a little ahead. */
#include "ui/system/speaker.h"

#include "sound/listener.h"
#include "ui/kit/canvas.h"
#include "web/page.h"

/* After the last frame of a game, its notes ring on. They are all mixed at once. */
enum { PIECE_SAMPLES = 4800, MOST_PIECES_OF_TAIL = 30 };

struct Speaker {
    Listener listener;
    Mixer mixer;
};

Speaker *speaker_create(void)
{
    static Speaker speaker;
    return &speaker;
}

void speaker_pass_over(Speaker *speaker, const Track *track)
{
    if (speaker != NULL) {
        speaker->listener = listener_at(track);
    }
}

static void mix(Speaker *speaker, int count)
{
    static Stereo samples[PIECE_SAMPLES];
    if (count > 0) {
        mixer_mix(&speaker->mixer, samples, count);
        page_play_sound(samples, count);
    }
}

void speaker_play(Speaker *speaker, const SoundSettings *settings, const Track *track, bool goes_on)
{
    if (speaker == NULL) {
        return;
    }
    const bool is_heard = track != NULL && settings->volume > 0;
    const int room = is_heard && goes_on ? page_sound_room() : 0;
    speaker->mixer.settings = *settings;
    listener_catch_up(&speaker->listener, is_heard && room >= 0 ? track : NULL, &speaker->mixer);
    if (!goes_on) {
        music_stop(&speaker->mixer.music);
    }
    mix(speaker, int_min(room, PIECE_SAMPLES));
    for (int i = 0; !goes_on && i < MOST_PIECES_OF_TAIL && mixer_is_sounding(&speaker->mixer);
         i++) {
        mix(speaker, PIECE_SAMPLES);
    }
}
