#include "forage/learn/balancer.h"

#include "forage/learn/episode.h"

#include <stdlib.h>

static bool is_same_contest(const BalanceRequest *request, ForageRules rules, double target)
{
    return request->rules.players[0] == rules.players[0] &&
           request->rules.players[1] == rules.players[1] && request->target == target;
}

const char *balancer_usual_model(const BalanceRequest *request)
{
    return is_same_contest(request, (ForageRules){0}, EVEN_TARGET) ? "swap-ranked"
                                                                   : ANY_CONTEST_MODEL;
}

bool balancer_check_request(const Model *model, const BalanceRequest *request, Error *error)
{
    const TrainingPlan *plan = &model->plan;
    if (plan->form == FORM_GENERATOR) {
        return error_set(error, "this model generates levels, and cannot balance them");
    }
    return plan->any_contest || is_same_contest(request, plan->rules, plan->target) ||
           error_set(
               error,
               "this model was trained for %s against %s and a target of %g; leave out --model, or "
               "train one with 'flowstate levels train --form %s --player1 %s --player2 %s "
               "--target %g'",
               archetype_name((int)plan->rules.players[0]),
               archetype_name((int)plan->rules.players[1]), plan->target,
               form_name((int)plan->form), archetype_name((int)request->rules.players[0]),
               archetype_name((int)request->rules.players[1]), request->target);
}

bool balancer_check_level(const Model *model, const Level *level, Error *error)
{
    return representation_of(model->plan.form)->fits_any_size ||
           (level->width == USUAL_SIDE && level->height == USUAL_SIDE) ||
           error_set(error,
                     "this level is %d x %d, and a %s model sees only %d x %d; leave out --model "
                     "for one that takes any size",
                     level->width, level->height, form_name((int)model->plan.form), USUAL_SIDE,
                     USUAL_SIDE);
}

/* The published forms cannot go back, so one that ends short of its goal is taken back to its best.
 */
static void settle_on_best(Episode *episode)
{
    int best = 0;
    for (int i = 1; i <= episode_swaps(episode); i++) {
        if (episode_miss(episode, episode->visits[i].seen) <
            episode_miss(episode, episode->visits[best].seen)) {
            best = i;
        }
    }
    episode_settle(episode, best);
}

bool balance_by_policy(Attempt *attempt)
{
    const Model *model = attempt->request->model;
    const Form form = model->plan.form;
    Episode episode;
    episode_begin(&episode, &model->plan, attempt, MAX_OFFERS);
    episode.shape.hints = model->agent.shape.hints; /* which stay at zero */
    float *observation = calloc(observation_size(&episode.shape), sizeof(float));
    Inference inference;
    const bool is_ready =
        inference_open(&inference, &model->agent, &episode.shape, 1) && observation != NULL;
    /* A published policy that took its likeliest action could repeat it for ever. */
    Random *random = form == FORM_RANKED ? NULL : &attempt->random;
    while (is_ready && !episode_is_over(&episode)) {
        representation_of(form)->observe(&episode, observation);
        episode_act(&episode, inference_decide(&inference, observation, random));
    }
    if (!episode.is_settled) {
        settle_on_best(&episode);
    }
    inference_close(&inference);
    free(observation);
    return is_ready;
}
