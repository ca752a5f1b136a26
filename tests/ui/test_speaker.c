/* The sound device comes and goes. The definitions of SDL's functions here take the place of the
 * library's own. */
#include "run/runs.h"
#include "ui/system/speaker.h"

#include <SDL.h>
#include <stdatomic.h>

static atomic_bool is_plugged_in;
static atomic_int times_refused;
static atomic_int times_opened;
static atomic_int times_closed;

SDL_AudioDeviceID SDL_OpenAudioDevice(const char *device, int iscapture,
                                      const SDL_AudioSpec *desired, SDL_AudioSpec *obtained,
                                      int allowed_changes)
{
    (void)device, (void)iscapture, (void)desired, (void)obtained, (void)allowed_changes;
    const bool is_there = is_plugged_in;
    ++*(is_there ? &times_opened : &times_refused);
    return is_there ? 2 : 0;
}

SDL_AudioStatus SDL_GetAudioDeviceStatus(SDL_AudioDeviceID dev)
{
    (void)dev;
    return is_plugged_in ? SDL_AUDIO_PLAYING : SDL_AUDIO_STOPPED;
}

void SDL_CloseAudioDevice(SDL_AudioDeviceID dev)
{
    times_closed += dev != 0;
}

static void play_until(Speaker *speaker, const Track *track, const atomic_int *count, int wanted)
{
    for (int patience = 6000; patience > 0 && *count < wanted; patience--) {
        speaker_play(speaker, &(SoundSettings){80, 70, 70}, track, true);
        SDL_Delay(10);
    }
    assert_int_equal(*count, wanted);
}

TEST(sound_comes_back_with_its_device_while_the_game_goes_on)
{
    const Settings settings = settings_defaults();
    Error error;
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    Track *track = track_create(run_source(run_from(&settings, 1, 60, PILOT_BOT)), true, &error);
    Speaker *speaker = speaker_create();
    play_until(speaker, track, &times_refused, 1);
    is_plugged_in = true;
    play_until(speaker, track, &times_opened, 1);
    is_plugged_in = false;
    play_until(speaker, track, &times_closed, 1);
    is_plugged_in = true;
    play_until(speaker, track, &times_opened, 2);
    speaker_destroy(speaker);
    track_destroy(track);
    SDL_Quit();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sound_comes_back_with_its_device_while_the_game_goes_on)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
