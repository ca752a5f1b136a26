#include "run/runs.h"
#include "settings/waves_file.h"

#include <stdlib.h>

static Settings settings;
static Error error;

static bool read_waves(const char *text)
{
    settings = settings_from("game.rules = arcade");
    return waves_apply(&settings, text, "my.ini", &error);
}

TEST(a_file_as_people_save_it_reads_like_the_clean_one)
{
    assert_true(
        read_waves("[kind a]\nspeed = 1.5\n[kind b]\ngait = hold-off\n[wave 1]\nkinds = a b\n"));
    const Campaign clean = settings.rules.campaign;
    assert_near(clean.kinds[0].speed, 1.5, 0);
    assert_int_equal(clean.waves[0].newcomer, 1);
    assert_true(read_waves("\xEF\xBB\xBF[ Kind  a ]\r\n  SPEED = \"1,5\" ; fast\r\n\r\n[KIND "
                           "b]\r\nGait=Hold-Off\r\n[Wave 1]\r\nkinds = A, B"));
    assert_memory_equal(&settings.rules.campaign, &clean, sizeof clean);
}

TEST(a_fault_is_named_with_its_line)
{
    const char *const cases[][2] = {
        {"[kind a]\nsize = 9\n[kind a]\nsize = 9", "my.ini:4: there is already a kind"},
        {"[kind a]\nsize = 9\n[wave 1]\nkinds = a\n[wave 1]\npace = 2",
         "my.ini:6: there is already a [wave 1]"},
        {"[kind a]\nscore=1.500", "could mean 1.5 or 1500"},
        {"[kind a]\nsize = 9\n[wave 1]\nseconds = 1.200", "could mean 1.2 or 1200"},
        {"[kind a]\nhint = caf\xE9", "my.ini:2: this line is not UTF-8"},
        {"[kind a]\nhint = one; caf\xE9", "my.ini:2: hint: this line is not UTF-8"},
        {"[kind a]\ngait = hold\u2013off", "is an en dash"},
        {"", "my.ini: it has no [wave 1]"},
        {"speed = 1", "my.ini:1: expected a [kind NAME]"},
        {"[kind a]\nsped = 1", "did you mean 'speed'"},
        {"[kind a]\nspeed = 99", "my.ini:2: speed:"},
        {"[kind a]\nattacks = fan dsh", "did you mean 'dash'"},
        {"[kind a]\noffspring = a", "my.ini:2: offspring: there is no [kind a] above"},
        {"[kind a]\nsize = 9\n[wave 2]\nkinds = a", "my.ini:4: expected [wave 1]"},
        {"[kind a]\nsize = 9\n[wave 1]\nboss = a", "'a' has no plates"},
        {"[kind a]\nplates = 9\n[wave 1]\nkinds = a", "can only be a wave's boss"},
        {"[kind a]\nsize = 9\n[wave 1]\npace = 1", "[wave 1] needs kinds or a boss"},
        {"[kind a]\nsize = 9\n[kind b]\nsize = 9\n[kind A]\nsize = 9", "already a kind"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_false(read_waves(cases[i][0]));
        assert_contains(error.message, cases[i][1]);
    }
}

TEST(a_damaged_file_is_refused_or_can_be_played)
{
    Random random = {1};
    int played = 0;
    for (int round = 0; round < 300; round++) {
        char *text = strdup(waves_built_in());
        const size_t length = strlen(text);
        for (int i = 0; i < 200; i++) {
            char *letter = &text[random_bits(&random) % length];
            const bool is_digit = *letter >= '0' && *letter <= '9';
            if ((is_digit && letter[1] != ']' && i % 4 == 0) || i < round % 2) {
                *letter = (char)(is_digit ? '1' + random_bits(&random) % 4
                                          : 1 + random_bits(&random) % 127);
            }
        }
        if (read_waves(text)) {
            settings.rules.waves.first = 1 + round % 30;
            Run *run = run_from(&settings, 1, 20, PILOT_BOT);
            while (!run_is_over(run)) {
                assert_between(run_tick(run, (Input){0})->scene->status.health, 0, 100);
            }
            run_destroy(run);
            played++;
        }
        free(text);
    }
    assert_between(played, 50, 290);
}

TEST(text_keeps_its_punctuation_and_loses_its_comment)
{
    const char *const cases[][2] = {
        {"\"Wave #1\"", "Wave #1"},
        {"Wave #1", "Wave #1"},
        {"Dodge; then shoot", "Dodge; then shoot"},
        {"'Don't ; panic' # caf\xE9", "Don't ; panic"},
        {"\u201CWave # one\u201D", "Wave # one"},
        {"\"Big\" Bob", "\"Big\" Bob"},
        {"Swarm   # the first", "Swarm"},
        {"Swarm ;first", "Swarm"},
        {"; none", ""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char text[128];
        snprintf(text, sizeof text, "[kind a]\nsize = 9\n[wave 1]\ntitle = %s\r\nkinds = a",
                 cases[i][0]);
        assert_true(read_waves(text));
        assert_string_equal(settings.rules.campaign.waves[0].title, cases[i][1]);
    }
}

TEST(a_recording_keeps_the_waves_that_its_release_let_through)
{
    char text[] = "[kind a]\nscore = 1.500\n[wave 1]\nkinds = a\n[wave 1]\ntitle = Caf\xE9; "
                  "and far more than there is any room for in a title";
    assert_true(waves_restore(&settings, text, &error));
    assert_int_equal(settings.rules.campaign.wave_count, 1);
    assert_near(settings.rules.campaign.kinds[0].score, 1.5, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_as_people_save_it_reads_like_the_clean_one),
        cmocka_unit_test(a_fault_is_named_with_its_line),
        cmocka_unit_test(a_damaged_file_is_refused_or_can_be_played),
        cmocka_unit_test(text_keeps_its_punctuation_and_loses_its_comment),
        cmocka_unit_test(a_recording_keeps_the_waves_that_its_release_let_through),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
