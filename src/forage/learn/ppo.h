/* Proximal policy optimisation (Schulman et al., 2017). Training goes in rounds: the policy gathers
 * experience, then learns from it. A round draws its random numbers from the seed and its own
 * number, so the weights and Adam's moments are all that one round leaves to the next. */
#ifndef FLOWSTATE_FORAGE_LEARN_PPO_H
#define FLOWSTATE_FORAGE_LEARN_PPO_H

#include "forage/learn/adam.h"
#include "forage/learn/objective.h"
#include "forage/learn/rollout.h"

typedef struct Ppo {
    const Environment *environment;
    PpoConfig config;
    uint64_t seed;
    Agent agent;
    Adam adam;
    Rollout rollout;
    /* A minibatch is cut into the same shards however many threads share it. Each has an inference
     * and a gradient. */
    int inference_count;
    Inference *inferences;
    float *gradients;
} Ppo;

/* The environment must outlive it. False if memory is short; whatever the result, end with
 * ppo_close. */
bool ppo_open(Ppo *ppo, const Environment *environment, const PpoConfig *config, uint64_t seed);
void ppo_close(Ppo *ppo);

/* Round `round`, from 0, of `rounds`. Reports on the episodes that it learned from. */
bool ppo_round(Ppo *ppo, int round, int rounds, int threads, EpisodeTotals *totals, Error *error);

#endif
