#include "cli/lineup.h"

#define DEFAULT_SECONDS 90.0
#define DEFAULT_ROUND_SECONDS 60.0

/* The bots' names, with the person in place of none. */
static const char *seat_name(int index)
{
    return index == BOT_NONE ? "you" : bot_name(index);
}

static bool fits_panes(OptionId id, int count, Error *error)
{
    return count <= MAX_PANES ||
           error_set(error, "--%s: there can be at most %d panes", option_name((int)id), MAX_PANES);
}

static bool seat_players(ComparisonPlan *plan, const NameIndexes *players, Error *error)
{
    for (int i = 0; players->count > 0 && i < plan->count; i++) {
        BotConfig *bot = &plan->bots[i];
        bot->name = (BotName)players->items[i % players->count];
        bot->skill = NAN;
        if (bot->name == BOT_NONE && plan->person >= 0) {
            return error_set(
                error,
                "--bots: you can take only one pane; --guided lets you play each mode in turn");
        }
        plan->person = bot->name == BOT_NONE ? i : plan->person;
    }
    return true;
}

static bool check_lists(const Options *options, const ModeList *modes, const NameIndexes *players,
                        int count, Error *error)
{
    if (modes->count > 1 && players->count > 1 && modes->count != players->count) {
        return error_set(error,
                         "--modes names %d panes and --bots names %d; give as many of each, or "
                         "just one of either",
                         modes->count, players->count);
    }
    if (count < MIN_PANES) {
        return error_set(error, "a comparison needs %d to %d panes, as in --modes static,dda",
                         MIN_PANES, MAX_PANES);
    }
    const bool takes_script =
        script_in_force(&options->settings) != NULL && !has(options, OPTION_MODES);
    if (has(options, OPTION_MODE) && modes->count > 0 && !takes_script) {
        return error_set(error,
                         "--mode is for comparing --bots; to compare modes, name them in --modes");
    }
    if (has(options, OPTION_BOT) && players->count > 0) {
        return error_set(error, "give either --bot, for every pane, or --bots");
    }
    if (is_guided(options) && (has(options, OPTION_BOT) || players->count > 0)) {
        return error_set(error, "in a guided comparison you play every round, so it takes no bots");
    }
    return true;
}

static bool read_runs(ComparisonPlan *plan, const Options *options, Error *error)
{
    ModeList modes = {0};
    NameIndexes players = {0};
    if (!options_read_modes(options, &modes, error) ||
        !fits_panes(OPTION_MODES, modes.count, error) ||
        !options_read_list(options, OPTION_BOTS, seat_name, &players, error) ||
        !fits_panes(OPTION_BOTS, players.count, error)) {
        return false;
    }
    const Mode given = {options->settings.difficulty.mode, script_in_force(&options->settings)};
    if (modes.count == 0 && players.count <= 1) {
        modes = (ModeList){3, {{.id = FS_MODE_STATIC}, {.id = FS_MODE_DDA}, {.id = FS_MODE_FLOW}}};
        modes.items[2] = given.script != NULL ? given : modes.items[2];
    }
    plan->count = modes.count > players.count ? modes.count : players.count;
    plan->seconds =
        options_seconds(options, is_guided(options) ? DEFAULT_ROUND_SECONDS : DEFAULT_SECONDS);
    plan->settings = options->settings;
    for (int i = 0; i < plan->count; i++) {
        plan->modes[i] = modes.count > 0 ? modes.items[i % modes.count] : given;
        plan->bots[i] = options->settings.bot;
        if (players.count == 0 && !bot_is_chosen(&plan->bots[i])) {
            choose_changing_bot(&plan->bots[i], plan->seconds);
        }
    }
    return check_lists(options, &modes, &players, plan->count, error) &&
           seat_players(plan, &players, error);
}

static bool read_recordings(ComparisonPlan *plan, const Options *options, Error *error)
{
    if (options->file_count < MIN_PANES || options->file_count > MAX_PANES) {
        return error_set(error, "compare takes %d to %d recordings, not %d", MIN_PANES, MAX_PANES,
                         options->file_count);
    }
    plan->count = options->file_count;
    plan->seconds = has(options, OPTION_SECONDS) ? options->seconds : (double)INFINITY;
    for (int i = 0; i < plan->count; i++) {
        if (options->files[i][0] == '\0') {
            return error_set(error, "a recording's name is empty");
        }
        snprintf(plan->paths[i], PATH_SIZE, "%s", options->files[i]);
    }
    return options_leave_game_alone(options, error);
}

bool lineup_read(ComparisonPlan *plan, const Options *options, Error *error)
{
    plan->person = -1;
    if (!(options->file_count > 0 ? read_recordings : read_runs)(plan, options, error)) {
        return error_blame_input(error);
    }
    plan->seed = options->file_count > 0 ? 0 : options_seed(options);
    return true;
}
