/* Balancing with a trained policy. balance_by_policy is the method; the request's model is a Model.
 */
#ifndef FLOWSTATE_FORAGE_LEARN_BALANCER_H
#define FLOWSTATE_FORAGE_LEARN_BALANCER_H

#include "forage/balance.h"
#include "forage/learn/model_file.h"

#define ANY_CONTEST_MODEL "swap-ranked-any"

/* The built-in model that suits the request. */
const char *balancer_usual_model(const BalanceRequest *request);

/* Each refuses what the model was not trained for. */
bool balancer_check_request(const Model *model, const BalanceRequest *request, Error *error);
bool balancer_check_level(const Model *model, const Level *level, Error *error);

#endif
