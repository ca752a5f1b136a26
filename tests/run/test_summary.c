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
            assert_int_equal(figures_skill(&figures, RULES_CLASSIC), expected[bot]);
        }
    }
}

TEST(the_fitting_level_is_where_85_percent_are_cleared)
{
    Figures figures = {
        .totals = {.kills = 85, .landed = 15}, .kills_at[5] = 85, .landed_at[5] = 15};
    assert_near(figures_fitting_level(&figures), 6, 0.01);
    figures.totals.landed = figures.landed_at[5] = 0;
    assert_int_equal(figures_skill(&figures, RULES_CLASSIC), SKILL_NO_DEATHS);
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
    assert_int_equal(figures.landed_at[7 - 1], figures.totals.deaths);
    assert_near(figures_share_at_rank(&figures, FS_RANK_HARD), 1, 0);
    Findings findings = {0};
    findings_on_run(&findings, &summary);
    assert_int_equal(findings.count, 3);
    assert_string_equal(findings.sentences[0], "The level stayed at 6.6.");
    assert_string_equal(
        findings.sentences[1],
        "Judged from play, the commonest state was frustration, at 100%; flow had 0%.");
    assert_contains(findings.sentences[2], "came near level 7.");
}

TEST(groups_are_contrasted_only_where_they_differ)
{
    const Group groups[] = {
        {"dda",
         1,
         {.steps = 600,
          .level_sum = 3000000000,
          .totals.deaths = 9,
          .steps_in_state = {100, 0, 300}}},
        {"Ada",
         1,
         {.steps = 1200,
          .level_sum = 6120000000,
          .totals.deaths = 4,
          .steps_in_state = {100, 100, 200}}},
        {"never measured", 1, {.steps = 300, .level_sum = 1500000000}},
        {"a moment",
         1,
         {.steps = 1, .level_sum = 9000000, .totals.deaths = 1, .steps_in_state = {1}}},
    };
    Findings findings = {0};
    findings_on_groups(&findings, groups, 4);
    assert_contains(findings.sentences[0], "one run of each");
    assert_string_equal(findings.sentences[1],
                        "Time in frustration was much the same for all: about 25%.");
    assert_string_equal(
        findings.sentences[2],
        "Time in flow, judged from play, was highest for dda mode (75%) and lowest for Ada (50%).");
    assert_contains(findings.sentences[3],
                    "dda mode (9.0 a minute) and lowest for never measured (0.0 a minute)");
    assert_contains(findings.sentences[4], "much the same");
}

static Totals totals_of(const Group *groups, int count)
{
    Figures all = {0};
    for (int i = 0; i < count; i++) {
        figures_merge(&all, &groups[i].figures);
    }
    return all.totals;
}

TEST(pooled_figures_are_the_sums_of_their_runs_however_they_are_grouped)
{
    enum { RUNS = 4 };
    static Summary summaries[RUNS];
    Random random = {1};
    for (uint64_t round = 0; round < 12; round++) {
        Totals counted = {0};
        for (int i = 0; i < RUNS; i++) {
            const Settings settings =
                settings_from(random_bits(&random) % 2 ? "game.rules = arcade" : "");
            Run *run = run_from(&settings, round, 40.05, PILOT_PERSON);
            summary_open(&summaries[i], run_frame(run));
            int64_t ticks[PILOT_COUNT] = {0};
            while (!run_is_over(run)) {
                const Frame *frame = run_tick(run, fidget(run, &random));
                summary_add(&summaries[i], frame);
                ticks[frame->pilot]++;
                for (int e = 0; e < frame->events->count; e++) {
                    const EventKind kind = frame->events->items[e].kind;
                    counted.kills +=
                        kind == EVENT_KILL || kind == EVENT_PLATE || kind == EVENT_SWARM_KILL;
                    counted.cleared += kind == EVENT_KILL || kind == EVENT_PLATE;
                    counted.landed += kind == EVENT_DEATH || kind == EVENT_HURT;
                }
            }
            const Pilots pilots = summary_pilots(&summaries[i]);
            for (const PilotTime *time = pilots.items; time < pilots.items + pilots.count; time++) {
                assert_int_equal(time->ticks,
                                 ticks[time->bot == BOT_NONE ? PILOT_PERSON : PILOT_BOT]);
            }
            run_destroy(run);
        }
        Group groups[FS_MODE_COUNT];
        int (*const groupings[])(Group *, const Summary *, int) = {groups_by_mode, groups_by_pilot,
                                                                   groups_by_skill};
        for (int i = 0; i < COUNT_OF(groupings); i++) {
            const Totals pooled = totals_of(groups, groupings[i](groups, summaries, RUNS));
            assert_int_equal(pooled.kills, counted.kills);
            assert_int_equal(pooled.landed, counted.landed);
        }
        Findings findings = {0};
        findings_on_class(&findings, summaries, RUNS);
        char share[64];
        snprintf(share, sizeof share, "%.0f%% of ",
                 100 * (double)counted.cleared / (double)(counted.cleared + counted.landed));
        assert_contains(findings.sentences[1], share);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_bot_is_known_by_its_play_in_either_adaptive_mode),
        cmocka_unit_test(the_fitting_level_is_where_85_percent_are_cleared),
        cmocka_unit_test(a_course_spans_a_run_of_any_length),
        cmocka_unit_test(an_idle_run_is_summed_up_where_it_stood),
        cmocka_unit_test(groups_are_contrasted_only_where_they_differ),
        cmocka_unit_test(pooled_figures_are_the_sums_of_their_runs_however_they_are_grouped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
