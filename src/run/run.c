#include "run/run.h"

#include "common/room.h"

#include "bots/bot.h"
#include "game/game.h"
#include "run/scripted.h"
#include "settings/layers.h"
#include "settings/scripts.h"
#include "settings/table.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#define ORDINARY_HARM 10.0

struct Run {
    Source source;
    Frame frame;
    Settings settings;
    double first_level; /* as it was asked for, before any bound moved it */
    /* The latest frame's commands, and then those given since. */
    Command *log;
    size_t log_room;
    int pending_count;
    int64_t revision;
    double held_below; /* the level, while an upgrade is new; otherwise 0 */
    fs_difficulty *difficulty;
    Scripted scripted;
    Bot bot;
    Game game;
    EventList events;
};

static void aim_views(Run *run)
{
    run->source.frame = &run->frame;
    run->frame.settings = &run->settings;
    run->frame.commands.items = run->log;
    run->frame.scene = &run->game.scene;
    run->frame.events = &run->events;
    run->frame.signals = fs_difficulty_signals(run->difficulty);
    run->scripted.frame = &run->frame;
}

static fs_difficulty_config config_of(const Settings *settings)
{
    fs_difficulty_config config = settings->difficulty;
    config.controller = config.mode == FS_MODE_CUSTOM ? &scripted_controller : NULL;
    return config;
}

static bool configure(Run *run)
{
    fs_difficulty_config config = config_of(&run->settings);
    if (run->held_below > 0 && mode_reads_player(config.mode)) {
        config.max_level = fmin(config.max_level, fmax(run->held_below, config.min_level));
        config.level = fmin(config.level, config.max_level);
    }
    return fs_difficulty_configure(run->difficulty, &config);
}

/* An upgrade must be felt, so for a while the mode may not answer it. 0 lets go. */
static void hold_level_below(Run *run, double level)
{
    if (run->held_below != level) {
        run->held_below = level;
        configure(run);
    }
}

static void connect_script(Run *run)
{
    run->frame.script_output = NULL;
    if (script_in_force(&run->settings) != NULL) {
        *(Scripted **)fs_difficulty_memory(run->difficulty) = &run->scripted;
        run->frame.script_output = scripted_output(&run->scripted);
    }
}

/* Whenever the library has begun a mode. */
static void begin_script(Run *run)
{
    const bool has_script = script_in_force(&run->settings) != NULL;
    (has_script ? scripted_begin : scripted_end)(&run->scripted);
    connect_script(run);
    if (has_script) {
        configure(run); /* so that the signals have its target */
    }
}

/* Names whoever played the last tick. */
static void name_pilot(Run *run)
{
    const double seconds = (double)(run->game.tick - (run->game.tick > 0)) / TICKS_PER_SECOND;
    run->frame.bot =
        run->frame.pilot == PILOT_BOT ? bot_name_at(&run->settings.bot, seconds) : BOT_NONE;
}

static void seat_bot(Run *run)
{
    name_pilot(run);
    run->bot = bot_start(&run->settings.bot, &run->settings.rules, run->frame.seed);
}

static void begin_attempt(Run *run)
{
    hold_level_below(run, 0);
    fs_difficulty_reset(run->difficulty);
    begin_script(run);
    game_start(&run->game, &run->settings.rules, &run->frame.signals->axes, run->frame.seed);
    seat_bot(run);
    run->events.count = 0;
    run->frame.totals = (Totals){0};
    run->frame.assists = run->frame.modes_played = 0;
    run->frame.bot_has_played = run->frame.is_experiment = false;
    run->frame.attempt_tick = run->frame.tick;
    run->frame.attempt++;
}

static bool advance_source(Source *source, Input person, Error *error)
{
    (void)error;
    run_tick((Run *)source, person);
    return true;
}

static void destroy_source(Source *source)
{
    run_destroy((Run *)source);
}

Run *run_create(const Settings *settings, uint64_t seed, double seconds, Pilot pilot, Error *error)
{
    if (!settings_check(settings, error)) {
        return NULL;
    }
    Run *run = malloc(sizeof *run);
    const fs_difficulty_config config = config_of(settings);
    fs_difficulty *difficulty = fs_difficulty_create(&config);
    if (run == NULL || difficulty == NULL) {
        error_set(error, "out of memory");
        fs_difficulty_destroy(difficulty);
        free(run);
        return NULL;
    }
    /* The game and the events are large, and have no need of zeros. */
    memset(run, 0, offsetof(Run, game.enemy_store));
    run->settings = *settings;
    run->first_level = settings->difficulty.level;
    run->source = (Source){
        .last_tick = ticks_in(seconds), .advance = advance_source, .destroy = destroy_source};
    run->difficulty = difficulty;
    run->frame = (Frame){.seed = seed, .pilot = pilot};
    aim_views(run);
    begin_attempt(run);
    return run;
}

Run *run_clone(const Run *run)
{
    Run *clone = calloc(1, sizeof *clone);
    fs_difficulty *difficulty = fs_difficulty_clone(run->difficulty);
    const size_t log_size =
        (size_t)(run->frame.commands.count + run->pending_count) * sizeof(Command);
    Command *log = log_size > 0 ? malloc(log_size) : NULL;
    Machine *machine = run->scripted.machine != NULL ? machine_clone(run->scripted.machine) : NULL;
    if (clone == NULL || difficulty == NULL || (log == NULL && log_size > 0) ||
        (machine == NULL && run->scripted.machine != NULL)) {
        machine_destroy(machine);
        fs_difficulty_destroy(difficulty);
        free(log);
        free(clone);
        return NULL;
    }
    /* The game and the events are large and mostly empty, so only what is in use is copied. */
    memcpy(clone, run, offsetof(Run, game));
    game_copy(&clone->game, &run->game, &clone->settings.rules);
    clone->events.count = run->events.count;
    memcpy(clone->events.items, run->events.items, (size_t)run->events.count * sizeof(Event));
    clone->log = log != NULL ? memcpy(log, run->log, log_size) : NULL;
    clone->log_room = log_size;
    clone->difficulty = difficulty;
    clone->bot.config = &clone->settings.bot;
    clone->bot.rules = &clone->settings.rules;
    clone->scripted.machine = machine;
    aim_views(clone);
    connect_script(clone);
    return clone;
}

Run *run_branch(const Run *run, const BotConfig *bot, uint64_t seed)
{
    Run *branch = run_clone(run);
    if (branch == NULL) {
        return NULL;
    }
    branch->settings.bot = *bot;
    branch->frame.pilot = PILOT_BOT;
    branch->frame.seed = seed;
    seat_bot(branch);
    if (branch->game.tick == 0) {
        begin_script(branch); /* whose random numbers come from the seed too */
        game_start(&branch->game, &branch->settings.rules, &branch->frame.signals->axes, seed);
    } else {
        game_reseed(&branch->game, seed);
    }
    return branch;
}

CommandList run_pending(const Run *run)
{
    return (CommandList){run->pending_count,
                         run->log != NULL ? run->log + run->frame.commands.count : NULL};
}

int64_t run_revision(const Run *run)
{
    return run->revision;
}

void run_mark_as_experiment(Run *run)
{
    run->frame.is_experiment = true;
}

Source *run_source(Run *run)
{
    return run != NULL ? &run->source : NULL;
}

void run_destroy(Run *run)
{
    if (run != NULL) {
        scripted_end(&run->scripted);
        fs_difficulty_destroy(run->difficulty);
        free(run->log);
        free(run);
    }
}

static bool make_room_in_log(Run *run)
{
    const size_t count = (size_t)run->frame.commands.count + (size_t)run->pending_count + 1;
    Command *log = with_room(run->log, &run->log_room, count * sizeof(Command));
    if (log != NULL) {
        run->frame.commands.items = run->log = log;
    }
    return log != NULL && run->pending_count < MAX_COMMANDS;
}

/* By way of static, so that the mode begins afresh even if it was in force already. */
static void begin_mode(Run *run, fs_mode mode)
{
    run->settings.difficulty.mode = FS_MODE_STATIC;
    configure(run);
    run->settings.difficulty.mode = mode;
    configure(run);
    begin_script(run);
}

static bool change_setting(Run *run, Command command)
{
    const Setting *setting = command.setting.row;
    if (setting == NULL || !setting_is(setting, SETTING_LIVE) ||
        !settings_change(&run->settings, setting, command.setting.value)) {
        return false;
    }
    fs_difficulty_config *config = &run->settings.difficulty;
    config->level = fmin(fmax(run->first_level, config->min_level), config->max_level);
    if (constant_index(setting) >= 0 && run->scripted.machine != NULL) {
        machine_set_constant(run->scripted.machine, constant_index(setting), command.setting.value);
    }
    return configure(run);
}

static bool carry_out(Run *run, Command command)
{
    switch (command.kind) {
    case COMMAND_SET_MODE:
        if (mode_place(command.mode) >= settings_mode_count(&run->settings)) {
            return false;
        }
        begin_mode(run, command.mode);
        return true;
    case COMMAND_SET_SCRIPT:
        settings_take_script(&run->settings, command.script);
        begin_mode(run, FS_MODE_CUSTOM);
        return true;
    case COMMAND_SET_LEVEL:
        hold_level_below(run, 0); /* until the next step, which holds the new level */
        fs_difficulty_set_level(run->difficulty, command.level);
        return true;
    case COMMAND_HAND_OVER:
        run->frame.pilot = command.pilot;
        seat_bot(run);
        return true;
    case COMMAND_SKIP_WAVE:
        game_skip_wave(&run->game);
        run->frame.assists |= (AssistSet)(run->game.scene.status.period <= PERIOD_FIGHT)
                              << ASSIST_SKIP_WAVE;
        return true;
    case COMMAND_SET:
        return change_setting(run, command);
    default:
        begin_attempt(run);
        return true;
    }
}

bool run_command(Run *run, Command command)
{
    /* Before the first tick, nothing has been played that a restart could undo. */
    const bool is_idle = (command.kind == COMMAND_RESTART && run->game.tick == 0) ||
                         (command.kind == COMMAND_SKIP_WAVE && !run->settings.rules.waves.enabled);
    if (is_idle || !make_room_in_log(run) || !carry_out(run, command)) {
        return false;
    }
    run->log[run->frame.commands.count + run->pending_count++] = command;
    name_pilot(run);
    run->revision++;
    return true;
}

/* FS_EVENT_KIND_COUNT for an event that says nothing of how the player is doing. */
static fs_event_kind meaning_of(const Event *event)
{
    static const fs_event_kind shots[] = {[EVENT_SHOT] = FS_EVENT_SHOT_FIRED,
                                          [EVENT_HIT] = FS_EVENT_SHOT_HIT,
                                          [EVENT_MISS] = FS_EVENT_SHOT_MISSED};
    if (event->kind <= EVENT_MISS) {
        return shots[event->kind];
    }
    if (event_is_cleared(event)) {
        return FS_EVENT_THREAT_CLEARED;
    }
    return event_is_landed(event) ? FS_EVENT_THREAT_LANDED : FS_EVENT_KIND_COUNT;
}

static void report_events(Run *run)
{
    const bool is_tutorial = run->game.scene.status.period == PERIOD_TUTORIAL;
    for (int i = 0; i < run->events.count; i++) {
        const Event *event = &run->events.items[i];
        totals_count(&run->frame.totals, event);
        if (event->kind > EVENT_HURT) {
            continue;
        }
        fs_difficulty_report(
            run->difficulty,
            (fs_event){.kind = is_tutorial ? FS_EVENT_KIND_COUNT : meaning_of(event),
                       .reaction_s = (double)event->reaction_s,
                       .age_s = (double)event->age_s,
                       .margin = (double)event->margin,
                       .harm = (double)event->harm / ORDINARY_HARM});
    }
}

/* Inlines every call, because calls would otherwise take a tenth of a tick. */
__attribute__((flatten)) const Frame *run_tick(Run *run, Input person)
{
    Frame *frame = &run->frame;
    frame->tick++;
    if (run->pending_count > 0) {
        memmove(run->log, run->log + frame->commands.count,
                (size_t)run->pending_count * sizeof(Command));
    }
    frame->commands.count = run->pending_count;
    if (run->pending_count > 0 || run->game.tick == 0) {
        frame->assists |= assists_in_force(&run->settings);
        frame->modes_played |= 1U << mode_place(frame->signals->mode);
        frame->bot_has_played |= frame->pilot == PILOT_BOT;
        run->pending_count = 0;
    }
    frame->input =
        frame->pilot == PILOT_BOT ? bot_input(&run->bot, frame->scene, run->game.tick) : person;
    game_tick(&run->game, &frame->input, &frame->signals->axes, frame->signals->multiplier,
              &run->events);
    report_events(run);
    /* By the run's clock rather than the attempt's, so that steps and CSV rows stay in phase. */
    if (frame_is_step(frame)) {
        if ((run->game.scene.status.grace_ticks > 0) != (run->held_below > 0)) {
            hold_level_below(run, run->held_below > 0 ? 0 : frame->signals->level);
        }
        fs_difficulty_advance(run->difficulty, 1.0 / FS_STEPS_PER_SECOND);
        name_pilot(run);
    }
    return frame;
}

bool run_try_script(const Settings *settings, const Script *script, Error *error)
{
    enum { TRIAL_SECONDS = 30 };
    Settings trial = *settings;
    settings_choose_mode(&trial, (Mode){FS_MODE_CUSTOM, script});
    trial.bot = settings_defaults().bot;
    trial.bot.name = BOT_NOVICE; /* who both kills and dies */
    Run *run = run_create(&trial, 1, TRIAL_SECONDS, PILOT_BOT, error);
    while (run != NULL && !source_is_at_end(&run->source) &&
           frame_script_error(&run->frame) == NULL) {
        run_tick(run, (Input){0});
    }
    const bool is_sound = run != NULL && (frame_script_error(&run->frame) == NULL ||
                                          error_set(error, "%s", frame_script_error(&run->frame)));
    run_destroy(run);
    return is_sound;
}

const Frame *run_frame(const Run *run)
{
    return &run->frame;
}
