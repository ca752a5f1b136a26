#include "common/clock_text.h"
#include "ui/kit/dialog.h"
#include "ui/tournament/tournament.h"

typedef enum TournamentControl {
    TOURNAMENT_BOTS,
    TOURNAMENT_LENGTH,
    TOURNAMENT_RULES,
    TOURNAMENT_RUN,
    TOURNAMENT_STANDINGS
} TournamentControl;

typedef struct TournamentSetup {
    Screen screen;
    int bot_count;
    double seconds;
    bool is_arcade;
    Dialog dialog;

    Settings settings;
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
    ModeList modes = {0};
    Error error;
    job_stop(&setup->playing);
    if (!choices_settle_for_bots(&app->profile.choices, setup->is_arcade, &setup->settings,
                                 &error)) {
        app_tell(app, "%s", error.message);
        return;
    }
    for (fs_mode mode = 0; mode < FS_MODE_COUNT; mode++) {
        modes.items[modes.count++] = mode;
    }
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
    } else if (used.id == TOURNAMENT_RUN) {
        run(setup);
    } else {
        standings_open(screen->app, &setup->tournament);
    }
}

static void destroy(Screen *screen)
{
    tournament_close(&((TournamentSetup *)screen)->tournament);
}

void tournament_setup_open(App *app)
{
    static const ScreenType type = {"tournament setup", sizeof(TournamentSetup),
                                    .is_overlay = true, .is_kept = true,
                                    .lay_out = lay_out, .draw = draw,
                                    .use = use,         .handle = screen_close_on_way_out,
                                    .destroy = destroy};
    TournamentSetup *setup = app_open(app, &type);
    if (setup != NULL && setup->bot_count == 0) {
        setup->bot_count = USUAL_TOURNAMENT_BOTS;
        setup->seconds = USUAL_TOURNAMENT_SECONDS;
    }
}
