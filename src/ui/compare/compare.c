#include "ui/compare/compare.h"

#include "ui/compare/panes.h"
#include "ui/kit/marks.h"
#include "ui/kit/theme.h"
#include "ui/recordings/exports.h"

#include <stdlib.h>

#define FOOT_HEIGHT 34.0F
enum {
    CARD_TICKS = 5 * TICKS_PER_SECOND,
    CARD_SHARE = 6
}; /* a short video gives the card a sixth */
enum { TICKS_A_STEP = 100 };

typedef struct CompareScreen {
    Screen screen;
    Comparison *comparison;
    CompareOptions options;
    bool is_waiting; /* for the person to be ready */
    bool is_paused;
    bool has_skipped;
    Job skipping;
    SplitLayout layout;
} CompareScreen;

static bool shows_card(const CompareScreen *compare)
{
    return compare->comparison->tick >= compare->comparison->ticks;
}

static bool is_played(const CompareScreen *compare)
{
    return compare->comparison->plan.person >= 0;
}

static void add_buttons(const CompareScreen *compare, Kit *kit)
{
    const Box page = compare->layout.page;
    const bool is_over = shows_card(compare);
    ButtonBar bar = {{PAGE_MARGIN, page.height - FOOT_HEIGHT}, 28, .is_outer = true};
    kit->cell = CELL_BODY;
    bar_add(kit, &bar,
            (Control){.label = compare->is_paused ? "Go on" : "Pause",
                      .action = ACTION_PAUSE,
                      .look = compare->is_paused ? LOOK_LEADING : LOOK_PLAIN,
                      .is_disabled = is_over});
    bar_add(kit, &bar,
            (Control){.label = "Skip to the result",
                      .action = ACTION_CONFIRM,
                      .is_disabled = is_over || is_played(compare)});
    bar_add(kit, &bar,
            (Control){.label = "Keys", .action = ACTION_SHOW_KEYS, .is_disabled = is_over});
    bar = (ButtonBar){{0, bar.corner.y}, 28, .is_outer = true};
    bar_add(kit, &bar, (Control){.label = "Screenshot", .action = ACTION_SCREENSHOT});
    if (!is_played(compare)) {
        bar_add(kit, &bar, (Control){.label = "Export video", .own_key = KEY_LETTER('V')});
    }
    bar_add(kit, &bar, (Control){.label = "Home", .action = ACTION_HOME});
    bar_add(kit, &bar,
            (Control){.label = "Close",
                      .action = ACTION_QUIT,
                      .is_disabled = is_played(compare) && !is_over && !compare->is_paused &&
                                     !compare->is_waiting});
    bar_align_right(kit, &bar, page.width - PAGE_MARGIN);
}

static void lay_out(Screen *screen, Kit *kit)
{
    CompareScreen *compare = (CompareScreen *)screen;
    const Comparison *comparison = compare->comparison;
    const bool has_buttons = screen->app->host.is_watched && !screen->is_closed;
    compare->layout =
        split_layout_fit(&kit->canvas, comparison->count, has_buttons ? FOOT_HEIGHT : 0);
    for (int i = 0; i < comparison->count && !shows_card(compare); i++) {
        ArenaPane *pane = kit_add_arena(kit, compare->layout.arenas[i], comparison->panes[i].track,
                                        arena_style_of(kit->video));
        pane->key_scale = kit->video->show_keys ? kit->canvas.scale * 0.75F : 0;
    }
    if (has_buttons) {
        add_buttons(compare, kit);
    }
}

static void draw(const Screen *screen, const Kit *kit)
{
    const CompareScreen *compare = (const CompareScreen *)screen;
    const Canvas *page = &kit->canvas;
    if (shows_card(compare)) {
        closing_card_draw(page, &compare->layout, compare->comparison);
        return;
    }
    panes_draw(page, &compare->layout, compare->comparison, compare->comparison->tick);
    if (compare->is_waiting && !screen->is_closed) {
        const Vector middle = box_centre(compare->layout.plot);
        const Hint hints[] = {{movement_label(), "move"},
                              {{"click"}, "fire at the pointer"},
                              {key_label(ACTION_FIRE), "fire upward"}};
        paint_popup(page, (Box){middle.x - 300, middle.y - 40, 600, 80}, COLOUR_INK);
        paint_text(page, (Vector){middle.x - 276, middle.y - 13},
                   style_bold(CELL_LARGE, COLOUR_INK, ALIGN_LEFT),
                   "Pane %d is yours. Any key or click starts.",
                   compare->comparison->plan.person + 1);
        paint_hints(page, (Vector){middle.x - 276, middle.y + 16}, hints, COUNT_OF(hints));
    }
}

static JobState skip(Job *job)
{
    CompareScreen *compare = job->owner;
    Comparison *comparison = compare->comparison;
    for (int i = 0; i < TICKS_A_STEP && !shows_card(compare); i++) {
        comparison_advance(comparison, (Input){0});
    }
    job->progress = (float)comparison->tick / (float)comparison->ticks;
    compare->screen.is_stale = true;
    return job_state(job, true, !shows_card(compare) && comparison_check(comparison, NULL));
}

static void start_skipping(CompareScreen *compare)
{
    compare->has_skipped = true;
    job_start_with_dialog(compare->screen.app, &compare->skipping);
}

static void use(Screen *screen, ControlUse used)
{
    (void)used;
    export_comparison_video(screen->app, &((CompareScreen *)screen)->comparison->plan);
}

static void handle(Screen *screen, const UiEvent *event)
{
    CompareScreen *compare = (CompareScreen *)screen;
    const Action action = event->kind == UI_POINTER_DOWN ? ACTION_FIRE : action_pressed(event);
    const bool is_in_play =
        is_played(compare) && !compare->is_paused && !compare->is_waiting && !shows_card(compare);
    const bool goes_back = is_way_out(action) && screen->below != NULL;
    if (!is_in_play && (action == ACTION_QUIT || goes_back)) {
        screen_close(screen);
    } else if (shows_card(compare)) {
        screen->is_closed |=
            action == ACTION_CONFIRM || action == ACTION_PAUSE || action == ACTION_MENU;
    } else if (action == ACTION_PAUSE || action == ACTION_MENU ||
               (action == ACTION_FIRE && (compare->is_paused || !is_played(compare)))) {
        compare->is_paused = !compare->is_paused;
        input_drop_taps(&screen->app->input);
    } else if (action == ACTION_CONFIRM && !is_played(compare)) {
        start_skipping(compare);
    }
    app_video(screen->app)->show_keys ^= action == ACTION_SHOW_KEYS;
    compare->is_paused |= is_in_play && takes_attention_away(event);
    compare->is_waiting &= !is_press_or_click(event);
}

static Activity activity(const Screen *screen)
{
    const CompareScreen *compare = (const CompareScreen *)screen;
    const Comparison *comparison = compare->comparison;
    Activity now = shows_card(compare)
                       ? activity_while_lingering(compare->options.linger)
                       : (Activity){.is_moving = !compare->is_waiting && !compare->is_paused};
    now.is_done |= !comparison_check(comparison, NULL);
    now.heard = compare->has_skipped && shows_card(compare)
                    ? NULL
                    : comparison->panes[int_max(comparison->plan.person, 0)].track;
    return now;
}

static void advance(Screen *screen)
{
    CompareScreen *compare = (CompareScreen *)screen;
    Comparison *comparison = compare->comparison;
    if (comparison->tick < comparison->ticks - compare->options.lead_ticks) {
        comparison_advance(comparison, is_played(compare)
                                           ? screen_input(screen, comparison->plan.person)
                                           : (Input){0});
        screen->is_stale |= comparison->tick % TICKS_PER_STEP == 0 || shows_card(compare);
        return;
    }
    if (!shows_card(compare)) {
        start_skipping(compare);
    }
    compare->options.linger--;
}

static void leave(Screen *screen)
{
    CompareScreen *compare = (CompareScreen *)screen;
    const CompareOptions *options = &compare->options;
    Error error;
    job_stop(&compare->skipping);
    if (!comparison_check(compare->comparison, &error) ||
        (options->screenshot != NULL && !capture_screen_to(screen, options->screenshot, &error)) ||
        (options->prints_json && !comparison_print_json(compare->comparison, &error))) {
        screen_fail(screen, &error);
    }
    comparison_destroy(compare->comparison);
}

CompareOptions compare_options_for_video(int64_t ticks)
{
    const int64_t card_ticks = ticks / CARD_SHARE < CARD_TICKS ? ticks / CARD_SHARE : CARD_TICKS;
    return (CompareOptions){.linger = card_ticks, .lead_ticks = card_ticks};
}

static bool link_to_it(const Screen *screen, TextBuffer *link)
{
    return comparison_link(&((const CompareScreen *)screen)->comparison->plan, link);
}

bool compare_open(App *app, Comparison *comparison, CompareOptions options, Error *error)
{
    static const ScreenType type = {
        "compare",          sizeof(CompareScreen), .lay_out = lay_out,   .draw = draw,
        .use = use,         .handle = handle,      .activity = activity, .advance = advance,
        .link = link_to_it, .leave = leave};
    CompareScreen *compare = app_open(app, &type);
    if (compare == NULL) {
        comparison_destroy(comparison);
        return error_set(error, "out of memory");
    }
    compare->comparison = comparison;
    compare->options = options;
    compare->is_waiting = is_played(compare);
    compare->skipping = (Job){JOB_SHARED, "Skipping to the result", skip, .owner = compare};
    return true;
}

typedef struct Preparation {
    Job job;
    Comparison *comparison;
    CompareOptions options;
} Preparation;

static JobState prepare(Job *job)
{
    Comparison *comparison = ((Preparation *)job)->comparison;
    const bool is_read = comparison_prepare(comparison, &job->error);
    job->progress = (float)comparison->panes_ready / (float)comparison->count;
    return job_state(job, is_read, !comparison_is_ready(comparison));
}

static void finish_preparing(Job *job)
{
    Preparation *preparation = (Preparation *)job;
    if (job_succeeded(job)) {
        compare_open(job->app, preparation->comparison, preparation->options, &job->error);
    } else {
        comparison_destroy(preparation->comparison);
    }
    free(preparation);
}

void compare_start(App *app, const ComparisonPlan *plan, CompareOptions options)
{
    Error error;
    Comparison *comparison = comparison_create(plan, &error);
    Preparation *preparation = comparison != NULL ? malloc(sizeof *preparation) : NULL;
    if (preparation == NULL) {
        app_tell(app, "%s", comparison == NULL ? error.message : "out of memory");
        comparison_destroy(comparison);
        return;
    }
    *preparation =
        (Preparation){{JOB_APART, "Reading the recordings", prepare, .finish = finish_preparing},
                      comparison,
                      options};
    job_start_with_dialog(app, &preparation->job);
}
