#include "cli/commands.h"
#include "cli/levels_batch.h"
#include "common/autocorrect.h"
#include "forage/learn/generator.h"
#include "forage/learn/model_file.h"
#include "store/output_file.h"

#include <string.h>

typedef enum Maker { MAKER_PPO, MAKER_RANDOM, MAKER_COUNT } Maker;

static const char *maker_name(int index)
{
    static const char *const names[MAKER_COUNT + 1] = {"ppo", "random", NULL};
    return names[index];
}

typedef struct Generation {
    int maker;
    int width;
    int height;
    uint64_t seed;
    Model model;
    OutputFile printed;
} Generation;

/* A level with no cells stands for one that the model failed to make. */
static bool make_one(void *context, int64_t index, Simulator *simulator, void *result)
{
    (void)simulator;
    const Generation *generation = context;
    Random random = random_stream(generation->seed, STREAM_NEW_LEVELS);
    random = random_stream(random_bits(&random) + (uint64_t)index, STREAM_NEW_LEVELS);
    Level *level = result;
    if (generation->maker == MAKER_RANDOM) {
        *level = level_random(generation->width, generation->height, &random);
        return true;
    }
    const Agent *agent = &generation->model.agent;
    Inference inference;
    const bool is_ready = inference_open(&inference, agent, &agent->shape, 1);
    if (is_ready && !generator_make(&inference, &random, level)) {
        *level = (Level){0};
    }
    inference_close(&inference);
    return is_ready;
}

static bool print_one(void *context, int64_t index, const void *result, Error *error)
{
    (void)index;
    Generation *generation = context;
    if (level_cells(result) == 0) {
        return error_set(error,
                         "the model keeps failing to make a playable level; train it for longer");
    }
    fprintf(generation->printed.stream, "%s\n", level_text(result).text);
    return output_check(&generation->printed, error);
}

static bool read_grid(const char *text, Generation *generation, Error *error)
{
    const int cut = (int)strcspn(text, "xX");
    if (text[cut] == '\0') {
        error_set(error, "expected WIDTHxHEIGHT, as in 8x8, not '%.80s'", text);
        autocorrect_explain(text, error);
        return false;
    }
    char first[64];
    snprintf(first, sizeof first, "%.*s", cut, text);
    const Range sides = {1, MAX_SIDE, true};
    double width = 0;
    double height = 0;
    if (!number_read(first, sides, &width, error) ||
        !number_read(text + cut + 1, sides, &height, error)) {
        return false;
    }
    generation->width = (int)width;
    generation->height = (int)height;
    return width * height >= 2 || error_set(error, "a level needs two cells, for its starts");
}

static bool choose_maker(const Options *options, Generation *generation, Error *error)
{
    const char *name = options->given[OPTION_MODEL];
    const bool is_usual = generation->width == USUAL_SIDE && generation->height == USUAL_SIDE;
    generation->maker = is_usual || name != NULL ? MAKER_PPO : MAKER_RANDOM;
    if (!levels_read_name(options, OPTION_METHOD, maker_name, &generation->maker, error)) {
        return false;
    }
    if (generation->maker == MAKER_RANDOM) {
        return name == NULL || error_set(error, "--model is for --method ppo") ||
               error_blame_input(error);
    }
    if (!is_usual) {
        error_set(
            error,
            "--grid: the ppo generator makes only 6x6 levels; --method random makes any size");
        return error_blame_input(error);
    }
    name = name != NULL ? name : "generator";
    return model_open(&generation->model, name, error) &&
           (generation->model.plan.form == FORM_GENERATOR ||
            error_set(error, "%.300s: this model balances levels, and cannot generate them",
                      name) ||
            error_blame_input(error));
}

static bool generate(const Options *options, Generation *generation, Error *error)
{
    double count = 1;
    if (has(options, OPTION_GRID) && !read_grid(options->given[OPTION_GRID], generation, error)) {
        error_locate(error, "--grid");
        return error_blame_input(error);
    }
    if (!levels_read_number(options, OPTION_HOW_MANY, (Range){1, MAX_LEVELS, true}, &count,
                            error) ||
        !choose_maker(options, generation, error) ||
        !output_open(&generation->printed, "-", error)) {
        return false;
    }
    generation->seed = options_seed(options);
    const LevelBatch batch = {"generating", (int64_t)count, sizeof(Level),
                              make_one,     print_one,      generation};
    return levels_run(options, batch, error) && output_commit(&generation->printed, error);
}

bool command_levels_generate(const Options *options, Error *error)
{
    Generation generation = {.width = USUAL_SIDE, .height = USUAL_SIDE};
    const bool done = generate(options, &generation, error);
    output_abandon(&generation.printed);
    model_close(&generation.model);
    return done;
}
