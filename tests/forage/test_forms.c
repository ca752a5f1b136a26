#include "forage/learn/episode.h"
#include "forage/learn/generator.h"
#include "testing.h"

#include <stdlib.h>

static Level parsed(const char *text)
{
    Level level;
    assert_true(level_parse(text, &level, &(Error){0}));
    return level;
}

static Survey survey_of(const Level *level, Archetype second)
{
    Survey survey;
    const TileSets sets = tile_sets_of(level);
    survey_take(&survey, &sets, (ForageRules){{ARCHETYPE_FORAGER, second}, false});
    return survey;
}

TEST(a_survey_measures_tours_claims_and_homes)
{
    const Level level = parsed("~F1.F.F#/######../~F...2..");
    const Survey survey = survey_of(&level, ARCHETYPE_FORAGER);
    assert_memory_equal(&survey.own[0][OWN_STOP_TIME], ((uint8_t[]){1, 4, 6, 13}), 4);
    assert_memory_equal(&survey.own[1][OWN_STOP_TIME], ((uint8_t[]){3, 5, 8, 20}), 4);
    assert_int_equal(survey.own[0][OWN_CLAIMS], 3);
    assert_int_equal(survey.own[1][OWN_CLAIMS], 1);
    assert_int_equal(survey.own[0][OWN_NEARER], 2);
    assert_int_equal(survey.own[1][OWN_SHORE_TIME], 4);
    assert_int_equal(survey.joint[JOINT_START_GAP], 7);
    assert_int_equal(survey_of(&level, ARCHETYPE_HANDICAP).own[1][OWN_STOP_TIME], 6);
    assert_int_equal(survey_of(&level, ARCHETYPE_MOUNTAIN).own[1][OWN_STOP_TIME + 2], 10);
}

TEST(a_survey_is_the_same_wherever_the_level_lies_in_a_field_of_stone)
{
    Random random = {1};
    for (int trial = 0; trial < 300; trial++) {
        const Level small = level_random(USUAL_SIDE, USUAL_SIDE, &random);
        Level large = {(uint8_t)(9 + trial % 8), MAX_SIDE, {0}};
        memset(large.tiles, TILE_STONE, sizeof large.tiles);
        const int x = random_below(&random, large.width - USUAL_SIDE + 1);
        const int y = random_below(&random, large.height - USUAL_SIDE + 1);
        for (int cell = 0; cell < level_cells(&small); cell++) {
            large.tiles[(y + cell / USUAL_SIDE) * large.width + x + cell % USUAL_SIDE] =
                small.tiles[cell];
        }
        const Survey surveys[2] = {survey_of(&small, ARCHETYPE_HANDICAP),
                                   survey_of(&large, ARCHETYPE_HANDICAP)};
        assert_memory_equal(&surveys[0], &surveys[1], sizeof(Survey));
    }
}

TEST(a_chart_follows_swaps_and_knows_when_they_part_the_players)
{
    Random random = {2};
    int parted = 0;
    for (int trial = 0; trial < 2000; trial++) {
        Level level =
            level_random(1 + trial % MAX_SIDE, 2 + random_below(&random, MAX_SIDE - 1), &random);
        const int cells = level_cells(&level);
        const Swap swap = {(uint8_t)level_start(&level, 0), (uint8_t)random_below(&random, cells)};
        TileSets sets = tile_sets_of(&level);
        tile_sets_swap(&sets, &level, swap);
        level_swap(&level, swap);
        assert_memory_equal(sets.tiles, tile_sets_of(&level).tiles, sizeof sets.tiles);
        assert_int_equal(survey_take(&(Survey){0}, &sets, (ForageRules){0}),
                         level_is_connected(&level));
        parted += !level_is_connected(&level);
    }
    assert_between(parted, 100, 1900);
}

typedef struct Trial {
    TrainingPlan plan;
    BalanceRequest request;
    Balanced result;
    Attempt attempt;
    Episode episode;
} Trial;

static void trial_begin(Trial *trial, Form form, Level level, uint64_t seed)
{
    trial->plan = plan_usual(form, REWARD_FAIR);
    trial->request = (BalanceRequest){.target = EVEN_TARGET, .max_swaps = MAX_SWAPS};
    trial->result = (Balanced){.level = level};
    trial->attempt = (Attempt){&trial->request, simulator_new(), {seed}, &trial->result, NULL};
    episode_begin(&trial->episode, &trial->plan, &trial->attempt, trial->plan.offers);
}

static Decision any_action(const Dimensions *shape, Random *random)
{
    Decision action = {{0}};
    for (int head = 0; shape->heads[head] != 0; head++) {
        action.choices[head] = random_below(random, shape->heads[head]);
    }
    return action;
}

TEST(whatever_a_policy_does_it_gets_ten_games_a_swap_and_eight_swaps)
{
    Random random = {3};
    for (int round = 0; round < 300; round++) {
        const Form form = (Form)(round % FORM_GENERATOR);
        Level level = level_random(USUAL_SIDE, USUAL_SIDE, &random);
        Trial trial;
        trial_begin(&trial, form, level, random_bits(&random));
        float *rows = calloc(observation_size(&trial.episode.shape), sizeof(float));
        int swaps = 0;
        while (!episode_is_over(&trial.episode)) {
            representation_of(form)->observe(&trial.episode, rows);
            swaps +=
                episode_act(&trial.episode, any_action(&trial.episode.shape, &random)) == DEED_SWAP;
            assert_true(form != FORM_RANKED || level_is_connected(&trial.result.level));
        }
        assert_between(swaps, trial.result.swap_count, 8);
        assert_between(trial.episode.steps, swaps, 100);
        assert_int_equal(trial.result.games, 10 * (swaps + 1));
        for (int i = 0; i < trial.result.swap_count; i++) {
            level_swap(&level, trial.result.swaps[i]);
        }
        assert_true(level_equals(&level, &trial.result.level));
        free(rows);
        simulator_free(trial.attempt.simulator);
    }
}

TEST(the_forms_have_as_many_actions_and_inputs_as_were_published)
{
    const int published[][3] = {{FORM_NARROW, 2, 108},
                                {FORM_TURTLE, 32, 108},
                                {FORM_WIDE, 2592, 216},
                                {FORM_PAIR, 1296, 216},
                                {FORM_GENERATOR, 180, 180}};
    for (int i = 0; i < 5; i++) {
        const TrainingPlan plan = plan_usual((Form)published[i][0], REWARD_AUTO);
        const Dimensions shape = plan_environment(&plan).shape;
        int actions = 1;
        for (const int *head = shape.heads; *head != 0; head++) {
            actions *= *head;
        }
        assert_int_equal(actions, published[i][1]);
        assert_int_equal(shape.inputs, published[i][2]);
    }
}

TEST(turtles_stop_at_edges_see_stone_beyond_them_and_swap_in_place)
{
    Trial trial;
    trial_begin(&trial, FORM_TURTLE, parsed("1F./.~2"), 1);
    Episode *episode = &trial.episode;
    episode->cursors[0] = 0;
    episode->cursors[1] = 1;
    assert_int_equal(episode_act(episode, (Decision){{STRIDE_LEFT, STRIDE_DOWN, 0}}), DEED_NONE);
    float windows[18][TILE_COUNT];
    swap_turtle.observe(episode, &windows[0][0]);
    const char *seen = "####1F#.~"
                       "1F..~2###";
    for (int i = 0; i < 18 * TILE_COUNT; i++) {
        assert_near(windows[i / TILE_COUNT][i % TILE_COUNT],
                    seen[i / TILE_COUNT] == ".F#~12"[i % TILE_COUNT], 0);
    }
    assert_int_equal(episode_act(episode, (Decision){{STRIDE_RIGHT, STRIDE_UP, 1}}), DEED_SWAP);
    assert_string_equal(level_text(&trial.result.level).text, "~F./.12");
    simulator_free(trial.attempt.simulator);
}

TEST(wide_swaps_only_when_flagged_and_never_two_equal_tiles)
{
    Trial trial;
    trial_begin(&trial, FORM_WIDE, parsed("1F..../....../....../....../....~./.....2"), 1);
    assert_int_equal(episode_act(&trial.episode, (Decision){{1, 0, 4, 4, 0}}), DEED_NONE);
    assert_int_equal(episode_act(&trial.episode, (Decision){{0, 1, 2, 2, 1}}), DEED_NONE);
    assert_int_equal(episode_act(&trial.episode, (Decision){{1, 0, 4, 4, 1}}), DEED_SWAP);
    assert_string_equal(level_text(&trial.result.level).text,
                        "1~..../....../....../....../....F./.....2");
    simulator_free(trial.attempt.simulator);
}

TEST(a_level_that_is_always_drawn_meets_the_published_goal_but_not_the_fair_one)
{
    Trial trial;
    trial_begin(&trial, FORM_NARROW, parsed("1.2"), 1);
    assert_false(episode_is_over(&trial.episode));
    trial.plan.reward = REWARD_PUBLISHED;
    assert_true(episode_is_over(&trial.episode));
    simulator_free(trial.attempt.simulator);
}

TEST(the_generator_earns_three_for_each_spare_start_that_it_removes)
{
    const Environment environment = generator_environment();
    void *episode = environment.open(NULL, (Random){4});
    int checked = 0;
    for (int round = 0; round < 200; round++) {
        float cells[36][5];
        environment.begin(episode);
        environment.observe(episode, &cells[0][0]);
        int starts = 0;
        int last = 0;
        for (int cell = 0; cell < 36; cell++) {
            last = cells[cell][TILE_START1] > 0 ? cell : last;
            starts += cells[cell][TILE_START1] > 0;
        }
        const Effect effect = environment.act(episode, (Decision){{last, TILE_GRASS}});
        if (starts >= 3) {
            const int joining = effect.is_solved ? 2 : -2;
            assert_near(effect.reward, 3 + (starts == 3 ? joining : 0), 0);
            assert_int_equal(effect.is_over, effect.is_solved);
            checked++;
        }
    }
    assert_between(checked, 30, 200);
    environment.close(episode);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_survey_measures_tours_claims_and_homes),
        cmocka_unit_test(a_survey_is_the_same_wherever_the_level_lies_in_a_field_of_stone),
        cmocka_unit_test(a_chart_follows_swaps_and_knows_when_they_part_the_players),
        cmocka_unit_test(whatever_a_policy_does_it_gets_ten_games_a_swap_and_eight_swaps),
        cmocka_unit_test(the_forms_have_as_many_actions_and_inputs_as_were_published),
        cmocka_unit_test(turtles_stop_at_edges_see_stone_beyond_them_and_swap_in_place),
        cmocka_unit_test(wide_swaps_only_when_flagged_and_never_two_equal_tiles),
        cmocka_unit_test(
            a_level_that_is_always_drawn_meets_the_published_goal_but_not_the_fair_one),
        cmocka_unit_test(the_generator_earns_three_for_each_spare_start_that_it_removes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
