/* The balancer's environment in training: it draws levels and gives rewards. */
#ifndef FLOWSTATE_FORAGE_LEARN_BALANCE_TASK_H
#define FLOWSTATE_FORAGE_LEARN_BALANCE_TASK_H

#include "forage/learn/plan.h"

Environment balance_environment(const TrainingPlan *plan);

#endif
