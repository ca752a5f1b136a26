/* The whole loop, played by bots for 240 s on each of ten seeds. */
#include "run/runs.h"

enum { SEEDS = 10, SECONDS = 240 };

typedef struct Levels {
    double lowest;
    double highest;
    double at_30_s;
    double last;
    double settled;        /* the mean of the second half */
    double share_at_limit; /* of the time */
    int ticks_shown_in_flow;
} Levels;

static Levels levels_of(const char *text, fs_mode mode, BotName bot, uint64_t seed)
{
    Settings settings = settings_from(text);
    settings.difficulty.mode = mode;
    settings.bot.name = bot;
    Run *run = run_from(&settings, seed, SECONDS, PILOT_BOT);
    const int ticks = SECONDS * TICKS_PER_SECOND;
    Levels levels = {.lowest = 10};
    for (int tick = 1; tick <= ticks; tick++) {
        const fs_signals *signals = run_tick(run, (Input){0})->signals;
        levels.last = signals->level;
        levels.lowest = fmin(levels.lowest, levels.last);
        levels.highest = fmax(levels.highest, levels.last);
        levels.at_30_s = tick == 30 * TICKS_PER_SECOND ? levels.last : levels.at_30_s;
        levels.settled += tick > ticks / 2 ? 2 * levels.last / ticks : 0;
        levels.share_at_limit += levels.last < 1.05 || levels.last > 9.95 ? 1.0 / ticks : 0;
        levels.ticks_shown_in_flow +=
            signals->flow_state == FS_STATE_FLOW && signals->evidence != FS_EVIDENCE_NONE;
    }
    run_destroy(run);
    return levels;
}

TEST(an_idle_player_gets_the_easiest_game_and_is_never_in_flow)
{
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        for (fs_mode mode = 0; mode < FS_MODE_COUNT; mode++) {
            const Levels levels = levels_of("", mode, BOT_IDLE, seed);
            const bool is_free =
                fs_mode_basis(mode) != FS_BASIS_CLOCK && mode != FS_MODE_RUBBERBAND;
            assert_int_equal(levels.ticks_shown_in_flow, 0);
            /* The director's build-up plays 1 above its base. */
            assert_true(!is_free || levels.last < (mode == FS_MODE_DIRECTOR ? 2.1 : 1.5));
        }
    }
}

TEST(bots_settle_in_order_of_skill_and_off_the_limits)
{
    for (fs_mode mode = FS_MODE_DDA; mode <= FS_MODE_FLOW; mode++) {
        for (uint64_t seed = 1; seed <= SEEDS; seed++) {
            double settled[BOT_NAME_COUNT] = {0};
            for (BotName bot = BOT_NOVICE; bot <= BOT_EXPERT; bot++) {
                const Levels levels = levels_of("", mode, bot, seed);
                settled[bot] = levels.settled;
                assert_between(levels.settled, settled[bot - 1], 10);
                assert_between(levels.share_at_limit, 0, 0.1);
            }
            assert_between(settled[BOT_EXPERT] - settled[BOT_NOVICE], 2, 9);
        }
    }
}

TEST(every_mode_that_reads_the_player_gives_the_expert_more_than_the_novice)
{
    for (fs_mode mode = 0; mode < FS_MODE_COUNT; mode++) {
        const double gap =
            levels_of("", mode, BOT_EXPERT, 1).settled - levels_of("", mode, BOT_NOVICE, 1).settled;
        const bool reads = fs_mode_basis(mode) != FS_BASIS_CLOCK;
        assert_between(gap, reads ? 1.5 : 0, reads ? 9 : 0);
    }
}

/* The expert turns into a weaker player than the novice. A mode that goes by the clock must not
 * notice, and any other must end nearer to the novice's level than to the expert's. */
TEST(no_mode_that_is_free_to_leaves_a_novice_at_an_experts_level)
{
    for (fs_mode mode = 0; mode < FS_MODE_COUNT; mode++) {
        const double novice = levels_of("", mode, BOT_NOVICE, 1).settled;
        const double expert = levels_of("", mode, BOT_EXPERT, 1).settled;
        const Levels changed =
            levels_of("[bot]\nskill_after = 0.1\nchange_at_s = 60", mode, BOT_EXPERT, 1);
        assert_between(changed.settled, fs_mode_basis(mode) == FS_BASIS_CLOCK ? expert : 1,
                       (novice + expert) / 2);
    }
}

TEST(nothing_drifts_in_static)
{
    for (BotName bot = BOT_IDLE; bot <= BOT_EXPERT; bot++) {
        const Levels levels = levels_of("difficulty.level = 6.5", FS_MODE_STATIC, bot, 1);
        assert_near(levels.lowest, 6.5, 0);
        assert_near(levels.highest, 6.5, 0);
    }
}

TEST(a_player_who_idles_and_then_holds_fire_climbs_back)
{
    const char *wakes = "[bot]\nskill_after = 0.65\nchange_at_s = 30\nholds_fire = on";
    for (fs_mode mode = FS_MODE_DDA; mode <= FS_MODE_FLOW; mode++) {
        for (uint64_t seed = 1; seed <= SEEDS; seed++) {
            const Levels levels = levels_of(wakes, mode, BOT_IDLE, seed);
            assert_between(levels.at_30_s, 1, 1.5);
            assert_between(levels.settled, 5, 10);
        }
    }
}

TEST(as_printed_runs_backwards_and_its_flow_mode_only_labels)
{
    const char *as_printed = "game.rules = as-printed";
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        const Levels idle = levels_of(as_printed, FS_MODE_DDA, BOT_IDLE, seed);
        assert_near(idle.at_30_s, 10, 0);
        assert_near(idle.last, 10, 0);
        const Levels labelled = levels_of(as_printed, FS_MODE_FLOW, BOT_EXPERT, seed);
        assert_near(labelled.lowest, 5, 0);
        assert_near(labelled.highest, 5, 0);
    }
}

TEST(with_only_the_sign_mended_raw_counts_starve_a_weak_player)
{
    const char *half_mended = "game.rules = as-printed\ndda.backwards = off";
    assert_between(levels_of(half_mended, FS_MODE_DDA, BOT_NOVICE, 1).settled, 1, 1.5);
}

static double share_cleared(BotName bot, double level)
{
    Settings settings = settings_from("difficulty.mode = static");
    settings.bot.name = bot;
    settings.difficulty.level = level;
    return share_cleared_under(&settings, 1, 1000);
}

TEST(the_bots_clear_85_percent_at_levels_from_about_4_to_8)
{
    assert_between(0.85, share_cleared(BOT_NOVICE, 4.5), share_cleared(BOT_NOVICE, 3.5));
    assert_between(0.85, share_cleared(BOT_EXPERT, 8.5), share_cleared(BOT_EXPERT, 7.5));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_idle_player_gets_the_easiest_game_and_is_never_in_flow),
        cmocka_unit_test(bots_settle_in_order_of_skill_and_off_the_limits),
        cmocka_unit_test(every_mode_that_reads_the_player_gives_the_expert_more_than_the_novice),
        cmocka_unit_test(no_mode_that_is_free_to_leaves_a_novice_at_an_experts_level),
        cmocka_unit_test(nothing_drifts_in_static),
        cmocka_unit_test(a_player_who_idles_and_then_holds_fire_climbs_back),
        cmocka_unit_test(as_printed_runs_backwards_and_its_flow_mode_only_labels),
        cmocka_unit_test(with_only_the_sign_mended_raw_counts_starve_a_weak_player),
        cmocka_unit_test(the_bots_clear_85_percent_at_levels_from_about_4_to_8),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
