/* What recording adds to a frame, how long a recording takes to open and to seek in, and the
 * frames of a boss fight.
 *
 *     bench_recording SCRATCH.flow LONG.flow
 *
 * The first file is replaced. Every time includes drawing the frame at 1280 x 720. */
#include "game/random.h"
#include "settings/layers.h"
#include "store/recording/playback.h"
#include "store/recording/recorder.h"
#include "ui/camera.h"
#include "ui/screens/play.h"
#include "ui/screens/replay.h"

#include <SDL.h>
#include <sys/resource.h>

enum { FRAMES = 30 * TICKS_PER_SECOND, SEEKS = 300 };

static Error error;

static void need(bool success)
{
    if (!success) {
        fprintf(stderr, "%s\n", error.message);
        exit(1);
    }
}

static double now_ms(void)
{
    return 1000 * (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

static int by_size(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void print_times(const char *name, double *times, int count)
{
    qsort(times, (size_t)count, sizeof *times, by_size);
    printf("%-24s median %6.2f ms, 99th percentile %6.2f ms, worst %6.2f ms\n", name,
           times[count / 2], times[count * 99 / 100], times[count - 1]);
}

static void record_frame(void *recorder, const Frame *frame)
{
    need(recorder_add(recorder, frame, &error));
}

/* Two copies of one run take turns, at the game's real pace, since commits go by the clock. */
static void time_frames(const Settings *settings, const char *path)
{
    static double times[2][FRAMES];
    Track *tracks[2];
    Camera cameras[2];
    for (int i = 0; i < 2; i++) {
        Run *run = run_create(settings, 1, FRAMES, PILOT_BOT, &error);
        tracks[i] = track_create(run_source(run), true, &error);
        Screen *screen =
            play_screen_create(run, tracks[i], &settings->video, (PlayOptions){0}, &error);
        need(camera_open(&cameras[i], screen, 1280, 720, &error));
        camera_shoot(&cameras[i], 1);
    }
    Recorder *recorder = recorder_open(path, true, track_frame(tracks[1]), &error);
    need(recorder != NULL);
    tracks[1]->sink = (FrameSink){record_frame, recorder};
    for (int turn = 0; turn < 2 * FRAMES; turn++) {
        Camera *camera = &cameras[turn % 2];
        const double began = now_ms();
        camera->screen->advance(camera->screen);
        camera_shoot(camera, 1);
        times[turn % 2][turn / 2] = now_ms() - began;
        SDL_Delay(8);
    }
    need(recorder_close(recorder, &error));
    print_times("frame, not recording", times[0], FRAMES);
    print_times("frame, recording", times[1], FRAMES);
}

/* The busiest fight that the arcade has. */
static void time_last_boss(void)
{
    const Layer layer = {
        LAYER_FILE, "the benchmark", NULL,
        "game.rules = arcade\ngame.preset = nightmare\nbot.name = expert\nwaves.first = 13\n"
        "assist.invincible = on\ndifficulty.mode = static\ndifficulty.level = 10"};
    Settings settings;
    need(settings_settle(&settings, &layer, 1, &error));
    Run *run = run_create(&settings, 1, FRAMES, PILOT_BOT, &error);
    Track *track = track_create(run_source(run), true, &error);
    Screen *screen = play_screen_create(run, track, &settings.video, (PlayOptions){0}, &error);
    Camera camera;
    need(camera_open(&camera, screen, 1280, 720, &error));
    camera_shoot(&camera, 1);
    static double times[FRAMES];
    for (int i = 0; i < FRAMES; i++) {
        const double began = now_ms();
        screen->advance(screen);
        camera_shoot(&camera, 1);
        times[i] = now_ms() - began;
    }
    print_times("frame, last boss", times, FRAMES);
}

static double time_event(Camera *camera, SDL_Event event)
{
    const double began = now_ms();
    camera->screen->handle(camera->screen, &event);
    camera_shoot(camera, 1);
    return now_ms() - began;
}

static void time_seeks(const Settings *settings, const char *path)
{
    const double began = now_ms();
    Track *track = track_create(playback_open(path, PACE_WATCHED, &error), true, &error);
    need(track != NULL);
    Screen *screen = replay_screen_create(track, &settings->video, false, &error);
    Camera camera;
    need(screen != NULL && camera_open(&camera, screen, 1280, 720, &error));
    camera_shoot(&camera, 1);
    printf("%-24s %.1f ms\n", "open", now_ms() - began);

    static double times[SEEKS];
    Random random = {1};
    for (int i = 0; i < SEEKS; i++) {
        const int x = 196 + (int)(random_bits(&random) % 935);
        times[i] = time_event(&camera, (SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN,
                                                              .button = SDL_BUTTON_LEFT,
                                                              .x = x,
                                                              .y = 680}});
    }
    print_times("seek", times, SEEKS);
    printf("%-24s %.1f ms\n", "summary",
           time_event(&camera, (SDL_Event){.key = {.type = SDL_KEYDOWN,
                                                   .keysym.scancode = SDL_SCANCODE_TAB}}));
    need(track_check(track, &error));
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("%-24s %ld MB\n", "peak memory", usage.ru_maxrss / 1024);
}

int main(int argc, char **argv)
{
    need(argc == 3 || error_set(&error, "usage: bench_recording SCRATCH.flow LONG.flow"));
    Settings settings = settings_defaults();
    settings.bot.name = BOT_EXPERT;
    time_seeks(&settings, argv[2]);
    time_frames(&settings, argv[1]);
    time_last_boss();
    return 0;
}
