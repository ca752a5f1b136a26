#include "forage/learn/objective.h"

#include "difficulty/portable_math.h"

#include <math.h>

/* Writes the slopes of the slot's logits, and returns its part of the loss. */
static float policy_loss(Inference *inference, const PpoConfig *config, const Experience *sample,
                         int slot)
{
    inference_softmax(inference, slot);
    const float clip = (float)config->clip;
    const float ratio = (float)portable_exp(
        (double)fminf(inference_log_chance(inference, sample->action) - sample->log_chance, 20));
    const float gain = ratio * sample->advantage;
    const float clipped_gain = fminf(fmaxf(ratio, 1 - clip), 1 + clip) * sample->advantage;
    const float pull = gain <= clipped_gain ? gain : 0; /* on the action's log chance */
    const float entropy_weight = (float)config->entropy_weight;

    float loss = -fminf(gain, clipped_gain);
    int first = 0;
    for (int head = 0; inference->shape.heads[head] != 0; first += inference->shape.heads[head++]) {
        const float *logs = inference->logs + first;
        const float *chances = inference->chances + first;
        float entropy = 0;
        for (int i = 0; i < inference->shape.heads[head]; i++) {
            entropy -= chances[i] * logs[i];
        }
        for (int i = 0; i < inference->shape.heads[head]; i++) {
            const float taken = i == sample->action.choices[head] ? 1 : 0;
            inference->policy.output_slopes[inference_logit_place(inference, slot, first + i)] =
                pull * (chances[i] - taken) + entropy_weight * chances[i] * (logs[i] + entropy);
        }
        loss -= entropy_weight * entropy;
    }
    return loss;
}

static float value_loss(Inference *inference, const PpoConfig *config, const Experience *sample,
                        int slot)
{
    const float weight = (float)config->value_weight;
    const float miss = inference_value(inference, slot) - sample->target;
    inference->value.output_slopes[(ptrdiff_t)slot * inference->value.output_step] =
        2 * weight * miss;
    return weight * miss * miss;
}

double objective_add_gradient(Inference *inference, const PpoConfig *config,
                              const Experience *samples, int count, float *gradient)
{
    for (int slot = 0; slot < count; slot++) {
        inference_observe(inference, slot, samples[slot].observation);
    }
    inference_forward(inference, count);
    double loss = 0;
    for (int slot = 0; slot < count; slot++) {
        loss += (double)policy_loss(inference, config, &samples[slot], slot);
        loss += (double)value_loss(inference, config, &samples[slot], slot);
    }
    const Agent *agent = inference->agent;
    network_backward(&agent->policy, &inference->policy, gradient);
    network_backward(&agent->value, &inference->value,
                     gradient + (agent->value.weights - agent->weights));
    return loss;
}
