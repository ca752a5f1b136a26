#include "cli/levels_model.h"

static int ppo_method(void)
{
    return names_find(method_name, "ppo");
}

bool levels_open_any_model(int method, BalanceRequest *request, Model *model, Error *error)
{
    *model = (Model){0};
    request->model = model;
    return method != ppo_method() || model_open(model, ANY_CONTEST_MODEL, error);
}

bool levels_open_model(const Options *options, const LevelList *levels, int *method,
                       BalanceRequest *request, Model *model, Error *error)
{
    const int ppo = ppo_method();
    const char *name = options->given[OPTION_MODEL];
    *model = (Model){0};
    if (name != NULL && !has(options, OPTION_METHOD)) {
        *method = ppo;
    }
    if (*method != ppo) {
        return name == NULL || error_set(error, "--model is for --method ppo") ||
               error_blame_input(error);
    }
    name = name != NULL ? name : balancer_usual_model(request);
    if (!model_open(model, name, error)) {
        return false;
    }
    if (!balancer_check_request(model, request, error)) {
        error_locate(error, "%.300s", name);
        return error_blame_input(error);
    }
    for (int i = 0; i < levels->count; i++) {
        const Level level = level_list_at(levels, i);
        if (!balancer_check_level(model, &level, error)) {
            error_locate(error, "%.300s: line %u", levels->name, levels->items[i].line);
            return error_blame_input(error);
        }
    }
    request->model = model;
    return true;
}
