#include "ui/system/speaker.h"

#include "sound/listener.h"

#include <SDL.h>
#include <stdlib.h>

enum { BUFFER_SAMPLES = 512 }; /* 11 ms */
enum { WATCH_MS = 500, RETRY_MS = 2000 };

struct Speaker {
    Listener listener;
    SDL_Thread *keeper;
    SDL_cond *changed;
    SDL_mutex *lock; /* guards the rest */
    Mixer mixer;
    bool goes_on;
    bool has_failed; /* to open a device, or has lost it */
    bool is_ending;
};

static bool needs_device(const Speaker *speaker)
{
    return !speaker->is_ending && (speaker->goes_on || mixer_is_sounding(&speaker->mixer));
}

static void fill(void *context, Uint8 *buffer, int size)
{
    Speaker *speaker = context;
    SDL_LockMutex(speaker->lock);
    /* Asked before mixing, so that a buffer of silence follows the last note. */
    if (!needs_device(speaker)) {
        SDL_CondSignal(speaker->changed);
    }
    mixer_mix(&speaker->mixer, (Stereo *)(void *)buffer, size / (int)sizeof(Stereo));
    SDL_UnlockMutex(speaker->lock);
}

static void ignore_complaint(const char *file, int line, const char *function, int code,
                             const char *format, ...)
{
    (void)file;
    (void)line;
    (void)function;
    (void)code;
    (void)format;
}

/* Left alone, ALSA writes a page to standard error when it finds no card. Returns its library, to
 * be kept loaded, or NULL where there is none. */
static void *quieten_alsa(void)
{
    void *library = SDL_LoadObject("libasound.so.2");
    void *address = library != NULL ? SDL_LoadFunction(library, "snd_lib_error_set_handler") : NULL;
    if (address != NULL) {
        int (*set_handler)(void (*)(const char *, int, const char *, int, const char *, ...));
        memcpy(&set_handler, &address, sizeof set_handler);
        set_handler(ignore_complaint);
    }
    return library;
}

/* 0 on failure. */
static SDL_AudioDeviceID open_device(Speaker *speaker)
{
    const SDL_AudioSpec format = {.freq = SAMPLES_PER_SECOND,
                                  .format = AUDIO_S16SYS,
                                  .channels = 2,
                                  .samples = BUFFER_SAMPLES,
                                  .callback = fill,
                                  .userdata = speaker};
    if (SDL_WasInit(SDL_INIT_AUDIO) == 0 && SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return 0;
    }
    const SDL_AudioDeviceID device = SDL_OpenAudioDevice(NULL, 0, &format, NULL, 0);
    SDL_PauseAudioDevice(device, 0);
    return device;
}

static void note_failure(Speaker *speaker, bool has_failed)
{
    speaker->has_failed = has_failed;
    if (has_failed) {
        mixer_hush(&speaker->mixer);
        speaker->mixer.voice_count = speaker->mixer.music.voice_count = 0;
    }
}

/* Called with the lock held, which it lets go while it deals with the device. */
static void sound_while_needed(Speaker *speaker)
{
    SDL_UnlockMutex(speaker->lock);
    const SDL_AudioDeviceID device = open_device(speaker);
    SDL_LockMutex(speaker->lock);
    note_failure(speaker, device == 0);
    while (!speaker->has_failed && needs_device(speaker)) {
        SDL_CondWaitTimeout(speaker->changed, speaker->lock, WATCH_MS);
        note_failure(speaker, SDL_GetAudioDeviceStatus(device) == SDL_AUDIO_STOPPED);
    }
    /* It is closed, since a device that SDL has only paused is still fed silence. */
    SDL_UnlockMutex(speaker->lock);
    SDL_CloseAudioDevice(device);
    if (speaker->has_failed) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO); /* the sound server itself may have gone */
    }
    SDL_LockMutex(speaker->lock);
}

static int keep_device(void *context)
{
    Speaker *speaker = context;
    void *alsa = quieten_alsa();
    SDL_LockMutex(speaker->lock);
    while (!speaker->is_ending) {
        if (!needs_device(speaker)) {
            SDL_CondWait(speaker->changed, speaker->lock);
            continue;
        }
        sound_while_needed(speaker);
        if (speaker->has_failed && needs_device(speaker)) {
            SDL_CondWaitTimeout(speaker->changed, speaker->lock, RETRY_MS);
        }
    }
    SDL_UnlockMutex(speaker->lock);
    SDL_UnloadObject(alsa);
    return 0;
}

Speaker *speaker_create(void)
{
    Speaker *speaker = calloc(1, sizeof *speaker);
    if (speaker == NULL) {
        return NULL;
    }
    speaker->lock = SDL_CreateMutex();
    speaker->changed = SDL_CreateCond();
    if (speaker->lock == NULL || speaker->changed == NULL) {
        speaker_destroy(speaker);
        return NULL;
    }
    return speaker;
}

void speaker_destroy(Speaker *speaker)
{
    if (speaker == NULL) {
        return;
    }
    if (speaker->keeper != NULL) {
        SDL_LockMutex(speaker->lock);
        speaker->is_ending = true;
        mixer_hush(&speaker->mixer);
        SDL_CondSignal(speaker->changed);
        SDL_UnlockMutex(speaker->lock);
        SDL_WaitThread(speaker->keeper, NULL);
    }
    SDL_DestroyCond(speaker->changed);
    SDL_DestroyMutex(speaker->lock);
    free(speaker);
}

void speaker_pass_over(Speaker *speaker, const Track *track)
{
    if (speaker != NULL) {
        speaker->listener = listener_at(track);
    }
}

void speaker_play(Speaker *speaker, const SoundSettings *settings, const Track *track, bool goes_on)
{
    if (speaker == NULL) {
        return;
    }
    SDL_LockMutex(speaker->lock);
    const bool was_needed = needs_device(speaker);
    speaker->mixer.settings = *settings;
    const bool is_heard = track != NULL && speaker->mixer.settings.volume > 0;
    listener_catch_up(&speaker->listener, is_heard && !speaker->has_failed ? track : NULL,
                      &speaker->mixer);
    speaker->goes_on = is_heard && goes_on;
    if (!goes_on) {
        music_stop(&speaker->mixer.music);
    }
    if (needs_device(speaker) && !was_needed) {
        if (speaker->keeper == NULL) {
            speaker->keeper = SDL_CreateThread(keep_device, "speaker", speaker);
        }
        SDL_CondSignal(speaker->changed);
    }
    SDL_UnlockMutex(speaker->lock);
}
