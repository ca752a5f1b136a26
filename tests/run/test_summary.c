#include "run/findings.h"
#include "run/runs.h"
#include "run/track.h"

static Summary summary_of(const char *text, BotName bot, uint64_t seed, double seconds)
{
    Settings settings = settings_from(text);
    settings.bot.name = bot;
    Error error;
    Track *track =
        track_create(run_source(run_from(&settings, seed, seconds, PILOT_BOT)), false, &error);
    while (!track_is_over(track)) {
        track_advance(track, (Input){0});
    }
    const Summary summary = track->summary;
    track_destroy(track);
    return summary;
}

TEST(each_bot_is_known_by_its_play_in_either_adaptive_mode)
{
    const SkillClass expected[] = {[BOT_IDLE] = SKILL_NO_KILLS,
                                   [BOT_NOVICE] = SKILL_NOVICE,
                                   [BOT_CASUAL] = SKILL_CASUAL,
                                   [BOT_SKILLED] = SKILL_SKILLED,
                                   [BOT_EXPERT] = SKILL_EXPERT};
    for (BotName bot = BOT_IDLE; bot <= BOT_EXPERT; bot++) {
        for (uint64_t seed = 1; seed <= 6; seed++) {
            const Summary summary =
                summary_of(seed % 2 == 0 ? "" : "difficulty.mode = flow", bot, seed, 600);
            const Figures figures = summary_figures(&summary);
            assert_int_equal(figures_skill(&figures), expected[bot]);
        }
    }
}

TEST(the_fitting_level_is_where_85_percent_are_cleared)
{
    Figures figures = {
        .totals = {.kills = 85, .deaths = 15}, .kills_at[5] = 85, .deaths_at[5] = 15};
    assert_near(figures_fitting_level(&figures), 6, 0.01);
    figures.totals.deaths = figures.deaths_at[5] = 0;
    assert_int_equal(figures_skill(&figures), SKILL_NO_DEATHS);
}

TEST(a_course_spans_a_run_of_any_length)
{
    const double lengths[] = {0, 102.3, 102.4, 205, 5000};
    for (int i = 0; i < 5; i++) {
        const Summary summary = summary_of("", BOT_CASUAL, 1, lengths[i]);
        assert_between(lengths[i] + 1e-9, course_seconds(&summary.course, summary.course.count - 1),
                       course_seconds(&summary.course, summary.course.count));
    }
}

TEST(an_idle_run_is_summed_up_where_it_stood)
{
    const Summary summary =
        summary_of("difficulty.mode = static\ndifficulty.level = 6.6", BOT_IDLE, 1, 60);
    const Figures figures = summary_figures(&summary);
    assert_int_equal(summary.movement.cells[232 / 32][402 / 32], 600);
    assert_int_equal(summary.deaths.cells[232 / 32][402 / 32], figures.totals.deaths);
    assert_int_equal(figures.deaths_at[7 - 1], figures.totals.deaths);
    assert_near(figures_share_at_rank(&figures, FS_RANK_HARD), 1, 0);
    Findings findings = {0};
    findings_on_run(&findings, &summary);
    assert_int_equal(findings.count, 3);
    assert_string_equal(findings.sentences[0], "The level stayed at 6.6.");
    assert_string_equal(findings.sentences[1],
                        "The commonest state was frustration, at 100% of the time; flow had 0%.");
    assert_contains(findings.sentences[2], "came near level 7.");
}

TEST(groups_are_contrasted_only_where_they_differ)
{
    const Group groups[] = {
        {"dda",
         1,
         {.steps = 600, .level_sum = 3000000000, .totals.deaths = 9, .steps_in_state = {1, 0, 3}}},
        {"Ada",
         1,
         {.steps = 1200, .level_sum = 6120000000, .totals.deaths = 4, .steps_in_state = {1, 1, 2}}},
        {"never measured", 1, {.steps = 30, .level_sum = 150000000}},
    };
    Findings findings = {0};
    findings_on_groups(&findings, groups, 3);
    assert_string_equal(findings.sentences[0],
                        "Time in frustration was much the same for all: about 25%.");
    assert_string_equal(findings.sentences[1],
                        "Time in flow was highest for dda mode (75%) and lowest for Ada (50%).");
    assert_contains(findings.sentences[2],
                    "dda mode (9.0 a minute) and lowest for never measured (0.0 a minute)");
    assert_contains(findings.sentences[3], "much the same");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_bot_is_known_by_its_play_in_either_adaptive_mode),
        cmocka_unit_test(the_fitting_level_is_where_85_percent_are_cleared),
        cmocka_unit_test(a_course_spans_a_run_of_any_length),
        cmocka_unit_test(an_idle_run_is_summed_up_where_it_stood),
        cmocka_unit_test(groups_are_contrasted_only_where_they_differ),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
