/* How long a recording takes to open and to seek in, and what recording adds to a frame.
 *
 *     bench_recording LONG.flow [SCRATCH.flow]
 *
 * The second file is replaced. Every time includes drawing the frame at 1280 x 720. */
#include "platform/clock.h"
#include "store/recording/playback.h"
#include "store/recording/recorder.h"
#include "ui/driver.h"
#include "ui/replay/replay.h"

#include <SDL_timer.h>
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
    return 1000 * clock_steady_s();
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

static double time_frame(void)
{
    const double began = now_ms();
    app_frame(app, &canvas);
    return now_ms() - began;
}

/* At the game's real pace, since commits go by the clock. NULL is for no recording. */
static void time_frames(const char *name, const char *path)
{
    static double times[FRAMES];
    launch("bot.name = expert");
    Recorder *recorder = path != NULL ? recorder_open_live(path, true, frame(), &error) : NULL;
    need(path == NULL || recorder != NULL);
    if (recorder != NULL) {
        game()->track->sink = (FrameSink){record_frame, recorder};
    }
    for (int i = 0; i < FRAMES; i++) {
        times[i] = time_frame();
        SDL_Delay(16);
    }
    need(recorder == NULL || recorder_close(recorder, &error));
    print_times(name, times, FRAMES);
}

static void time_seeks(const char *path)
{
    launch_app("");
    double began = now_ms();
    Track *track = track_create(playback_open(path, PACE_WATCHED, &error), true, &error);
    need(track != NULL && replay_open(app, track, path, false, &error));
    app_frame(app, &canvas);
    printf("%-24s %.1f ms\n", "open", now_ms() - began);

    static double times[SEEKS];
    const Box bar = control("Timeline")->box;
    Random random = {1};
    for (int i = 0; i < SEEKS; i++) {
        began = now_ms();
        click(pixel_of(
            (Box){bar.x + 0.99F * bar.width * random_unit(&random), bar.y, 0, bar.height}));
        app_frame(app, &canvas);
        times[i] = now_ms() - began;
    }
    print_times("seek", times, SEEKS);
    began = now_ms();
    tap(KEY_TAB);
    app_frame(app, &canvas);
    printf("%-24s %.1f ms\n", "summary", now_ms() - began);
    need(track_check(track, &error));
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("%-24s %ld MB\n", "peak memory", usage.ru_maxrss / 1024);
}

int main(int argc, char **argv)
{
    need(argc == 2 || argc == 3 ||
         error_set(&error, "usage: bench_recording LONG.flow [SCRATCH.flow]"));
    time_seeks(argv[1]);
    if (argc == 3) {
        time_frames("frame, not recording", NULL);
        time_frames("frame, recording", argv[2]);
    }
    return close_app(NULL);
}
