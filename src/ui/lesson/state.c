/* Going from step to step, and what each sets running. */
#include "ui/lesson/parts.h"
#include "ui/play/play.h"

enum { TICKS_A_STEP = 300 };

bool step_is_under_way(const LessonState *state)
{
    return state->lesson != NULL && is_live(step_on_show(state)) &&
           !lesson_runs_are_over(&state->runs) && !state->finishing.is_running;
}

static bool is_unanswered(const Step *step)
{
    return step->kind == STEP_PREDICT && step->has_own_setup;
}

bool step_shows_agents(const LessonState *state)
{
    const Step *step = state->lesson != NULL ? step_on_show(state) : NULL;
    return step != NULL && has_board(step) && !is_unanswered(step) && !is_for_swapping(step) &&
           step->exhibits[0] != EXHIBIT_NOTHING;
}

static void set_board(LessonState *state)
{
    const Step *step = step_on_show(state);
    ForageSetup setup = step->setup->board;
    setup.request.seed = state->lesson->seed;
    state->has_failed |= !swapping_begin(
        &state->swapping, &state->screen, &setup, step->exhibits[0] == EXHIBIT_BALANCED,
        step->kind != STEP_WATCH && !is_unanswered(step), &state->error);
}

static void clear_runs(LessonState *state)
{
    job_stop(&state->finishing);
    kit_forget_arenas(&state->screen.kit);
    lesson_runs_clear(&state->runs);
    state->screen.is_stale = true;
}

static void build_runs(LessonState *state, bool has_person)
{
    clear_runs(state);
    state->has_failed |=
        !lesson_runs_build(&state->runs, step_on_show(state)->setup, state->settings,
                           state->lesson->seed, has_person, &state->error);
    state->is_held = has_person;
}

static JobState play_bots_on(Job *job)
{
    LessonState *state = job->owner;
    state->screen.is_stale = true;
    return job_state(job, true, lesson_runs_play_bots(&state->runs, TICKS_A_STEP));
}

void step_finish_runs(LessonState *state)
{
    state->finishing.step = play_bots_on;
    state->finishing.owner = state;
    job_start(state->screen.app, &state->finishing);
}

static void ask_forecast(LessonState *state)
{
    const Setup *setup = step_on_show(state)->setup;
    WhatIf what_if = {.seconds = setup->seconds, .seed = state->lesson->seed};
    for (int i = 0; i < setup->shown && !state->has_failed; i++) {
        state->has_failed = !what_if_enter(&what_if, &state->settings[i], &state->error);
    }
    forecaster_ask(&state->forecaster, &what_if);
}

static void go_to(LessonState *state, int index)
{
    const Step *step = &state->lesson->steps[index];
    const LessonRuns *runs = &state->runs;
    const bool is_same =
        step->setup != NULL && step->setup == runs->setup && step_on_show(state)->kind != STEP_TRY;
    const bool keeps_person = is_same && runs->has_person && lesson_runs_tick(runs) > 0 &&
                              runs->traces[0].count > 1 && step->kind != STEP_TRY;
    state->step = state->steps_reached[state->syllabus.marked] = index;
    state->speed = step->kind == STEP_WATCH ? step->speed : 1;
    kit_reset(&state->screen.kit);
    swapping_close(&state->swapping);
    if (!is_same) {
        forecaster_forget(&state->forecaster);
        clear_runs(state);
    }
    if (has_board(step)) {
        set_board(state);
    }
    if (step->setup == NULL || has_board(step)) {
        return;
    }
    for (int i = 0; i < step->setup->shown; i++) {
        state->settings[i] = step->setup->entrants[i].settings;
    }
    const bool is_edited = step->is_for_editing && state->edited != NULL;
    if (is_edited) {
        settings_take_script(&state->settings[0], state->edited);
    }
    const bool is_unplayed = is_live(step) || is_unanswered(step);
    if (is_unplayed || !keeps_person) {
        build_runs(state, step->kind == STEP_PLAY);
    }
    if (!is_unplayed) {
        step_finish_runs(state);
    }
    if (!is_same || is_edited) {
        ask_forecast(state);
    }
}

void lesson_begin(LessonState *state, int index, int step)
{
    lesson_leave(state);
    state->syllabus.marked = index;
    if (index == state->syllabus.count) {
        screen_close(&state->screen);
        play_open_lab(state->screen.app);
        return;
    }
    state->lesson = state->syllabus.lessons[index];
    state->replies = state->all_replies[index];
    state->step = step;
    go_to(state, step);
}

void lesson_leave(LessonState *state)
{
    state->lesson = NULL;
    state->edited = NULL;
    forecaster_forget(&state->forecaster);
    swapping_close(&state->swapping);
    clear_runs(state);
    kit_reset(&state->screen.kit);
}

void lesson_next(LessonState *state)
{
    Syllabus *syllabus = &state->syllabus;
    if (state->lesson == NULL) {
        lesson_begin(state, syllabus->marked,
                     syllabus->marked < syllabus->count ? state->steps_reached[syllabus->marked]
                                                        : 0);
    } else if (step_on_show(state)->kind == STEP_WATCH && step_is_under_way(state)) {
        step_finish_runs(state);
    } else if (step_on_show(state)->kind == STEP_CHECK && !state->replies[state->step].is_settled) {
        state->replies[state->step].is_settled = true;
    } else if (state->step + 1 < state->lesson->step_count) {
        go_to(state, state->step + 1);
    } else {
        memset(state->replies, 0, sizeof state->all_replies[0]);
        state->steps_reached[syllabus->marked] = 0;
        syllabus->is_done[syllabus->marked++] = true;
        lesson_leave(state);
    }
}

void lesson_back(LessonState *state)
{
    if (state->lesson != NULL && state->step > 0) {
        go_to(state, state->step - 1);
        return;
    }
    state->syllabus.marked -= state->lesson == NULL && state->syllabus.marked > 0;
    lesson_leave(state);
}

void step_answer(LessonState *state, int answer)
{
    const Step *step = step_on_show(state);
    Reply *reply = &state->replies[state->step];
    if (answer < step->answer_count && !reply->is_settled) {
        reply->given = (step->kind == STEP_CHECK ? reply->given : 0) | 1U << answer;
        reply->is_settled = step->kind == STEP_CHECK && answer == step->right_answer;
        state->screen.kit.focus = answer;
    }
}

void step_restart(LessonState *state)
{
    if (has_board(step_on_show(state))) {
        set_board(state);
    } else {
        build_runs(state, step_on_show(state)->kind == STEP_PLAY);
    }
}

static void play_again(LessonState *state)
{
    ask_forecast(state);
    build_runs(state, false);
    step_finish_runs(state);
}

const Setting *step_slider(const LessonState *state, int slider)
{
    return setting_find_in(&state->settings[0], step_on_show(state)->sliders[slider]->name,
                           &(Error){0});
}

void step_set_slider(LessonState *state, int slider, double value)
{
    const Setting *setting = step_slider(state, slider);
    for (int i = 0; setting != NULL && i < step_on_show(state)->setup->shown; i++) {
        settings_change(&state->settings[i], setting, value);
    }
    play_again(state);
}

void step_take_script(Screen *screen, const Script *script)
{
    LessonState *state = (LessonState *)screen;
    state->edited = script;
    settings_take_script(&state->settings[0], script);
    play_again(state);
}

void step_edit_script(LessonState *state)
{
    App *app = state->screen.app;
    const Script *script = state->settings[0].script;
    char path[PATH_SIZE];
    Error error;
    if (state->edited == NULL) {
        if (!script_save_copy(app, path_leaf(script->path), script->text, path, &error)) {
            app_tell(app, "%s", error.message);
            return;
        }
        script_watch_open(app, path);
    }
    script_watch_edit(app);
}

const Step *prediction_before(const Lesson *lesson, const Step *step)
{
    for (int i = (int)(step - lesson->steps) - 1; step->kind == STEP_EXPLAIN && i >= 0; i--) {
        if (lesson->steps[i].kind == STEP_PREDICT) {
            return &lesson->steps[i];
        }
        if (lesson->steps[i].kind == STEP_EXPLAIN) {
            break;
        }
    }
    return NULL;
}
