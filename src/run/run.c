#include "run/run.h"

#include "bots/bot.h"
#include "game/game.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

struct Run {
    Source source;
    Frame frame;
    Settings settings;
    CommandList given;
    fs_difficulty *difficulty;
    Bot bot;
    Game game;
    EventList events;
};

static void aim_views(Run *run)
{
    run->source.frame = &run->frame;
    run->frame.settings = &run->settings;
    run->frame.scene = &run->game.scene;
    run->frame.events = &run->events;
    run->frame.signals = fs_difficulty_signals(run->difficulty);
}

static void seat_bot(Run *run)
{
    run->bot = bot_start(&run->settings.bot, &run->settings.rules, run->frame.seed);
}

static void begin_attempt(Run *run)
{
    fs_difficulty_reset(run->difficulty);
    game_start(&run->game, &run->settings.rules, &run->frame.signals->axes, run->frame.seed);
    seat_bot(run);
    run->events.count = 0;
    run->frame.totals = (Totals){0};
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
    Run *run = malloc(sizeof *run);
    fs_difficulty *difficulty = fs_difficulty_create(&settings->difficulty);
    if (run == NULL || difficulty == NULL) {
        const char *problem = fs_difficulty_check(&settings->difficulty);
        error_set(error, "%s", problem != NULL ? problem : "out of memory");
        fs_difficulty_destroy(difficulty);
        free(run);
        return NULL;
    }
    /* The game and the events are large, and have no need of zeros. */
    memset(run, 0, offsetof(Run, game.enemy_store));
    run->settings = *settings;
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
    if (clone == NULL || difficulty == NULL) {
        fs_difficulty_destroy(difficulty);
        free(clone);
        return NULL;
    }
    /* The game and the events are large and mostly empty, so only what is in use is copied. */
    memcpy(clone, run, offsetof(Run, game));
    game_copy(&clone->game, &run->game, &clone->settings.rules);
    clone->events.count = run->events.count;
    memcpy(clone->events.items, run->events.items, (size_t)run->events.count * sizeof(Event));
    clone->difficulty = difficulty;
    clone->bot.config = &clone->settings.bot;
    clone->bot.rules = &clone->settings.rules;
    aim_views(clone);
    return clone;
}

Source *run_source(Run *run)
{
    return run != NULL ? &run->source : NULL;
}

void run_destroy(Run *run)
{
    if (run != NULL) {
        fs_difficulty_destroy(run->difficulty);
        free(run);
    }
}

static void note_command(CommandList *list, Command command)
{
    int kept = 0;
    for (int i = 0; i < list->count; i++) {
        if (list->items[i].kind != command.kind) {
            list->items[kept++] = list->items[i];
        }
    }
    list->items[kept] = command;
    list->count = kept + 1;
}

/* By way of static, so that the mode begins afresh even if it was in force already. */
static void begin_mode(Run *run, fs_mode mode)
{
    run->settings.difficulty.mode = FS_MODE_STATIC;
    fs_difficulty_configure(run->difficulty, &run->settings.difficulty);
    run->settings.difficulty.mode = mode;
    fs_difficulty_configure(run->difficulty, &run->settings.difficulty);
}

void run_command(Run *run, Command command)
{
    if (command.kind == COMMAND_SET_MODE) {
        begin_mode(run, command.mode);
    } else if (command.kind == COMMAND_SET_LEVEL) {
        fs_difficulty_set_level(run->difficulty, command.level);
    } else if (command.kind == COMMAND_HAND_OVER) {
        run->frame.pilot = command.pilot;
        seat_bot(run);
    } else if (run->game.tick > 0) {
        begin_attempt(run);
    } else {
        return; /* nothing has been played that a restart could undo */
    }
    note_command(&run->given, command);
}

static void report_events(Run *run)
{
    static const fs_event_kind meaning[] = {
        [EVENT_SHOT] = FS_EVENT_SHOT_FIRED,     [EVENT_HIT] = FS_EVENT_SHOT_HIT,
        [EVENT_MISS] = FS_EVENT_SHOT_MISSED,    [EVENT_KILL] = FS_EVENT_THREAT_CLEARED,
        [EVENT_DEATH] = FS_EVENT_THREAT_LANDED,
    };
    for (int i = 0; i < run->events.count; i++) {
        const Event *event = &run->events.items[i];
        totals_count(&run->frame.totals, event);
        fs_difficulty_report(run->difficulty, (fs_event){.kind = meaning[event->kind],
                                                         .reaction_s = (double)event->reaction_s,
                                                         .age_s = (double)event->age_s,
                                                         .margin = (double)event->margin});
    }
}

const Frame *run_tick(Run *run, Input person)
{
    Frame *frame = &run->frame;
    frame->tick++;
    frame->commands = run->given;
    run->given.count = 0;
    frame->input =
        frame->pilot == PILOT_BOT ? bot_input(&run->bot, frame->scene, run->game.tick) : person;
    game_tick(&run->game, &frame->input, &frame->signals->axes, frame->signals->multiplier,
              &run->events);
    report_events(run);
    /* By the run's clock rather than the attempt's, so that steps and CSV rows stay in phase. */
    if (frame_is_step(frame)) {
        fs_difficulty_advance(run->difficulty, 1.0 / FS_STEPS_PER_SECOND);
    }
    return frame;
}

const Frame *run_frame(const Run *run)
{
    return &run->frame;
}
