#include "forage/learn/ppo.h"

#include "forage/learn/matrix.h"
#include "run/batch.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { SHARD = 64 };    /* samples that one thread takes */
enum { HANDFUL = 192 }; /* rows run at once, so that their values stay in the cache */

static int slot_count(const Dimensions *shape)
{
    const int slots = (HANDFUL + shape->rows - 1) / shape->rows;
    return slots < SHARD ? slots : SHARD;
}

bool ppo_open(Ppo *ppo, const Environment *environment, const PpoConfig *config, uint64_t seed)
{
    const Dimensions *shape = &environment->shape;
    *ppo = (Ppo){.environment = environment, .config = *config, .seed = seed};
    if (!agent_open(&ppo->agent, shape, config->units, config->middle_units) ||
        !rollout_open(&ppo->rollout, shape, config)) {
        return false;
    }
    Random random = random_stream(seed, STREAM_LEARNING);
    agent_randomise(&ppo->agent, &random);
    const size_t shards = (size_t)(config->minibatch + SHARD - 1) / SHARD;
    const size_t weights = ppo->agent.weight_count;
    ppo->adam = (Adam){0, floats_zeroed(weights), floats_zeroed(weights)};
    ppo->gradients = floats_zeroed(shards * weights);
    ppo->inferences = calloc(shards, sizeof(Inference));
    bool is_ready = ppo->adam.means != NULL && ppo->adam.squares != NULL &&
                    ppo->gradients != NULL && ppo->inferences != NULL;
    while (is_ready && (size_t)ppo->inference_count < shards) {
        is_ready = inference_open(&ppo->inferences[ppo->inference_count++], &ppo->agent, shape,
                                  slot_count(shape));
    }
    return is_ready;
}

void ppo_close(Ppo *ppo)
{
    for (int i = 0; i < ppo->inference_count; i++) {
        inference_close(&ppo->inferences[i]);
    }
    free(ppo->inferences);
    floats_free(ppo->gradients);
    floats_free(ppo->adam.means);
    floats_free(ppo->adam.squares);
    rollout_close(&ppo->rollout);
    agent_close(&ppo->agent);
}

static void normalise_advantages(Experience *samples, int count)
{
    double sum = 0;
    double squares = 0;
    for (int i = 0; i < count; i++) {
        sum += (double)samples[i].advantage;
        squares += (double)samples[i].advantage * (double)samples[i].advantage;
    }
    const double mean = sum / count;
    const double deviation = sqrt(fmax(squares / count - mean * mean, 0)) + 1e-8;
    for (int i = 0; i < count; i++) {
        samples[i].advantage = (float)(((double)samples[i].advantage - mean) / deviation);
    }
}

static void shuffle(Experience *samples, int count, Random *random)
{
    for (int i = count - 1; i > 0; i--) {
        const int other = random_below(random, i + 1);
        const Experience held = samples[i];
        samples[i] = samples[other];
        samples[other] = held;
    }
}

typedef struct Minibatch {
    Ppo *ppo;
    const Experience *samples;
    int count;
} Minibatch;

static int smaller(int a, int b)
{
    return a < b ? a : b;
}

static int64_t study_shard(void *context, int64_t shard)
{
    const Minibatch *minibatch = context;
    Ppo *ppo = minibatch->ppo;
    const size_t weights = ppo->agent.weight_count;
    float *gradient = memset(ppo->gradients + (size_t)shard * weights, 0, weights * sizeof(float));
    const int slots = slot_count(&ppo->agent.shape);
    const int end = smaller(((int)shard + 1) * SHARD, minibatch->count);
    for (int first = (int)shard * SHARD; first < end; first += slots) {
        objective_add_gradient(&ppo->inferences[shard], &ppo->config, minibatch->samples + first,
                               smaller(slots, end - first), gradient);
    }
    return 1;
}

static bool study(Minibatch *minibatch, double rate, int threads, Error *error)
{
    Ppo *ppo = minibatch->ppo;
    const int shards = (minibatch->count + SHARD - 1) / SHARD;
    const BatchRunner runner = {.threads = shards > 1 ? threads : 1};
    if (!batch_run(&runner, (Batch){shards, study_shard, minibatch}, error)) {
        return false;
    }
    const size_t weights = ppo->agent.weight_count;
    float *gradient = ppo->gradients;
    for (int shard = 1; shard < shards; shard++) {
        const float *part = gradient + (size_t)shard * weights;
        for (size_t i = 0; i < weights; i++) {
            gradient[i] += part[i];
        }
    }
    const float share = 1 / (float)minibatch->count;
    for (size_t i = 0; i < weights; i++) {
        gradient[i] *= share;
    }
    gradient_limit(gradient, weights, ppo->config.gradient_limit);
    adam_step(&ppo->adam, ppo->agent.weights, gradient, weights, rate);
    return true;
}

bool ppo_round(Ppo *ppo, int round, int rounds, int threads, EpisodeTotals *totals, Error *error)
{
    const PpoConfig *config = &ppo->config;
    Random random = random_stream(ppo->seed, STREAM_LEARNING);
    random = random_stream(random_bits(&random) + (uint64_t)round, STREAM_LEARNING);
    const Outing outing = {ppo->environment, &ppo->agent, config, random_bits(&random), threads};
    if (!rollout_gather(&ppo->rollout, &outing, totals, error)) {
        return false;
    }
    Experience *samples = ppo->rollout.samples;
    const int count = ppo->rollout.count;
    normalise_advantages(samples, count);
    const double rate = config->learning_rate * (1 - config->annealing * round / rounds);
    for (int epoch = 0; epoch < config->epochs; epoch++) {
        shuffle(samples, count, &random);
        for (int first = 0; first < count; first += config->minibatch) {
            Minibatch minibatch = {ppo, samples + first, smaller(config->minibatch, count - first)};
            if (!study(&minibatch, rate, threads, error)) {
                return false;
            }
        }
    }
    return true;
}
