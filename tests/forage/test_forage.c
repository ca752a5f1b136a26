#include "forage/slow_forager.h"
#include "forage/swaps.h"

static Tally tally_of(int wins1, int wins2, int draws)
{
    return (Tally){.wins = {wins1, wins2}, .draws = draws};
}

TEST(a_fair_contest_has_under_half_drawn_and_45_to_55_percent)
{
    assert_true(tally_is_fair(tally_of(450, 550, 0), 0.5) &&
                tally_is_fair(tally_of(550, 450, 0), 0.5));
    assert_false(tally_is_fair(tally_of(449, 551, 0), 0.5) ||
                 tally_is_fair(tally_of(551, 449, 0), 0.5));
    assert_true(tally_is_fair(tally_of(250, 251, 499), 0.5));
    assert_false(tally_is_fair(tally_of(250, 250, 500), 0.5));
    assert_true(tally_is_fair(tally_of(650, 350, 0), 0.7));
    assert_false(tally_is_fair(tally_of(500, 500, 0), 0.7));
}

TEST(the_authors_measure_calls_a_level_that_is_always_drawn_balanced)
{
    assert_int_equal(authors_distance(tally_of(0, 0, 10), 0.5), 0);
    assert_false(tally_is_fair(tally_of(0, 0, 10), 0.5));
    assert_near(authors_measure(tally_of(6, 2, 2)), 4.0 / 12, 1e-12);
    assert_int_equal(authors_distance(tally_of(6, 2, 2), 0.5), 2);
    assert_int_equal(authors_distance(tally_of(6, 2, 2), 0.7), 0);
}

TEST(the_interval_is_wilsons_over_the_games_that_were_decided)
{
    const ShareRange range = tally_share_range(tally_of(5, 5, 90));
    assert_near(range.low, 0.2366, 1e-4);
    assert_near(range.high, 0.7634, 1e-4);
    assert_near(tally_share_range(tally_of(0, 10, 0)).high, 0.2775, 1e-4);
}

TEST(any_level_reads_back_from_its_text_and_is_connected_if_a_walk_joins_the_starts)
{
    Random random = {1};
    int connected = 0;
    for (int round = 0; round < 2000; round++) {
        const Level level = any_level(&random);
        const Level read = level_from(level_text(&level).text);
        bool is_start[MAX_CELLS] = {0};
        is_start[level_start(&level, 1)] = true;
        assert_true(level_equals(&level, &read));
        assert_int_equal(
            level_is_connected(&level),
            slow_nearest((Walker){.level = &level}, level_start(&level, 0), is_start) >= 0);
        connected += level_is_connected(&level);
    }
    assert_between(connected, 200, 1800);
}

TEST(a_damaged_line_is_refused_by_column_or_is_a_whole_level)
{
    Random random = {2};
    for (int round = 0; round < 5000; round++) {
        Level level = any_level(&random);
        LevelText line = level_text(&level);
        line.text[random_below(&random, (int)strlen(line.text))] = "./12; x\xE9"[round % 9];
        Error error;
        if (level_parse(line.text, &level, &error)) {
            assert_true(level_count(&level, TILE_START1) == 1 &&
                        level_count(&level, TILE_START2) == 1);
        } else {
            assert_memory_equal(error.message, "column ", 7);
        }
    }
}

TEST(the_swaps_between_two_levels_are_no_more_than_made_the_change)
{
    Random random = {3};
    for (int round = 0; round < 3000; round++) {
        Level level = round % 2 == 0 ? any_level(&random) : level_random(4, 4, &random);
        Level changed = level;
        const int made = round % (MAX_SWAPS + 1);
        for (int i = 0; i < made; i++) {
            level_swap(&changed, swaps_draw(&changed, &random));
        }
        Swap swaps[MAX_SWAPS];
        const int count = swaps_between(&level, &changed, swaps, MAX_SWAPS);
        assert_between(count, 0, made);
        for (int i = 0; i < count; i++) {
            level_swap(&level, swaps[i]);
        }
        assert_true(level_equals(&level, &changed));
    }
}

TEST(the_search_keeps_to_its_limits_on_any_level_and_never_walls_the_players_apart)
{
    Random random = {4};
    Simulator *simulator = simulator_new();
    for (int round = 0; round < 45; round++) {
        Level level = round % 2 == 0 ? any_level(&random) : level_random(2 + round % 5, 3, &random);
        const BalanceRequest request = {.rules.players[1] = (Archetype)(round % ARCHETYPE_COUNT),
                                        .target = round % 11 / 10.0,
                                        .max_swaps = round % (MAX_SWAPS + 1),
                                        .search_games = 100000};
        Balanced balanced;
        assert_true(balance_level(0, &request, &level, simulator, &balanced));
        assert_between(balanced.swap_count, 0, request.max_swaps);
        assert_true(balanced.swap_count == 0 || level_is_connected(&balanced.level));
        for (int i = 0; i < balanced.swap_count; i++) {
            level_swap(&level, balanced.swaps[i]);
        }
        assert_true(level_equals(&level, &balanced.level));
    }
    simulator_free(simulator);
}

/* The setting says "about", which is taken as within a tenth. */
TEST(on_a_level_that_resists_the_search_spends_about_its_budget)
{
    const BalanceRequest request = {.target = EVEN_TARGET, .max_swaps = 2, .search_games = 4000000};
    Random random = {5};
    Simulator *simulator = simulator_new();
    Balanced balanced = {0};
    while (balanced.games < request.search_games / 2) {
        const Level level = level_random(6, 6, &random);
        assert_true(balance_level(0, &request, &level, simulator, &balanced));
        assert_between(balanced.games, 1, 1.1 * (double)request.search_games);
    }
    simulator_free(simulator);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fair_contest_has_under_half_drawn_and_45_to_55_percent),
        cmocka_unit_test(the_authors_measure_calls_a_level_that_is_always_drawn_balanced),
        cmocka_unit_test(the_interval_is_wilsons_over_the_games_that_were_decided),
        cmocka_unit_test(
            any_level_reads_back_from_its_text_and_is_connected_if_a_walk_joins_the_starts),
        cmocka_unit_test(a_damaged_line_is_refused_by_column_or_is_a_whole_level),
        cmocka_unit_test(the_swaps_between_two_levels_are_no_more_than_made_the_change),
        cmocka_unit_test(
            the_search_keeps_to_its_limits_on_any_level_and_never_walls_the_players_apart),
        cmocka_unit_test(on_a_level_that_resists_the_search_spends_about_its_budget),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
