/* Whole arcade games, played by bots. */
#include "bots/bot.h"
#include "run/runs.h"

#include <stdio.h>

#define ARCADE "game.rules = arcade\n"
#define LONGEST_GAME_S 2400

typedef struct Result {
    double won;
    double seconds;
    double hurts;
    double harm;
    double score;
} Result;

/* Tampers with what a bot would do. */
typedef Input (*Trick)(Input input, const Frame *frame, int variant);

static Result play_games(const char *text, int games, double seconds, Trick trick, int variant)
{
    const Settings settings = settings_from(text);
    Result mean = {0};
    for (int game = 0; game < games; game++) {
        Run *run = run_from(&settings, (uint64_t)game, seconds, PILOT_PERSON);
        Bot bot = bot_start(&settings.bot, &settings.rules, (uint64_t)game);
        const Frame *frame = run_frame(run);
        while (!run_is_over(run) && !game_has_ended(&frame->scene->status)) {
            const Input input = bot_input(&bot, frame->scene, (int32_t)frame->tick);
            run_tick(run, trick != NULL ? trick(input, frame, variant) : input);
        }
        mean.won += (frame->scene->status.period == PERIOD_WON) / (double)games;
        mean.seconds += frame_seconds(frame) / games;
        mean.hurts += (double)frame->totals.hurts / games;
        mean.harm += frame->totals.harm / games;
        mean.score += (double)frame->totals.score / games;
        run_destroy(run);
    }
    return mean;
}

static Result play(const char *text, int games)
{
    const Result result = play_games(text, games, LONGEST_GAME_S, NULL, 0);
    printf("won %.0f%%, %.0f s, %.1f hurts, score %.0f\n", 100 * result.won, result.seconds,
           result.hurts, result.score);
    return result;
}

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
    double before = 0;
    for (Preset preset = 0; preset < PRESET_CUSTOM; preset++) {
        char text[160];
        snprintf(text, sizeof text,
                 ARCADE "game.preset = %s\ndifficulty.mode = static\n"
                        "bot.name = casual\nassist.invincible = on",
                 preset_name((int)preset));
        const double harm = play_games(text, 50, 180, NULL, 0).harm;
        printf("%s: harm %.1f\n", preset_name((int)preset), harm);
        assert_true(harm > before);
        before = harm;
    }
}

TEST(dda_keeps_the_novice_alive_and_the_expert_busy)
{
    const Result novice = play(ARCADE "bot.name = novice", 30);
    assert_between(novice.seconds /
                       play(ARCADE "bot.name = novice\ndifficulty.mode = static", 30).seconds,
                   2, 9);
    const Result expert = play(ARCADE "bot.name = expert", 20);
    assert_between(expert.hurts /
                       play(ARCADE "bot.name = expert\ndifficulty.mode = static", 20).hurts,
                   2, INFINITY);
    assert_between(novice.won, 0.7, 1.01);
    assert_between(expert.won, 0.7, 1.01);
    assert_between(expert.seconds, 8 * 60, 12 * 60);
}

TEST(the_novice_finishes_tourist_and_the_expert_mostly_loses_nightmare)
{
    assert_between(play(ARCADE "bot.name = novice\ngame.preset = tourist", 30).won, 0.9, 1.01);
    assert_between(play(ARCADE "bot.name = expert\ngame.preset = nightmare", 30).won, 0, 0.49);
}

static int8_t toward(float gap)
{
    return (int8_t)((gap > 3) - (gap < -3));
}

/* At one of nine places: the corners, the middles of the edges, and the centre. */
static Input stand(Input input, const Frame *frame, int place)
{
    const int row = place / 3;
    const Vector spot = {12 + 388 * (float)(place % 3), 12 + 228 * (float)row};
    input.move_x = toward(spot.x - frame->scene->player.position.x);
    input.move_y = toward(spot.y - frame->scene->player.position.y);
    return input;
}

static Input stand_and_hold_fire(Input input, const Frame *frame, int place)
{
    input.trigger = input.aimed ? TRIGGER_HELD : input.trigger;
    return stand(input, frame, place);
}

static Input hold_keys(Input input, const Frame *frame, int keys)
{
    (void)input;
    (void)frame;
    return (Input){.move_x = (int8_t)(keys % 3 - 1),
                   .move_y = (int8_t)(keys / 3 - 1),
                   .trigger = TRIGGER_HELD};
}

TEST(no_standing_place_corner_or_held_key_beats_the_game)
{
    const Trick tricks[] = {stand, stand_and_hold_fire, hold_keys};
    const char *const players[] = {ARCADE "bot.name = expert",
                                   ARCADE "bot.name = expert\nbot.holds_fire = on", ARCADE};
    for (int trick = 0; trick < 3; trick++) {
        for (int variant = 0; variant < 9; variant++) {
            const Result result =
                play_games(players[trick], 3, LONGEST_GAME_S, tricks[trick], variant);
            printf("%.0f%%/%.0f ", 100 * result.won, result.seconds);
            assert_near(result.won, 0, 0);
        }
    }
}

/* Stops firing for a while, once at the start or in every minute, or whenever the level is high. */
static Input throw_fights(Input input, const Frame *frame, int way)
{
    const double seconds = frame_seconds(frame);
    const bool throws[] = {seconds<45, fmod(seconds, 60) < 10, frame->signals->level> 6};
    input.trigger = throws[way] ? TRIGGER_RELEASED : input.trigger;
    return input;
}

TEST(throwing_fights_scores_less_and_playing_better_scores_more)
{
    const double proper = play(ARCADE "bot.name = expert", 12).score;
    for (int way = 0; way < 3; way++) {
        const double thrown =
            play_games(ARCADE "bot.name = expert", 12, LONGEST_GAME_S, throw_fights, way).score;
        printf("thrown: score %.0f\n", thrown);
        assert_between(thrown, 0, proper);
    }
    const double skilled = play(ARCADE "bot.name = skilled", 12).score;
    const double casual = play(ARCADE "bot.name = casual", 12).score;
    assert_true(proper > skilled && skilled > casual &&
                casual > play(ARCADE "bot.name = novice", 12).score);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_preset_has_the_axes_of_its_row),
        cmocka_unit_test(harm_rises_with_every_preset),
        cmocka_unit_test(dda_keeps_the_novice_alive_and_the_expert_busy),
        cmocka_unit_test(the_novice_finishes_tourist_and_the_expert_mostly_loses_nightmare),
        cmocka_unit_test(no_standing_place_corner_or_held_key_beats_the_game),
        cmocka_unit_test(throwing_fights_scores_less_and_playing_better_scores_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
