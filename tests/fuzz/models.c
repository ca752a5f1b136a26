/* A fuzzing build passes over checksums, or hardly any input would get by the first. */
#include "common/names.h"
#include "forage/learn/balancer.h"
#include "forage/learn/generator.h"
#include "fuzz/fuzzing.h"

#define PATH "fuzzed.model"

static void use_model(const Model *model)
{
    static Simulator *simulator;
    simulator = simulator != NULL ? simulator : simulator_new();
    Random random = {1};
    Level level = level_random(USUAL_SIDE, USUAL_SIDE, &random);
    const BalanceRequest brief = {model->plan.rules, model->plan.target, 2, .model = model};
    Error error;
    Balanced balanced;
    Inference inference = {0};
    if (model->plan.form == FORM_GENERATOR) {
        REQUIRE(inference_open(&inference, &model->agent, &model->agent.shape, 1));
        REQUIRE(!generator_make(&inference, &random, &level) || level_is_connected(&level));
    } else if (balancer_check_request(model, &brief, &error) &&
               balancer_check_level(model, &level, &error)) {
        REQUIRE(
            balance_level(names_find(method_name, "ppo"), &brief, &level, simulator, &balanced));
        REQUIRE(balanced.swap_count <= brief.max_swaps);
    }
    inference_close(&inference);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) // NOLINT
{
    static Training training;
    Model model;
    Error error;
    write_file(PATH, bytes, size);
    if (model_open(&model, PATH, &error)) {
        use_model(&model);
        /* A round of any usual size would take all the time. */
        if (checkpoint_open(&training, PATH, 0, &error) && plan_round_steps(&training.plan) <= 64 &&
            !training_is_done(&training)) {
            training_advance(&training, 1, &error);
        }
        training_close(&training);
    }
    model_close(&model);
    return 0;
}
