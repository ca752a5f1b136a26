/* A policy network and a value network, and running them on observations. */
#ifndef FLOWSTATE_FORAGE_LEARN_AGENT_H
#define FLOWSTATE_FORAGE_LEARN_AGENT_H

#include "forage/learn/environment.h"
#include "forage/learn/network.h"

typedef struct Agent {
    Dimensions shape;
    Network policy;
    Network value;
    float *weights; /* the policy's, then the value network's */
    size_t weight_count;
} Agent;

/* Each network has two hidden layers of `units`, and a third between them unless `middle_units` is
 * 0. The weights start at zero. False if memory is short; whatever the result, end with
 * agent_close. */
bool agent_open(Agent *agent, const Dimensions *shape, int units, int middle_units);
void agent_close(Agent *agent);

void agent_randomise(Agent *agent, Random *random);

/* Room for one thread to run an agent on some observations, each in a slot. */
typedef struct Inference {
    const Agent *agent;
    Dimensions shape;
    Pass policy;
    Pass value;
    float *logs; /* of the chances that inference_softmax last found, head after head */
    float *chances;
} Inference;

/* A policy of many rows may be given more or fewer than it was trained on, in `shape`. False if
 * memory is short; whatever the result, end with inference_close. */
bool inference_open(Inference *inference, const Agent *agent, const Dimensions *shape, int slots);
void inference_close(Inference *inference);

void inference_observe(Inference *inference, int slot, const float *observation);

/* Runs both networks on the first slots. */
void inference_forward(Inference *inference, int slots);

/* These read what inference_forward found. */
float inference_value(const Inference *inference, int slot);
void inference_softmax(Inference *inference, int slot);

/* Where in the policy's outputs, and their slopes, a slot's nth logit is. */
size_t inference_logit_place(const Inference *inference, int slot, int logit);

/* These read what inference_softmax found. Without `random`, the likeliest action is chosen. */
Decision inference_choose(const Inference *inference, Random *random);
float inference_log_chance(const Inference *inference, Decision action);

/* Observes, runs the networks and chooses an action, in the first slot. */
Decision inference_decide(Inference *inference, const float *observation, Random *random);

#endif
