#include "run/scripted.h"

#include "run/script_signals.h"

static Scripted *scripted_of(const fs_loop *loop)
{
    Scripted *scripted = *(Scripted **)loop->memory;
    return scripted != NULL && scripted->machine != NULL ? scripted : NULL;
}

static void observe(const fs_loop *loop, const fs_outcome *outcome)
{
    const Scripted *scripted = scripted_of(loop);
    fs_outcome copy = *outcome;
    if (scripted != NULL) {
        machine_run(scripted->machine, call_observe, &copy);
    }
}

/* The library may ask for the rate at any time, but a script keeps state, so it is asked here. */
static void step(const fs_loop *loop)
{
    Scripted *scripted = scripted_of(loop);
    if (scripted != NULL) {
        scripted->rate = machine_ask_rate(scripted->machine, push_signals, &scripted->frame);
    }
}

static double rate(const fs_loop *loop)
{
    const Scripted *scripted = scripted_of(loop);
    return scripted != NULL ? scripted->rate : 0;
}

static void publish(const fs_loop *loop, fs_signals *signals)
{
    const Scripted *scripted = scripted_of(loop);
    signals->target =
        scripted != NULL && scripted->target_index >= 0
            ? fmin(fmax(scripted->frame->settings->constants[scripted->target_index], 0), 100)
            : 0;
}

const fs_controller scripted_controller = {.name = "script",
                                           .basis = FS_BASIS_PERFORMANCE,
                                           .memory_size = sizeof(Scripted *),
                                           .observe = observe,
                                           .step = step,
                                           .rate = rate,
                                           .publish = publish};

void scripted_begin(Scripted *scripted)
{
    const Settings *settings = scripted->frame->settings;
    scripted_end(scripted);
    scripted->target_index = script_constant_index(settings->script, "target");
    scripted->machine = machine_create(
        settings->script, (MachineStart){scripted->frame->seed, settings->constants, NULL});
    if (scripted->machine != NULL) {
        machine_run(scripted->machine, prepare_signals, NULL);
    }
}

void scripted_end(Scripted *scripted)
{
    machine_destroy(scripted->machine);
    scripted->machine = NULL;
    scripted->rate = 0;
}

const ScriptOutput *scripted_output(const Scripted *scripted)
{
    static const ScriptOutput no_memory = {.error = "there is no memory for the script"};
    return scripted->machine != NULL ? machine_output(scripted->machine) : &no_memory;
}

/* The controller's context is the script's sentence. The library adds what the level does. */
static fs_reasoning reason(const fs_difficulty_config *config, const fs_signals *signals)
{
    (void)signals;
    const char *sentence = config->controller->context;
    int length = (int)strlen(sentence);
    while (length > 0 && strchr(". ", sentence[length - 1]) != NULL) {
        length--;
    }
    fs_reasoning reasoning = {.rule = "rate() gives", .reason = "The script sets the rate"};
    if (length > 0) {
        snprintf(reasoning.reason, sizeof reasoning.reason, "%.*s", length, sentence);
    }
    return reasoning;
}

fs_explanation frame_explain(const Frame *frame)
{
    fs_difficulty_config config = frame->settings->difficulty;
    const int32_t grace_ticks = frame->scene->status.grace_ticks;
    if (grace_ticks > 0 && frame->signals->rate >= 0 && mode_reads_player(frame->signals->mode) &&
        frame_script_error(frame) == NULL) {
        fs_explanation held = {.rule = "a new upgrade: no rise yet"};
        snprintf(held.sentence, sizeof held.sentence,
                 "An upgrade should be felt, so the level may not rise for %d s of fighting.",
                 (int)(grace_ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
        return held;
    }
    if (frame->script_output == NULL) {
        return fs_explain(&config, frame->signals);
    }
    if (frame_script_error(frame) != NULL) {
        return (fs_explanation){"the script has stopped",
                                "An error has stopped the script, so the level holds."};
    }
    char sentence[sizeof frame->script_output->sentence];
    memcpy(sentence, frame->script_output->sentence, sizeof sentence);
    const fs_controller controller = {.context = sentence, .reason = reason};
    config.controller = &controller;
    return fs_explain(&config, frame->signals);
}
