#include "cli/levels_plan.h"

#include "cli/levels_batch.h"
#include "forage/learn/model_file.h"

/* Lays what the options say over a plan. */
static bool adjust(const Options *options, TrainingPlan *plan, Error *error)
{
    BalanceRequest request;
    int form = (int)plan->form;
    if (!levels_read_request(options, &request, error) ||
        !levels_read_name(options, OPTION_FORM, form_name, &form, error)) {
        return false;
    }
    plan->form = (Form)form;
    for (int player = 0; player < 2; player++) {
        if (has(options, player == 0 ? OPTION_PLAYER1 : OPTION_PLAYER2)) {
            plan->rules.players[player] = request.rules.players[player];
        }
    }
    plan->rules.wrap_drink = plan->rules.wrap_drink || request.rules.wrap_drink;
    plan->target = has(options, OPTION_TARGET) ? request.target : plan->target;
    plan->seed = has(options, OPTION_SEED) ? options->seed : plan->seed;
    return plan_adjust(plan, &options->settings.train, error) || error_blame_input(error);
}

/* The option or setting in which two plans differ, or NULL. */
static const char *difference(const TrainingPlan *a, const TrainingPlan *b)
{
    const struct {
        const char *name;
        bool differs;
    } parts[] = {{"--form", a->form != b->form},
                 {"--player1", a->rules.players[0] != b->rules.players[0]},
                 {"--player2", a->rules.players[1] != b->rules.players[1]},
                 {"--target", a->target != b->target},
                 {"--seed", a->seed != b->seed},
                 {"forage.wrap_drink", a->rules.wrap_drink != b->rules.wrap_drink},
                 {"train.reward", a->reward != b->reward},
                 {"train.any_contest", a->any_contest != b->any_contest}};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        if (parts[i].differs) {
            return parts[i].name;
        }
    }
    for (int i = 0; plan_number_at(i) != NULL; i++) {
        if (plan_get(a, plan_number_at(i)) != plan_get(b, plan_number_at(i))) {
            return plan_number_at(i)->name;
        }
    }
    return NULL;
}

static bool resume(const Options *options, int steps, Training *training, Error *error)
{
    const char *path = options->given[OPTION_RESUME];
    if (!checkpoint_open(training, path, steps, error)) {
        return false;
    }
    TrainingPlan asked = training->plan;
    if (!adjust(options, &asked, error)) {
        return false;
    }
    const char *changed = difference(&asked, &training->plan);
    return changed == NULL ||
           error_set(error,
                     "%.300s was begun with another %s, and only --steps can change on resuming",
                     path, changed) ||
           error_blame_input(error);
}

static bool start(const Options *options, int steps, Training *training, Error *error)
{
    int form = FORM_RANKED;
    if (!levels_read_name(options, OPTION_FORM, form_name, &form, error)) {
        return false;
    }
    TrainingPlan plan = plan_usual((Form)form, options->settings.train.reward);
    plan.steps = steps > 0 ? steps : plan.steps;
    if (!adjust(options, &plan, error)) {
        return false;
    }
    const bool names_contest =
        has(options, OPTION_PLAYER1) || has(options, OPTION_PLAYER2) || has(options, OPTION_TARGET);
    if (names_contest && (plan.form == FORM_GENERATOR || plan.any_contest)) {
        error_set(error, "%s takes no --player1, --player2 or --target",
                  plan.any_contest ? "train.any_contest" : "the generator");
        return error_blame_input(error);
    }
    if (!plan_check(&plan, error)) {
        return error_blame_input(error);
    }
    plan.seed = options_seed(options);
    return training_open(training, &plan, error);
}

bool levels_open_training(const Options *options, Training *training, Error *error)
{
    *training = (Training){0};
    double steps = 0;
    return levels_read_number(options, OPTION_STEPS, (Range){1, MAX_TRAINING_STEPS, true}, &steps,
                              error) &&
           (has(options, OPTION_RESUME) ? resume : start)(options, (int)steps, training, error);
}
