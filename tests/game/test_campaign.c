#include "game/arcade.h"

TEST(a_hit_costs_health_and_brings_a_moment_of_safety_and_the_last_life_ends_the_game)
{
    Run *run =
        arcade_from("player.lives = 3\nplayer.stand_every = 0\nupgrades.enabled = off", 1000);
    const Frame *frame = run_frame(run);
    const Status *status = &frame->scene->status;
    int64_t hurt_at = -1000;
    while (status->period != PERIOD_LOST) {
        const Status before = *status;
        const double harm_before = frame->totals.harm;
        run_tick(run, (Input){0});
        if (count_of(frame, EVENT_HURT) > 0) {
            assert_between(frame->tick - hurt_at, TICKS_PER_SECOND, INFINITY);
            hurt_at = frame->tick;
        }
        const double left = (double)before.health - (frame->totals.harm - harm_before);
        assert_near(status->health, left > 0 ? left : 100 * (before.lives > 1), 1e-3);
        assert_int_equal(status->lives, before.lives - (left <= 0));
    }
    assert_int_equal(frame->totals.deaths, 3);
    const Counts afterwards = play_for(run, 10, (Input){.trigger = TRIGGER_HELD});
    assert_int_equal(afterwards.of[EVENT_SHOT] + afterwards.of[EVENT_HURT], 0);
    run_destroy(run);
}

TEST(kinds_come_one_at_a_time_with_rests_and_bosses_and_then_an_ending_and_endless_play)
{
    Run *run = arcade_from("bot.name = expert", 2000);
    const Frame *frame = run_frame(run);
    const Scene *scene = frame->scene;
    int first_waves[MAX_KINDS] = {0};
    int bosses = 0;
    while (scene->status.period != PERIOD_WON) {
        run_tick(run, (Input){0});
        bosses += count_of(frame, EVENT_BOSS_DOWN);
        assert_true(scene->status.period != PERIOD_REST || scene->enemy_count == 0);
        for (int i = 0; i < scene->enemy_count; i++) {
            int *first = &first_waves[scene->enemies[i].kind];
            *first = *first == 0 ? scene->status.wave : *first;
        }
    }
    const Campaign *campaign = &frame->settings->rules.campaign;
    assert_int_equal(bosses, 3);
    for (int kind = 0; kind < campaign->kind_count; kind++) {
        assert_int_equal(campaign_wave(campaign, first_waves[kind])->newcomer, kind);
    }
    assert_int_equal(play_for(run, 5, (Input){0}).of[EVENT_WAVE], 0);
    run_command(run, (Command){.kind = COMMAND_SKIP_WAVE});
    assert_between(play_for(run, 100, (Input){0}).of[EVENT_KILL], 30, 200);
    assert_between(scene->status.wave, campaign->wave_count + 2, campaign->wave_count + 4);
    assert_int_equal(frame->assists, 0);
    run_destroy(run);
}

/* A splitter's offspring begin where it fell. */
static bool is_born_of_another(const Frame *frame)
{
    bool has_split = false;
    for (const Event *event = frame->events->items;
         event < frame->events->items + frame->events->count; event++) {
        has_split |= (event->kind == EVENT_KILL || event->kind == EVENT_ALLY_KILL) &&
                     frame->settings->rules.campaign.kinds[event->subject].splits > 0;
    }
    return has_split;
}

TEST(every_attack_is_signalled_for_half_a_second_and_no_enemy_appears_beside_the_player)
{
    Run *run = arcade_from("bot.name = skilled\ndifficulty.level = 8\nassist.invincible = on", 600);
    const Frame *frame = run_frame(run);
    static int64_t signalled_at[20000];
    int attacks = 0;
    int spirals = 0;
    while (!run_is_over(run)) {
        run_tick(run, (Input){0});
        for (const Enemy *enemy = frame->scene->enemies;
             enemy < frame->scene->enemies + frame->scene->enemy_count; enemy++) {
            const Vector at = enemy->previous;
            const bool is_outside = !is_in_arena(&frame->settings->rules, at);
            if (enemy->born_tick == frame->tick && is_outside) {
                assert_between(vector_length(vector_subtract(at, frame->scene->player.position)),
                               is_born_of_another(frame) ? 0 : 160, 2000);
            }
            if (enemy->act == ACT_SIGNALLING && signalled_at[enemy->id] == 0) {
                signalled_at[enemy->id] = frame->tick;
            } else if (enemy->act != ACT_SIGNALLING && signalled_at[enemy->id] != 0) {
                assert_between(frame->tick - signalled_at[enemy->id], 30, 200);
                signalled_at[enemy->id] = 0;
                attacks += enemy->act != ACT_SPINNING;
            }
            spirals += enemy->attack == ATTACK_SPIRAL && enemy->act != ACT_SIGNALLING;
        }
        attacks -= count_of(frame, EVENT_ENEMY_SHOT) + count_of(frame, EVENT_DASH);
        assert_between(attacks, -2 - spirals, 0); /* one may die in the tick of its attack */
        attacks = spirals = 0;
    }
    run_destroy(run);
}

TEST(a_change_of_level_reaches_only_the_enemies_that_come_after_it)
{
    Vector places[2];
    double healths[2];
    for (int changes = 0; changes < 2; changes++) {
        Run *run = arcade_from(LONE_DRONES "spawn_interval.base = 100", 100);
        play_for(run, 2.2, (Input){0});
        const Scene *scene = run_frame(run)->scene;
        assert_int_equal(scene->enemy_count, 1);
        run_command(run, (Command){.kind = COMMAND_SET_LEVEL, .level = changes ? 9.5 : 5});
        play_for(run, 1, (Input){0});
        places[changes] = scene->enemies[0].position;
        run_tick(run, (Input){.trigger = TRIGGER_PRESSED, .aimed = true, .aim = places[changes]});
        assert_int_equal(play_for(run, 0.55, (Input){0}).of[EVENT_HIT], 1);
        healths[changes] = scene->enemies[0].health;
        run_destroy(run);
    }
    assert_near(places[1].y, places[0].y, 0);
    assert_near(healths[1], healths[0], 0);
}

static double per_kill(const char *text, EventKind kind)
{
    const Counts counts = counts_in(text, 400);
    return counts.of[kind] / (double)counts.of[EVENT_KILL];
}

#define STRONG "bot.name = expert\nassist.invincible = on\nupgrades.enabled = off\n"

TEST(resources_and_need_bring_pickups_and_complexity_brings_shots_and_formations)
{
    const double usual = per_kill(STRONG "drops.weapon_share = 0.2", EVENT_DROP);
    assert_near(per_kill(STRONG "drops.weapon_share = 0.2\npreset.resources = 2", EVENT_DROP) /
                    usual,
                2, 0.3);
    const char *healthless =
        "bot.name = novice\ndrops.weapon_share = 0\ndrops.health = 0\ndrops.health_share = "
        "0.1\nplayer.lives = 99\nplayer.stand_every = 0\n";
    char text[200];
    snprintf(text, sizeof text, "%sassist.invincible = on", healthless);
    assert_between(per_kill(healthless, EVENT_DROP) / per_kill(text, EVENT_DROP), 1.3, 6);

    int most_hazards[2] = {0};
    int most_at_once[2] = {0};
    for (int i = 0; i < 2; i++) {
        Run *run = arcade_from(i == 0 ? STRONG "waves.first = 6\npreset.complexity = 0.2"
                                      : STRONG "waves.first = 6\npreset.complexity = 1.8",
                               120);
        while (!run_is_over(run)) {
            const Frame *frame = run_tick(run, (Input){0});
            int born = 0;
            for (int e = 0; e < frame->scene->enemy_count; e++) {
                const Enemy *enemy = &frame->scene->enemies[e];
                born += enemy->born_tick == frame->tick &&
                        (enemy->previous.y < 0 || enemy->previous.x < 0);
            }
            most_at_once[i] = born > most_at_once[i] ? born : most_at_once[i];
            most_hazards[i] = frame->scene->hazard_count > most_hazards[i]
                                  ? frame->scene->hazard_count
                                  : most_hazards[i];
        }
        run_destroy(run);
    }
    assert_between(most_at_once[1], 3 * most_at_once[0], MAX_ARCADE_ENEMIES);
    assert_between(most_hazards[1], 3 * most_hazards[0], MAX_HAZARDS);
}

TEST(points_rise_with_the_level_and_the_combo_and_a_hit_halves_the_streak)
{
    Run *run = arcade_from(LONE_DRONES "bot.name = novice\ndifficulty.level = 7.5", 300);
    const Frame *frame = run_frame(run);
    int streak = 0;
    while (!run_is_over(run)) {
        run_tick(run, (Input){0});
        for (const Event *event = frame->events->items;
             event < frame->events->items + frame->events->count; event++) {
            if (event->kind == EVENT_KILL) {
                assert_int_equal(event->points, 150 * (int)fmin(1 + floor(streak++ / 25.0), 8));
            }
            streak /= event->kind == EVENT_HURT ? 2 : 1;
        }
    }
    assert_between(frame->totals.hurts, 5, 300);
    run_destroy(run);
}

TEST(each_power_up_makes_the_same_clicks_kill_more)
{
    const char *base = "bot.name = novice\nassist.invincible = on\ndifficulty.level = "
                       "6\nwaves.practice = training\ndrops.weapon_s = 500\ndrops.weapon_share = ";
    double kills[WEAPON_COUNT] = {0};
    double ticks[WEAPON_COUNT] = {0};
    for (int gifts = 0; gifts < 2; gifts++) {
        char text[300];
        snprintf(text, sizeof text, "%s%s", base, gifts ? "0.1" : "0");
        Run *run = arcade_from(text, 3000);
        while (!run_is_over(run)) {
            const Frame *frame = run_tick(run, (Input){0});
            kills[frame->scene->status.weapon] += count_of(frame, EVENT_KILL);
            ticks[frame->scene->status.weapon]++;
        }
        run_destroy(run);
    }
    for (Weapon weapon = WEAPON_SPREAD; weapon < WEAPON_COUNT; weapon++) {
        assert_between(kills[weapon] / ticks[weapon], 1.15 * kills[0] / ticks[0], 1);
    }
}

TEST(the_tutorial_takes_under_a_minute_for_anyone_and_leaves_the_game_as_new)
{
    const char *const pupils[] = {"bot.name = idle", "bot.name = novice", "bot.name = expert"};
    for (int i = 0; i < 3; i++) {
        char text[128];
        snprintf(text, sizeof text, "waves.practice = tutorial\ndifficulty.mode = dda\n%s",
                 pupils[i]);
        Run *run = arcade_from(text, 100);
        const Frame *frame = run_frame(run);
        while (frame->scene->status.period == PERIOD_TUTORIAL) {
            run_tick(run, (Input){0});
        }
        assert_between(frame_seconds(frame), i == 0 ? 50 : 5, 59);
        assert_int_equal(frame->scene->status.wave, 1);
        assert_int_equal(frame->totals.score, 0);
        assert_near(frame->scene->status.health, 100, 0);
        assert_near(frame->signals->level, 5, 0);
        run_destroy(run);
    }
}

TEST(the_training_ground_has_any_kind_at_any_level_and_no_dying)
{
    Run *run = arcade_from("waves.practice = training\ndifficulty.level = 10", 1000);
    const Frame *frame = run_frame(run);
    for (int kind = 0; kind < frame->settings->rules.campaign.kind_count; kind++) {
        assert_true(set_in_play(run, "waves.training_kind", kind + 1));
        play_for(run, 2, (Input){0});
        assert_int_equal(frame->scene->enemies[0].kind, kind);
        assert_between(play_for(run, 30, (Input){0}).of[EVENT_HURT], 1, 30);
    }
    assert_int_equal(frame->totals.deaths, 0);
    run_destroy(run);
}

TEST(a_clone_plays_on_as_the_original_does)
{
    Run *run = arcade_from("bot.name = casual\nwaves.first = 13", 100);
    play_for(run, 20, (Input){0});
    Run *clone = run_clone(run);
    const Counts counts[] = {play_for(run, 40, (Input){0}), play_for(clone, 40, (Input){0})};
    assert_memory_equal(&counts[0], &counts[1], sizeof counts[0]);
    run_destroy(clone);
    run_destroy(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_hit_costs_health_and_brings_a_moment_of_safety_and_the_last_life_ends_the_game),
        cmocka_unit_test(
            kinds_come_one_at_a_time_with_rests_and_bosses_and_then_an_ending_and_endless_play),
        cmocka_unit_test(
            every_attack_is_signalled_for_half_a_second_and_no_enemy_appears_beside_the_player),
        cmocka_unit_test(a_change_of_level_reaches_only_the_enemies_that_come_after_it),
        cmocka_unit_test(
            resources_and_need_bring_pickups_and_complexity_brings_shots_and_formations),
        cmocka_unit_test(points_rise_with_the_level_and_the_combo_and_a_hit_halves_the_streak),
        cmocka_unit_test(each_power_up_makes_the_same_clicks_kill_more),
        cmocka_unit_test(the_tutorial_takes_under_a_minute_for_anyone_and_leaves_the_game_as_new),
        cmocka_unit_test(the_training_ground_has_any_kind_at_any_level_and_no_dying),
        cmocka_unit_test(a_clone_plays_on_as_the_original_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
