/* However a script keeps its state, every copy of its run agrees with a straight one. */
#include "platform/worker.h"
#include "run/forecast.h"
#include "settings/scripts.h"
#include "store/recordings.h"

#include <stdlib.h>
#include <unistd.h>

#define EVERY_STATE "difficulty.mode = " SCRIPT_FOLDER "/every-state.lua\n"

enum { TICKS = 150 * TICKS_PER_SECOND };

/* What one tick showed. */
typedef struct Moment {
    double level;
    double mix;
    double gain;
    const Script *script;
    char printed[100];
    char sentence[sizeof(((fs_explanation *)NULL)->sentence)];
} Moment;

static Moment straight[TICKS + 1];

static Moment moment_of(const Frame *frame)
{
    const ScriptOutput *output = frame->script_output;
    Moment moment = {.level = frame->signals->level,
                     .mix =
                         output != NULL && !isnan(output->published[0]) ? output->published[0] : -1,
                     .gain = frame->settings->constants[0],
                     .script = frame->settings->script};
    assert_null(frame_script_error(frame));
    snprintf(moment.printed, sizeof moment.printed, "%.99s", frame_printed(frame));
    if (output != NULL) {
        memcpy(moment.sentence, frame_explain(frame).sentence, sizeof moment.sentence);
    }
    return moment;
}

static void check_moment(const Frame *frame, int64_t tick)
{
    const Moment moment = moment_of(frame);
    assert_near(moment.level, straight[tick].level, 0);
    assert_near(moment.mix, straight[tick].mix, 0);
    assert_near(moment.gain, straight[tick].gain, 0);
    assert_string_equal(moment.script->text, straight[tick].script->text);
    assert_string_equal(moment.printed, straight[tick].printed);
    assert_string_equal(moment.sentence, straight[tick].sentence);
}

static Run *start(uint64_t seed)
{
    const Settings settings = settings_from(EVERY_STATE "bot.name = casual");
    return run_from(&settings, seed, 1000, PILOT_BOT);
}

static void play_straight(uint64_t seed)
{
    Run *run = start(seed);
    for (int tick = 1; tick <= TICKS; tick++) {
        straight[tick] = moment_of(run_tick(run, (Input){0}));
    }
    run_destroy(run);
    assert_contains(straight[TICKS].printed, "1500 ");
}

TEST(copies_agree_with_the_run_whichever_plays_next_and_outlive_it)
{
    play_straight(1);
    Random random = {1};
    Run *runs[3] = {start(1)};
    for (int i = 1; i < COUNT_OF(runs); i++) {
        runs[i] = run_clone(runs[0]);
    }
    for (bool is_over = false; !is_over;) {
        const uint64_t bits = random_bits(&random);
        Run **run = &runs[bits % 3];
        if (bits % 301 == 0) {
            Run *copy = run_clone(runs[bits / 3 % 3]);
            run_destroy(*run);
            *run = copy;
        }
        const Frame *frame = run_tick(*run, (Input){0});
        check_moment(frame, frame->tick);
        is_over = frame->tick == TICKS;
    }
    for (int i = 0; i < COUNT_OF(runs); i++) {
        run_destroy(runs[i]);
    }
}

static void play_to_the_end(Worker *worker, void *run)
{
    (void)worker;
    while (run_tick(run, (Input){0})->tick < TICKS) {
    }
}

TEST(a_copy_on_another_thread_agrees_too)
{
    play_straight(2);
    Run *run = start(2);
    Run *copy = run_clone(run);
    Worker *worker = worker_start(play_to_the_end, copy);
    play_to_the_end(NULL, run);
    worker_join(worker);
    check_moment(run_frame(run), TICKS);
    check_moment(run_frame(copy), TICKS);
    run_destroy(run);
    run_destroy(copy);
}

TEST(a_restart_is_a_straight_run_again)
{
    play_straight(3);
    Run *run = start(3);
    while (run_tick(run, (Input){0})->tick < 1200) {
    }
    run_command(run, (Command){.kind = COMMAND_RESTART});
    for (int tick = 1; tick <= TICKS; tick++) {
        check_moment(run_tick(run, (Input){0}), tick);
    }
    run_destroy(run);
}

TEST(a_forecast_from_the_start_is_the_run_of_each_seed)
{
    static Forecast forecast;
    Run *run = start(99);
    WhatIf what_if = {.seconds = TICKS / TICKS_PER_SECOND, .seed = 4};
    assert_true(what_if_add(&what_if, run, &run_frame(run)->settings->bot));
    assert_true(forecast_make(&forecast, &what_if));
    for (int seed = 0; seed < 2; seed++) {
        play_straight(4 + (uint64_t)seed);
        assert_near(forecast.fans[0][seed].instants[what_if.seconds].signals[SIGNAL_LEVEL],
                    (float)straight[TICKS].level, 0);
    }
    what_if_clear(&what_if);
    run_destroy(run);
}

/* Besides fidgeting, this person moves a slider and changes scripts. */
static Input tinker(Run *run, Random *random, const Script *const scripts[2])
{
    const uint64_t bits = random_bits(random);
    const Script *script = run_frame(run)->settings->script;
    if (bits % 300 == 0) {
        run_command(run, (Command){COMMAND_SET, .setting = {script_setting(script, 0),
                                                            script->constants[0].most}});
    }
    if (bits % 150 == 0) {
        run_command(run, (Command){COMMAND_SET_SCRIPT, .script = scripts[bits >> 20 & 1]});
    } else if (bits % 101 == 0) {
        run_command(run, (Command){COMMAND_SET_MODE, .mode = FS_MODE_CUSTOM});
    }
    return fidget(run, random);
}

static void check_frame(void *count, const Frame *frame)
{
    check_moment(frame, frame->tick);
    ++*(int *)count;
}

TEST(the_last_minute_and_a_recording_agree_with_what_was_played)
{
    Error error;
    Random random = {5};
    Run *run = start(5);
    const Script *const scripts[] = {run_frame(run)->settings->script,
                                     script_load(EXAMPLE_PREFIX "elo.lua", NULL, &error)};
    Rewind *rewind = rewind_create(run);
    Recorder *recorder = recorder_open("scripted.flow", true, run_frame(run), &error);
    for (int tick = 1; tick <= TICKS; tick++) {
        straight[tick] = moment_of(run_tick(run, tinker(run, &random, scripts)));
        rewind_note(rewind);
        assert_true(recorder_add(recorder, run_frame(run), &error));
    }
    assert_true(recorder_close(recorder, &error));
    int count = 0;
    replay_last_minute(rewind, (FrameSink){check_frame, &count});
    assert_int_equal(count, REWIND_SECONDS * TICKS_PER_SECOND + 1);
    rewind_destroy(rewind);
    run_destroy(run);

    static History history;
    Source *source = played_back("scripted.flow", PACE_WATCHED);
    for (int turn = 0; turn < 30; turn++) {
        assert_true(
            source->seek(source, 1 + (int64_t)(random_bits(&random) % TICKS), &history, &error));
        for (int tick = 0; tick < 200 && !source_is_at_end(source); tick++) {
            assert_true(source->advance(source, (Input){0}, &error));
            if (frame_is_step(source->frame)) {
                check_moment(source->frame, source->frame->tick);
            }
        }
    }
    source->destroy(source);
    unlink("scripted.flow");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(copies_agree_with_the_run_whichever_plays_next_and_outlive_it),
        cmocka_unit_test(a_copy_on_another_thread_agrees_too),
        cmocka_unit_test(a_restart_is_a_straight_run_again),
        cmocka_unit_test(a_forecast_from_the_start_is_the_run_of_each_seed),
        cmocka_unit_test(the_last_minute_and_a_recording_agree_with_what_was_played)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
