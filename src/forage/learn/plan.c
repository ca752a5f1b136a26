#include "forage/learn/plan.h"

#include "common/names.h"
#include "forage/learn/balance_task.h"
#include "forage/learn/generator.h"

#include <math.h>

#define MOST_ROUND_BYTES 2e9

const char *form_name(int index)
{
    static const char *const names[FORM_COUNT + 1] = {
        "swap-ranked", "swap-narrow", "swap-turtle", "swap-wide", "swap-pair", "generator", NULL};
    return names[index];
}

#define PLANNED(name, field, least, most, help)                                                    \
    {"train." #name,                                                                               \
     offsetof(TrainSettings, name),                                                                \
     offsetof(TrainingPlan, field),                                                                \
     _Generic((TrainingPlan){0}.field, int                                                         \
              : true, double                                                                       \
              : false),                                                                            \
     least,                                                                                        \
     most},

static const PlanNumber numbers[] = {
#include "settings/train.inc"
};

const PlanNumber *plan_number_at(int index)
{
    return index < COUNT_OF(numbers) ? &numbers[index] : NULL;
}

double plan_get(const TrainingPlan *plan, const PlanNumber *number)
{
    const void *field = (const char *)plan + number->in_plan;
    return number->is_whole ? *(const int *)field : *(const double *)field;
}

bool plan_set(TrainingPlan *plan, const PlanNumber *number, double value)
{
    if (!(value >= number->least && value <= number->most) ||
        (number->is_whole && value != floor(value))) {
        return false;
    }
    void *field = (char *)plan + number->in_plan;
    if (number->is_whole) {
        *(int *)field = (int)value;
    } else {
        *(double *)field = value;
    }
    return true;
}

static const PpoConfig authors_constants = {.learning_rate = 0.0003,
                                            .discount = 0.99,
                                            .lambda = 0.95,
                                            .clip = 0.2,
                                            .value_weight = 0.5,
                                            .gradient_limit = 0.5,
                                            .epochs = 10,
                                            .minibatch = 64,
                                            .actors = 8,
                                            .actor_steps = 512,
                                            .units = 64};

/* A fair reward comes at once and is noisy, so these look less far ahead and reuse steps less. */
static void steady(PpoConfig *ppo)
{
    ppo->learning_rate = 0.001;
    ppo->annealing = 1;
    ppo->discount = 0.9;
    ppo->lambda = 0.5;
    ppo->entropy_weight = 0.01;
    ppo->epochs = 3;
    ppo->minibatch = 256;
}

TrainingPlan plan_usual(Form form, Reward reward)
{
    const Reward own =
        form == FORM_RANKED || form == FORM_GENERATOR ? REWARD_FAIR : REWARD_PUBLISHED;
    TrainingPlan plan = {.form = form,
                         .reward = reward == REWARD_AUTO ? own : reward,
                         .target = EVEN_TARGET,
                         .steps = 3000000,
                         .ppo = authors_constants,
                         .offers = 64,
                         .games = 600};
    if (form == FORM_RANKED || (form != FORM_GENERATOR && plan.reward == REWARD_FAIR)) {
        steady(&plan.ppo);
    }
    if (form == FORM_GENERATOR) {
        plan.steps = 900000;
        plan.ppo.actors = 4;
    } else if (form == FORM_PAIR) {
        plan.steps = 12000000;
        plan.ppo.actors = 60;
        plan.ppo.middle_units = 128;
    } else if (form == FORM_RANKED) {
        plan.steps = 2000000;
        plan.ppo.learning_rate = 0.004;
        plan.ppo.entropy_weight = 0.005;
        plan.ppo.actors = 16;
        plan.ppo.actor_steps = 256;
        plan.swap_cost = 0.008;
    }
    return plan;
}

bool plan_adjust(TrainingPlan *plan, const TrainSettings *settings, Error *error)
{
    plan->reward = settings->reward != REWARD_AUTO ? settings->reward : plan->reward;
    plan->any_contest = plan->any_contest || settings->any_contest;
    for (const PlanNumber *number = numbers; number < numbers + COUNT_OF(numbers); number++) {
        const double value = *(const double *)((const char *)settings + number->in_settings);
        if (!isnan(value) && !plan_set(plan, number, value)) {
            return error_set(error, "%s must be a whole number, not %g", number->name, value);
        }
    }
    return true;
}

int plan_round_steps(const TrainingPlan *plan)
{
    return plan->ppo.actors * plan->ppo.actor_steps;
}

int plan_rounds(const TrainingPlan *plan)
{
    return (plan->steps + plan_round_steps(plan) - 1) / plan_round_steps(plan);
}

Environment plan_environment(const TrainingPlan *plan)
{
    return plan->form == FORM_GENERATOR ? generator_environment() : balance_environment(plan);
}

bool plan_check(const TrainingPlan *plan, Error *error)
{
    if (plan->any_contest && plan->form != FORM_RANKED) {
        return error_set(
            error,
            "train.any_contest is for swap-ranked; %s is not shown the players or the target",
            form_name((int)plan->form));
    }
    if (plan_rounds(plan) > MAX_ROUNDS) {
        return error_set(
            error,
            "that is %d rounds, and the most is %d; raise train.actor_steps or lower --steps",
            plan_rounds(plan), MAX_ROUNDS);
    }
    const Dimensions shape = plan_environment(plan).shape;
    const double bytes =
        (double)(observation_size(&shape) * sizeof(float)) * plan_round_steps(plan);
    return bytes <= MOST_ROUND_BYTES ||
           error_set(error,
                     "a round would take %.1f GB of memory, and the most is %.0f; lower "
                     "train.actors, train.actor_steps or train.offers",
                     bytes / 1e9, MOST_ROUND_BYTES / 1e9);
}
