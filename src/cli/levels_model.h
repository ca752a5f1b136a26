/* The model that --method ppo and --model ask for. */
#ifndef FLOWSTATE_CLI_LEVELS_MODEL_H
#define FLOWSTATE_CLI_LEVELS_MODEL_H

#include "cli/options.h"
#include "forage/learn/balancer.h"
#include "forage/level_list.h"

/* If the method needs a model, opens one that suits the request and the levels, and puts it in the
 * request. --model without --method chooses ppo. Whatever the result, end with model_close. */
bool levels_open_model(const Options *options, const LevelList *levels, int *method,
                       BalanceRequest *request, Model *model, Error *error);

/* The same for a view, in which the players, the target and the level can all change. */
bool levels_open_any_model(int method, BalanceRequest *request, Model *model, Error *error);

#endif
