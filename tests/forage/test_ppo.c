#include "forage/learn/matrix.h"
#include "forage/learn/ppo.h"
#include "testing.h"

#include <stdlib.h>

static const PpoConfig usual = {.learning_rate = 0.003,
                                .discount = 0.99,
                                .lambda = 0.95,
                                .clip = 0.2,
                                .value_weight = 0.5,
                                .entropy_weight = 0.05,
                                .gradient_limit = 0.5,
                                .epochs = 4,
                                .minibatch = 100,
                                .actors = 3,
                                .actor_steps = 90,
                                .units = 10};

enum { SAMPLES = 9, MOST_OBSERVED = 32 };

typedef struct Exercise {
    Agent agent;
    Inference inference;
    Experience samples[SAMPLES];
    float observations[SAMPLES][MOST_OBSERVED];
} Exercise;

/* The ratios lie below, within and above the clip, each with advantages of both signs. */
static void exercise_open(Exercise *exercise, const Dimensions *shape, int middle_units,
                          Random *random)
{
    static const float ratios[3] = {0.6F, 1.05F, 1.5F};
    assert_true(agent_open(&exercise->agent, shape, 7, middle_units));
    assert_true(inference_open(&exercise->inference, &exercise->agent, shape, SAMPLES));
    network_randomise(&exercise->agent.policy, 1, random);
    network_randomise(&exercise->agent.value, 1, random);
    for (int i = 0; i < SAMPLES; i++) {
        for (int k = 0; k < MOST_OBSERVED; k++) {
            exercise->observations[i][k] = random_bell(random) / 2;
        }
        const Decision action =
            inference_decide(&exercise->inference, exercise->observations[i], random);
        exercise->samples[i] = (Experience){
            .observation = exercise->observations[i],
            .action = action,
            .log_chance = inference_log_chance(&exercise->inference, action) - logf(ratios[i % 3]),
            .advantage = i % 2 == 0 ? 1.3F : -0.8F,
            .target = random_bell(random)};
    }
}

static void exercise_close(Exercise *exercise)
{
    inference_close(&exercise->inference);
    agent_close(&exercise->agent);
}

static double loss_of(Exercise *exercise, float *gradient)
{
    return objective_add_gradient(&exercise->inference, &usual, exercise->samples, SAMPLES,
                                  gradient);
}

static void check_every_slope(const Dimensions *shape, int middle_units, uint64_t seed)
{
    const float nudge = 0.002F;
    Exercise exercise;
    exercise_open(&exercise, shape, middle_units, &(Random){seed});
    const size_t count = exercise.agent.weight_count;
    float *gradient = floats_zeroed(count);
    float *ignored = floats_zeroed(count);
    loss_of(&exercise, gradient);
    int steep = 0;
    for (size_t i = 0; i < count; i++) {
        float *weight = &exercise.agent.weights[i];
        const float held = *weight;
        *weight = held + nudge;
        const double above = loss_of(&exercise, ignored);
        *weight = held - nudge;
        const double below = loss_of(&exercise, ignored);
        *weight = held;
        const double slope = (above - below) / (double)(2 * nudge);
        assert_near(gradient[i], slope, 0.001 + 0.002 * fabs(slope));
        steep += fabs(slope) > 0.05;
    }
    assert_between(steep, 100, count);
    floats_free(gradient);
    floats_free(ignored);
    exercise_close(&exercise);
}

TEST(gradients_match_finite_differences_with_several_heads)
{
    check_every_slope(&(Dimensions){1, 19, 0, {3, 17, 2}}, 0, 1);
    check_every_slope(&(Dimensions){1, 5, 2, {4}}, 18, 2);
}

TEST(gradients_match_finite_differences_when_rows_share_a_network)
{
    check_every_slope(&(Dimensions){5, 6, 2, {5}}, 0, 3);
}

TEST(the_objective_stops_pulling_once_a_gain_is_past_the_clip)
{
    Exercise exercise;
    exercise_open(&exercise, &(Dimensions){1, 4, 0, {3}}, 0, &(Random){4});
    /* min(ratio x advantage, clipped ratio x advantage), for the first six samples. */
    const double gains[6] = {0.6 * 1.3, 1.05 * -0.8, 1.2 * 1.3, 0.8 * -0.8, 1.05 * 1.3, 1.5 * -0.8};
    for (int i = 0; i < 6; i++) {
        float *gradient = floats_zeroed(exercise.agent.weight_count);
        assert_near(objective_add_gradient(&exercise.inference, &(PpoConfig){.clip = 0.2},
                                           &exercise.samples[i], 1, gradient),
                    -gains[i], 1e-5);
        assert_int_equal(gradient[0] == 0, i == 2 || i == 3);
        floats_free(gradient);
    }
    exercise_close(&exercise);
}

TEST(squashing_is_tanh)
{
    for (int i = -2000; i <= 2000; i++) {
        float value = (float)i / 100;
        values_squash(&value, 1);
        assert_near(value, tanh(i / 100.0), 1e-4);
        assert_between(value, -1, 1);
    }
}

TEST(advantages_look_ahead_but_not_past_the_end_of_an_episode)
{
    Experience samples[3] = {{.reward = 1, .value = 2},
                             {.reward = 4, .value = 1, .is_last = true},
                             {.reward = 0, .value = 3}};
    advantages_estimate(samples, 3, 10, &(PpoConfig){.discount = 0.5, .lambda = 0.8});
    assert_near(samples[2].advantage, 0 + 0.5 * 10 - 3, 1e-6);
    assert_near(samples[1].advantage, 4 - 1, 1e-6);
    assert_near(samples[0].advantage, (1 + 0.5 * 1 - 2) + 0.5 * 0.8 * 3, 1e-6);
    assert_near(samples[0].target, 2.7, 1e-6);
}

TEST(adam_takes_the_steps_of_its_paper)
{
    float weights[2] = {1, 1};
    Adam adam = {0, (float[2]){0}, (float[2]){0}};
    adam_step(&adam, weights, (float[]){100, -0.5F}, 2, 0.1);
    assert_near(weights[0], 0.9, 1e-5);
    assert_near(weights[1], 1.1, 1e-5);
    adam_step(&adam, weights, (float[]){0, -0.5F}, 2, 0.1);
    assert_near(weights[0], 0.9 - 0.1 * (9 / 0.19) / sqrt(9.99 / 0.001999), 1e-5);
    assert_near(weights[1], 1.2, 1e-5);
}

TEST(only_a_long_gradient_is_shortened)
{
    float gradient[11] = {[2] = 3, [10] = -4};
    gradient_limit(gradient, 11, 6);
    assert_near(gradient[2], 3, 0);
    gradient_limit(gradient, 11, 0.5);
    assert_near(gradient[2], 0.3, 1e-6);
    assert_near(gradient[10], -0.4, 1e-6);
}

/* A lock: each step shows a digit, and only after three right answers is there a reward. */
typedef struct Lock {
    Random random;
    int digit;
    int opened;
} Lock;

static void *lock_open(const void *context, Random random)
{
    (void)context;
    Lock *lock = calloc(1, sizeof(Lock));
    lock->random = random;
    return lock;
}

static void lock_begin(void *episode)
{
    ((Lock *)episode)->opened = 0;
}

static void lock_observe(void *episode, float *observation)
{
    Lock *lock = episode;
    lock->digit = random_below(&lock->random, 3);
    for (int i = 0; i < 3; i++) {
        observation[i] = i == lock->digit ? 1 : 0;
    }
    observation[3] = (float)lock->opened;
}

static Effect lock_act(void *episode, Decision action)
{
    Lock *lock = episode;
    const bool is_right = action.choices[0] == lock->digit;
    const bool is_open = is_right && ++lock->opened == 3;
    return (Effect){is_open ? 1 : 0, is_open || !is_right, is_open, 0};
}

TEST(ppo_learns_from_a_late_reward)
{
    const Environment lock = {{1, 4, 0, {3}}, NULL,         lock_open, free,
                              lock_begin,     lock_observe, lock_act};
    Ppo ppo;
    assert_true(ppo_open(&ppo, &lock, &usual, 5));
    EpisodeTotals totals[40];
    for (int round = 0; round < 40; round++) {
        assert_true(ppo_round(&ppo, round, 40, 1, &totals[round], &(Error){0}));
    }
    assert_between((double)totals[0].solved / totals[0].episodes, 0, 0.1);
    assert_between((double)totals[39].solved / totals[39].episodes, 0.9, 1);
    ppo_close(&ppo);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gradients_match_finite_differences_with_several_heads),
        cmocka_unit_test(gradients_match_finite_differences_when_rows_share_a_network),
        cmocka_unit_test(the_objective_stops_pulling_once_a_gain_is_past_the_clip),
        cmocka_unit_test(squashing_is_tanh),
        cmocka_unit_test(advantages_look_ahead_but_not_past_the_end_of_an_episode),
        cmocka_unit_test(adam_takes_the_steps_of_its_paper),
        cmocka_unit_test(only_a_long_gradient_is_shortened),
        cmocka_unit_test(ppo_learns_from_a_late_reward),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
