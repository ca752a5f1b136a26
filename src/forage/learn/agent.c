#include "forage/learn/agent.h"

#include "difficulty/portable_math.h"
#include "forage/learn/matrix.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define POLICY_GAIN 0.01F /* so that every action starts about as likely as any other */
#define LEAST_LOG                                                                                  \
    (-40.0F) /* a smaller chance counts as none, which keeps sums off the subnormals */

static int logit_count(const Dimensions *shape)
{
    int count = 0;
    for (const int *head = shape->heads; *head != 0; head++) {
        count += *head;
    }
    return count;
}

static Network network_between(int inputs, int units, int middle_units, int outputs)
{
    return middle_units > 0 ? (Network){4, {inputs, units, middle_units, units, outputs}, NULL}
                            : (Network){3, {inputs, units, units, outputs}, NULL};
}

bool agent_open(Agent *agent, const Dimensions *shape, int units, int middle_units)
{
    const int outputs = logit_count(shape) / shape->rows;
    *agent =
        (Agent){.shape = *shape,
                .policy = network_between(shape->inputs, units, middle_units, outputs),
                .value = network_between(shape->inputs + shape->hints, units, middle_units, 1)};
    const size_t policy_count = network_weight_count(&agent->policy);
    agent->weight_count = policy_count + network_weight_count(&agent->value);
    agent->weights = floats_zeroed(agent->weight_count);
    if (agent->weights == NULL) {
        return false;
    }
    agent->policy.weights = agent->weights;
    agent->value.weights = agent->weights + policy_count;
    return true;
}

void agent_close(Agent *agent)
{
    floats_free(agent->weights);
}

void agent_randomise(Agent *agent, Random *random)
{
    network_randomise(&agent->policy, POLICY_GAIN, random);
    network_randomise(&agent->value, 1, random);
}

bool inference_open(Inference *inference, const Agent *agent, const Dimensions *shape, int slots)
{
    *inference = (Inference){.agent = agent,
                             .shape = *shape,
                             .logs = floats_zeroed((size_t)logit_count(shape)),
                             .chances = floats_zeroed((size_t)logit_count(shape))};
    return inference->logs != NULL && inference->chances != NULL &&
           pass_open(&inference->policy, &agent->policy, slots * shape->rows) &&
           pass_open(&inference->value, &agent->value, slots);
}

void inference_close(Inference *inference)
{
    pass_close(&inference->policy);
    pass_close(&inference->value);
    floats_free(inference->logs);
    floats_free(inference->chances);
}

void inference_observe(Inference *inference, int slot, const float *observation)
{
    const Dimensions *shape = &inference->shape;
    const ptrdiff_t step = inference->policy.input_step;
    const float *row = observation;
    for (int i = 0; i < shape->rows; i++) {
        row = observation + (ptrdiff_t)i * shape->inputs;
        memcpy(inference->policy.inputs + (slot * shape->rows + i) * step, row,
               (size_t)shape->inputs * sizeof(float));
    }
    memcpy(inference->value.inputs + (ptrdiff_t)slot * inference->value.input_step, row,
           (size_t)(shape->inputs + shape->hints) * sizeof(float));
}

void inference_forward(Inference *inference, int slots)
{
    network_forward(&inference->agent->policy, &inference->policy, slots * inference->shape.rows);
    network_forward(&inference->agent->value, &inference->value, slots);
}

float inference_value(const Inference *inference, int slot)
{
    return inference->value.outputs[(ptrdiff_t)slot * inference->value.output_step];
}

size_t inference_logit_place(const Inference *inference, int slot, int logit)
{
    const size_t step = (size_t)inference->policy.output_step;
    const size_t first = (size_t)slot * (size_t)inference->shape.rows * step;
    return first + (size_t)logit * (inference->shape.rows > 1 ? step : 1);
}

void inference_softmax(Inference *inference, int slot)
{
    int first = 0;
    for (const int *head = inference->shape.heads; *head != 0; first += *head++) {
        float *logs = inference->logs + first;
        float *chances = inference->chances + first;
        float most = -INFINITY;
        for (int i = 0; i < *head; i++) {
            logs[i] = inference->policy.outputs[inference_logit_place(inference, slot, first + i)];
            most = logs[i] > most ? logs[i] : most;
        }
        float sum = 0;
        for (int i = 0; i < *head; i++) {
            chances[i] =
                logs[i] - most > LEAST_LOG ? (float)portable_exp((double)(logs[i] - most)) : 0;
            sum += chances[i];
        }
        const float log_sum = most + (float)portable_log((double)sum);
        for (int i = 0; i < *head; i++) {
            logs[i] -= log_sum;
            chances[i] /= sum;
        }
    }
}

static int choose(const float *chances, int count, Random *random)
{
    float left = random != NULL ? random_unit(random) : INFINITY;
    int likeliest = 0;
    for (int i = 0; i < count; i++) {
        left -= chances[i];
        if (left < 0) {
            return i;
        }
        likeliest = chances[i] > chances[likeliest] ? i : likeliest;
    }
    return likeliest;
}

Decision inference_choose(const Inference *inference, Random *random)
{
    Decision action = {{0}};
    const float *chances = inference->chances;
    for (int head = 0; inference->shape.heads[head] != 0;
         chances += inference->shape.heads[head++]) {
        action.choices[head] = choose(chances, inference->shape.heads[head], random);
    }
    return action;
}

float inference_log_chance(const Inference *inference, Decision action)
{
    float sum = 0;
    const float *logs = inference->logs;
    for (int head = 0; inference->shape.heads[head] != 0; logs += inference->shape.heads[head++]) {
        sum += logs[action.choices[head]];
    }
    return sum;
}

Decision inference_decide(Inference *inference, const float *observation, Random *random)
{
    inference_observe(inference, 0, observation);
    inference_forward(inference, 1);
    inference_softmax(inference, 0);
    return inference_choose(inference, random);
}
