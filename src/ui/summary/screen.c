#include "ui/kit/theme.h"
#include "ui/recordings/exports.h"
#include "ui/summary/summary.h"

typedef struct SummaryScreen {
    Screen screen;
    Summary summary;
    Linger linger;
    float buttons_left;
} SummaryScreen;

static void lay_out(Screen *screen, Kit *kit)
{
    const Box page = kit_fit_page(kit, PAGE_SIZE, PAGE_STRETCH);
    ButtonBar bar = {{0, 7}, .height = 26};
    bar_add(kit, &bar, (Control){.label = "Home", .action = ACTION_HOME});
    bar_add(kit, &bar, (Control){.label = "Save a report"});
    bar_add(
        kit, &bar,
        (Control){
            .label = "Close", .action = ACTION_CONFIRM, .look = LOOK_LEADING, .is_first = true});
    ((SummaryScreen *)screen)->buttons_left = bar_align_right(kit, &bar, page.width - PAGE_MARGIN);
    kit->ignores_fire = true; /* a timed run ends while the hands are still playing */
}

static void draw(const Screen *screen, const Kit *kit)
{
    const SummaryScreen *shown = (const SummaryScreen *)screen;
    summary_page_draw(&kit->canvas, &shown->summary, shown->buttons_left);
}

static void use(Screen *screen, ControlUse used)
{
    (void)used;
    export_summary_report(screen->app, &((SummaryScreen *)screen)->summary);
}

static void handle(Screen *screen, const UiEvent *event)
{
    const Action action = action_pressed(event);
    if (action == ACTION_CONFIRM || action == ACTION_PAUSE || action == ACTION_QUIT ||
        is_way_out(action)) {
        screen_close(screen);
    }
}

static Activity activity(const Screen *screen)
{
    return activity_while_lingering(((const SummaryScreen *)screen)->linger);
}

static void advance(Screen *screen)
{
    ((SummaryScreen *)screen)->linger--;
}

void summary_open_screen(App *app, const Summary *summary, Linger linger)
{
    static const ScreenType type = {
        "summary",  sizeof(SummaryScreen), .lay_out = lay_out,   .draw = draw,
        .use = use, .handle = handle,      .activity = activity, .advance = advance};
    SummaryScreen *shown = app_open(app, &type);
    if (shown != NULL) {
        shown->summary = *summary;
        shown->linger = linger;
    }
}
