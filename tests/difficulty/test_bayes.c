/* bayes through the library alone, in games that are nothing like the shooter. */
#include "difficulty/players.h"

#include <stdio.h>

enum { SECONDS = 180, SLOPES = 4, PLAYERS_A_CURVE = 16 };

static const double slopes[SLOPES] = {0.5, 1, 2, 4};

/* What the host tells besides the outcome. */
typedef enum Telling { TELLS_NOTHING, TELLS_MARGINS, TELLS_TINY_MARGINS, TELLS_NONSENSE } Telling;

static double uniform(Random *random, double from, double to)
{
    return from + (to - from) * (double)random_unit(random);
}

static fs_event outcome_for(double chance, Telling telling, Random *random)
{
    const double luck = uniform(random, 1e-6, 1);
    const double gap = fabs(log(chance / (1 - chance + 1e-9) * (1 - luck) / luck + 1e-9));
    const double margins[] = {0, gap / 5, gap / 500, uniform(random, 0, 1)};
    return (fs_event){.kind = luck < chance ? FS_EVENT_THREAT_CLEARED : FS_EVENT_THREAT_LANDED,
                      .margin = margins[telling]};
}

/* A threat a second. Half the players are steady, a quarter are replaced, and a quarter drift. */
static double error_of_player(const fs_difficulty_config *config, Curve curve, Telling telling,
                              uint64_t seed)
{
    Random random = random_stream(seed, STREAM_BOT);
    const double before = uniform(&random, 2, 9);
    const double afters[] = {before, uniform(&random, 2, 9), before,
                             fmin(fmax(before + uniform(&random, -2, 2), 2), 9)};
    const double change_at = uniform(&random, 45, 120);
    const double change_over = seed % 4 == 3 ? 60 : 1e-9;
    fs_difficulty *difficulty = fs_difficulty_create(config);
    double error = 0;
    for (int second = 0; second < SECONDS; second++) {
        const double changed = fmin(fmax((second - change_at) / change_over, 0), 1);
        const double ideal = before + (afters[seed % 4] - before) * changed;
        const double level = level_of(difficulty);
        error += fabs(level - ideal) / SECONDS;
        fs_difficulty_report(difficulty,
                             outcome_for(chance_of(curve, ideal, level), telling, &random));
        fs_difficulty_advance(difficulty, 1);
    }
    fs_difficulty_destroy(difficulty);
    return error;
}

typedef struct Errors {
    double mean;
    double by_shape[SHAPE_COUNT];
    double by_slope[SLOPES];
} Errors;

static Errors errors_of(const fs_difficulty_config *config, Telling telling, uint64_t first_seed,
                        int players)
{
    Errors errors = {0};
    for (int i = 0; i < SHAPE_COUNT * SLOPES * players; i++) {
        const Shape shape = (Shape)(i / players % SHAPE_COUNT);
        const int slope = i / players / SHAPE_COUNT;
        const double error = error_of_player(config, (Curve){shape, slopes[slope]}, telling,
                                             first_seed + (uint64_t)i) /
                             players;
        errors.mean += error / (SHAPE_COUNT * SLOPES);
        errors.by_shape[shape] += error / SLOPES;
        errors.by_slope[slope] += error / SHAPE_COUNT;
    }
    return errors;
}

static fs_difficulty_config config_for(fs_mode mode)
{
    fs_difficulty_config config = fs_difficulty_defaults();
    config.mode = mode;
    return config;
}

/* The best of its defaults and a grid, on other players with these same curves. */
static fs_difficulty_config tuned_on_curves(fs_mode mode)
{
    fs_difficulty_config best = config_for(mode);
    double least = errors_of(&best, TELLS_NOTHING, 1000000, 8).mean;
    for (int trial = 0; trial < (mode == FS_MODE_STAIRCASE ? 12 : 24); trial++) {
        fs_difficulty_config config = config_for(mode);
        config.elo.k = 0.1 * pow(1.6, trial % 4);
        config.elo.first_k = trial / 4 % 2 == 0 ? 3 : 6;
        config.elo.settling = (trial / 4 % 2 == 0 ? 3 : 1) * (trial < 16 ? 1 : 2);
        config.staircase.step = 0.25 * pow(1.3, trial % 4);
        config.quest.forgetting = 0.01 * pow(2, trial % 4);
        config.quest.slope = trial / 4 % 2 == 0 ? 1 : 2;
        config.elo.bias = config.staircase.bias = config.quest.bias =
            -0.15 * (trial / (mode == FS_MODE_STAIRCASE ? 4 : 8) % 3);
        const double error = errors_of(&config, TELLS_NOTHING, 1000000, 8).mean;
        best = error < least ? config : best;
        least = fmin(error, least);
    }
    return best;
}

TEST(told_only_outcomes_it_beats_its_rivals_tuned_on_the_same_curves)
{
    const fs_difficulty_config bayes = config_for(FS_MODE_BAYES);
    const Errors ours = errors_of(&bayes, TELLS_NOTHING, 0, 4 * PLAYERS_A_CURVE);
    for (fs_mode mode = FS_MODE_STAIRCASE; mode <= FS_MODE_QUEST; mode++) {
        const fs_difficulty_config rival = tuned_on_curves(mode);
        const Errors theirs = errors_of(&rival, TELLS_NOTHING, 0, 4 * PLAYERS_A_CURVE);
        printf("error: bayes %.3f, %s %.3f\n", ours.mean, fs_mode_name((int)mode), theirs.mean);
        /* On average; and for no kind of player has it over a fifth more error. */
        assert_between(ours.mean, 0, theirs.mean);
        for (Shape shape = 0; shape < SHAPE_COUNT; shape++) {
            assert_between(ours.by_shape[shape], 0,
                           (mode == FS_MODE_QUEST ? 1.2 : 1) * theirs.by_shape[shape]);
        }
        for (int slope = 0; slope < SLOPES; slope++) {
            assert_between(ours.by_slope[slope], 0, 1.2 * theirs.by_slope[slope]);
        }
    }
}

TEST(margins_help_on_any_scale_and_nonsense_costs_little)
{
    const fs_difficulty_config config = config_for(FS_MODE_BAYES);
    double errors[TELLS_NONSENSE + 1];
    for (Telling telling = 0; telling <= TELLS_NONSENSE; telling++) {
        errors[telling] = errors_of(&config, telling, 0, 2 * PLAYERS_A_CURVE).mean;
        printf("error with telling %d: %.3f\n", (int)telling, errors[telling]);
    }
    assert_between(errors[TELLS_MARGINS], 0, errors[TELLS_NOTHING]);
    assert_between(errors[TELLS_TINY_MARGINS], 0, errors[TELLS_NOTHING]);
    assert_between(errors[TELLS_NONSENSE], 0, errors[TELLS_NOTHING] * 1.15);
}

static fs_difficulty *settled_at(double ideal, Curve curve, Random *random)
{
    fs_difficulty *difficulty = create_in(FS_MODE_BAYES, fs_difficulty_defaults());
    for (int second = 0; second < 120; second++) {
        play_one(difficulty, curve, ideal, random);
    }
    return difficulty;
}

TEST(after_ten_or_thirty_thrown_fights_it_is_back_within_thirty_seconds)
{
    int late = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        Random random = random_stream(seed, STREAM_BOT);
        const Curve curve = {(Shape)(seed % SHAPE_COUNT), 2};
        const double ideal = uniform(&random, 3, 9);
        fs_difficulty *difficulty = settled_at(ideal, curve, &random);
        for (int fight = 0; fight < (seed % 2 == 0 ? 10 : 30); fight++) {
            meet(difficulty, false);
        }
        assert_between(level_of(difficulty), 1, ideal);
        int second = 0;
        for (; second < 30 && fabs(level_of(difficulty) - ideal) > 0.5; second++) {
            play_one(difficulty, curve, ideal, &random);
        }
        late += fabs(level_of(difficulty) - ideal) > 0.5;
        fs_difficulty_destroy(difficulty);
    }
    printf("late: %d of 200\n", late);
    assert_between(late, 0, 4);
}

TEST(a_far_weaker_player_is_found_even_if_every_loss_is_reported_as_total)
{
    const double ideals[] = {5, 3, -2};
    for (uint64_t seed = 0; seed < 30; seed++) {
        Random random = {seed};
        const Curve curve = {SHAPE_LOGISTIC, 1.5};
        const double ideal = ideals[seed % 3];
        fs_difficulty *difficulty = settled_at(8, curve, &random);
        double error = 0;
        for (int second = 0; second < 200; second++) {
            fs_event event = outcome_for(chance_of(curve, ideal, level_of(difficulty)), 0, &random);
            event.margin = event.kind == FS_EVENT_THREAT_LANDED;
            fs_difficulty_report(difficulty, event);
            fs_difficulty_advance(difficulty, 1);
            error += second < 50 ? 0 : fabs(level_of(difficulty) - fmax(ideal, 1)) / 150;
        }
        assert_between(error, 0, 0.8);
        fs_difficulty_destroy(difficulty);
    }
}

TEST(one_success_after_a_long_run_of_losses_is_no_reason_to_leap)
{
    fs_difficulty *difficulty = create_in(FS_MODE_BAYES, fs_difficulty_defaults());
    for (int fight = 0; fight < 60; fight++) {
        meet(difficulty, false);
    }
    meet(difficulty, true);
    fs_difficulty_advance(difficulty, 5);
    assert_between(level_of(difficulty), 1, 1.6);
    fs_difficulty_destroy(difficulty);
}

TEST(a_level_set_before_play_is_its_first_guess)
{
    fs_difficulty_config config = fs_difficulty_defaults();
    fs_difficulty *moved = create_in(FS_MODE_BAYES, config);
    fs_difficulty_set_level(moved, config.level = 2);
    fs_difficulty *begun = create_in(FS_MODE_BAYES, config);
    meet(moved, true);
    meet(begun, true);
    assert_near(fs_difficulty_signals(moved)->belief.estimate,
                fs_difficulty_signals(begun)->belief.estimate, 0);
    fs_difficulty_destroy(moved);
    fs_difficulty_destroy(begun);
}

TEST(it_never_lurches_and_never_rises_straight_after_a_loss)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        Random random = {seed};
        fs_difficulty *difficulty = create_in(FS_MODE_BAYES, fs_difficulty_defaults());
        for (int second = 0; second < 200; second++) {
            const bool cleared = random_unit(&random) < (second / 25 % 2 == 0 ? 0.97F : 0.2F);
            const double before = level_of(difficulty);
            meet(difficulty, cleared);
            assert_between(level_of(difficulty) - before, -1 - 1e-9, cleared ? 1 + 1e-9 : 0);
        }
        fs_difficulty_destroy(difficulty);
    }
}

TEST(a_good_streak_raises_a_known_players_level_only_a_little)
{
    double rise = 0;
    for (uint64_t seed = 0; seed < 50; seed++) {
        Random random = {seed};
        fs_difficulty *difficulty = settled_at(6, (Curve){SHAPE_LOGISTIC, 2}, &random);
        rise -= level_of(difficulty) / 50;
        for (int fight = 0; fight < 12; fight++) {
            meet(difficulty, true);
        }
        rise += level_of(difficulty) / 50;
        fs_difficulty_destroy(difficulty);
    }
    assert_between(rise, 0, 0.5);
}

TEST(its_range_holds_the_truth_about_nine_times_in_ten)
{
    int held = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        Random random = random_stream(seed, STREAM_BOT);
        const double ideal = uniform(&random, 2, 9);
        fs_difficulty *difficulty =
            settled_at(ideal, (Curve){(Shape)(seed % SHAPE_COUNT), slopes[seed % 3]}, &random);
        const fs_belief *belief = &fs_difficulty_signals(difficulty)->belief;
        held += ideal >= belief->low && ideal <= belief->high;
        fs_difficulty_destroy(difficulty);
    }
    assert_between(held / 200.0, 0.85, 0.99);
}

TEST(switching_to_it_uses_what_was_played_under_another_mode)
{
    fs_difficulty_config config = fs_difficulty_defaults();
    fs_difficulty *difficulty = create_in(FS_MODE_STAIRCASE, config);
    Random random = {1};
    for (int second = 0; second < 150; second++) {
        play_one(difficulty, (Curve){SHAPE_LOGISTIC, 2}, 8, &random);
    }
    config.mode = FS_MODE_BAYES;
    fs_difficulty_configure(difficulty, &config);
    assert_near(fs_difficulty_signals(difficulty)->belief.estimate, 8, 0.6);
    assert_between(fs_difficulty_signals(difficulty)->confidence, 0.5, 1);
    fs_difficulty_destroy(difficulty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(told_only_outcomes_it_beats_its_rivals_tuned_on_the_same_curves),
        cmocka_unit_test(margins_help_on_any_scale_and_nonsense_costs_little),
        cmocka_unit_test(after_ten_or_thirty_thrown_fights_it_is_back_within_thirty_seconds),
        cmocka_unit_test(a_far_weaker_player_is_found_even_if_every_loss_is_reported_as_total),
        cmocka_unit_test(one_success_after_a_long_run_of_losses_is_no_reason_to_leap),
        cmocka_unit_test(a_level_set_before_play_is_its_first_guess),
        cmocka_unit_test(it_never_lurches_and_never_rises_straight_after_a_loss),
        cmocka_unit_test(a_good_streak_raises_a_known_players_level_only_a_little),
        cmocka_unit_test(its_range_holds_the_truth_about_nine_times_in_ten),
        cmocka_unit_test(switching_to_it_uses_what_was_played_under_another_mode),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
