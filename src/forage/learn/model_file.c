#include "forage/learn/model_file.h"

#include "common/names.h"
#include "forage/learn/built_in.h"
#include "forage/learn/codec.h"
#include "platform/files.h"

#include <errno.h>
#include <limits.h>
#include <string.h>

/* The line ending and the high byte show up a file that was copied as text. */
static const char signature[] = "\x89"
                                "flowstate model\r\n";

enum { VERSION = 1 };

/* A checkpoint is a model and then more. */
typedef struct Heading {
    bool is_checkpoint;
    TrainingPlan plan;
    int rounds_done;
} Heading;

static void move_plan(Codec *codec, TrainingPlan *plan)
{
    plan->form = (Form)codec_whole(codec, (int)plan->form, FORM_COUNT - 1);
    plan->reward = (Reward)codec_whole(codec, (int)plan->reward, REWARD_PUBLISHED);
    plan->any_contest = codec_whole(codec, plan->any_contest, 1);
    for (Archetype *player = plan->rules.players; player < plan->rules.players + 2; player++) {
        *player = (Archetype)codec_whole(codec, (int)*player, ARCHETYPE_COUNT - 1);
    }
    plan->rules.wrap_drink = codec_whole(codec, plan->rules.wrap_drink, 1);
    plan->target = codec_real(codec, plan->target);
    codec_require(codec, plan->target >= 0 && plan->target <= 1);
    plan->seed = codec_bits(codec, plan->seed, sizeof plan->seed);
    plan->steps = codec_whole(codec, plan->steps, MAX_TRAINING_STEPS);
    for (int i = 0; plan_number_at(i) != NULL; i++) {
        const PlanNumber *number = plan_number_at(i);
        codec_require(codec, plan_set(plan, number, codec_real(codec, plan_get(plan, number))));
    }
}

static void move_heading(Codec *codec, Heading *heading)
{
    heading->is_checkpoint = codec_whole(codec, heading->is_checkpoint, 1);
    move_plan(codec, &heading->plan);
    heading->rounds_done = codec_whole(codec, heading->rounds_done, MAX_ROUNDS);
    codec_seal(codec);
}

static void move_weights(Codec *codec, const Network *network)
{
    codec_floats(codec, network->weights, network_weight_count(network), -CODEC_MOST_FLOAT);
    codec_seal(codec);
}

/* Returns Adam's count of steps. */
static int64_t move_progress(Codec *codec, const Training *training)
{
    const Ppo *ppo = &training->ppo;
    move_weights(codec, &ppo->agent.value);
    const int64_t updates = (int64_t)codec_bits(codec, (uint64_t)ppo->adam.steps, 6);
    codec_floats(codec, ppo->adam.means, ppo->agent.weight_count, -CODEC_MOST_FLOAT);
    codec_floats(codec, ppo->adam.squares, ppo->agent.weight_count, 0);
    const int steps = plan_round_steps(&training->plan);
    for (EpisodeTotals *totals = training->curve; totals < training->curve + training->rounds_done;
         totals++) {
        totals->episodes = codec_whole(codec, totals->episodes, steps);
        totals->solved = codec_whole(codec, totals->solved, steps);
        totals->changes = codec_whole(codec, totals->changes, steps);
        codec_floats(codec, &totals->reward, 1, -CODEC_MOST_FLOAT);
    }
    codec_seal(codec);
    return updates;
}

static void move_signature(Codec *codec)
{
    for (const char *letter = signature; *letter != '\0'; letter++) {
        codec_require(codec, codec_bits(codec, (uint8_t)*letter, 1) == (uint8_t)*letter);
    }
}

static Codec write_policy(FILE *stream, const Training *training, bool is_checkpoint)
{
    Codec codec = {.stream = stream};
    move_signature(&codec);
    codec_whole(&codec, VERSION, INT_MAX);
    move_heading(&codec, &(Heading){is_checkpoint, training->plan, training->rounds_done});
    move_weights(&codec, &training->ppo.agent.policy);
    return codec;
}

void model_write(FILE *stream, const Training *training)
{
    write_policy(stream, training, false);
}

void checkpoint_write(FILE *stream, const Training *training)
{
    Codec codec = write_policy(stream, training, true);
    move_progress(&codec, training);
}

/* Says why if the stream could not be read, and otherwise `fault`. */
static bool check(const Codec *codec, const char *fault, Error *error)
{
    if (!codec->is_damaged) {
        return true;
    }
    error_set(error, "%s",
              codec->stream != NULL && ferror(codec->stream) ? strerror(errno) : fault);
    return error_blame_input(error);
}

#define DAMAGED "the file is damaged or cut short"

static bool read_heading(Codec *codec, Heading *heading, Error *error)
{
    *heading = (Heading){0};
    move_signature(codec);
    if (!check(codec, "this is not a model or a checkpoint; 'flowstate levels train' makes them",
               error)) {
        return false;
    }
    const int version = codec_whole(codec, 0, INT_MAX);
    if (version > VERSION) {
        error_set(error, "its format is version %d, and this Flowstate reads up to version %d",
                  version, VERSION);
        return error_blame_input(error);
    }
    move_heading(codec, heading);
    codec_require(codec, !codec->is_damaged && plan_check(&heading->plan, error) &&
                             heading->rounds_done <= plan_rounds(&heading->plan));
    return check(codec, DAMAGED, error);
}

bool model_recognise(Embedded start, bool *is_checkpoint)
{
    Codec codec = {.unread = start, .is_reading = true};
    move_signature(&codec);
    const bool is_signed = !codec.is_damaged;
    codec_whole(&codec, 0, INT_MAX);
    *is_checkpoint = codec_whole(&codec, 0, 1) == 1;
    return is_signed;
}

static bool read_model(Codec *codec, Model *model, Error *error)
{
    Heading heading;
    if (!read_heading(codec, &heading, error)) {
        return false;
    }
    model->plan = heading.plan;
    const Dimensions shape = plan_environment(&model->plan).shape;
    if (!agent_open(&model->agent, &shape, model->plan.ppo.units, model->plan.ppo.middle_units)) {
        return error_set(error, "out of memory");
    }
    move_weights(codec, &model->agent.policy);
    return check(codec, DAMAGED, error);
}

static bool read_checkpoint(Codec *codec, Training *training, int steps, Error *error)
{
    Heading heading;
    if (!read_heading(codec, &heading, error)) {
        return false;
    }
    if (!heading.is_checkpoint) {
        error_set(error, "this is a finished model, and only a checkpoint can be resumed");
        return error_blame_input(error);
    }
    heading.plan.steps = steps > 0 ? steps : heading.plan.steps;
    if (plan_rounds(&heading.plan) < heading.rounds_done) {
        error_set(error, "it has already taken %d steps, which is more than --steps",
                  heading.rounds_done * plan_round_steps(&heading.plan));
        return error_blame_input(error);
    }
    if (!plan_check(&heading.plan, error)) {
        return error_blame_input(error);
    }
    if (!training_open(training, &heading.plan, error)) {
        return false;
    }
    training->rounds_done = heading.rounds_done;
    move_weights(codec, &training->ppo.agent.policy);
    training->ppo.adam.steps = move_progress(codec, training);
    return check(codec, DAMAGED, error);
}

static bool refuse_path(const char *path, Error *error)
{
    error_set(error, "cannot read %.300s: %s", path, strerror(errno));
    return error_blame_input(error);
}

bool model_open(Model *model, const char *name, Error *error)
{
    *model = (Model){0};
    const int built_in = names_find(built_in_name, name);
    if (built_in >= 0) {
        return read_model(&(Codec){.unread = built_in_file(built_in), .is_reading = true}, model,
                          error);
    }
    Codec codec = {.stream = file_open(name, "rb"), .is_reading = true};
    if (codec.stream == NULL) {
        char list[256];
        refuse_path(name, error);
        names_join(built_in_name, list, sizeof list);
        error_append(error, "; a model is a file or %s", list);
        return names_suggest(built_in_name, name, error);
    }
    const bool is_read = read_model(&codec, model, error);
    fclose(codec.stream);
    return is_read || error_locate(error, "%.300s", name);
}

void model_close(Model *model)
{
    agent_close(&model->agent);
}

bool checkpoint_open(Training *training, const char *path, int steps, Error *error)
{
    *training = (Training){0};
    Codec codec = {.stream = file_open(path, "rb"), .is_reading = true};
    if (codec.stream == NULL) {
        return refuse_path(path, error);
    }
    const bool is_read = read_checkpoint(&codec, training, steps, error);
    fclose(codec.stream);
    return is_read || error_locate(error, "%.300s", path);
}
