#include "run/runs.h"
#include "sound/listener.h"

#include <stdlib.h>

enum { LENGTH = 8 * SAMPLES_PER_SECOND, WARNING = SAMPLES_PER_SECOND / 5 }; /* a whole song */

static Mixer mixer;
static Stereo samples[LENGTH];

static void begin(int song, float intensity, int32_t music)
{
    mixer = (Mixer){.settings = {100, 100, music},
                    .music = {.mood = {true, song, intensity}, .intensity = intensity}};
}

/* The power of the left side, in decibels: in a third of an octave round a pitch, or with 0 in all.
 */
static double decibels(int from, int count, double hertz)
{
    const double tuning = 2 * sin(M_PI * hertz / SAMPLES_PER_SECOND);
    double low = 0;
    double passed = 0;
    double power = 1e-9;
    for (int i = from; i < from + count; i++) {
        low += tuning * passed;
        passed += tuning * (samples[i].left - low - 0.23 * passed);
        power += hertz > 0 ? passed * passed : (double)samples[i].left * samples[i].left;
    }
    return 10 * log10(power / count);
}

static double loudness_of(int song, float intensity, int32_t music)
{
    begin(song, intensity, music);
    mixer_mix(&mixer, samples, LENGTH);
    return decibels(0, LENGTH, 0);
}

TEST(layers_come_in_with_the_intensity_and_the_music_has_its_own_volume)
{
    const double rest = loudness_of(0, 0, 100);
    const double fight = loudness_of(0, 0.5F, 100);
    const double hiss = decibels(0, LENGTH, 5000);
    assert_between(fight - rest, 3, 30);
    assert_between(loudness_of(0, 1, 100), fight, 90);
    assert_between(decibels(0, LENGTH, 5000) - hiss, 1, 30);
    assert_near(loudness_of(0, 0.5F, 50), fight - 12, 0.5);
    assert_true(loudness_of(0, 1, 0) < 0 && !mixer_is_sounding(&mixer));
}

TEST(at_its_loudest_it_leaves_room_and_every_warning_stands_12_decibels_above_it)
{
    static const struct {
        EventKind kind;
        double hertz;
    } warnings[] = {{EVENT_SIGNAL, 1000}, {EVENT_SURGE, 1000}, {EVENT_CAMPED, 1800}};
    for (int song = 0; song <= BOSS_SONG; song++) {
        loudness_of(song, 1, 100);
        for (int i = 0; i < LENGTH; i++) {
            assert_between(abs(samples[i].left), 0, 0.85 * INT16_MAX);
        }
        for (int i = 0; i < 24; i++) {
            const int which = i % COUNT_OF(warnings);
            mixer_mix(&mixer, samples, SAMPLES_PER_SECOND + 1000 * i);
            Mixer warned = mixer;
            mixer_play(&warned, (Cue){.kind = warnings[which].kind});
            Mixer music_alone = warned;
            music_alone.voice_count = 0;
            mixer_mix(&warned, samples, WARNING);
            mixer_mix(&music_alone, samples + WARNING, WARNING);
            assert_between(decibels(0, WARNING, warnings[which].hertz) -
                               decibels(WARNING, WARNING, warnings[which].hertz),
                           12, 100);
        }
    }
}

TEST(it_is_the_same_however_it_is_cut_into_buffers)
{
    static Stereo whole[LENGTH];
    loudness_of(1, 1, 70);
    memcpy(whole, samples, sizeof whole);
    begin(1, 1, 70);
    Random random = {1};
    for (int done = 0, count = 0; done < LENGTH; done += count) {
        count = (int)fmin(1 + random_below(&random, 3000), LENGTH - done);
        mixer_mix(&mixer, samples + done, count);
    }
    assert_memory_equal(whole, samples, sizeof whole);
}

TEST(it_follows_an_arcade_game_from_rest_to_fight_to_boss_and_stops_with_it)
{
    const Settings settings = settings_from(
        "game.rules = arcade\nwaves.first = 12\nbot.name = expert\nassist.invincible = on");
    Error error;
    Track *track = track_create(run_source(run_from(&settings, 1, 400, PILOT_BOT)), true, &error);
    Listener listener = listener_at(track);
    const Frame *frame = track_frame(track);
    const Status *status = &frame->scene->status;
    const Mood *mood = &mixer.music.mood;
    mixer = (Mixer){0};
    while (!game_has_ended(status)) {
        track_advance(track, (Input){0});
        listener_catch_up(&listener, track, &mixer);
        assert_int_equal(mood->plays, !game_has_ended(status));
        assert_int_equal(mood->intensity > 0, status->period == PERIOD_FIGHT);
        assert_int_equal(mood->song == BOSS_SONG,
                         scene_boss(frame->scene, &settings.rules) != NULL);
    }
    track_destroy(track);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(layers_come_in_with_the_intensity_and_the_music_has_its_own_volume),
        cmocka_unit_test(
            at_its_loudest_it_leaves_room_and_every_warning_stands_12_decibels_above_it),
        cmocka_unit_test(it_is_the_same_however_it_is_cut_into_buffers),
        cmocka_unit_test(it_follows_an_arcade_game_from_rest_to_fight_to_boss_and_stops_with_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
