#include "run/columns.h"
#include "run/rewind.h"
#include "run/track.h"
#include "store/recordings.h"

#include <stdlib.h>

#define PATH "test_recording.flow"

static void assert_close(Vector stored, Vector live, double tolerance)
{
    assert_near(stored.x, live.x, tolerance);
    assert_near(stored.y, live.y, tolerance);
}

static void assert_same_signals(const Frame *stored, const Frame *live)
{
    const Columns columns = columns_of(live);
    const Row rows[] = {row_of(stored), row_of(live)};
    for (const Column *column = columns.items; column < columns.items + columns.count; column++) {
        const Cell a = row_cell(&rows[0], column);
        const Cell b = row_cell(&rows[1], column);
        assert_int_equal(a.type, b.type);
        if (a.type == CELL_WORD) {
            assert_string_equal(a.word, b.word);
        } else if (a.type == CELL_WHOLE) {
            assert_int_equal(a.whole, b.whole);
        } else if (a.type == CELL_REAL) {
            assert_near(a.real, b.real, 0);
        } else if (a.type == CELL_BYTES) {
            assert_memory_equal(a.bytes, b.bytes, FS_POSTERIOR_POINTS);
        }
    }
}

static void assert_same_arcade(const Scene *stored, const Scene *live)
{
    assert_memory_equal(&stored->status, &live->status, offsetof(Status, ally));
    assert_memory_equal(&stored->status.dash_ticks, &live->status.dash_ticks,
                        offsetof(Status, stand) - offsetof(Status, dash_ticks));
    assert_near(stored->status.stand, live->status.stand, 1.0 / 255);
    assert_memory_equal(&stored->status.spin, &live->status.spin,
                        offsetof(Status, ranks) + UPGRADE_COUNT - offsetof(Status, spin));
    assert_int_equal(stored->hazard_count, live->hazard_count);
    assert_int_equal(stored->pickup_count, live->pickup_count);
    for (int i = 0; i < live->hazard_count; i++) {
        assert_close(stored->hazards[i].position, live->hazards[i].position, 1.0 / 16);
        assert_int_equal(stored->hazards[i].fuse_ticks, live->hazards[i].fuse_ticks);
    }
    for (int i = 0; i < live->enemy_count; i++) {
        assert_int_equal(stored->enemies[i].kind, live->enemies[i].kind);
        assert_int_equal(stored->enemies[i].act, live->enemies[i].act);
        assert_int_equal(stored->enemies[i].phase, live->enemies[i].phase);
        assert_near(stored->enemies[i].size, live->enemies[i].size, 0);
    }
}

static void assert_same_frame(const Frame *stored, const Frame *live)
{
    assert_int_equal(stored->tick, live->tick);
    assert_same_signals(stored, live);
    assert_int_equal(stored->input.move_x, live->input.move_x);
    assert_int_equal(stored->input.move_y, live->input.move_y);
    assert_int_equal(stored->input.trigger, live->input.trigger);
    assert_int_equal(stored->input.summons, live->input.summons);
    assert_int_equal(stored->input.dashes, live->input.dashes);
    assert_int_equal(assists_in_force(stored->settings), assists_in_force(live->settings));
    assert_same_arcade(stored->scene, live->scene);
    assert_int_equal(stored->commands.count, live->commands.count);
    for (int i = 0; i < live->commands.count; i++) {
        const Command *given = &live->commands.items[i];
        const Command *read = &stored->commands.items[i];
        assert_true(commands_share_subject(given, read));
        assert_true(given->kind != COMMAND_SET_MODE || given->mode == read->mode);
        assert_true(given->kind != COMMAND_HAND_OVER || given->pilot == read->pilot);
        assert_true(given->kind != COMMAND_SET || given->setting.value == read->setting.value);
    }
    assert_int_equal(stored->events->count, live->events->count);
    for (int i = 0; i < live->events->count; i++) {
        assert_memory_equal(&stored->events->items[i], &live->events->items[i], sizeof(Event));
    }
    const float damage = (float)live->signals->axes.player_damage;
    for (int i = 0; i < live->scene->enemy_count; i++) {
        const Enemy *const pair[] = {&stored->scene->enemies[i], &live->scene->enemies[i]};
        assert_close(pair[0]->position, pair[1]->position, 1.0 / 16);
        assert_int_equal(pair[0]->id, pair[1]->id);
        assert_int_equal(shots_to_kill(pair[0], damage).left, shots_to_kill(pair[1], damage).left);
        assert_int_equal(shots_to_kill(pair[0], damage).in_all,
                         shots_to_kill(pair[1], damage).in_all);
    }
    for (int i = 0; i < live->scene->projectile_count; i++) {
        assert_close(stored->scene->projectiles[i].position, live->scene->projectiles[i].position,
                     1.0 / 16);
    }
}

TEST(every_frame_comes_back_as_it_was_played)
{
    const char *const cases[] = {
        "",
        "game.rules = as-printed",
        "performance.formula = weighted\nenemy.opening_count = 300",
        "enemy_hp.base = 1000\nplayer_damage.floor = 0\ndifficulty.level = 10",
        "game.rules = arcade\nwaves.first = 7",
        "game.rules = arcade\nwaves.first = 12\ngame.preset = nightmare",
        "game.rules = arcade\nwaves.practice = tutorial"};
    for (uint64_t seed = 0; seed < 7; seed++) {
        const Settings settings = settings_from(cases[seed]);
        record(PATH, &settings, seed, 90.05);
        Source *source = played_back(PATH, (Pace)(seed % 2));
        Run *run = run_from(&settings, seed, 90.05, PILOT_PERSON);
        Random random = {seed};
        Error error;
        assert_int_equal(source->last_tick, 5403);
        assert_same_frame(source->frame, run_frame(run));
        while (!run_is_over(run)) {
            assert_true(source->advance(source, (Input){0}, &error));
            assert_same_frame(source->frame, run_tick(run, fidget(run, &random)));
        }
        run_destroy(run);
        source->destroy(source);
    }
}

static void assert_same_history(const History *sought, const History *played, int64_t tick)
{
    for (int age = 0; age <= HISTORY_SAMPLES; age++) {
        const Sample *const pair[] = {history_sample(sought, age), history_sample(played, age)};
        assert_int_equal(pair[0] == NULL, pair[1] == NULL);
        if (pair[0] != NULL && pair[1] != NULL) {
            assert_memory_equal(pair[0], pair[1], offsetof(Sample, died) + sizeof(bool));
        }
    }
    const PastEvent *past = NULL;
    for (int age = 0; (past = history_event(played, age)) != NULL && tick - past->tick < 80;
         age++) {
        assert_memory_equal(&history_event(sought, age)->event, &past->event, sizeof(Event));
    }
}

static void check_seeking(const char *text)
{
    const Settings settings = settings_from(text);
    record(PATH, &settings, 5, 300);
    Error error;
    Track *played = track_create(played_back(PATH, PACE_STRAIGHT_THROUGH), true, &error);
    Track *sought = track_create(played_back(PATH, PACE_WATCHED), true, &error);
    Random random = {1};
    for (int64_t tick = 0; tick <= 18000;
         tick += 1 + (int64_t)(random_bits(&random) % (tick < 200 ? 9 : 500))) {
        while (track_frame(played)->tick < tick) {
            track_advance(played, (Input){0});
        }
        track_seek(sought, (int64_t)(random_bits(&random) % 18001));
        track_seek(sought, tick);
        assert_false(sought->failed);
        assert_same_frame(track_frame(sought), track_frame(played));
        assert_same_history(&sought->history, &played->history, tick);
    }
    assert_true(track_frame(played)->attempt > 1);
    track_destroy(played);
    track_destroy(sought);
}

TEST(a_seek_in_any_direction_gives_what_playing_through_gives)
{
    check_seeking("");
    check_seeking("game.rules = arcade\nwaves.first = 4");
}

TEST(the_quick_summary_and_the_timeline_agree_with_the_frames)
{
    const Settings settings = settings_defaults();
    record(PATH, &settings, 6, 200);
    static Summary quick;
    static Timeline timeline;
    Error error;
    Track *track = track_create(played_back(PATH, PACE_STRAIGHT_THROUGH), false, &error);
    assert_true(track->source->outline(track->source, &timeline, &error));
    for (int slice = 0; slice < TIMELINE_SLICES; slice++) {
        bool died = false;
        bool switched = false;
        for (int tick = 0; tick < 20; tick++) {
            track_advance(track, (Input){0});
            const Frame *frame = track_frame(track);
            died |= frame->events->count > 0 &&
                    frame->events->items[frame->events->count - 1].kind == EVENT_DEATH;
            switched |=
                frame->commands.count > 0 && frame->commands.items[0].kind == COMMAND_SET_MODE;
        }
        assert_int_equal(timeline.slices[slice].death, died);
        assert_int_equal(timeline.slices[slice].mode_switch, switched);
    }
    assert_true(source_sum_up(track->source, &quick, &error));
    assert_memory_equal(quick.parts, track->summary.parts, sizeof quick.parts);
    assert_memory_equal(&quick.movement, &track->summary.movement, sizeof quick.movement);
    assert_memory_equal(&quick.deaths, &track->summary.deaths, sizeof quick.deaths);
    assert_string_equal(pilots_describe(&quick.pilots).text,
                        pilots_describe(&track->summary.pilots).text);
    assert_int_equal(quick.tick, 12000);
    track_destroy(track);
}

typedef struct Check {
    Source *source;
    int frames;
} Check;

static void compare_with_recording(void *context, const Frame *frame)
{
    Check *check = context;
    Error error;
    while (check->source->frame->tick < frame->tick) {
        assert_true(check->source->advance(check->source, (Input){0}, &error));
    }
    assert_same_frame(check->source->frame, frame);
    check->frames++;
}

TEST(the_last_minute_played_again_is_the_one_that_was_played)
{
    const Settings settings = settings_from("game.rules = arcade\nwaves.first = 6");
    record(PATH, &settings, 7, 200);
    Run *run = run_from(&settings, 7, 200, PILOT_PERSON);
    Rewind *rewind = rewind_create(run);
    Random random = {7};
    const int moments[] = {0, 1, 3599, 3600, 3601, 7199, 7200, 7201, 10800, 11999};
    for (int i = 0; i < COUNT_OF(moments); i++) {
        while (run_frame(run)->tick < moments[i]) {
            run_tick(run, fidget(run, &random));
            rewind_note(rewind);
        }
        Check check = {played_back(PATH, PACE_STRAIGHT_THROUGH), 0};
        replay_last_minute(rewind, (FrameSink){compare_with_recording, &check});
        assert_int_equal(check.frames, 1 + (moments[i] < 3600 ? moments[i] : 3600));
        assert_int_equal(check.source->frame->tick, moments[i]);
        check.source->destroy(check.source);
    }
    rewind_destroy(rewind);
    run_destroy(run);
}

/* Whether everything could be read. */
static bool read_everything(Error *error)
{
    static Summary summary;
    static Timeline timeline;
    Track *track = track_create(playback_open(PATH, PACE_STRAIGHT_THROUGH, error), true, error);
    while (track != NULL && !track_is_over(track)) {
        track_advance(track, (Input){0});
    }
    const bool read = track != NULL && track_check(track, error) &&
                      track->source->outline(track->source, &timeline, error) &&
                      source_sum_up(track->source, &summary, error);
    track_destroy(track);
    return read;
}

static void write_bytes(const uint8_t *bytes, size_t size)
{
    FILE *file = fopen(PATH, "wb");
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    fclose(file);
}

TEST(a_file_cut_anywhere_is_refused_and_damage_never_crashes)
{
    const Settings settings = settings_defaults();
    record(PATH, &settings, 8, 6);
    static uint8_t whole[1 << 17];
    static uint8_t damaged[sizeof whole];
    FILE *file = fopen(PATH, "rb");
    const size_t size = fread(whole, 1, sizeof whole, file);
    fclose(file);
    Error error;
    for (size_t cut = 0; cut < size; cut += 512) {
        write_bytes(whole, cut);
        assert_null(playback_open(PATH, PACE_WATCHED, &error));
        assert_true(error.is_bad_input);
    }
    Random random = {1};
    int refused = 0;
    for (int round = 0; round < 400; round++) {
        memcpy(damaged, whole, size);
        for (int i = 0; i < 8; i++) {
            damaged[(size_t)((double)random_unit(&random) * (double)size)] =
                (uint8_t)random_bits(&random);
        }
        write_bytes(damaged, size);
        if (!read_everything(&error)) {
            assert_true(error.is_bad_input);
            refused++;
        }
    }
    assert_between(refused, 40, 399);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_frame_comes_back_as_it_was_played),
        cmocka_unit_test(a_seek_in_any_direction_gives_what_playing_through_gives),
        cmocka_unit_test(the_quick_summary_and_the_timeline_agree_with_the_frames),
        cmocka_unit_test(the_last_minute_played_again_is_the_one_that_was_played),
        cmocka_unit_test(a_file_cut_anywhere_is_refused_and_damage_never_crashes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
