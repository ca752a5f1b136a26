#include "game/arcade.h"
#include "store/recording/format.h"
#include "store/score_file.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static char folder[] = "/tmp/flowstate-scores-XXXXXX";

static int clear_folder(void **state)
{
    (void)state;
    unlink("scores.db");
    unlink("scores.db.damaged");
    unlink("scores.db.damaged-2");
    return 0;
}

static ScoreTable add_to(Preset preset, const char *mode, int64_t points)
{
    ScoreTable table = {.preset = preset};
    snprintf(table.mode, sizeof table.mode, "%s", mode);
    score_file_update("scores.db", &table, points >= 0 ? &(Score){.points = points} : NULL,
                      &(int64_t){0});
    return table;
}

static off_t size_of(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? status.st_size : -1;
}

TEST(scores_are_ranked_apart_for_each_preset_and_mode)
{
    for (int i = 0; i < 8; i++) {
        assert_int_equal(add_to(PRESET_NORMAL, "dda", 100 - i).place, i + 1);
    }
    assert_int_equal(add_to(PRESET_HARD, "dda", 1).place, 1);
    assert_int_equal(add_to(PRESET_NORMAL, "static", 1).count, 1);
    const ScoreTable table = add_to(PRESET_NORMAL, "dda", 99);
    assert_int_equal(table.place, 3);
    assert_int_equal(table.count, SCORES_SHOWN);
    assert_int_equal(table.best[3].points, 98);
    assert_string_equal(table.note, "");
}

TEST(endless_play_betters_the_games_own_score)
{
    ScoreTable table = {.mode = "dda"};
    int64_t id = 0;
    score_file_update("scores.db", &table, &(Score){.points = 5, .assists = 3}, &id);
    score_file_update("scores.db", &table, &(Score){.points = 9, .assists = 3}, &id);
    assert_int_equal(table.count, 1);
    assert_int_equal(table.best[0].points, 9);
    assert_int_equal(table.best[0].assists, 3);
}

TEST(a_damaged_file_is_set_aside_whole_and_play_goes_on)
{
    for (int damage = 0; damage < 2; damage++) {
        add_to(PRESET_NORMAL, "dda", 7);
        FILE *file = fopen("scores.db", damage == 0 ? "w" : "r+");
        fseek(file, damage == 0 ? 0 : 4096, SEEK_SET);
        fputs("These are not the scores that were here before.", file);
        fclose(file);
        const off_t size = size_of("scores.db");
        const ScoreTable table = add_to(PRESET_NORMAL, "dda", 1);
        const char *aside = damage == 0 ? "scores.db.damaged" : "scores.db.damaged-2";
        assert_contains(table.note, aside);
        assert_int_equal(size_of(aside), size);
        assert_int_equal(table.count, 1);
    }
}

TEST(a_full_disk_loses_no_earlier_score)
{
    add_to(PRESET_NORMAL, "dda", 7);
    struct rlimit before;
    getrlimit(RLIMIT_FSIZE, &before);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){1000, before.rlim_max});
    const ScoreTable failed = add_to(PRESET_NORMAL, "dda", 9);
    setrlimit(RLIMIT_FSIZE, &before);
    assert_contains(failed.note, "Cannot save the high scores");
    assert_int_equal(failed.place, 0);
    assert_int_equal(failed.count, 1);
    assert_int_equal(add_to(PRESET_NORMAL, "dda", -1).best[0].points, 7);
    assert_int_equal(size_of("scores.db.damaged"), -1);
}

TEST(only_a_persons_game_under_the_usual_rules_is_listed)
{
    const char *const cases[][2] = {
        {"assist.aim = on\ndifficulty.max_level = 7", ""},
        {"game.preset = custom\npreset.enemy_hp = 2", ""},
        {"preset.enemy_hp = 2", "preset.enemy_hp"},
        {"player.lives = 9", "player.lives"},
        {"assist.ally_s = 99", "assist.ally_s"},
        {"train.any_contest = on\ntrain.clip = 0.5\nforage.max_swaps = 1", ""},
        {"video.fps = 9\nsound.volume = 1\nmenu.offer_tutorial = off", ""},
        {"bot.name = idle", "A bot"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Run *run = arcade_from(cases[i][0], 10);
        const ScoreTable table = scores_for(run_tick(run, (Input){0}));
        assert_contains(table.note, cases[i][1]);
        assert_int_equal(table.note[0] == '\0', cases[i][1][0] == '\0');
        assert_string_equal(table.mode, "static");
        run_command(run, (Command){.kind = COMMAND_SET_MODE, .mode = FS_MODE_ELO});
        assert_string_equal(scores_for(run_tick(run, (Input){0})).mode, "mixed");
        run_command(run, (Command){.kind = COMMAND_RESTART});
        assert_string_equal(scores_for(run_tick(run, (Input){0})).mode, "elo");
        run_destroy(run);
    }
}

TEST(windows_that_begin_a_new_file_at_once_keep_every_score)
{
    enum { WINDOWS = 4 };
    for (int round = 0; round < 25; round++) {
        int gate[2];
        assert_int_equal(pipe(gate), 0);
        for (int i = 0; i < WINDOWS; i++) {
            if (fork() == 0) {
                close(gate[1]);
                _exit(read(gate[0], &(char){0}, 1) != 0 ||
                      add_to(PRESET_NORMAL, "dda", i).note[0] != '\0');
            }
        }
        close(gate[0]);
        close(gate[1]);
        for (int status = 0; wait(&status) > 0;) {
            assert_int_equal(status, 0);
        }
        assert_int_equal(add_to(PRESET_NORMAL, "dda", -1).count, WINDOWS);
        clear_folder(NULL);
    }
}

TEST(scores_of_the_earlier_arcade_are_shown_apart_and_reading_them_changes_nothing)
{
    sqlite3 *old = NULL;
    add_to(PRESET_NORMAL, "dda", 900);
    sqlite3_open("scores.db", &old);
    assert_int_equal(sqlite3_exec(old,
                                  "ALTER TABLE scores DROP COLUMN edition; PRAGMA user_version = 1",
                                  NULL, NULL, NULL),
                     SQLITE_OK);
    ScoreTable table = add_to(PRESET_NORMAL, "dda", -1);
    assert_true(table.count == 0 && table.earlier_count == 1);
    int64_t version = 0;
    assert_true(database_ask(old, "PRAGMA user_version", 0, &version) && version == 1);
    sqlite3_close(old);
    table = add_to(PRESET_NORMAL, "dda", 5);
    assert_true(table.count == 1 && table.place == 1 && table.best[0].points == 5);
    assert_true(table.earlier_count == 1 && table.earlier[0].points == 900);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(
            scores_of_the_earlier_arcade_are_shown_apart_and_reading_them_changes_nothing,
            clear_folder),
        cmocka_unit_test_teardown(scores_are_ranked_apart_for_each_preset_and_mode, clear_folder),
        cmocka_unit_test_teardown(endless_play_betters_the_games_own_score, clear_folder),
        cmocka_unit_test_teardown(a_damaged_file_is_set_aside_whole_and_play_goes_on, clear_folder),
        cmocka_unit_test_teardown(a_full_disk_loses_no_earlier_score, clear_folder),
        cmocka_unit_test(only_a_persons_game_under_the_usual_rules_is_listed),
        cmocka_unit_test(windows_that_begin_a_new_file_at_once_keep_every_score),
    };
    if (mkdtemp(folder) == NULL || chdir(folder) != 0) {
        return EXIT_FAILURE;
    }
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    rmdir(folder);
    return failures;
}
