/* The right values are from SciPy 1.18: ttest_rel, ttest_ind, t and nct. */
#include "run/contrasts.h"
#include "run/runs.h"

static const double before[] = {12.5, 40, 33.25, 8, 61, 27.5, 45, 19};
static const double after[] = {30, 52.5, 31, 29, 80.5, 41, 44, 38.5};
static const double others[] = {55, 12, 71, 38.5, 90};

static Contrasts contrasts;
static Observation observations[64];
static int count;

static void observe(int player, int group, double flow)
{
    observations[count++] = (Observation){player, group, {NAN, [METRIC_FLOW] = flow, NAN, NAN}};
}

static void check_flow(bool is_paired, double chance, double low, double high)
{
    contrasts_find(&contrasts, observations, count);
    const Contrast *flow = &contrasts.items[METRIC_FLOW];
    assert_int_equal(contrasts.tested, 1);
    assert_int_equal(flow->is_paired, is_paired);
    assert_near(flow->chance, chance, 1e-9);
    assert_near(flow->gap.mean - estimate_margin(flow->gap), low, 1e-6);
    assert_near(flow->gap.mean + estimate_margin(flow->gap), high, 1e-6);
    assert_int_equal(flow->is_found, chance < 0.05);
}

TEST(the_same_players_get_a_paired_test_and_others_welchs)
{
    count = 0;
    for (int i = 0; i < COUNT_OF(before); i++) {
        observe(i, 0, before[i]);
        observe(i, 1, after[i]);
    }
    observe(99, 1, 1000); /* who has no pair */
    check_flow(true, 0.0063662009345, 4.816689669, 20.245810331);
    count = 0;
    for (int i = 0; i < COUNT_OF(before) + COUNT_OF(others); i++) {
        const bool is_other = i >= COUNT_OF(before);
        observe(i, is_other, is_other ? others[i - COUNT_OF(before)] : before[i]);
    }
    check_flow(false, 0.1805191426837, -13.995404034, 59.032904034);
}

TEST(students_t_is_right_for_few_players_and_for_many)
{
    static const double rows[][4] = {/* freedom, margin, and the chances of 0.5 and of 6 */
                                     {3, 3.182446305, 6.514479648e-01, 9.272714892e-03},
                                     {4.5, 2.658912347, 6.405495021e-01, 2.641475806e-03},
                                     {11, 2.200985160, 6.269262192e-01, 8.926129204e-05},
                                     {120, 1.979930405, 6.179907243e-01, 2.148303819e-08},
                                     {5000, 1.960438552, 6.170970809e-01, 2.112096283e-09}};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        assert_near(estimate_margin((Estimate){0, 1, rows[i][0]}), rows[i][1], 1e-7);
        assert_near(estimate_chance((Estimate){0.5, 1, rows[i][0]}) / rows[i][2], 1, 1e-7);
        assert_near(estimate_chance((Estimate){-6, 1, rows[i][0]}) / rows[i][3], 1, 1e-7);
    }
    assert_near(estimate_chance((Estimate){0, 0, 5}), 1, 0);
    assert_near(estimate_chance((Estimate){1, 0, 5}), 0, 0);
}

TEST(the_players_needed_are_within_one_or_a_hundredth_of_an_exact_power_analysis)
{
    assert_near(sample_needed(1, 1, 0.05), 10, 1);
    assert_near(sample_needed(2, 1, 0.05), 34, 1);
    assert_near(sample_needed(1, 0.8, 0.05 / 12), 26, 1);
    assert_near(sample_needed(10, 1, 0.05), 787, 7.87);
}

static Observation played(fs_mode mode, int player, uint64_t seed)
{
    char text[96];
    snprintf(text, sizeof text, "difficulty.mode = %s\nbot.skill = %g", fs_mode_name((int)mode),
             (player + 0.5) / 12);
    const Settings settings = settings_from(text);
    Run *run = run_from(&settings, seed, 60, PILOT_BOT);
    static Summary summary;
    summary_open(&summary, run_frame(run));
    while (!run_is_over(run)) {
        summary_add(&summary, run_tick(run, (Input){0}));
    }
    run_destroy(run);
    Group groups[MAX_MODE_GROUPS];
    Observation found[MODE_PLACES];
    assert_int_equal(observe_modes(found, &summary, 1, RULES_CLASSIC, groups,
                                   groups_by_mode(groups, &summary, 1)),
                     1);
    found[0].player = player;
    return found[0];
}

enum { PLAYERS = 12, SEEDS = 30, STUDIES = 1000 };

/* Each player has two of their runs, by lot, as the two conditions. */
static bool claims_a_difference(Observation runs[PLAYERS][SEEDS], Random *random)
{
    count = 0;
    for (int player = 0; player < PLAYERS; player++) {
        const int first = random_below(random, SEEDS);
        observations[count++] = runs[player][first];
        observations[count] = runs[player][(first + 1 + random_below(random, SEEDS - 1)) % SEEDS];
        observations[count++].group = 1;
    }
    contrasts_find(&contrasts, observations, count);
    assert_int_equal(contrasts.tested, METRIC_COUNT);
    bool claims = false;
    for (int i = 0; i < contrasts.count; i++) {
        claims |= contrasts.items[i].is_found;
    }
    return claims;
}

TEST(at_most_6_percent_of_studies_of_two_identical_conditions_claim_any_difference)
{
    static Observation runs[PLAYERS][SEEDS];
    for (int i = 0; i < PLAYERS * SEEDS; i++) {
        runs[i / SEEDS][i % SEEDS] = played(FS_MODE_DDA, i / SEEDS, (uint64_t)i);
    }
    Random random = {1};
    int claims = 0;
    for (int study = 0; study < STUDIES; study++) {
        claims += claims_a_difference(runs, &random);
    }
    print_message("%d of %d\n", claims, STUDIES);
    assert_between(claims, 1, 0.06 * STUDIES);
}

TEST(twelve_mixed_bots_show_that_bayes_gives_more_flow_than_static)
{
    count = 0;
    for (int i = 0; i < 2 * PLAYERS; i++) {
        observations[count] = played(i % 2 ? FS_MODE_BAYES : FS_MODE_STATIC, i / 2, (uint64_t)i);
        observations[count++].group = i % 2;
    }
    contrasts_find(&contrasts, observations, count);
    assert_true(contrasts.items[METRIC_FLOW].is_found && contrasts.items[METRIC_FLOW].gap.mean > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_same_players_get_a_paired_test_and_others_welchs),
        cmocka_unit_test(students_t_is_right_for_few_players_and_for_many),
        cmocka_unit_test(
            the_players_needed_are_within_one_or_a_hundredth_of_an_exact_power_analysis),
        cmocka_unit_test(
            at_most_6_percent_of_studies_of_two_identical_conditions_claim_any_difference),
        cmocka_unit_test(twelve_mixed_bots_show_that_bayes_gives_more_flow_than_static),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
