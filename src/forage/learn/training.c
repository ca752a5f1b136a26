#include "forage/learn/training.h"

#include <stdlib.h>

bool training_open(Training *training, const TrainingPlan *plan, Error *error)
{
    *training = (Training){.plan = *plan,
                           .curve = calloc((size_t)plan_rounds(plan) + 1, sizeof(EpisodeTotals))};
    training->environment = plan_environment(&training->plan);
    return (training->curve != NULL &&
            ppo_open(&training->ppo, &training->environment, &plan->ppo, plan->seed)) ||
           error_set(error, "out of memory");
}

void training_close(Training *training)
{
    ppo_close(&training->ppo);
    free(training->curve);
}

bool training_is_done(const Training *training)
{
    return training->rounds_done >= plan_rounds(&training->plan);
}

bool training_advance(Training *training, int threads, Error *error)
{
    const int round = training->rounds_done;
    if (!ppo_round(&training->ppo, round, plan_rounds(&training->plan), threads,
                   &training->curve[round], error)) {
        return false;
    }
    training->rounds_done++;
    return true;
}

EpisodeTotals training_totals(const Training *training, int first, int end)
{
    EpisodeTotals totals = {0};
    for (int round = first; round < end; round++) {
        marks_add(&totals, training->curve[round]);
    }
    return totals;
}
