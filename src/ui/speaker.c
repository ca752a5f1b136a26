#include "ui/speaker.h"

#include "sound/listener.h"

#include <SDL.h>

enum { BUFFER_SAMPLES = 512 }; /* 11 ms */

struct Speaker {
    Listener listener;
    SDL_Thread *keeper;
    SDL_cond *changed;
    SDL_mutex *lock; /* guards the rest */
    Mixer mixer;
    bool goes_on;
    bool has_failed; /* to open a device; it tries again after the next pause */
    bool is_ending;
};

static bool needs_device(const Speaker *speaker)
{
    return !speaker->is_ending && !speaker->has_failed &&
           (speaker->goes_on || mixer_is_sounding(&speaker->mixer));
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

/* False if the speaker is ending. */
static bool await_need(Speaker *speaker, bool need)
{
    SDL_LockMutex(speaker->lock);
    while (!speaker->is_ending && needs_device(speaker) != need) {
        SDL_CondWait(speaker->changed, speaker->lock);
    }
    const bool lives_on = !speaker->is_ending;
    SDL_UnlockMutex(speaker->lock);
    return lives_on;
}

static void note_failure(Speaker *speaker)
{
    SDL_LockMutex(speaker->lock);
    speaker->has_failed = true;
    mixer_hush(&speaker->mixer);
    SDL_UnlockMutex(speaker->lock);
}

/* It closes the device, since one that SDL has only paused is still fed silence. */
static int keep_device(void *context)
{
    Speaker *speaker = context;
    void *alsa = quieten_alsa();
    while (await_need(speaker, true)) {
        const SDL_AudioDeviceID device = open_device(speaker);
        if (device == 0) {
            note_failure(speaker);
        } else {
            await_need(speaker, false);
            SDL_CloseAudioDevice(device);
        }
    }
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

void speaker_set(Speaker *speaker, const SoundSettings *settings)
{
    if (speaker != NULL) {
        SDL_LockMutex(speaker->lock);
        speaker->mixer.settings = *settings;
        SDL_UnlockMutex(speaker->lock);
    }
}

void speaker_pass_over(Speaker *speaker, const Track *track)
{
    if (speaker != NULL) {
        speaker->listener = listener_at(track);
    }
}

void speaker_play(Speaker *speaker, const Track *track, bool goes_on)
{
    if (speaker == NULL) {
        return;
    }
    SDL_LockMutex(speaker->lock);
    const bool was_needed = needs_device(speaker);
    const bool is_heard = track != NULL && speaker->mixer.settings.volume > 0;
    listener_catch_up(&speaker->listener, is_heard && !speaker->has_failed ? track : NULL,
                      &speaker->mixer);
    speaker->goes_on = is_heard && goes_on;
    speaker->has_failed = speaker->has_failed && speaker->goes_on;
    if (needs_device(speaker) && !was_needed) {
        if (speaker->keeper == NULL) {
            speaker->keeper = SDL_CreateThread(keep_device, "speaker", speaker);
        }
        SDL_CondSignal(speaker->changed);
    }
    SDL_UnlockMutex(speaker->lock);
}
