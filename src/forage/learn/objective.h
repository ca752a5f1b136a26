/* PPO's loss and its gradient. */
#ifndef FLOWSTATE_FORAGE_LEARN_OBJECTIVE_H
#define FLOWSTATE_FORAGE_LEARN_OBJECTIVE_H

#include "forage/learn/agent.h"

typedef struct PpoConfig {
    double learning_rate;
    double annealing; /* the part of the rate that is gone by the last round */
    double discount;
    double lambda;
    double clip;
    double value_weight;
    double entropy_weight;
    double gradient_limit;
    int epochs;
    int minibatch;
    int actors;
    int actor_steps; /* in a round */
    int units;
    int middle_units;
} PpoConfig;

/* One step that an actor took. */
typedef struct Experience {
    const float *observation;
    Decision action;
    float log_chance; /* of the action, when it was taken */
    float value;      /* likewise */
    float reward;
    bool is_last; /* of its episode */
    float advantage;
    float target; /* for the value network */
} Experience;

/* The clipped surrogate, plus the value's squared error, less the entropy, each with its weight,
 * summed over the samples. Adds the gradient of that to `gradient`. The inference needs a slot for
 * each.
 */
double objective_add_gradient(Inference *inference, const PpoConfig *config,
                              const Experience *samples, int count, float *gradient);

#endif
