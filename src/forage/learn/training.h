/* A training run, round by round. */
#ifndef FLOWSTATE_FORAGE_LEARN_TRAINING_H
#define FLOWSTATE_FORAGE_LEARN_TRAINING_H

#include "forage/learn/plan.h"
#include "forage/learn/ppo.h"

/* It points into itself, so it must stay where it was opened. */
typedef struct Training {
    TrainingPlan plan;
    Environment environment;
    Ppo ppo;
    int rounds_done;
    EpisodeTotals *curve; /* one for each round */
} Training;

/* Whatever the result, end with training_close. */
bool training_open(Training *training, const TrainingPlan *plan, Error *error);
void training_close(Training *training);

bool training_is_done(const Training *training);
bool training_advance(Training *training, int threads, Error *error);

/* Sums the totals of the rounds from `first` to just before `end`. */
EpisodeTotals training_totals(const Training *training, int first, int end);

#endif
