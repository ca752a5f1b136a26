/* Reading lessons, and holding their claims against the simulation. */
#include "game/random.h"
#include "lesson/syllabus.h"
#include "lesson/verify.h"
#include "testing.h"

#include <stdlib.h>

#define HEAD                                                                                       \
    "title: T\n[explain]\nsay: S\nrun: a with bot=idle mode=linear\nrun: a b with bot=expert "     \
    "mode=static\n"

#define BOARD "title: T\n[explain]\nsay: S\nboard: "

static Error error;

static Lesson *read_text(const char *text)
{
    return lesson_read(text, "t.txt", NULL, 0, &error);
}

static ClaimResult verdict_on(const char *claim)
{
    char text[400];
    snprintf(text, sizeof text, HEAD "seconds: 90\n%s", claim);
    Lesson *lesson = read_text(text);
    ClaimResult verdict;
    if (lesson == NULL) {
        fail_msg("%s", error.message);
    }
    assert_true(lesson_verify(lesson, &verdict, &error));
    lesson_destroy(lesson);
    return verdict;
}

/* The linear mode climbs a level a minute from 5, an idler clears nothing, and the expert all. */
TEST(each_measure_has_the_value_that_the_rules_give_it)
{
    static const char *const truths[] = {
        "claim: 5.74 < level of a < 5.76",
        "claim: 5.99 < level of a at 60 < 6.01",
        "claim: 6.24 < level of a from 60 < 6.26",
        "claim: 5.24 < level of a to 30 < 5.26",
        "claim: 0.49 < swing of a from 30 to 60 < 0.51",
        "claim: 0,99 < travel of a < 1,01",
        "claim: performance swing of a from 20 < 0.01",
        "claim: 9.9 < performance of a from 20 < 10.1",
        "claim: cleared of a < 0.1%",
        "claim: 6.24 < level of a from 1:00 to 1:30 < 6.26",
        "claim: frustration of a from 10 > 99.9",
        "claim: 57 < kills of a b at 90 < 61",
        "claim: 16 < kills of A B from 30 to 60 < 24",
        "claim: 99 x kills of a b < score of a b < 101 × kills of a b",
        "average:deaths of a>deaths of a b",
    };
    for (int i = 0; i < COUNT_OF(truths); i++) {
        const ClaimResult verdict = verdict_on(truths[i]);
        if (!verdict.holds) {
            fail_msg("%s: %s", truths[i], verdict.found);
        }
    }
}

/* Player 1 has five forests in a row, and player 2 none; in the second, nobody has any. */
TEST(a_boards_claims_are_of_its_games)
{
    Lesson *lesson = read_text(
        BOARD
        "1FFFFF#2\nclaim: share of board > 99\nclaim: draws of board > 1\n"
        "[explain]\nsay: S\nboard: 1.2\nclaim: draws of balanced > 99\nclaim: share of board > 0");
    ClaimResult verdicts[4];
    assert_true(lesson_verify(lesson, verdicts, &error));
    assert_true(verdicts[0].holds && !verdicts[1].holds && verdicts[2].holds && !verdicts[3].holds);
    lesson_destroy(lesson);
}

TEST(a_false_claim_fails_with_what_was_found)
{
    ClaimResult verdict = verdict_on("claim: level of a at 60 > 7");
    assert_false(verdict.holds);
    assert_string_equal(verdict.found, "on seed 1 it would say 6 > 7");
    verdict = verdict_on("average: 1 < level of a b < 4");
    assert_false(verdict.holds);
    assert_string_equal(verdict.found, "on average it would say 1 < 5 < 4");
}

TEST(a_claim_must_hold_on_every_seed_and_an_average_only_on_the_mean)
{
    const char *found = verdict_on("average: accuracy of a b > 0").found;
    char claim[100];
    const double mean = strtod(found, NULL);
    snprintf(claim, sizeof claim, "average: accuracy of a b > %f", mean - 0.1);
    assert_true(verdict_on(claim).holds);
    snprintf(claim, sizeof claim, "claim: accuracy of a b > %f", mean - 0.1);
    assert_false(verdict_on(claim).holds);
}

TEST(each_fault_is_named_with_its_line)
{
    static const char *const faults[][2] = {
        {"", "t.txt:1: a lesson needs a 'title:'"},
        {"My lesson\n" HEAD, "t.txt:1: expected 'key: value'"},
        {"title: T\nsay: S", "t.txt:2: 'say:' must be inside a step"},
        {"title: T\ntitle: U", "t.txt:2: title: this is given twice"},
        {"title: T\n\n[predcit]", "t.txt:3: 'predcit'"},
        {"title: T\n[watch] now", "t.txt:2: a step's heading is one word"},
        {"title: T\n[watch]\nsay: S", "t.txt:2: this [watch] step needs a 'run:'"},
        {"title: T\n[check]\nask: Q\nright: A", "t.txt:2: this [check] step needs one 'right:'"},
        {"title: T\n[check]\nright: A\nright: B", "t.txt:4: right: a question has one right"},
        {"title: T\n[explain]\nsay: S\nclaim: 1 < 2", "t.txt:4: there is no 'run:' yet"},
        {HEAD "[try]\nsay: S", "t.txt:6: this [try] step needs a 'slider:'"},
        {HEAD "[try]\nslider: dda.gian", "did you mean 'dda.gain'?"},
        {HEAD "[watch]\nsay: S\nset: level=3", "t.txt:6: this [watch] step needs a 'run:' for"},
        {HEAD "cliam: 1 < 2", "t.txt:6: unknown key 'cliam:'"},
        {HEAD "  cliam: 1 < 2", "did you mean 'claim'?"},
        {HEAD "slider: dda.gain", "t.txt:6: 'slider:' does not belong in a [explain] step"},
        {HEAD "say:", "t.txt:6: 'say:' has nothing after it"},
        {HEAD "say: caf\xE9", "t.txt:6: this line is not UTF-8"},
        {HEAD "run: A", "t.txt:6: run: this step has a run named 'A' already"},
        {HEAD "run: bot=idle", "t.txt:6: run: expected a name and then"},
        {HEAD "run: c with dda.gain=-1", "t.txt:6: run: dda.gain:"},
        {HEAD "run: c with novice", "t.txt:6: run: expected setting=value"},
        {HEAD "run: c with preset=hard level=1", "t.txt:6: difficulty.level must be"},
        {HEAD "run: c\nrun: d\nrun: e", "t.txt:8: run: a step may show 4 runs"},
        {HEAD "set: video.theme=light", "t.txt:6: set: video.theme is not a setting of a run"},
        {HEAD "seconds: 601", "t.txt:6: seconds:"},
        {HEAD "show: levle", "did you mean 'level'?"},
        {HEAD "show: level, loop", "t.txt:6: show: only charts"},
        {HEAD "claim: level of c < 2",
         "t.txt:6: claim: no run is named 'c'; these are: 'a', 'a b'"},
        {HEAD "claim: level of a", "t.txt:6: claim: expected < or >"},
        {HEAD "claim: level of a is 4", "expected < or > before 'is 4'"},
        {HEAD "claim: 1 < 2", "measures no run"},
        {HEAD "claim: 1 < level of a > 2", "both signs must point the same way"},
        {HEAD "claim: level of a at 181 > 2", "t.txt:6: claim: a time within the run's 180 s"},
        {HEAD "claim: level of a at 3:01 > 2", "t.txt:6: claim: a time within"},
        {HEAD "claim: level of a >= 2", "use < or > alone"},
        {HEAD "say: S\nrun c with bot=idle", "t.txt:7: expected a colon after 'run'"},
        {HEAD "[predict]\nask: Q\nright: A\nwrong: B",
         "t.txt:6: this [predict] step needs an [explain]"},
        {HEAD "claim: level of a from 9 to 3 > 2", "'from' must be earlier"},
        {HEAD "board: 1F2", "t.txt:2: this [explain] step needs runs or a 'board:'"},
        {HEAD "show: balanced", "needs a 'board:' to show"},
        {BOARD "1X2", "t.txt:4: board: column 2"},
        {BOARD "1F2 with player3=random", "t.txt:4: board: 'player3'"},
        {BOARD "1F2\nshow: level", "needs 'show:' to be board, balanced or nothing"},
        {BOARD "1F2\nclaim: share of it > 1",
         "t.txt:5: claim: expected 'of board' or 'of balanced'"},
        {HEAD "claim: level of a <", "it ends too soon"},
    };
    for (int i = 0; i < COUNT_OF(faults); i++) {
        assert_null(read_text(faults[i][0]));
        assert_contains(error.message, faults[i][1]);
    }
}

TEST(text_as_people_type_it_reads_as_the_clean_text_does)
{
    Lesson *lesson = read_text(
        "\xEF\xBB\xBF# A note\r\n\r\n  Title : Gains \r\n[ Explain ]\r\n"
        "SAY:\tOne; two,  100%s #3\r\n\r\n   so: four\r\nfive\r\n"
        "; another note\r\nRun: High WITH Bot = \"Novice\", DDA.Gain = 0,5,\r\n  level=3");
    assert_non_null(lesson);
    const Entrant *entrant = lesson->steps[0].setup->entrants;
    assert_string_equal(lesson->title.text, "Gains");
    assert_string_equal(lesson->steps[0].paragraphs[0].prose.text,
                        "One; two, 100%s #3 so: four five");
    assert_string_equal(entrant->name, "High");
    assert_int_equal(entrant->settings.bot.name, BOT_NOVICE);
    assert_near(entrant->settings.difficulty.dda.gain, 0.5, 0);
    assert_near(entrant->settings.difficulty.level, 3, 0);
    lesson_destroy(lesson);
}

TEST(a_runs_own_settings_win_over_the_steps_the_lessons_and_the_command_lines)
{
    const Layer layers[] = {{LAYER_SET, "set", "dda.gain", "1"},
                            {LAYER_SET, "set", "dda.target", "1"}};
    Lesson *lesson = lesson_read("title: T\nset: dda.gain=2 level=2\n[explain]\nsay: S\nrun: a\n"
                                 "run: b with level=4\nset: level=3",
                                 "t", layers, 2, &error);
    const Entrant *entrants = lesson->steps[0].setup->entrants;
    assert_near(entrants[0].settings.difficulty.dda.target, 1, 0);
    assert_near(entrants[0].settings.difficulty.dda.gain, 2, 0);
    assert_near(entrants[0].settings.difficulty.level, 3, 0);
    assert_near(entrants[1].settings.difficulty.level, 4, 0);
    lesson_destroy(lesson);
}

TEST(a_run_named_after_a_bot_has_that_bot_unless_it_is_told_otherwise)
{
    Lesson *lesson =
        read_text("title: T\n[try]\nsay: S\nslider: level\nrun: Novice\nrun: expert with bot=idle");
    assert_int_equal(lesson->steps[0].setup->entrants[0].settings.bot.name, BOT_NOVICE);
    assert_int_equal(lesson->steps[0].setup->entrants[1].settings.bot.name, BOT_IDLE);
    assert_ptr_equal(lesson->steps[0].sliders[0], setting_named("difficulty.level"));
    lesson_destroy(lesson);
}

TEST(every_built_in_lesson_predicts_shows_explains_checks_and_makes_claims)
{
    Syllabus syllabus = {0};
    assert_true(syllabus_add_built_in(&syllabus, NULL, 0, &error));
    for (int i = 0; i < syllabus.count; i++) {
        const Lesson *lesson = syllabus.lessons[i];
        static const StepKind order[] = {STEP_PREDICT, STEP_WATCH, STEP_EXPLAIN, STEP_CHECK};
        int met = 0;
        for (int step = 0; step < lesson->step_count && met < COUNT_OF(order); step++) {
            met += lesson->steps[step].kind == order[met];
        }
        assert_int_equal(met, COUNT_OF(order));
        assert_true(lesson->claim_count >= 5);
    }
    syllabus_clear(&syllabus);
}

TEST(a_damaged_text_is_read_or_refused_with_a_line)
{
    static const char whole[] =
        HEAD "claim: 1 < 2 x level of a b from 3 to 9\n[check]\nask: Q\n"
             "right: A\nwrong: B\nshow: level, deaths\n[try]\nsay: S\nslider: dda.gain";
    static const char marks[] = " \n:=[]<>,#a0\xC3";
    Random random = {1};
    int refused = 0;
    for (int round = 0; round < 1500; round++) {
        char text[sizeof whole];
        memcpy(text, whole, sizeof whole);
        text[random_bits(&random) % (sizeof whole - 1)] =
            marks[random_bits(&random) % sizeof marks];
        Lesson *lesson = read_text(text);
        assert_true(lesson != NULL || name_begins_with(error.message, "t.txt:"));
        refused += lesson == NULL;
        lesson_destroy(lesson);
    }
    assert_in_range(refused, 500, 1400);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_measure_has_the_value_that_the_rules_give_it),
        cmocka_unit_test(a_boards_claims_are_of_its_games),
        cmocka_unit_test(a_false_claim_fails_with_what_was_found),
        cmocka_unit_test(a_claim_must_hold_on_every_seed_and_an_average_only_on_the_mean),
        cmocka_unit_test(each_fault_is_named_with_its_line),
        cmocka_unit_test(text_as_people_type_it_reads_as_the_clean_text_does),
        cmocka_unit_test(a_runs_own_settings_win_over_the_steps_the_lessons_and_the_command_lines),
        cmocka_unit_test(a_run_named_after_a_bot_has_that_bot_unless_it_is_told_otherwise),
        cmocka_unit_test(every_built_in_lesson_predicts_shows_explains_checks_and_makes_claims),
        cmocka_unit_test(a_damaged_text_is_read_or_refused_with_a_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
