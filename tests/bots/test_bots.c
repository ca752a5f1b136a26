#include "bots/bot.h"
#include "run/runs.h"

static Enemy enemy = {.position = {400, 36}};

static Scene scene_with(int enemy_count)
{
    return (Scene){.player = {.position = {400, 336}, .facing = VECTOR_UP},
                   .enemies = &enemy,
                   .enemy_count = enemy_count};
}

TEST(the_idle_bot_gives_no_input_at_all)
{
    const Settings settings = settings_from("bot.name = idle\nbot.holds_fire = on");
    Bot bot = bot_start(&settings.bot, &settings.rules, 1);
    const Scene scene = scene_with(1);
    for (int32_t tick = 0; tick < 6000; tick++) {
        const Input input = bot_input(&bot, &scene, tick);
        assert_true(input.move_x == 0 && input.move_y == 0 && input.trigger == TRIGGER_RELEASED);
    }
}

TEST(a_bot_answers_after_its_reaction_time_on_average)
{
    const Settings settings = settings_from("bot.reaction_ms = 300\nbot.lapse_rate = 0");
    double waited = 0;
    for (uint64_t seed = 0; seed < 1000; seed++) {
        Bot bot = bot_start(&settings.bot, &settings.rules, seed);
        const int32_t appears = 100 + (int32_t)(seed % 50);
        int32_t tick = 0;
        for (;; tick++) {
            const Scene scene = scene_with(tick >= appears);
            if (bot_input(&bot, &scene, tick).trigger != TRIGGER_RELEASED) {
                break;
            }
        }
        assert_true(tick > appears);
        waited += tick - appears;
    }
    assert_near(waited / 1000 / 60, 0.3, 0.015);
}

TEST(a_bot_clicks_and_errs_as_its_traits_say)
{
    const Settings settings =
        settings_from("[bot]\naim_error_deg = 5\nfire_rate = 4\nlapse_rate = 0");
    Bot bot = bot_start(&settings.bot, &settings.rules, 1);
    const Scene scene = scene_with(1);
    int clicks = 0;
    double squares = 0;
    for (int32_t tick = 0; tick < 60000; tick++) {
        const Input input = bot_input(&bot, &scene, tick);
        if (input.trigger == TRIGGER_PRESSED) {
            clicks++;
            squares +=
                pow(atan2((double)input.aim.x - 400, 336 - (double)input.aim.y) * 180 / M_PI, 2);
        }
    }
    assert_near(clicks, 4000, 50);
    assert_near(sqrt(squares / clicks), 5, 0.25);
}

typedef struct Habit {
    double shots_a_second;
    double walked_a_second;
    Vector mean_place;
} Habit;

static Habit habit_of(const char *text)
{
    const Settings settings = settings_from(text);
    Run *run = run_from(&settings, 1, 300, PILOT_BOT);
    Habit habit = {0};
    while (!run_is_over(run)) {
        const Frame *frame = run_tick(run, (Input){0});
        const Player *player = &frame->scene->player;
        habit.shots_a_second +=
            (frame->events->count > 0 && frame->events->items[0].kind == EVENT_SHOT) / 300.0;
        habit.walked_a_second +=
            (double)vector_length(vector_subtract(player->position, player->previous)) / 300;
        habit.mean_place = vector_along(habit.mean_place, player->position, 1.0F / (300 * 60));
    }
    run_destroy(run);
    return habit;
}

TEST(each_style_plays_as_its_name_says_and_a_friend_brings_their_own)
{
#define STEADY "difficulty.mode = static\n[bot]\n"
    const Habit balanced = habit_of(STEADY "style = balanced");
    const Habit camper = habit_of(STEADY "style = camper");
    assert_between(camper.walked_a_second, 0, 3);
    assert_between(camper.mean_place.x, 0, 60);
    assert_between(habit_of(STEADY "style = kiter").walked_a_second, 1.5 * balanced.walked_a_second,
                   280);
    assert_near(habit_of(STEADY "style = sprayer").shots_a_second, 10, 0.1);
    assert_near(habit_of(STEADY "style_after = sprayer\nchange_at_s = 150").shots_a_second,
                (10 + balanced.shots_a_second) / 2, 0.3);
}

TEST(skill_comes_from_the_name_unless_given_and_can_change)
{
    const double skills[] = {[BOT_NONE] = 0.35,
                             [BOT_NOVICE] = 0.1,
                             [BOT_CASUAL] = 0.35,
                             [BOT_SKILLED] = 0.65,
                             [BOT_EXPERT] = 0.9};
    BotConfig config = settings_defaults().bot;
    for (config.name = BOT_NONE; config.name < BOT_NAME_COUNT; config.name++) {
        if (config.name != BOT_IDLE) {
            assert_near(bot_skill_at(&config, 1000), skills[config.name], 0);
        }
    }
    config = settings_from("[bot]\nname = expert\nskill = 0.2\nskill_after = 0.6\nchange_at_s = "
                           "10\nchange_over_s = 20")
                 .bot;
    assert_near(bot_skill_at(&config, 9), 0.2, 0);
    assert_near(bot_skill_at(&config, 15), 0.3, 1e-9);
    assert_near(bot_skill_at(&config, 99), 0.6, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_idle_bot_gives_no_input_at_all),
        cmocka_unit_test(a_bot_answers_after_its_reaction_time_on_average),
        cmocka_unit_test(a_bot_clicks_and_errs_as_its_traits_say),
        cmocka_unit_test(each_style_plays_as_its_name_says_and_a_friend_brings_their_own),
        cmocka_unit_test(skill_comes_from_the_name_unless_given_and_can_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
