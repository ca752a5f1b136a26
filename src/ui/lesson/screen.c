/* The lessons' controls, and what the keys do there. */
#include "app/link.h"
#include "ui/kit/marks.h"
#include "ui/kit/theme.h"
#include "ui/lesson/lessons.h"
#include "ui/lesson/parts.h"
#include "ui/levels/panel.h"

#define SLOWEST 0.25
#define FASTEST 32.0

typedef enum LessonControl {
    LESSON_OPEN,
    LESSON_ANSWER,
    LESSON_SLIDER,
    LESSON_SQUARE,
    LESSON_EDIT,
    LESSON_NEXT
} LessonControl;

static bool is_playing(const LessonState *state)
{
    return state->lesson != NULL && step_on_show(state)->kind == STEP_PLAY;
}

static bool is_running(const LessonState *state)
{
    return step_is_under_way(state) && !state->is_held;
}

static void add_contents(const LessonState *state, Kit *kit)
{
    const Syllabus *syllabus = &state->syllabus;
    kit->row_height = 30;
    kit->list = (Box){SLIDE_MARGIN, SLIDE_HEAD + 28, kit->page.width - 2 * SLIDE_MARGIN, 30 * 11};
    for (int i = 0; i <= syllabus->count; i++) {
        const Lesson *lesson = i < syllabus->count ? syllabus->lessons[i] : NULL;
        const char *label =
            lesson != NULL ? kit_text(kit, "%2d %s", i + 1, lesson->title.text) : "      The lab";
        const char *about = lesson != NULL ? lesson->about.text : "every knob, on a live game";
        const bool has_room =
            (float)(text_length(label) + 7) * CELL_BODY + (float)text_length(about) * CELL_SMALL <
            kit->list.width;
        kit_add_row(kit,
                    (Control){lesson != NULL ? CONTROL_TICK : CONTROL_ROW, label,
                              has_room ? about : "", .id = LESSON_OPEN, .index = i,
                              .value = lesson != NULL && syllabus->is_done[i], .cell = CELL_BODY,
                              .look = LOOK_QUIET, .is_first = i == syllabus->marked});
    }
}

static void add_step(LessonState *state, Kit *kit)
{
    const Step *step = step_on_show(state);
    state->slide = slide_of(kit->page, state->lesson, step, state->replies);
    for (int i = 0; i < step->answer_count; i++) {
        kit_add(kit, (Control){.label = step->answers[i].text,
                               .id = LESSON_ANSWER,
                               .index = i,
                               .box = state->slide.answers[i],
                               .look = LOOK_CUSTOM,
                               .is_disabled = state->replies[state->step].is_settled,
                               .follows_focus = step->kind == STEP_PREDICT});
    }
    for (int i = 0; i < step->slider_count; i++) {
        const Setting *setting = step_slider(state, i);
        const Settings *usual = &step->setup->entrants[0].settings;
        if (setting == NULL) {
            continue;
        }
        Control *slider = kit_add(
            kit, kit_control_for(kit, setting, setting_get(setting, &state->settings[0]),
                                 setting_applies(setting, usual) ? setting_get(setting, usual)
                                                                 : setting->initial));
        slider->id = LESSON_SLIDER;
        slider->index = i;
        slider->box = state->slide.sliders[i];
        slider->is_first = true;
    }
    if (is_for_swapping(step) && !state->has_failed) {
        kit_add(kit, panel_control(state->slide.exhibits,
                                   &state->swapping.pair.boards[SIDE_BEFORE].level, LESSON_SQUARE));
    }
    exhibits_lay_out(state, kit);
}

static const char *next_label(const LessonState *state)
{
    if (state->lesson == NULL) {
        return "Open";
    }
    if (step_on_show(state)->kind == STEP_WATCH && step_is_under_way(state)) {
        return "Skip";
    }
    if (step_on_show(state)->kind == STEP_CHECK && !state->replies[state->step].is_settled) {
        return "Show me";
    }
    return state->step + 1 == state->lesson->step_count ? "Finish" : "Next";
}

static const char *pause_label(const LessonState *state)
{
    if (!step_is_under_way(state)) {
        return "Again";
    }
    if (!state->is_held) {
        return "Pause";
    }
    return lesson_runs_tick(&state->runs) == 0 ? "Start" : "Go on";
}

static void add_footer(const LessonState *state, Kit *kit)
{
    const Step *step = state->lesson != NULL ? step_on_show(state) : NULL;
    const bool awaits_start = step_is_under_way(state) && state->is_held;
    const bool has_board_to_swap = step != NULL && is_for_swapping(step);
    ButtonBar bar = {{SLIDE_MARGIN, kit->page.height - SLIDE_FOOT + 7},
                     25,
                     .is_outer = true,
                     .hides_keys = true};
    bar_add(kit, &bar, (Control){.label = "Home", .action = ACTION_HOME});
    bar_add(kit, &bar,
            (Control){.label = step != NULL ? "Lessons" : "Close", .action = ACTION_MENU});
    bar_add(kit, &bar,
            (Control){.label = kit->video->theme == THEME_DARK ? "Light" : "Dark",
                      .action = ACTION_THEME});
    bar.corner.x = fmaxf(bar.corner.x + 16, kit->page.width / 2 - 70);
    if (step != NULL && is_live(step)) {
        bar_add(kit, &bar,
                (Control){.label = pause_label(state),
                          .action = ACTION_PAUSE,
                          .look = awaits_start ? LOOK_LEADING : LOOK_PLAIN});
    } else if (step != NULL && step->is_for_editing) {
        bar_add(kit, &bar,
                (Control){.label = "Edit the script",
                          .id = LESSON_EDIT,
                          .own_key = KEY_LETTER('E'),
                          .look = LOOK_CHOSEN});
    } else if (has_board_to_swap) {
        bar_add(kit, &bar, (Control){.label = "Reset", .action = ACTION_RESTART});
    }
    if (step != NULL && is_live(step) && step->kind == STEP_WATCH) {
        bar_add_speed(kit, &bar, state->speed);
    }
    bar.count = 0;
    if (step != NULL) {
        bar_add(kit, &bar, (Control){.label = "Back", .action = ACTION_PREVIOUS, .box.width = 60});
    }
    /* Space chooses a tile, and Enter still goes on. */
    bar_add(kit, &bar,
            (Control){.label = next_label(state),
                      .id = LESSON_NEXT,
                      .own_key = has_board_to_swap && (kit->focus <= 0) ? KEY_ENTER : KEY_NONE,
                      .box.width = 86,
                      .look = awaits_start ? LOOK_PLAIN : LOOK_LEADING});
    bar_align_right(kit, &bar, kit->page.width - SLIDE_MARGIN);
}

static void lay_out(Screen *screen, Kit *kit)
{
    LessonState *state = (LessonState *)screen;
    kit_fit_page(kit, SLIDE_SIZE, SLIDE_STRETCH);
    if (state->lesson == NULL) {
        add_contents(state, kit);
    } else {
        add_step(state, kit);
    }
    add_footer(state, kit);
}

static const char *hint_for(const LessonState *state)
{
    if (state->lesson == NULL) {
        return "↑ ↓ and Enter, or click";
    }
    const Step *step = step_on_show(state);
    if (is_live(step) || is_for_swapping(step) || step->is_for_editing) {
        return "";
    }
    if (is_question(step) && !state->replies[state->step].is_settled) {
        return "click, or press a number";
    }
    return step->kind == STEP_TRY ? "drag, or use the arrows" : "Enter goes on";
}

static void draw(const Screen *screen, const Kit *kit)
{
    const LessonState *state = (const LessonState *)screen;
    const Canvas *canvas = &kit->canvas;
    paint_area(canvas, canvas->clip, COLOUR_PAGE);
    paint_text(canvas, (Vector){kit->page.width / 2 + 16, kit->page.height - SLIDE_FOOT / 2},
               style_plain(CELL_SMALL, COLOUR_DIM, ALIGN_CENTRE), "%s", hint_for(state));
    if (state->lesson != NULL) {
        slide_draw(canvas, kit->page, state);
        exhibits_draw(canvas, state);
        return;
    }
    paint_wordmark(canvas, (Vector){SLIDE_MARGIN, SLIDE_HEAD / 2});
    paint_text(canvas, (Vector){SLIDE_MARGIN + 120, SLIDE_HEAD / 2},
               style_bold(CELL_LARGE, COLOUR_INK, ALIGN_LEFT), "lessons");
    paint_text(canvas, (Vector){SLIDE_MARGIN, SLIDE_HEAD + 11},
               style_plain(CELL_SMALL, COLOUR_DIM, ALIGN_LEFT),
               "Each takes a few minutes: guess first, then see what really happens.");
}

/* Over the arena of a game that is waiting, or over. */
static void draw_over(const Screen *screen, const Canvas *page)
{
    const LessonState *state = (const LessonState *)screen;
    if (!is_playing(state) || is_running(state) || screen->kit.pane_count == 0) {
        return;
    }
    const Vector at = {box_centre(state->arenas[0]).x,
                       state->arenas[0].y + state->arenas[0].height - 78};
    const bool is_over = !step_is_under_way(state);
    paint_popup(page, (Box){at.x - 180, at.y, 360, 62}, COLOUR_RULE);
    paint_text(page, (Vector){at.x, at.y + 20}, style_bold(CELL_BODY, COLOUR_INK, ALIGN_CENTRE),
               is_over ? "Time is up." : "%s moves; a click or %.12s fires.", movement_label().text,
               key_label(ACTION_FIRE).text);
    paint_text(page, (Vector){at.x, at.y + 42}, style_plain(CELL_BODY, COLOUR_PLAYER, ALIGN_CENTRE),
               is_over ? "Enter goes on." : "Move or fire to play.");
}

static void follow_focus_in_contents(LessonState *state)
{
    const Control *focused = kit_focused(&state->screen.kit);
    if (state->lesson == NULL && focused != NULL && focused->is_listed) {
        state->syllabus.marked = focused->index;
    }
}

static void use(Screen *screen, ControlUse used)
{
    LessonState *state = (LessonState *)screen;
    follow_focus_in_contents(state);
    if (used.id == LESSON_SLIDER) {
        step_set_slider(state, used.index, used.value);
    } else if (used.id == LESSON_EDIT) {
        step_edit_script(state);
    } else if (used.id == LESSON_SQUARE) {
        if (used.kind != USE_DRAG) {
            swapping_choose(&state->swapping, (int)used.value);
        }
    } else if (used.id == LESSON_ANSWER &&
               (used.kind != USE_PRESS ||
                (state->replies[state->step].given >> used.index & 1) == 0)) {
        step_answer(state, used.index);
    } else {
        lesson_next(state); /* Enter on an answer that has been given goes on too */
    }
}

/* False if the action is none of those that work the runs or the board. */
static bool work_step(LessonState *state, Action action)
{
    const Step *step = step_on_show(state);
    const bool is_under_way = step_is_under_way(state);
    const bool is_watching = step->kind == STEP_WATCH && is_under_way;
    if ((action == ACTION_RESTART && (is_live(step) || is_for_swapping(step))) ||
        (action == ACTION_PAUSE && is_live(step) && !is_under_way)) {
        step_restart(state);
    } else if ((action == ACTION_PAUSE && is_under_way) || (action == ACTION_FIRE && is_watching)) {
        state->is_held = !state->is_held;
    } else if (step->kind == STEP_PLAY && (is_under_way || action != ACTION_CONFIRM)) {
        /* Any key of the game starts it. Enter goes on only once it is over, so it is not skipped
         * by mistake. */
        state->is_held &=
            !(is_direction(action) || action == ACTION_FIRE || action == ACTION_CONFIRM);
    } else {
        state->speed =
            step->kind == STEP_WATCH ? speed_after(state->speed, action, SLOWEST, FASTEST) : 1;
        return false;
    }
    return true;
}

static void handle(Screen *screen, const UiEvent *event)
{
    LessonState *state = (LessonState *)screen;
    const bool is_pad = event->device == DEVICE_PAD;
    const Action action =
        event->kind == UI_POINTER_DOWN && is_playing(state) ? ACTION_FIRE : action_pressed(event);
    const int digit = (int)action - ACTION_FIRST_MODE;
    follow_focus_in_contents(state);
    state->is_held |= takes_attention_away(event) && is_playing(state);
    if (action == ACTION_NEXT || (action == ACTION_ALLY && is_pad)) {
        lesson_next(state);
    } else if (action == ACTION_PREVIOUS ||
               (action == ACTION_BACK && is_pad && state->lesson != NULL)) {
        lesson_back(state);
    } else if (state->lesson == NULL) {
        screen->is_closed |= is_way_out(action) || action == ACTION_QUIT;
        if (digit >= 0 && digit < state->syllabus.count) {
            lesson_begin(state, digit, state->steps_reached[digit]);
        }
    } else if (action == ACTION_MENU) {
        lesson_leave(state);
    } else if (action != ACTION_NONE && !work_step(state, action)) {
        const bool has_arrows = step_on_show(state)->kind != STEP_TRY;
        if (digit >= 0) {
            step_answer(state, digit);
        } else if (action == ACTION_CONFIRM || action == ACTION_FIRE ||
                   (action == ACTION_RIGHT && has_arrows)) {
            lesson_next(state);
        } else if (action == ACTION_LEFT && has_arrows) {
            lesson_back(state);
        }
    }
}

static Activity activity(const Screen *screen)
{
    const LessonState *state = (const LessonState *)screen;
    return (Activity){.is_moving = is_running(state) || step_shows_agents(state),
                      .is_done = state->has_failed,
                      .takes_scripts = state->lesson != NULL && step_on_show(state)->is_for_editing,
                      .speed = is_running(state) ? state->speed : 1,
                      .heard = is_playing(state) && state->runs.count > 0 ? state->runs.tracks[0]
                                                                          : NULL};
}

static void advance(Screen *screen)
{
    LessonState *state = (LessonState *)screen;
    if (step_shows_agents(state)) {
        swapping_advance(&state->swapping);
    } else {
        lesson_runs_advance(&state->runs, is_playing(state) ? screen_input(screen, 0) : (Input){0});
    }
    screen->is_stale |= !is_running(state) || lesson_runs_tick(&state->runs) % TICKS_PER_STEP == 0;
}

/* The step and the answers are kept, but nothing is left running. */
static void leave(Screen *screen)
{
    LessonState *state = (LessonState *)screen;
    lesson_leave(state);
    if (state->has_failed) {
        screen_fail(screen, &state->error);
    }
    state->has_failed = false;
}

static void destroy(Screen *screen)
{
    syllabus_clear(&((LessonState *)screen)->syllabus);
}

static bool link_to_step(const Screen *screen, TextBuffer *link)
{
    const LessonState *state = (const LessonState *)screen;
    if (state->lesson == NULL) {
        link_add(link, "command", "lesson");
    } else {
        link_add(link, "lesson", "%d", state->syllabus.marked + 1);
        link_add(link, "step", "%d", state->step + 1);
    }
    return screen->is_kept; /* which one from a file is not */
}

static const ScreenType lessons_type = {"lessons",
                                        sizeof(LessonState),
                                        .is_kept = true,
                                        .lay_out = lay_out,
                                        .draw = draw,
                                        .draw_over = draw_over,
                                        .use = use,
                                        .handle = handle,
                                        .activity = activity,
                                        .advance = advance,
                                        .link = link_to_step,
                                        .describe = slide_describe,
                                        .take_script = step_take_script,
                                        .leave = leave,
                                        .destroy = destroy};

static Screen *take_syllabus(LessonState *state, Syllabus *syllabus)
{
    if (state != NULL && state->syllabus.count == 0) {
        state->forecaster.screen = &state->screen;
        state->syllabus = *syllabus;
        *syllabus = (Syllabus){0};
    }
    syllabus_clear(syllabus);
    return (Screen *)state;
}

Screen *lessons_open(App *app, Syllabus *syllabus)
{
    return take_syllabus(app_open(app, &lessons_type), syllabus);
}

bool lessons_open_file(App *app, const char *path, Error *error)
{
    Syllabus syllabus = {0};
    if (!syllabus_add(&syllabus, path, NULL, 0, error) ||
        !lesson_fits(syllabus.lessons[0], error)) {
        syllabus_clear(&syllabus);
        return false;
    }
    Screen *screen = take_syllabus(app_open_new(app, &lessons_type), &syllabus);
    if (screen != NULL) {
        lessons_go_to(screen, 0, 0);
    }
    return true;
}

/* The settings of the game in play have no say in them. */
void lessons_open_built_in(App *app)
{
    LessonState *state = (LessonState *)lessons_open(app, &(Syllabus){0});
    if (state != NULL && state->syllabus.count == 0) {
        state->has_failed = !syllabus_add_built_in(&state->syllabus, NULL, 0, &state->error);
    }
}

void lessons_go_to(Screen *screen, int lesson, int step)
{
    lesson_begin((LessonState *)screen, lesson, step);
}

bool lessons_settle(Screen *screen, Error *error)
{
    LessonState *state = (LessonState *)screen;
    if (state->lesson != NULL && step_on_show(state)->kind == STEP_WATCH) {
        step_finish_runs(state);
    }
    jobs_complete(screen->app);
    if (step_shows_agents(state) && !state->has_failed) {
        swapping_judge(&state->swapping);
    }
    *error = state->error;
    return !state->has_failed;
}
