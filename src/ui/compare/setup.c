/* The page on which a person plans a comparison. */
#include "app/link.h"
#include "common/clock_text.h"
#include "ui/compare/compare.h"
#include "ui/kit/dialog.h"
#include "ui/recordings/exports.h"
#include "ui/tournament/tournament.h"

#include <stdlib.h>

#include <inttypes.h>

typedef enum SetupControl {
    SETUP_MODE,
    SETUP_PLAYER,
    SETUP_RULES,
    SETUP_LENGTH,
    SETUP_SEED,
    SETUP_WATCH,
    SETUP_VIDEO,
    SETUP_TOURNAMENT
} SetupControl;

enum { NO_MODE = MODE_PLACES, USUAL_SECONDS = 90 };

typedef enum Seating {
    SEAT_CHANGING_BOT,
    SEAT_BOT,
    SEAT_FIRST_PANE,
    SEAT_GUIDED,
    SEAT_BLIND
} Seating;

static const struct {
    const char *name;
    const char *help;
    Seating seating;
    BotName bot;
} players[] = {
    {"a bot that improves", "A novice bot that turns into an expert halfway through.",
     SEAT_CHANGING_BOT, BOT_NONE},
    {"the novice bot", "The same simulated player in every pane.", SEAT_BOT, BOT_NOVICE},
    {"the casual bot", "The same simulated player in every pane.", SEAT_BOT, BOT_CASUAL},
    {"the expert bot", "The same simulated player in every pane.", SEAT_BOT, BOT_EXPERT},
    {"you, beside bots", "You play the first pane, and casual bots play the others.",
     SEAT_FIRST_PANE, BOT_CASUAL},
    {"you, in each mode", "You play a round in each mode, and then see them side by side.",
     SEAT_GUIDED, BOT_NONE},
    {"you, blind", "The same, in a secret order and with only the arena on show.", SEAT_BLIND,
     BOT_NONE},
};

typedef struct CompareSetup {
    Screen screen;
    int modes[MAX_PANES]; /* places in the list; NO_MODE for a pane that is left out */
    int player;
    bool is_arcade;
    double seconds;
    uint64_t seed;
    Dialog dialog;
    ComparisonPlan plan;
} CompareSetup;

/* The one that the user is writing; NULL if there is none. */
static const Script *script_of(const CompareSetup *setup)
{
    return setup->screen.app->script_watch.script;
}

static int mode_count(const CompareSetup *setup)
{
    return script_of(setup) != NULL ? MODE_PLACES : FS_MODE_COUNT;
}

static void lay_out(Screen *screen, Kit *kit)
{
    CompareSetup *setup = (CompareSetup *)screen;
    const bool is_for_bots = players[setup->player].seating <= SEAT_BOT;
    dialog_begin(kit);
    for (int pane = 0; pane < MAX_PANES; pane++) {
        const int place = setup->modes[pane];
        const fs_mode mode = mode_at_place(place);
        const char *name =
            place != NO_MODE
                ? kit_text(kit, "%s", utf8_cut(mode_name(mode, script_of(setup)), 24).text)
                : "none";
        kit_add_row(kit,
                    (Control){CONTROL_CHOICE, kit_text(kit, "Mode %d", pane + 1), name,
                              place != NO_MODE ? kit_text(kit, "%s: %s.", name, mode_purpose(mode))
                                               : "Choose a mode to add a pane.",
                              .id = SETUP_MODE, .index = pane,
                              .value = int_min(place, mode_count(setup)),
                              .most = mode_count(setup) - (pane < MIN_PANES)});
    }
    kit_add_row(kit, (Control){CONTROL_CHOICE, "Who plays", players[setup->player].name,
                               players[setup->player].help, .id = SETUP_PLAYER,
                               .value = setup->player, .most = COUNT_OF(players) - 1});
    kit_add_row(kit, (Control){CONTROL_CHOICE, "Rules", setup->is_arcade ? "arcade" : "classic",
                               "The classic rules give the plainest view of a mode.",
                               .id = SETUP_RULES, .value = setup->is_arcade, .most = 1});
    kit_add_row(kit, (Control){CONTROL_SLIDER, "Length",
                               kit_text(kit, "%s", clock_text(setup->seconds).text),
                               "In minutes and seconds, for each mode.", .id = SETUP_LENGTH,
                               .value = setup->seconds, .least = 10, .most = 300, .step = 10});
    kit_add_row(kit,
                (Control){CONTROL_ROW, "Other enemies", kit_text(kit, "seed %" PRIu64, setup->seed),
                          "Every pane meets the same enemies. This draws a new set.",
                          .id = SETUP_SEED});
    dialog_add_button(kit, (Control){.label = is_for_bots ? "Watch" : "Play",
                                     .help = "Side by side, in this window.",
                                     .id = SETUP_WATCH,
                                     .look = LOOK_LEADING,
                                     .is_first = true});
    dialog_add_button(kit, (Control){.label = "Export video",
                                     .help = "The same comparison, as an MP4 file.",
                                     .id = SETUP_VIDEO,
                                     .is_disabled = !is_for_bots});
    dialog_add_button(kit, (Control){.label = "Tournament",
                                     .help = "Score every mode on many simulated players.",
                                     .id = SETUP_TOURNAMENT});
    setup->dialog = (Dialog){.title = "Compare"};
    dialog_lay_out(&setup->dialog, kit);
}

static void draw(const Screen *screen, const Kit *kit)
{
    dialog_draw(&((const CompareSetup *)screen)->dialog, kit);
}

static bool make_plan(const CompareSetup *setup, ComparisonPlan *plan, Error *error)
{
    const Seating seating = players[setup->player].seating;
    memset(plan, 0, sizeof *plan);
    plan->seconds = setup->seconds;
    plan->seed = setup->seed;
    plan->person = seating == SEAT_FIRST_PANE ? 0 : -1;
    if (!choices_settle_for_bots(&setup->screen.app->profile.choices, setup->is_arcade,
                                 &plan->settings, error)) {
        return false;
    }
    BotConfig bot = plan->settings.bot = settings_defaults().bot;
    bot.name = players[setup->player].bot;
    if (seating == SEAT_CHANGING_BOT) {
        choose_changing_bot(&bot, plan->seconds);
    }
    for (int pane = 0; pane < MAX_PANES; pane++) {
        if (setup->modes[pane] != NO_MODE) {
            plan->modes[plan->count] =
                (Mode){mode_at_place(setup->modes[pane]),
                       setup->modes[pane] == SCRIPT_PLACE ? script_of(setup) : NULL};
            plan->bots[plan->count++] = bot;
        }
    }
    return true;
}

static bool link_to_it(const Screen *screen, TextBuffer *link)
{
    const CompareSetup *setup = (const CompareSetup *)screen;
    const Seating seating = players[setup->player].seating;
    ComparisonPlan *plan = malloc(sizeof *plan);
    const bool is_made =
        plan != NULL && make_plan(setup, plan, &(Error){0}) && comparison_link(plan, link);
    free(plan);
    if (seating >= SEAT_GUIDED) {
        link_add(link, seating == SEAT_BLIND ? "blind" : "guided", "on");
    }
    return is_made;
}

static bool start(CompareSetup *setup, bool is_video, Error *error)
{
    App *app = setup->screen.app;
    const Seating seating = players[setup->player].seating;
    const CompareOptions options = {.linger = LINGER_UNTIL_DISMISSED};
    if (!make_plan(setup, &setup->plan, error)) {
        return false;
    }
    if (seating >= SEAT_GUIDED) {
        return guided_open(app, &setup->plan, seating == SEAT_BLIND, options, error);
    }
    if (is_video) {
        export_comparison_video(app, &setup->plan);
    } else {
        compare_start(app, &setup->plan, options);
    }
    return true;
}

static void use(Screen *screen, ControlUse used)
{
    CompareSetup *setup = (CompareSetup *)screen;
    Error error;
    if (used.id == SETUP_MODE) {
        setup->modes[used.index] = used.value < mode_count(setup) ? (int)used.value : NO_MODE;
    } else if (used.id == SETUP_PLAYER) {
        setup->player = (int)used.value;
    } else if (used.id == SETUP_RULES) {
        setup->is_arcade = used.value != 0;
    } else if (used.id == SETUP_LENGTH) {
        setup->seconds = used.value;
    } else if (used.id == SETUP_SEED) {
        setup->seed = launch_seed(&(Launch){0});
    } else if (used.id == SETUP_TOURNAMENT) {
        tournament_setup_open(screen->app);
    } else if (!start(setup, used.id == SETUP_VIDEO, &error)) {
        app_tell(screen->app, "%s", error.message);
    }
}

void compare_setup_open(App *app)
{
    static const ScreenType type = {
        "compare setup",    sizeof(CompareSetup), .is_overlay = true,
        .is_kept = true,    .lay_out = lay_out,   .draw = draw,
        .link = link_to_it, .use = use,           .handle = screen_close_on_way_out};
    CompareSetup *setup = app_open(app, &type);
    if (setup != NULL && setup->seconds == 0) {
        memcpy(setup->modes,
               (const int[MAX_PANES]){FS_MODE_STATIC, FS_MODE_DDA, FS_MODE_FLOW, NO_MODE},
               sizeof setup->modes);
        setup->seconds = USUAL_SECONDS;
        setup->seed = launch_seed(&app->launch);
    }
}
