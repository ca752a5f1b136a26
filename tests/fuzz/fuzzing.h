/* What the libFuzzer harnesses share. Each reads its input as a user's file would be read, and then
 * uses whatever was accepted, since a reader's job is to let through only what can be used. */
#ifndef FLOWSTATE_TESTS_FUZZ_FUZZING_H
#define FLOWSTATE_TESTS_FUZZ_FUZZING_H

#include "app/stack.h"
#include "run/run.h"
#include "ui/replay/replay.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size); // NOLINT: libFuzzer names it

#define REQUIRE(condition) require(condition, #condition, __LINE__)

static inline void require(bool holds, const char *condition, int line)
{
    if (!holds) {
        fprintf(stderr, "line %d requires %s\n", line, condition);
        abort();
    }
}

/* For the caller to free. */
static inline char *text_of(const uint8_t *bytes, size_t size)
{
    return size > 0 ? strndup((const char *)bytes, size) : strdup("");
}

static inline void write_file(const char *path, const void *bytes, size_t size)
{
    FILE *file = fopen(path, "wb");
    REQUIRE(file != NULL && (size == 0 || fwrite(bytes, 1, size, file) == size) &&
            fclose(file) == 0);
}

/* One for every input, as opening fonts would take most of the time. */
static inline App *shared_app(void)
{
    static App *app;
    if (app == NULL) {
        const Settings settings = settings_defaults();
        app = app_create_headless(&settings, &(Error){0});
    }
    return app;
}

/* Draws the top screen, small, and closes it. */
static inline void draw_screen(void)
{
    App *app = shared_app();
    Canvas picture = app_picture(app, app->top, 256, 144);
    REQUIRE(picture.pixels != NULL);
    canvas_destroy(&picture);
    screen_close(app->top);
    stack_sweep(app);
    stack_destroy_kept(app);
}

static inline void draw_track(Track *track)
{
    *app_video(shared_app()) = track_frame(track)->settings->video;
    REQUIRE(watch_open(shared_app(), track, &(Error){0}));
    draw_screen();
}

/* A bot plays, skipping a wave now and then, until the time is up or the crowd makes it slow. */
static inline void play_briefly(const Settings *settings, double seconds)
{
    Error error;
    Run *run = run_create(settings, 1, seconds, PILOT_BOT, &error);
    Track *track = track_create(run_source(run), true, &error);
    REQUIRE(track != NULL);
    const Frame *frame = track_frame(track);
    for (int work = 0; !track_is_over(track) && work < 20000; work += frame->scene->enemy_count) {
        if (frame->tick % 200 == 199) {
            run_command(run, (Command){.kind = COMMAND_SKIP_WAVE});
        }
        track_advance(track, (Input){0});
        REQUIRE(frame->signals->level >= 1 && frame->signals->level <= 10);
        REQUIRE(frame->signals->performance >= 0 && frame->signals->performance <= 100);
        REQUIRE(isfinite(frame->scene->player.position.x + frame->scene->player.position.y));
    }
    if (frame->scene->enemy_count < 200) {
        draw_track(track);
    }
    track_destroy(track);
}

#endif
