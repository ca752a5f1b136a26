#include "game/game.h"
#include "run/runs.h"

static Game game;
static EventList events;
static Settings settings;
static fs_axes axes;
static int counts[EVENT_DEATH + 1];

/* An arena in which no enemy comes or moves unless a test says so. */
static void start(const char *changes, double level)
{
    settings = settings_from(changes);
    axes = fs_axes_at(&settings.difficulty, level);
    game_start(&game, &settings.rules, &axes, 1);
    axes.spawn_interval = INFINITY;
    axes.enemy_speed = 0;
    memset(counts, 0, sizeof counts);
}

static void play(int ticks, Input input)
{
    for (int tick = 0; tick < ticks; tick++) {
        game_tick(&game, &input, &axes, 1.234, &events);
        for (int i = 0; i < events.count; i++) {
            counts[events.items[i].kind]++;
        }
    }
}

static void put_enemy(float x, float y, double health)
{
    game.scene.enemies[game.scene.enemy_count] =
        (Enemy){.size = 24,
                .position = {x, y},
                .health = health,
                .id = (uint32_t)game.scene.enemy_count + 1};
    game.scene.enemy_count++;
}

static const Input still = {0};
static const Input press = {.trigger = TRIGGER_PRESSED};
static const Input hold = {.trigger = TRIGGER_HELD};

TEST(the_player_moves_at_one_speed_in_all_eight_directions)
{
    for (int8_t x = -1; x <= 1; x++) {
        for (int8_t y = -1; y <= 1; y++) {
            start("", 5);
            play(30, (Input){.move_x = x, .move_y = y});
            const Vector moved = vector_subtract(game.scene.player.position, (Vector){402, 232});
            const double each = x != 0 && y != 0 ? 140 / sqrt(2) : 140;
            assert_near(moved.x, x * each, 0.01);
            assert_near(moved.y, y * each, 0.01);
        }
    }
}

TEST(the_player_stays_inside)
{
    start("", 5);
    play(300, (Input){.move_x = -1, .move_y = -1});
    assert_near(game.scene.player.position.x, 12, 0);
    assert_near(game.scene.player.position.y, 12, 0);
    play(300, (Input){.move_x = 1, .move_y = 1});
    assert_near(game.scene.player.position.x, 788, 0);
    assert_near(game.scene.player.position.y, 468, 0);
}

TEST(no_way_of_firing_beats_the_fire_rate)
{
    start("", 5);
    play(600, hold);
    assert_int_equal(counts[EVENT_SHOT], 100);
    start("", 5);
    play(600, still);
    play(600, press);
    assert_int_equal(counts[EVENT_SHOT], 100);
    start("player.fire_rate = 7", 5);
    play(600, hold);
    assert_int_equal(counts[EVENT_SHOT], 70);
}

TEST(a_press_during_the_wait_is_kept_with_its_aim_but_a_hold_is_not)
{
    start("", 5);
    play(1, press);
    play(1, (Input){.trigger = TRIGGER_PRESSED, .aimed = true, .aim = {700, 232}});
    play(4, still);
    assert_int_equal(counts[EVENT_SHOT], 1);
    play(1, still);
    assert_int_equal(counts[EVENT_SHOT], 2);
    assert_near(game.scene.projectiles[1].direction.x, 1, 1e-6);
    play(3, hold);
    play(60, still);
    assert_int_equal(counts[EVENT_SHOT], 2);
}

TEST(a_shot_flies_upward_and_misses_once_it_has_left)
{
    start("", 5);
    play(1, press);
    play(29, still);
    assert_near(game.scene.projectiles[0].position.y, 232 - 180, 0.01);
    play(9, still);
    assert_int_equal(counts[EVENT_MISS], 0);
    play(1, still);
    assert_int_equal(counts[EVENT_MISS], 1);
    assert_int_equal(game.scene.projectile_count, 0);
}

TEST(a_shot_is_as_wide_as_the_rules_say)
{
    for (int side = -1; side <= 1; side += 2) {
        start("", 5);
        put_enemy(402 + 15.1F * (float)side, 150, 1);
        put_enemy(402 + 14.9F * (float)side, 50, 1);
        play(1, press);
        play(60, still);
        assert_int_equal(game.scene.enemy_count, 1);
        assert_int_equal(game.scene.enemies[0].id, 1);
    }
}

TEST(a_shot_of_any_speed_and_direction_is_spent_on_the_first_enemy_on_its_path)
{
    Random random = {1};
    for (int i = 0; i < 500; i++) {
        start("", 5);
        settings.rules.projectile.speed = 360 * pow(200, (double)random_unit(&random));
        const float angle = random_unit(&random) * 6.28F;
        const Vector direction = {cosf(angle), sinf(angle)};
        const Vector far = vector_along(game.scene.player.position, direction, 200);
        const Vector near =
            vector_along(game.scene.player.position, direction, 50 + random_unit(&random) * 100);
        put_enemy(far.x, far.y, 1);
        put_enemy(near.x, near.y, 1);
        play(1, (Input){.trigger = TRIGGER_PRESSED, .aimed = true, .aim = far});
        play(60, still);
        assert_int_equal(counts[EVENT_HIT], 1);
        assert_int_equal(counts[EVENT_MISS], 0);
        assert_int_equal(game.scene.enemies[0].id, 1);
    }
}

TEST(an_enemy_can_be_hit_where_it_enters)
{
    start("player.start_y = 0", 5);
    put_enemy(402, -12, 1);
    play(1, press);
    play(10, still);
    assert_int_equal(counts[EVENT_KILL], 1);
}

TEST(a_kill_scores_by_the_multiplier_and_only_the_first_hit_is_a_reaction)
{
    start("", 5);
    put_enemy(402, 200, 2);
    play(29, still);
    play(1, press);
    play(2, still);
    assert_int_equal(events.items[0].kind, EVENT_HIT);
    assert_near(events.items[0].reaction_s, 32.0 / 60, 1e-6);
    play(10, still);
    play(1, press);
    play(2, still);
    assert_near(events.items[0].reaction_s, 0, 0);
    assert_int_equal(events.items[1].kind, EVENT_KILL);
    assert_int_equal(events.items[1].points, 123);
}

TEST(an_enemy_heads_for_the_player_and_contact_is_one_death)
{
    start("", 5);
    axes.enemy_speed = 22;
    put_enemy(402 - 60, 232 - 80, 1);
    play(60, still);
    assert_near(game.scene.enemies[0].position.x, 342 + 22 * 0.6, 0.01);
    assert_near(game.scene.enemies[0].position.y, 152 + 22 * 0.8, 0.01);
    play(600, still);
    assert_int_equal(counts[EVENT_DEATH], 1);
    assert_int_equal(game.scene.enemy_count, 0);
}

TEST(enemies_come_at_the_spawn_interval_just_above_the_top_edge)
{
    start("", 5);
    axes.spawn_interval = 1.5;
    play(89, still);
    assert_int_equal(game.scene.enemy_count, 0);
    play(1, still);
    assert_int_equal(game.scene.enemy_count, 1);
    axes.spawn_interval = 0.001;
    play(60, still);
    assert_int_equal(game.scene.enemy_count, 1001);
    double sum = 0;
    for (int i = 0; i < game.scene.enemy_count; i++) {
        assert_between(game.scene.enemies[i].position.x, 12, 788);
        assert_near(game.scene.enemies[i].position.y, -12, 0);
        sum += (double)game.scene.enemies[i].position.x;
    }
    assert_near(sum / 1001, 400, 25);
}

TEST(spawning_waits_at_the_limit)
{
    start("enemy.opening_count = 19999", 5);
    for (int i = 0; i < game.scene.enemy_count; i++) {
        assert_between(game.scene.enemies[i].position.y, 12, 160 - 12);
    }
    axes.spawn_interval = 0.001;
    play(10, still);
    assert_int_equal(game.scene.enemy_count, 20000);
}

static double mean_shots_to_kill(const char *rules, double level)
{
    start(rules, level);
    double shots = 0;
    for (int i = 0; i < game.scene.enemy_count; i++) {
        shots += ceil(game.scene.enemies[i].health / axes.player_damage);
    }
    return shots / game.scene.enemy_count;
}

TEST(shots_to_kill_are_smooth_in_the_level_except_as_printed)
{
    const char *classic = "enemy.opening_count = 20000";
    assert_near(mean_shots_to_kill(classic, 1), 1, 0);
    assert_near(mean_shots_to_kill(classic, 5), 2, 0);
    assert_near(mean_shots_to_kill(classic, 5.01), 2, 0.02);
    assert_near(mean_shots_to_kill(classic, 7), 2.995 / 0.775, 0.02);
    assert_near(mean_shots_to_kill(classic, 10), 4.595 / 0.3, 0.02);
    const char *as_printed = "enemy.opening_count = 100\ngame.rules = as-printed";
    assert_near(mean_shots_to_kill(as_printed, 5), 2, 0);
    assert_near(mean_shots_to_kill(as_printed, 5.01), 3, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_player_moves_at_one_speed_in_all_eight_directions),
        cmocka_unit_test(the_player_stays_inside),
        cmocka_unit_test(no_way_of_firing_beats_the_fire_rate),
        cmocka_unit_test(a_press_during_the_wait_is_kept_with_its_aim_but_a_hold_is_not),
        cmocka_unit_test(a_shot_flies_upward_and_misses_once_it_has_left),
        cmocka_unit_test(a_shot_is_as_wide_as_the_rules_say),
        cmocka_unit_test(a_shot_of_any_speed_and_direction_is_spent_on_the_first_enemy_on_its_path),
        cmocka_unit_test(an_enemy_can_be_hit_where_it_enters),
        cmocka_unit_test(a_kill_scores_by_the_multiplier_and_only_the_first_hit_is_a_reaction),
        cmocka_unit_test(an_enemy_heads_for_the_player_and_contact_is_one_death),
        cmocka_unit_test(enemies_come_at_the_spawn_interval_just_above_the_top_edge),
        cmocka_unit_test(spawning_waits_at_the_limit),
        cmocka_unit_test(shots_to_kill_are_smooth_in_the_level_except_as_printed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
