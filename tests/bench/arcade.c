/* How long each frame of a whole arcade game takes to play and draw, on one core.
 *
 *     bench_arcade [SEED]
 *
 * Each game is played three times, and a frame's time is the least of its three, so that a moment
 * of the system's own is not taken for a busy one of the game's. */
#include "platform/clock.h"
#include "ui/driver.h"

enum { MOST_FRAMES = 15 * 60 * TICKS_PER_SECOND, ROUNDS = 3 };

static double times_ms[MOST_FRAMES];

static int by_size(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void time_game(int width, int height, uint64_t seed)
{
    int count = 0;
    for (int round = 0; round < ROUNDS; round++) {
        launch_app(ARCADE "bot.name = expert\nassist.invincible = on");
        app->launch.seed = seed;
        app->launch.has_seed = true;
        begin_game();
        resize(width, height);
        shoot(1);
        for (count = 0; count < MOST_FRAMES && !game_has_ended(&scene()->status); count++) {
            const double began_s = clock_steady_s();
            app_frame(app, &canvas);
            const double spent_ms = 1000 * (clock_steady_s() - began_s);
            times_ms[count] = round == 0 ? spent_ms : fmin(spent_ms, times_ms[count]);
        }
    }
    count--; /* the last also keeps the score, and waits for the disk */
    int worst = 0;
    for (int i = 0; i < count; i++) {
        worst = times_ms[i] > times_ms[worst] ? i : worst;
    }
    qsort(times_ms, (size_t)count, sizeof *times_ms, by_size);
    printf("arcade, %4d x %-4d       median %.2f ms, 99th percentile %.2f ms, worst %.2f ms, at "
           "%.1f s\n",
           width, height, times_ms[count / 2], times_ms[count * 99 / 100], times_ms[count - 1],
           (double)worst / TICKS_PER_SECOND);
}

int main(int argc, char **argv)
{
    const uint64_t seed = argc > 1 ? strtoull(argv[1], NULL, 10) : 1;
    time_game(1280, 720, seed);
    time_game(1920, 1080, seed);
    return close_app(NULL);
}
