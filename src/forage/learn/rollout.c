#include "forage/learn/rollout.h"

#include "run/batch.h"

#include <stdlib.h>

bool rollout_open(Rollout *rollout, const Dimensions *shape, const PpoConfig *config)
{
    const int count = config->actors * config->actor_steps;
    *rollout =
        (Rollout){.count = count,
                  .samples = calloc((size_t)count, sizeof(Experience)),
                  .observations = calloc((size_t)count * observation_size(shape), sizeof(float)),
                  .totals = calloc((size_t)config->actors, sizeof(EpisodeTotals))};
    return rollout->samples != NULL && rollout->observations != NULL && rollout->totals != NULL;
}

void rollout_close(Rollout *rollout)
{
    free(rollout->samples);
    free(rollout->observations);
    free(rollout->totals);
}

void advantages_estimate(Experience *samples, int count, float next_value, const PpoConfig *config)
{
    float advantage = 0;
    for (int i = count - 1; i >= 0; i--) {
        Experience *sample = &samples[i];
        const float discount = sample->is_last ? 0 : (float)config->discount;
        const float surprise = sample->reward + discount * next_value - sample->value;
        advantage = surprise + discount * (float)config->lambda * advantage;
        sample->advantage = advantage;
        sample->target = advantage + sample->value;
        next_value = sample->value;
    }
}

void marks_add(EpisodeTotals *totals, EpisodeTotals more)
{
    totals->episodes += more.episodes;
    totals->solved += more.solved;
    totals->changes += more.changes;
    totals->reward += more.reward;
}

typedef struct Gathering {
    Rollout *rollout;
    const Outing *outing;
} Gathering;

typedef struct Actor {
    Inference inference;
    void *episode;
    float *last_observation;
    Random random;
} Actor;

static EpisodeTotals play(Actor *actor, const Outing *outing, Experience *samples,
                          float *observation)
{
    const Environment *environment = outing->environment;
    const int steps = outing->config->actor_steps;
    EpisodeTotals totals = {0};
    float reward = 0;
    environment->begin(actor->episode);
    for (int i = 0; i < steps; i++, observation += observation_size(&environment->shape)) {
        environment->observe(actor->episode, observation);
        const Decision action = inference_decide(&actor->inference, observation, &actor->random);
        const Effect effect = environment->act(actor->episode, action);
        samples[i] = (Experience){.observation = observation,
                                  .action = action,
                                  .log_chance = inference_log_chance(&actor->inference, action),
                                  .value = inference_value(&actor->inference, 0),
                                  .reward = effect.reward,
                                  .is_last = effect.is_over};
        reward += effect.reward;
        if (effect.is_over) {
            marks_add(&totals, (EpisodeTotals){1, effect.is_solved, effect.changes, reward});
            reward = 0;
            environment->begin(actor->episode);
        }
    }
    environment->observe(actor->episode, actor->last_observation);
    inference_decide(&actor->inference, actor->last_observation, NULL);
    advantages_estimate(samples, steps, inference_value(&actor->inference, 0), outing->config);
    return totals;
}

static int64_t send_actor(void *context, int64_t index)
{
    const Gathering *gathering = context;
    const Outing *outing = gathering->outing;
    Rollout *rollout = gathering->rollout;
    const Environment *environment = outing->environment;
    const Dimensions *shape = &environment->shape;
    const size_t first = (size_t)index * (size_t)outing->config->actor_steps;
    Actor actor = {.last_observation = calloc(observation_size(shape), sizeof(float)),
                   .random = random_stream(outing->seed + (uint64_t)index, STREAM_LEARNING)};
    actor.episode = environment->open(environment->context, (Random){random_bits(&actor.random)});
    const bool is_ready = inference_open(&actor.inference, outing->agent, shape, 1) &&
                          actor.episode != NULL && actor.last_observation != NULL;
    if (is_ready) {
        rollout->totals[index] = play(&actor, outing, rollout->samples + first,
                                      rollout->observations + first * observation_size(shape));
    }
    inference_close(&actor.inference);
    if (actor.episode != NULL) {
        environment->close(actor.episode);
    }
    free(actor.last_observation);
    return is_ready ? 1 : -1;
}

bool rollout_gather(Rollout *rollout, const Outing *outing, EpisodeTotals *totals, Error *error)
{
    const Batch batch = {outing->config->actors, send_actor, &(Gathering){rollout, outing}};
    if (!batch_run(&(BatchRunner){.threads = outing->threads}, batch, error)) {
        return false;
    }
    *totals = (EpisodeTotals){0};
    for (int actor = 0; actor < outing->config->actors; actor++) {
        marks_add(totals, rollout->totals[actor]);
    }
    return true;
}
