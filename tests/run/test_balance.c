/* Whole arcade games, played by bots. */
#include "run/arcade_games.h"

TEST(each_preset_has_the_axes_of_its_row)
{
    const double rows[][10] = {{1, 1, 3, 0.5, 0.5, 0.3, 2, 2, 0.32, 0.2},
                               {3, 1, 5, 0.7, 0.7, 0.6, 1.5, 1.5, 0.7, 0.6},
                               {5, 1, 10, 1, 1, 1, 1, 1, 1, 1},
                               {7, 5, 9, 1.3, 1.5, 1.5, 0.8, 0.7, 1.27, 1.4},
                               {9, 7, 10, 1.5, 2, 2, 0.5, 0.5, 1.51, 1.8}};
    const char *const assists[] = {"aim, damage reduction, resource boost", "aim", "", "", ""};
    for (Preset preset = 0; preset < PRESET_CUSTOM; preset++) {
        char text[128];
        snprintf(text, sizeof text, ARCADE "game.preset = %s", preset_name((int)preset));
        Settings settings = settings_from(text);
        assert_string_equal(assists_text(assists_in_force(&settings)).text, assists[preset]);
        fs_difficulty_config *config = &settings.difficulty;
        config->assist.damage_reduction = config->assist.resource_boost = false;
        const fs_axes axes = fs_axes_at(config, config->level);
        const double found[] = {config->level,         config->min_level, config->max_level,
                                axes.enemy_speed / 80, axes.enemy_hp / 2, axes.enemy_damage,
                                axes.player_damage,    axes.resources,    1.5 / axes.spawn_interval,
                                axes.complexity};
        for (int i = 0; i < 10; i++) {
            assert_near(found[i], rows[preset][i], 1e-9);
        }
    }
}

/* Over equal times, or a game that ends early would seem gentle. */
TEST(harm_rises_with_every_preset)
{
    double before = -1;
    for (Preset preset = 0; preset < PRESET_CUSTOM; preset++) {
        char text[160];
        snprintf(text, sizeof text,
                 ARCADE "game.preset = %s\ndifficulty.mode = static\n"
                        "bot.skill = 0\nassist.invincible = on",
                 preset_name((int)preset));
        const double harm = play_games((Games){text, 12, .seconds = 240}).harm;
        printf("%s: harm %.1f\n", preset_name((int)preset), harm);
        assert_true(harm > before);
        before = harm;
    }
}

TEST(adapting_keeps_the_novice_alive_and_the_expert_busy)
{
    const Result novice =
        play(ARCADE "bot.name = novice\ndifficulty.level = 7\ndifficulty.mode = dda", 5);
    assert_between(
        novice.seconds /
            play(ARCADE "bot.name = novice\ndifficulty.level = 7\ndifficulty.mode = static", 5)
                .seconds,
        2, INFINITY);
    const Result expert = play(ARCADE "bot.name = expert\ndifficulty.mode = dda", 2);
    assert_between(expert.hurts /
                       play(ARCADE "bot.name = expert\ndifficulty.mode = static", 2).hurts,
                   2, INFINITY);
    assert_between(expert.seconds, 8 * 60, 12 * 60);
}

TEST(the_novice_finishes_tourist_and_the_expert_mostly_loses_nightmare)
{
    assert_between(play(ARCADE "bot.name = novice\ngame.preset = tourist", 10).won, 0.9, 1.01);
    assert_between(play(ARCADE "bot.name = expert\ngame.preset = nightmare", 10).won, 0, 0.49);
}

/* The benchmark has the same for every mode, over enough games to compare the shares that are won.
 */
TEST(every_bot_meets_crowds_is_in_flow_comes_close_to_losing_and_outscores_the_weaker)
{
    static const struct {
        double skill;
        double in_view;
        double kills_a_minute;
        double most_in_view;
    } leasts[] = {{0, 0, 0, 0}, {0.15, 6, 0, 0}, {0.7, 18, 150, 100}, {1, 18, 150, 100}};
    double score = 0;
    for (int i = 0; i < COUNT_OF(leasts); i++) {
        char text[64];
        snprintf(text, sizeof text, ARCADE "bot.skill = %g", leasts[i].skill);
        const Result result = play(text, 7);
        assert_between(result.in_view, leasts[i].in_view, INFINITY);
        assert_between(result.kills_a_minute, leasts[i].kills_a_minute, INFINITY);
        assert_between(result.most_in_view, leasts[i].most_in_view, INFINITY);
        assert_between(result.in_flow, 0.5, 1);
        assert_between(result.came_close, 0.5, 1.01);
        assert_between(result.won, 0.5, 1.01);
        assert_between(result.score, score, INFINITY);
        score = result.score;
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_preset_has_the_axes_of_its_row),
        cmocka_unit_test(harm_rises_with_every_preset),
        cmocka_unit_test(adapting_keeps_the_novice_alive_and_the_expert_busy),
        cmocka_unit_test(the_novice_finishes_tourist_and_the_expert_mostly_loses_nightmare),
        cmocka_unit_test(
            every_bot_meets_crowds_is_in_flow_comes_close_to_losing_and_outscores_the_weaker),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
