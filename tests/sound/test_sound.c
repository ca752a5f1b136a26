#include "run/runs.h"
#include "sound/listener.h"

#include <stdlib.h>

enum { LENGTH = 5 * SAMPLES_PER_SECOND / 2, BANDS = 16, SLICES = 25, SLICE = LENGTH / SLICES };

static Mixer mixer;
static Stereo samples[LENGTH];

static void begin(int32_t volume, int32_t shots)
{
    mixer = (Mixer){.settings = {.volume = volume, .shots = shots}};
}

static void play(EventKind kind)
{
    mixer_play(&mixer, (Cue){.kind = kind});
}

static void play_everything(void)
{
    for (EventKind kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        play(kind);
    }
}

static double peak_of(int from, int to)
{
    double peak = 0;
    for (int i = from; i < to; i++) {
        peak = fmax(peak, fmax(abs(samples[i].left), abs(samples[i].right)) / (double)INT16_MAX);
    }
    return peak;
}

static double mixed_peak(void)
{
    mixer_mix(&mixer, samples, LENGTH);
    return peak_of(0, LENGTH);
}

static double peak_alone(EventKind kind, int32_t volume, int32_t shots)
{
    begin(volume, shots);
    play(kind);
    return mixed_peak();
}

/* A coarse spectrogram, of length 1, so that loudness does not count. */
typedef struct Print {
    double cells[SLICES * BANDS];
} Print;

static Print print_of(EventKind kind)
{
    peak_alone(kind, 100, 100);
    Print print = {0};
    double total = 0;
    for (int band = 0; band < BANDS; band++) {
        const double tuning = 2 * sin(M_PI * 100 * pow(2, band / 3.0) / SAMPLES_PER_SECOND);
        double low = 0;
        double passed = 0;
        for (int i = 0; i < LENGTH; i++) {
            low += tuning * passed;
            passed += tuning * (samples[i].left - low - 0.15 * passed);
            print.cells[i / SLICE * BANDS + band] += passed * passed;
            total += passed * passed;
        }
    }
    for (int i = 0; i < SLICES * BANDS; i++) {
        print.cells[i] = sqrt(print.cells[i] / total);
    }
    return print;
}

TEST(every_event_but_a_miss_is_audible_and_short_and_starts_and_ends_gently)
{
    for (EventKind kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        const double peak = peak_alone(kind, 100, 100);
        assert_between(peak, kind == EVENT_MISS ? 0 : 0.05, kind == EVENT_MISS ? 0 : 0.9);
        assert_false(mixer_is_sounding(&mixer));
        int end = LENGTH;
        while (end > 8 && samples[end - 1].left == 0) {
            end--;
        }
        assert_between(peak_of(0, 3), 0, 0.01);
        assert_between(peak_of(end - 8, end), 0, 0.001);
    }
}

TEST(no_two_events_sound_alike)
{
    static Print prints[EVENT_KIND_COUNT];
    for (EventKind kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        prints[kind] = kind == EVENT_MISS ? (Print){0} : print_of(kind);
        for (EventKind other = 0; other < kind; other++) {
            double likeness = 0;
            for (int i = 0; i < SLICES * BANDS; i++) {
                likeness += prints[kind].cells[i] * prints[other].cells[i];
            }
            if (!(likeness < 0.95)) {
                fail_msg("events %d and %d are %.3f alike", kind, other, likeness);
            }
        }
    }
}

TEST(harm_warnings_and_pickups_stand_well_above_the_gunfire)
{
    const SoundSettings usual = settings_defaults().sound;
    const double shot = peak_alone(EVENT_SHOT, usual.volume, usual.shots);
    const EventKind news[] = {EVENT_HURT, EVENT_DEATH, EVENT_SIGNAL, EVENT_HEAL, EVENT_POWER_UP};
    for (int i = 0; i < 5; i++) {
        assert_between(peak_alone(news[i], usual.volume, usual.shots), 2 * shot, 1);
    }
}

TEST(a_volume_of_0_is_silence_and_the_shots_setting_touches_only_shots)
{
    begin(0, 100);
    play_everything();
    assert_near(mixed_peak(), 0, 0);
    assert_near(peak_alone(EVENT_SHOT, 100, 0), 0, 0);
    const double loud = peak_alone(EVENT_ENEMY_SHOT, 100, 100);
    assert_near(peak_alone(EVENT_ENEMY_SHOT, 100, 0), loud, 0);
    assert_between(peak_alone(EVENT_ENEMY_SHOT, 50, 100), loud / 8, loud / 2);
}

TEST(muting_or_hushing_in_mid_note_fades_and_does_not_cut)
{
    for (int hushes = 0; hushes < 2; hushes++) {
        begin(100, 100);
        play(EVENT_WON);
        mixer_mix(&mixer, samples, 50 * SAMPLES_PER_MS);
        if (hushes) {
            mixer_hush(&mixer);
        } else {
            mixer.settings.volume = 0;
        }
        assert_between(mixed_peak(), 0.1, 1);
        assert_between(peak_of(FADE_SAMPLES - 20, FADE_SAMPLES), 0, 0.02);
        assert_near(peak_of(FADE_SAMPLES + 1, LENGTH), 0, 0);
    }
}

TEST(a_flood_of_everything_neither_clips_nor_outgrows_the_voices)
{
    begin(100, 100);
    for (int at = 0; at < LENGTH; at += 800) {
        for (int i = 0; i < 1000; i++) {
            mixer_play(&mixer, (Cue){.kind = (EventKind)(i % EVENT_KIND_COUNT), .side = 9});
        }
        assert_between(mixer.voice_count, 1, MAX_VOICES);
        mixer_mix(&mixer, samples + at, 800);
    }
    assert_between(peak_of(0, LENGTH), 0.5, 0.85);
    for (int i = 1; i < LENGTH; i++) {
        assert_between(abs(samples[i].right - samples[i - 1].right), 0, INT16_MAX); /* no wrap */
    }
}

TEST(a_thousand_of_one_event_are_as_loud_as_one)
{
    const double one = peak_alone(EVENT_KILL, 100, 100);
    begin(100, 100);
    for (int i = 0; i < 1000; i++) {
        play(EVENT_KILL);
    }
    assert_near(mixed_peak(), one, 0);
}

TEST(a_jingle_waits_for_the_one_before)
{
    static Stereo alone[SAMPLES_PER_SECOND / 2];
    peak_alone(EVENT_WAVE_CLEAR, 100, 100);
    memcpy(alone, samples, sizeof alone);
    begin(100, 100);
    play(EVENT_WAVE_CLEAR);
    play(EVENT_WON);
    mixed_peak();
    assert_true(memcmp(alone, samples, sizeof alone) == 0);
    assert_between(peak_of(2 * SAMPLES_PER_SECOND, LENGTH), 0.05, 1);
}

TEST(the_samples_are_the_same_however_they_are_cut_into_buffers)
{
    static Stereo cut[LENGTH];
    begin(90, 70);
    play_everything();
    mixed_peak();
    begin(90, 70);
    play_everything();
    Random random = {1};
    for (int at = 0, count = 0; at < LENGTH; at += count) {
        count = (int)fmin((double)(random_bits(&random) % 700), LENGTH - at);
        mixer_mix(&mixer, cut + at, count);
    }
    assert_true(memcmp(cut, samples, sizeof cut) == 0);
}

static Run *run;
static Track *track;
static Listener listener;

static int start_run(void **state)
{
    (void)state;
    const Settings settings = settings_from("");
    Error error;
    run = run_from(&settings, 1, 100, PILOT_PERSON);
    track = track_create(run_source(run), true, &error);
    listener = listener_at(track);
    begin(100, 100);
    return 0;
}

static int end_run(void **state)
{
    (void)state;
    track_destroy(track);
    return 0;
}

static void advance(int ticks, Input input)
{
    for (int i = 0; i < ticks; i++) {
        track_advance(track, input);
    }
}

static void fire(void)
{
    advance(1, (Input){.trigger = TRIGGER_HELD});
}

static double heard_peak(void)
{
    listener_catch_up(&listener, track, &mixer);
    return mixed_peak();
}

TEST(an_event_is_heard_once_even_a_few_ticks_late)
{
    fire();
    advance(7, (Input){0});
    assert_between(heard_peak(), 0.05, 1);
    assert_near(heard_peak(), 0, 0);
    advance(1, (Input){0});
    assert_near(heard_peak(), 0, 0);
}

TEST(a_shot_is_heard_from_its_side_and_the_next_has_another_pitch)
{
    static Stereo first[SLICE];
    advance(120, (Input){.move_x = -1});
    heard_peak();
    fire();
    heard_peak();
    memcpy(first, samples, sizeof first);
    assert_true(abs(first[200].left) + abs(first[210].left) >
                2 * (abs(first[200].right) + abs(first[210].right)));
    advance(20, (Input){0});
    fire();
    assert_between(heard_peak(), 0.05, 1);
    assert_true(memcmp(first, samples, sizeof first) != 0);
}

TEST(a_leap_or_a_restart_ends_what_was_sounding_and_plays_nothing_stale)
{
    play(EVENT_LOST);
    advance(5 * TICKS_PER_SECOND, (Input){.trigger = TRIGGER_HELD});
    assert_near(heard_peak(), 0, 0);
    play(EVENT_LOST);
    fire();
    run_command(run, (Command){.kind = COMMAND_RESTART});
    advance(1, (Input){0});
    assert_near(heard_peak(), 0, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_event_but_a_miss_is_audible_and_short_and_starts_and_ends_gently),
        cmocka_unit_test(no_two_events_sound_alike),
        cmocka_unit_test(harm_warnings_and_pickups_stand_well_above_the_gunfire),
        cmocka_unit_test(a_volume_of_0_is_silence_and_the_shots_setting_touches_only_shots),
        cmocka_unit_test(muting_or_hushing_in_mid_note_fades_and_does_not_cut),
        cmocka_unit_test(a_flood_of_everything_neither_clips_nor_outgrows_the_voices),
        cmocka_unit_test(a_thousand_of_one_event_are_as_loud_as_one),
        cmocka_unit_test(a_jingle_waits_for_the_one_before),
        cmocka_unit_test(the_samples_are_the_same_however_they_are_cut_into_buffers),
        cmocka_unit_test_setup_teardown(an_event_is_heard_once_even_a_few_ticks_late, start_run,
                                        end_run),
        cmocka_unit_test_setup_teardown(
            a_shot_is_heard_from_its_side_and_the_next_has_another_pitch, start_run, end_run),
        cmocka_unit_test_setup_teardown(
            a_leap_or_a_restart_ends_what_was_sounding_and_plays_nothing_stale, start_run, end_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
