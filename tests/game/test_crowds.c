/* Packs, surges, the dash, the last stand and the bosses' phases. */
#include "game/arcade.h"
#include "game/arcade/crowd.h"

#define MOTES "waves.practice = training\nwaves.training_kind = 10\n"

TEST(a_search_finds_every_living_enemy_that_is_near_and_each_once)
{
    static Enemy enemies[MAX_ARCADE_ENEMIES];
    static Crowd crowd;
    Random random = {1};
    for (int round = 0; round < 300; round++) {
        const Rules rules = {
            .arena = {200 + random_below(&random, 2000), 200 + random_below(&random, 2000)}};
        const Scene scene = {.enemies = enemies,
                             .enemy_count = random_below(&random, MAX_ARCADE_ENEMIES + 1)};
        const float span = 1.4F * (float)fmax(rules.arena.width, rules.arena.height);
        for (int i = 0; i < scene.enemy_count; i++) {
            enemies[i] = (Enemy){.health = i % 9, .size = (float)(8 + i % 93)};
            enemies[i].position.x = span * (random_unit(&random) - 0.15F);
            enemies[i].position.y = span * (random_unit(&random) - 0.15F);
        }
        crowd_index(&crowd, &scene, &rules);
        const Vector point = enemies[0].position;
        const float reach = 400 * random_unit(&random);
        int times_found[MAX_ARCADE_ENEMIES] = {0};
        Nearby search = crowd_near(&crowd, &scene, point, reach);
        for (const Enemy *enemy = NULL; (enemy = nearby_next(&search)) != NULL;) {
            times_found[enemy - enemies]++;
        }
        for (int i = 0; i < MAX_ARCADE_ENEMIES; i++) {
            const bool is_alive = i < scene.enemy_count && enemies[i].health > 0;
            assert_between(times_found[i],
                           is_alive && vector_is_within(enemies[i].position, point,
                                                        reach + enemies[i].size / 2),
                           is_alive);
        }
    }
}

TEST(a_pack_is_one_threat_which_is_cleared_only_if_none_of_it_has_reached_the_player)
{
    Run *run = arcade_from(
        MOTES "bot.name = novice\ndifficulty.level = 7\nspawn_interval.base = 1000", 200);
    const Frame *frame = run_frame(run);
    int packs[2] = {0}; /* that were kept off, and that were not */
    while (!run_is_over(run)) {
        const Totals before = frame->totals;
        int size = 0;
        int crashes = 0;
        do {
            crashes += count_of(run_tick(run, (Input){0}), EVENT_CRASH);
            size = size > frame->scene->enemy_count ? size : frame->scene->enemy_count;
        } while (size == 0 || frame->scene->enemy_count > 0);
        assert_between(size, 6, 20);
        assert_int_equal(frame->totals.kills - before.kills, size - crashes);
        assert_int_equal(frame->totals.cleared - before.cleared, crashes == 0);
        packs[crashes > 0]++;
    }
    assert_true(packs[0] > 0 && packs[1] > 0);
    run_destroy(run);
}

TEST(a_surge_is_announced_over_a_second_before_it_comes_from_every_side)
{
    Run *run = arcade_from("bot.name = expert\nwaves.first = 8", 100);
    const Frame *frame = run_frame(run);
    while (count_of(run_tick(run, (Input){0}), EVENT_SURGE) == 0) {
    }
    play_for(run, 1, (Input){0});
    assert_between(frame->scene->enemy_count, 0, 60);
    play_for(run, 0.4, (Input){0});
    bool sides[4] = {false};
    for (int i = 0; i < frame->scene->enemy_count; i++) {
        const Vector at = frame->scene->enemies[i].position;
        sides[0] |= at.x < 0 || at.x > 960;
        sides[1] |= at.y < 0;
        sides[2] |= at.y > 512;
    }
    assert_true(sides[0] && sides[1] && sides[2]);
    assert_between(frame->scene->enemy_count, 100, MAX_ARCADE_ENEMIES);
    run_destroy(run);
}

TEST(one_explosion_sets_off_the_next)
{
    Run *run = arcade_from("waves.practice = training\nwaves.training_kind = "
                           "11\nspawn_interval.base = 100\ncomplexity.base = 6",
                           100);
    const Scene *scene = run_frame(run)->scene;
    while (scene->enemy_count == 0 ||
           !vector_is_within(scene->enemies[0].position, scene->player.position, 200)) {
        run_tick(run, (Input){0});
    }
    const int size = scene->enemy_count;
    run_tick(run,
             (Input){.trigger = TRIGGER_PRESSED, .aimed = true, .aim = scene->enemies[0].position});
    const Counts counts = play_for(run, 1, (Input){0});
    assert_between(size, 10, 20);
    assert_between(counts.of[EVENT_BURST], 0.8 * size, size); /* a straggler may be out of reach */
    run_destroy(run);
}

TEST(a_stick_moves_the_player_in_any_direction_at_any_speed)
{
    Random random = {1};
    for (int round = 0; round < 40; round++) {
        Run *run = arcade_from("", 100);
        const Vector stick = vector_turned((Vector){1.4F * random_unit(&random), 0},
                                           FULL_TURN * random_unit(&random));
        const Vector start = run_frame(run)->scene->player.position;
        play_for(run, 0.5, (Input){.stick = stick});
        const Vector expected = vector_along(start, stick, 140 / fmaxf(1, vector_length(stick)));
        assert_true(vector_is_within(run_frame(run)->scene->player.position, expected, 0.01F));
        run_destroy(run);
    }
}

TEST(a_dash_goes_far_and_unhurt_through_an_enemy_and_must_then_wait)
{
    for (int dashes = 0; dashes < 2; dashes++) {
        Run *run = arcade_from(LONE_DRONES "spawn_interval.base = 100", 100);
        const Scene *scene = run_frame(run)->scene;
        while (scene->enemy_count == 0 ||
               !vector_is_within(scene->enemies[0].position, scene->player.position, 60)) {
            run_tick(run, (Input){0});
        }
        const Vector start = scene->player.position;
        const Input input = {.dashes = dashes,
                             .stick = vector_toward(start, scene->enemies[0].position)};
        assert_int_equal(play_for(run, 0.2, input).of[EVENT_HURT], !dashes);
        assert_int_equal(vector_is_within(start, scene->player.position, 140), !dashes);
        play_for(run, 0.1, (Input){0});
        assert_int_equal(play_for(run, 1.5, input).of[EVENT_DODGE], 0);
        assert_int_equal(play_for(run, 9, input).of[EVENT_DODGE], dashes); /* held, it acts once */
        run_destroy(run);
    }
}

TEST(fire_with_no_aim_turns_to_the_nearest_enemy)
{
    Run *run = arcade_from(LONE_DRONES, 100);
    assert_between(play_for(run, 30, (Input){.trigger = TRIGGER_HELD}).of[EVENT_KILL], 15, 40);
    run_destroy(run);
}

TEST(the_blow_into_the_red_cannot_kill_once_and_its_kills_are_not_the_players)
{
    Run *run = arcade_from("enemy_damage.base = 10\nspawn_interval.base = 0.3", 100);
    const Frame *frame = run_frame(run);
    while (frame->totals.hurts == 0) {
        run_tick(run, (Input){0});
    }
    assert_int_equal(count_of(frame, EVENT_LAST_STAND), 1);
    assert_near(frame->scene->status.health, 1, 0);
    assert_int_equal(frame->scene->pickup_count, 1);
    assert_true(count_of(frame, EVENT_ALLY_KILL) > 0 && frame->totals.kills == 0);
    while (frame->totals.hurts == 1) {
        run_tick(run, (Input){0});
    }
    assert_int_equal(frame->scene->status.period, PERIOD_LOST);
    run_destroy(run);
}

TEST(a_boss_arrives_unharmed_and_changes_twice)
{
    Run *run = arcade_from("bot.name = expert\nwaves.first = 5", 200);
    const Frame *frame = run_frame(run);
    int phases = 0;
    while (count_of(run_tick(run, (Input){0}), EVENT_ARRIVAL) == 0) {
        assert_near(frame->scene->status.progress, 0, 1e-6);
    }
    assert_between(frame->scene->status.period_age, ARRIVAL_TICKS - 1, ARRIVAL_TICKS);
    while (count_of(run_tick(run, (Input){0}), EVENT_BOSS_DOWN) == 0) {
        if (count_of(frame, EVENT_PHASE) > 0) {
            phases++;
            assert_near(frame->scene->status.progress, phases / 3.0, 0.05);
            assert_int_equal(frame->scene->hazard_count, 0);
        }
    }
    assert_int_equal(phases, 2);
    run_destroy(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_search_finds_every_living_enemy_that_is_near_and_each_once),
        cmocka_unit_test(
            a_pack_is_one_threat_which_is_cleared_only_if_none_of_it_has_reached_the_player),
        cmocka_unit_test(a_surge_is_announced_over_a_second_before_it_comes_from_every_side),
        cmocka_unit_test(one_explosion_sets_off_the_next),
        cmocka_unit_test(a_stick_moves_the_player_in_any_direction_at_any_speed),
        cmocka_unit_test(a_dash_goes_far_and_unhurt_through_an_enemy_and_must_then_wait),
        cmocka_unit_test(fire_with_no_aim_turns_to_the_nearest_enemy),
        cmocka_unit_test(the_blow_into_the_red_cannot_kill_once_and_its_kills_are_not_the_players),
        cmocka_unit_test(a_boss_arrives_unharmed_and_changes_twice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
