/* A job's progress, and a button that cancels it. */
#include "app/app.h"
#include "ui/kit/dialog.h"
#include "ui/kit/marks.h"
#include "ui/kit/theme.h"

#define QUIET_S 0.15 /* a job that is over by then is never seen */

typedef struct JobDialog {
    Screen screen;
    Job *job; /* NULL once it has ended */
    double opened_s;
    int percent; /* on show; -1 while it is quiet */
    Dialog dialog;
} JobDialog;

static void lay_out(Screen *screen, Kit *kit)
{
    JobDialog *shown = (JobDialog *)screen;
    shown->dialog = (Dialog){.title = shown->job->title, .panel_size = {700, 60}, .is_modal = true};
    dialog_begin(kit);
    if (shown->percent >= 0) {
        dialog_add_button(kit, (Control){.label = "Cancel",
                                         .help = "Stop now.",
                                         .action = ACTION_BACK,
                                         .is_first = true});
        dialog_lay_out(&shown->dialog, kit);
    }
}

static void draw(const Screen *screen, const Kit *kit)
{
    const JobDialog *shown = (const JobDialog *)screen;
    const Canvas *panel = &shown->dialog.panel;
    const Box bar = {20, 22, 580, 16};
    if (shown->percent >= 0) {
        dialog_draw(&shown->dialog, kit);
        paint_box(panel, bar, COLOUR_RULE);
        paint_bar(panel, bar, 0, (float)shown->percent / 100, COLOUR_PLAYER);
        paint_text(panel, (Vector){680, 30}, style_bold(CELL_LARGE, COLOUR_INK, ALIGN_RIGHT),
                   "%d%%", shown->percent);
    }
}

static void refresh(Screen *screen)
{
    JobDialog *shown = (JobDialog *)screen;
    const int percent = screen->app->host.clock_s() < shown->opened_s + QUIET_S
                            ? -1
                            : (int)(100 * shown->job->progress);
    screen->is_stale |= percent != shown->percent;
    shown->percent = percent;
}

static void leave(Screen *screen)
{
    Job *job = ((JobDialog *)screen)->job;
    if (job != NULL) {
        job->dialog = NULL;
        job->is_cancelled = true;
    }
}

void job_start_with_dialog(App *app, Job *job)
{
    static const ScreenType type = {"progress",
                                    .size = sizeof(JobDialog),
                                    .is_overlay = true,
                                    .is_modal = true,
                                    .lay_out = lay_out,
                                    .draw = draw,
                                    .handle = screen_close_on_way_out,
                                    .refresh = refresh,
                                    .leave = leave};
    job_start(app, job);
    JobDialog *shown = app->host.is_watched && job->dialog == NULL ? app_open(app, &type) : NULL;
    if (shown != NULL) {
        shown->job = job;
        shown->opened_s = app->host.clock_s();
        shown->percent = -1;
        job->dialog = &shown->screen;
    }
}

void job_dialog_close(Job *job)
{
    if (job->dialog != NULL) {
        ((JobDialog *)job->dialog)->job = NULL;
        screen_close(job->dialog);
        job->dialog = NULL;
    }
}
