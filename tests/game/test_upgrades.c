#include "bots/bot.h"
#include "game/arcade.h"
#include "game/game.h"

static Run *at_first_choice(const char *text)
{
    Run *run = arcade_from(text, 1000);
    run_tick(run, (Input){0});
    run_command(run, (Command){.kind = COMMAND_SKIP_WAVE});
    assert_int_equal(count_of(run_tick(run, (Input){0}), EVENT_OFFER), 1);
    return run;
}

static int ranks_in(const Status *status)
{
    int sum = 0;
    for (int upgrade = 0; upgrade < UPGRADE_COUNT; upgrade++) {
        sum += status->ranks[upgrade];
    }
    return sum;
}

TEST(a_card_is_taken_by_a_click_or_by_staying_on_it_but_not_by_the_last_shots_of_a_fight)
{
    for (int card = 0; card < 2 * OFFERS; card++) {
        Run *run = at_first_choice("");
        const Frame *frame = run_frame(run);
        const Status *status = &frame->scene->status;
        const Vector centre = card_centre(&frame->settings->rules, card % OFFERS);
        const Upgrade offer = status->offers[card % OFFERS];
        const Input click = {.trigger = TRIGGER_PRESSED, .aimed = true, .aim = centre};
        play_for(run, 0.9, click);
        play_for(run, 5, (Input){.trigger = TRIGGER_HELD, .aimed = true, .aim = centre});
        assert_true(status->is_choosing);
        for (int tick = 0; tick < 2 * TICKS_PER_SECOND && status->is_choosing; tick++) {
            const Vector gap = vector_subtract(centre, frame->scene->player.position);
            run_tick(run, card < OFFERS ? click : (Input){.stick = vector_scale(gap, 0.2F)});
        }
        assert_true(status->ranks[offer] == 1 && ranks_in(status) == 1);
        run_destroy(run);
    }
}

TEST(a_player_who_does_not_choose_gets_a_card_after_half_a_minute)
{
    Run *run = at_first_choice("");
    assert_int_equal(play_for(run, 29.5, (Input){0}).of[EVENT_UPGRADE], 0);
    assert_int_equal(play_for(run, 1, (Input){0}).of[EVENT_UPGRADE], 1);
    run_destroy(run);
}

TEST(offers_differ_and_can_rise_and_a_skipped_or_late_start_loses_none)
{
    for (uint64_t seed = 0; seed < 30; seed++) {
        const Settings settings =
            settings_from("game.rules = arcade\nwaves.first = 4\nwaves.endless = on");
        Run *run = run_from(&settings, seed, 100, PILOT_PERSON);
        const Status *status = &run_frame(run)->scene->status;
        while (status->wave < 20) {
            assert_int_equal(ranks_in(status) + status->is_choosing,
                             status->wave < 14 ? status->wave - 1 : 13);
            for (int card = 0; card < OFFERS && status->is_choosing; card++) {
                assert_int_not_equal(status->offers[card], status->offers[(card + 1) % OFFERS]);
                assert_between(status->ranks[status->offers[card]], 0, TOP_RANK - 1);
            }
            run_command(run, (Command){.kind = COMMAND_SKIP_WAVE});
            run_tick(run, (Input){0});
        }
        run_destroy(run);
    }
}

TEST(no_mode_that_reads_the_player_raises_the_level_while_an_upgrade_is_new)
{
    for (fs_mode mode = FS_MODE_DDA; mode < FS_MODE_COUNT; mode++) {
        char text[96];
        snprintf(text, sizeof text, "bot.name = expert\ndifficulty.level = 3\ndifficulty.mode = %s",
                 fs_mode_name((int)mode));
        Run *run = at_first_choice(text);
        const Frame *frame = run_frame(run);
        while (frame->scene->status.period != PERIOD_FIGHT) {
            run_tick(run, (Input){0});
        }
        const double level = frame->signals->level;
        play_for(run, 14.9, (Input){0});
        assert_int_equal(frame->signals->level <= level,
                         mode_reads_player(mode) ||
                             (mode == FS_MODE_PLATEAU && frame_seconds(frame) < 20));
        assert_int_equal(strstr(frame_explain(frame).sentence, "upgrade") != NULL,
                         mode_reads_player(mode));
        play_for(run, 12, (Input){0});
        assert_true(frame->signals->level > level);
        run_destroy(run);
    }
}

/* Over the same waves and seeds. UPGRADE_COUNT is none. */
static double harm_with(Upgrade upgrade, int *drops)
{
    static Game game;
    static EventList events;
    Settings settings = settings_from(
        "game.rules = arcade\nbot.skill = 0.7\nassist.invincible = on\nupgrades.enabled = off");
    const fs_axes axes = fs_axes_at(&settings.difficulty, 7);
    double harm = 0;
    for (int round = 0; round < 9; round++) {
        settings.rules.waves.first = 6 + round % 3;
        game_start(&game, &settings.rules, &axes, (uint64_t)round);
        Bot bot = bot_start(&settings.bot, &settings.rules, (uint64_t)round);
        if (upgrade < UPGRADE_COUNT) {
            game.scene.status.ranks[upgrade] = TOP_RANK;
        }
        while (game.scene.status.wave == settings.rules.waves.first) {
            const Input input = bot_input(&bot, &game.scene, game.tick);
            game_tick(&game, &input, &axes, 1, &events);
            for (int i = 0; i < events.count; i++) {
                harm += (double)events.items[i].harm;
                *drops += events.items[i].kind == EVENT_DROP;
            }
        }
    }
    return harm;
}

TEST(every_upgrade_spares_its_owner_harm_or_brings_pickups)
{
    int usual_drops = 0;
    const double without = harm_with(UPGRADE_COUNT, &usual_drops);
    int useless = 0;
    for (Upgrade upgrade = 0; upgrade < UPGRADE_COUNT; upgrade++) {
        int drops = 0;
        const double share = harm_with(upgrade, &drops) / without;
        printf("%s: %.2f\n", upgrade_info(upgrade)->name, share);
        useless += upgrade == UPGRADE_SALVAGE ? drops < 2 * usual_drops : share >= 1;
    }
    assert_int_equal(useless, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_card_is_taken_by_a_click_or_by_staying_on_it_but_not_by_the_last_shots_of_a_fight),
        cmocka_unit_test(a_player_who_does_not_choose_gets_a_card_after_half_a_minute),
        cmocka_unit_test(offers_differ_and_can_rise_and_a_skipped_or_late_start_loses_none),
        cmocka_unit_test(no_mode_that_reads_the_player_raises_the_level_while_an_upgrade_is_new),
        cmocka_unit_test(every_upgrade_spares_its_owner_harm_or_brings_pickups),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
