#include "common/clock_text.h"
#include "ui/kit/dialog.h"
#include "ui/tournament/tournament.h"

typedef enum TournamentControl {
    TOURNAMENT_BOTS,
    TOURNAMENT_LENGTH,
    TOURNAMENT_RULES,
    TOURNAMENT_ENTRIES,
    TOURNAMENT_RUN,
    TOURNAMENT_STANDINGS
} TournamentControl;

typedef struct TournamentSetup {
    Screen screen;
    int bot_count;
    double seconds;
    bool is_arcade;
    Dialog dialog;

    EntryFiles files;
    bool awaits_more; /* of the files that are being dropped */

    Settings settings;
    int files_entered;
    Tournament tournament;
    Job playing;
    bool has_standings;
} TournamentSetup;

static void lay_out(Screen *screen, Kit *kit)
{
    TournamentSetup *setup = (TournamentSetup *)screen;
    dialog_begin(kit);
    kit_add_row(kit, (Control){CONTROL_SLIDER, "Simulated players",
                               kit_text(kit, "%d", setup->bot_count),
                               "More give a surer ranking, and take longer.", .id = TOURNAMENT_BOTS,
                               .value = setup->bot_count, .least = POPULATION_CYCLE,
                               .most = 40 * POPULATION_CYCLE, .step = POPULATION_CYCLE});
    kit_add_row(kit, (Control){CONTROL_SLIDER, "Length of each run",
                               kit_text(kit, "%s", clock_text(setup->seconds).text),
                               "Half of the players change during it.", .id = TOURNAMENT_LENGTH,
                               .value = setup->seconds, .least = 30, .most = 600, .step = 30});
    kit_add_row(kit, (Control){CONTROL_CHOICE, "Rules", setup->is_arcade ? "arcade" : "classic",
                               "The arcade takes several times as long.", .id = TOURNAMENT_RULES,
                               .value = setup->is_arcade, .most = 1});
    const int count = setup->files.count;
    kit_add_row(
        kit, (Control){CONTROL_ROW, "Other entries",
                       count == 0   ? "drop .lua or .ini files here"
                       : count == 1 ? kit_text(kit, "%s",
                                               utf8_cut(path_leaf(setup->files.paths[0]), 30).text)
                                    : kit_text(kit, "%d files", count),
                       count == 0 ? "Each is ranked beside the built-in modes."
                                  : "Drop more files to add them. Choose this to remove all.",
                       .id = TOURNAMENT_ENTRIES});
    dialog_add_button(
        kit, (Control){.label = "Run",
                       .help = "Find which mode stays nearest the level that suits each player.",
                       .id = TOURNAMENT_RUN,
                       .look = LOOK_LEADING,
                       .is_first = true});
    dialog_add_button(kit, (Control){.label = "Last standings",
                                     .help = "Of the tournament that you ran before.",
                                     .id = TOURNAMENT_STANDINGS,
                                     .is_disabled = !setup->has_standings});
    setup->dialog = (Dialog){.title = "Tournament"};
    dialog_lay_out(&setup->dialog, kit);
}

static void draw(const Screen *screen, const Kit *kit)
{
    dialog_draw(&((const TournamentSetup *)screen)->dialog, kit);
}

static bool note_done(void *context, int64_t ticks)
{
    TournamentSetup *setup = context;
    setup->tournament.work_done += ticks;
    setup->playing.progress =
        (float)setup->tournament.work_done / (float)tournament_work(&setup->tournament);
    return !setup->playing.is_cancelled;
}

/* Where there are threads, one step is the whole tournament, on every core. */
static JobState play(Job *job)
{
    TournamentSetup *setup = job->owner;
    Tournament *tournament = &setup->tournament;
    if (setup->files_entered < setup->files.count) {
        tournament_enter_file(tournament, setup->files.paths[setup->files_entered++]);
        return JOB_GOES_ON;
    }
    const bool is_well =
        job->app->host.has_threads
            ? tournament_play(tournament, &(BatchRunner){0, note_done, setup}, &job->error)
            : tournament_step(tournament, &job->error);
    note_done(setup, 0);
    return job_state(job, is_well, !tournament->is_played);
}

static void finish(Job *job)
{
    TournamentSetup *setup = job->owner;
    setup->has_standings = job_succeeded(job);
    if (setup->has_standings) {
        standings_open(job->app, &setup->tournament);
    }
}

static void run(TournamentSetup *setup)
{
    App *app = setup->screen.app;
    const ModeList modes = built_in_modes();
    Error error;
    job_stop(&setup->playing);
    if (!choices_settle_for_bots(&app->profile.choices, setup->is_arcade, &setup->settings,
                                 &error)) {
        app_tell(app, "%s", error.message);
        return;
    }
    entry_files_drop_missing(&setup->files);
    setup->files_entered = 0;
    setup->has_standings = false;
    tournament_close(&setup->tournament);
    tournament_open(
        &setup->tournament,
        (Terms){&setup->settings, launch_seed(&app->launch), setup->bot_count, setup->seconds},
        &modes);
    setup->playing =
        (Job){JOB_APART, "Playing the tournament", play, .finish = finish, .owner = setup};
    job_start_with_dialog(app, &setup->playing);
}

static void use(Screen *screen, ControlUse used)
{
    TournamentSetup *setup = (TournamentSetup *)screen;
    if (used.id == TOURNAMENT_BOTS) {
        setup->bot_count = (int)used.value;
    } else if (used.id == TOURNAMENT_LENGTH) {
        setup->seconds = used.value;
    } else if (used.id == TOURNAMENT_RULES) {
        setup->is_arcade = used.value != 0;
    } else if (used.id == TOURNAMENT_ENTRIES) {
        entry_files_clear(&setup->files);
    } else if (used.id == TOURNAMENT_RUN) {
        run(setup);
    } else {
        standings_open(screen->app, &setup->tournament);
    }
}

static void destroy(Screen *screen)
{
    tournament_close(&((TournamentSetup *)screen)->tournament);
    entry_files_clear(&((TournamentSetup *)screen)->files);
}

static const ScreenType setup_type = {"tournament setup", sizeof(TournamentSetup),
                                      .is_overlay = true, .is_kept = true,
                                      .lay_out = lay_out, .draw = draw,
                                      .use = use,         .handle = screen_close_on_way_out,
                                      .destroy = destroy};

/* NULL if memory is short. */
static TournamentSetup *bring_to_top(App *app)
{
    TournamentSetup *setup = (TournamentSetup *)app_find(app, &setup_type);
    if (setup != NULL) {
        app_close_above(app, &setup->screen);
    } else if ((setup = app_open(app, &setup_type)) != NULL && setup->bot_count == 0) {
        setup->bot_count = USUAL_TOURNAMENT_BOTS;
        setup->seconds = USUAL_TOURNAMENT_SECONDS;
    }
    return setup;
}

void tournament_setup_open(App *app)
{
    TournamentSetup *setup = bring_to_top(app);
    const char *written = app->script_watch.path;
    if (setup != NULL && setup->files.count == 0 && file_exists(written)) {
        entry_files_add(&setup->files, written, &(Error){0});
    }
}

bool tournament_takes_drop(const App *app, const char *path, bool has_more)
{
    const Screen *screen = stack_top(app);
    while (screen != NULL && screen->type != &setup_type && screen->type->is_overlay) {
        screen = screen->below;
    }
    const bool is_on_show = screen != NULL && screen->type == &setup_type;
    return folder_exists(path) || (is_on_show && ((const TournamentSetup *)screen)->awaits_more) ||
           (is_entry_name(path) && (has_more || is_on_show));
}

void tournament_enter(App *app, const char *path, bool has_more)
{
    TournamentSetup *setup = bring_to_top(app);
    Error error;
    if (setup == NULL) {
        return;
    }
    const bool is_added = entry_files_add(&setup->files, path, &error);
    if (!is_added) {
        app_tell(app, "%s", error.message);
    }
    if (!has_more && setup->files.count > 0 && (is_added || setup->awaits_more)) {
        run(setup);
    }
    setup->awaits_more = has_more;
    setup->screen.is_stale = true;
}
