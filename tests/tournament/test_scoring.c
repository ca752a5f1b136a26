#include "run/runs.h"
#include "tournament/ideal.h"
#include "tournament/tournament.h"
#include "tournament/tuning.h"

#include <stdlib.h>

static const BatchRunner runner = {.threads = 2};

TEST(an_interval_is_students)
{
    Moments moments = {0};
    for (int i = 1; i <= 5; i++) {
        assert_int_equal(isnan(interval_of(moments).mean) != 0, i <= 4);
        moments_add(&moments, i);
        moments_add(&moments, NAN);
    }
    assert_near(interval_of(moments).mean, 3, 1e-12);
    assert_near(interval_of(moments).margin, 2.776445 * sqrt(2.5 / 5), 0.002);
}

TEST(the_bots_have_every_style_and_half_of_them_change_and_no_pointer_is_tuned_on)
{
    const Terms terms = {.seed = 1, .count = 240, .seconds = 180};
    int counts[CHANGE_COUNT][STYLE_COUNT][HANDS_COUNT] = {0};
    for (int i = 0; i < terms.count; i++) {
        const Contestant contestant = contestant_draw(&terms, STREAM_SCORED_BOTS, i);
        const BotConfig *bot = &contestant.bot;
        const double gain = bot_traits_at(bot, 180).fire_rate - bot_traits_at(bot, 0).fire_rate;
        counts[contestant.change][bot->style][bot->hands]++;
        assert_int_equal(gain == 0, contestant.change == CHANGE_NONE);
        assert_true(contestant.change != CHANGE_LEARNS || gain > 0);
        assert_true(contestant.change != CHANGE_TIRES || gain < 0);
        const BotConfig tuned_on = contestant_draw(&terms, STREAM_TUNING_BOTS, i).bot;
        assert_true(tuned_on.skill != bot->skill && tuned_on.hands == HANDS_DIRECT);
    }
    for (int i = 0; i < CHANGE_COUNT * STYLE_COUNT; i++) {
        for (Hands hands = 0; hands < HANDS_COUNT; hands++) {
            assert_int_equal(counts[i / STYLE_COUNT][i % STYLE_COUNT][hands],
                             i < STYLE_COUNT ? 15 : 5);
        }
    }
}

/* Each pair is above or below its middle together as often as not. */
TEST(no_trait_of_a_bot_says_anything_of_another)
{
    enum { TRAITS = 5, COUNT = 2000 };
    int agreements[TRAITS][TRAITS] = {0};
    for (int bot = 0; bot < COUNT; bot++) {
        const Traits traits =
            contestant_draw(&(Terms){.seed = 1, .seconds = 180}, STREAM_SCORED_BOTS, bot)
                .bot.traits;
        const bool is_good[TRAITS] = {
            traits.reaction_ms < 390,
            traits.aim_error_deg<13, traits.lapse_rate<0.04, traits.fire_rate> 5.1,
                                 traits.dodging> 0.4};
        for (int pair = 0; pair < TRAITS * TRAITS; pair++) {
            agreements[pair / TRAITS][pair % TRAITS] +=
                is_good[pair / TRAITS] == is_good[pair % TRAITS];
        }
    }
    for (int i = 0; i < TRAITS; i++) {
        for (int j = 0; j < i; j++) {
            assert_near(agreements[i][j], COUNT * 0.5, COUNT * 0.05);
        }
    }
}

TEST(at_its_ideal_level_a_bot_clears_the_wanted_share)
{
    for (int i = 0; i < 2 * STYLE_COUNT; i++) {
        Settings settings = settings_from("difficulty.mode = static");
        settings.bot.style = (BotStyle)(i % STYLE_COUNT);
        settings.bot.skill = i / 7.0;
        settings.difficulty.target_clear = i == 5 ? 0.6 : 0.85;
        settings.difficulty.level = ideal_level(&settings, 1, IDEAL_SECONDS, 180);
        assert_near(share_cleared_under(&settings, 2, 4000), settings.difficulty.target_clear,
                    0.035);
    }
}

TEST(the_ideal_level_follows_the_change)
{
    Contestant contestant = {.bot = {.change_at_s = 10, .change_over_s = 20},
                             .change = CHANGE_LEARNS,
                             .ideal = {4, 6, 7}};
    const double expected[] = {4, 4, 4, 5, 6, 6.5, 7, 7};
    for (int i = 0; i < 8; i++) {
        assert_near(contestant_ideal_at(&contestant, 5 * i), expected[i], 1e-12);
    }
    contestant.bot.change_over_s = 0;
    assert_near(contestant_ideal_at(&contestant, 9.9), 4, 0);
    assert_near(contestant_ideal_at(&contestant, 10), 7, 0);
}

TEST(a_linear_climb_gets_the_measures_that_geometry_gives)
{
    const Settings settings = settings_from("difficulty.mode = linear\nbot.name = idle");
    const Terms terms = {.settings = &settings, .seconds = 180};
    Contestant contestant = {.bot = settings.bot, .change = CHANGE_SWAPS, .ideal = {6, 0, 8}};
    contestant.bot.change_at_s = 60;
    Bout bout;
    assert_true(bout_play(&bout, &terms, &(Entry){.config = settings.difficulty}, &contestant, 1));
    /* From 1 below to level for 60 s, and then from 2 below to level for 120 s. */
    assert_near(bout.measures[MEASURE_ERROR], (0.5 * 60 + 1.0 * 120) / 180, 0.002);
    assert_near(bout.measures[MEASURE_SETTLE], 30, 0.11);
    assert_near(bout.measures[MEASURE_RECOVER], 90, 0.11);
    assert_near(bout.measures[MEASURE_TRAVEL], 1, 1e-9);
    assert_near(bout.measures[MEASURE_CLEARED], 0, 0);
    assert_between(bout.measures[MEASURE_DEATH_RUN], 120, 165);
    assert_near(bout.measures[MEASURE_FIRST_STATE + FS_STATE_FRUSTRATION], 1, 0);
}

TEST(on_bots_that_nothing_was_tuned_on_the_player_model_beats_its_rivals)
{
    const Settings settings = settings_from("");
    const ModeList modes = {
        4,
        {{.id = FS_MODE_BAYES}, {.id = FS_MODE_FLOW}, {.id = FS_MODE_ELO}, {.id = FS_MODE_QUEST}}};
    Tournament tournament;
    Error error;
    tournament_open(&tournament, (Terms){&settings, 2, 480, 180}, &modes);
    assert_true(tournament_play(&tournament, &runner, &error));
    const Verdict verdict = tournament_verdict(&tournament, MEASURE_POINTER_ERROR);
    assert_true(verdict.rival->entry->config.mode >= FS_MODE_ELO);
    assert_true(verdict.winner->entry->config.mode < FS_MODE_ELO);
    assert_between(verdict.ratio.mean - verdict.ratio.margin, 1, 3);
    tournament_close(&tournament);
}

/* The rivals whose rule states no constants ship as tuned, but for the set-point. */
TEST(the_tuned_constants_are_the_defaults_where_the_docs_say_so)
{
    Settings settings = settings_from("");
    const ModeList modes = built_in_modes();
    Entry entries[MAX_ENTRIES];
    const int count = entries_for(entries, &settings, &modes);
    assert_int_equal(count, 2 * FS_MODE_COUNT - 1); /* static plays once */
    Settings tuned = settings;
    tuned.difficulty = entries[count - 1].config;
    for (int i = 0; setting_at(i) != NULL; i++) {
        for (fs_mode mode = FS_MODE_STAIRCASE; mode <= FS_MODE_QUEST; mode++) {
            if (is_tuned_for(setting_at(i), mode) && !name_ends_with(setting_name(i), ".bias")) {
                assert_near(setting_get(setting_at(i), &settings),
                            setting_get(setting_at(i), &tuned), 0);
            }
        }
    }
}

TEST(every_search_range_is_allowed_and_belongs_to_a_mode)
{
    for (int i = 0; setting_at(i) != NULL; i++) {
        const Setting *setting = setting_at(i);
        int owners = 0;
        for (fs_mode mode = 0; mode < FS_MODE_COUNT; mode++) {
            owners += is_tuned_for(setting, mode);
        }
        assert_int_equal(owners, setting->search.from != setting->search.to);
        if (owners > 0) {
            assert_between(setting->search.from, setting->least, setting->search.to);
            assert_between(setting->search.to, setting->least, setting->most);
        }
    }
}

TEST(tuning_finds_the_climb_that_geometry_calls_for)
{
    /* With no way to adapt, the best is to go at once to the middle bot's level. */
    const Settings settings = settings_from("difficulty.level = 4");
    Tuning tuning = {
        .terms = {&settings, 1, 48, 30}, .modes = {1, {{.id = FS_MODE_LINEAR}}}, .rounds = 16};
    Error error;
    assert_true(tuning_run(&tuning, &runner, &error));
    assert_between(tuning.tuned.difficulty.linear.rise, 1.8, 3.2);
    assert_between(tuning.tuned.difficulty.linear.over_s, 2, 4);
}

TEST(a_tournament_played_in_steps_is_the_one_played_on_threads)
{
    static Tournament whole;
    static Tournament stepped;
    const Settings settings = settings_defaults();
    const Terms terms = {&settings, 3, POPULATION_CYCLE, 20};
    const ModeList modes = {2, {{.id = FS_MODE_DDA}, {.id = FS_MODE_ELO}}};
    Error error;
    tournament_open(&whole, terms, &modes);
    tournament_open(&stepped, terms, &modes);
    assert_true(tournament_play(&whole, &runner, &error));
    while (!stepped.is_played) {
        assert_true(tournament_step(&stepped, &error));
    }
    assert_int_equal(stepped.work_done, tournament_work(&whole));
    assert_memory_equal(stepped.bouts, whole.bouts,
                        sizeof(Bout) * (size_t)whole.entry_count * POPULATION_CYCLE);
    tournament_close(&whole);
    tournament_close(&stepped);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_interval_is_students),
        cmocka_unit_test(
            the_bots_have_every_style_and_half_of_them_change_and_no_pointer_is_tuned_on),
        cmocka_unit_test(no_trait_of_a_bot_says_anything_of_another),
        cmocka_unit_test(at_its_ideal_level_a_bot_clears_the_wanted_share),
        cmocka_unit_test(the_ideal_level_follows_the_change),
        cmocka_unit_test(a_linear_climb_gets_the_measures_that_geometry_gives),
        cmocka_unit_test(on_bots_that_nothing_was_tuned_on_the_player_model_beats_its_rivals),
        cmocka_unit_test(the_tuned_constants_are_the_defaults_where_the_docs_say_so),
        cmocka_unit_test(every_search_range_is_allowed_and_belongs_to_a_mode),
        cmocka_unit_test(tuning_finds_the_climb_that_geometry_calls_for),
        cmocka_unit_test(a_tournament_played_in_steps_is_the_one_played_on_threads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
