/* What the lab does to a run. */
#include "settings/layers.h"
#include "ui/lab/parts.h"

/* The forecast scrolls with the run, and is made anew before its end comes into sight, or sooner if
 * the level has left its start behind. */
enum { FRESH_SECONDS = 10, SPARE_SECONDS = 5 };
#define FRESH_LEVELS 0.6

static const int32_t speeds[] = {10, 25, 50, 100, 200, 400, 800, 1600};
enum { USUAL_SPEED = 3 };

Lab lab_of(Run *run, Track *track, Window *window)
{
    return (Lab){.run = run,
                 .track = track,
                 .window = window,
                 .opening = *run_frame(run)->settings,
                 .canvas.scale = 1,
                 .arena.scale = 1};
}

void lab_destroy(Lab *lab)
{
    forecaster_destroy(lab->forecaster);
    arena_art_clear(&lab->art);
}

bool lab_open(Lab *lab, Error *error)
{
    lab->forecaster = lab->forecaster != NULL ? lab->forecaster : forecaster_create(error);
    if (lab->forecaster == NULL) {
        return false;
    }
    forecaster_forget(lab->forecaster);
    lab->is_open = true;
    lab->asked_revision = -1;
    lab->layout.page.width = 0; /* so that it is fitted afresh */
    lab_keep_up(lab);
    return true;
}

void lab_close(Lab *lab)
{
    forecaster_forget(lab->forecaster);
    lab->is_open = lab->is_dragging = lab->is_scrolling = false;
    lab->pace = 0;
}

int32_t lab_speed(const Lab *lab)
{
    return speeds[USUAL_SPEED + lab->pace];
}

void lab_change_pace(Lab *lab, int by)
{
    lab->pace = SDL_clamp(lab->pace + by, -USUAL_SPEED, COUNT_OF(speeds) - 1 - USUAL_SPEED);
}

void lab_keep_up(Lab *lab)
{
    static const BotName names[OUTLOOK_BOTS] = {BOT_NOVICE, BOT_CASUAL, BOT_EXPERT};
    const Frame *frame = lab_frame(lab);
    if (frame->signals->mode != FS_MODE_STATIC) {
        lab->frozen_mode = FS_MODE_STATIC;
    }
    if (lab->pace != 0) {
        run_call_experiment(lab->run);
    }
    const bool has_strayed = fabs(frame->signals->level - lab->asked_level) > FRESH_LEVELS;
    const bool is_fresh = run_revision(lab->run) == lab->asked_revision &&
                          frame->tick - lab->asked_tick < ticks_in(has_strayed ? 2 : FRESH_SECONDS);
    if (!lab->is_open || is_fresh) {
        return;
    }
    lab->asked_revision = run_revision(lab->run);
    lab->asked_tick = frame->tick;
    lab->asked_level = frame->signals->level;
    WhatIf what_if = {.seconds = OUTLOOK_SECONDS + FRESH_SECONDS + SPARE_SECONDS,
                      .seed = frame->seed + 1};
    BotConfig bot = settings_defaults().bot;
    bot.style = frame->settings->bot.style;
    for (int i = 0; i < OUTLOOK_BOTS; i++) {
        bot.name = names[i];
        if (!what_if_add(&what_if, lab->run, &bot)) {
            what_if_clear(&what_if);
            return;
        }
    }
    forecaster_ask(lab->forecaster, &what_if);
}

bool lab_command(Lab *lab, Command command)
{
    if (!run_command(lab->run, command)) {
        return false;
    }
    run_call_experiment(lab->run);
    return true;
}

bool lab_set(Lab *lab, const Setting *setting, double value)
{
    if (lab_command(lab, (Command){COMMAND_SET, .setting = {setting_index(setting), value}})) {
        return true;
    }
    Settings refused = *lab_frame(lab)->settings;
    setting_put(setting, &refused, value);
    settings_check(&refused, &lab->refusal);
    return false;
}

/* Some settings must stay in order, so one may have to wait for another to go back first. */
void lab_reset(Lab *lab)
{
    const Settings *settings = lab_frame(lab)->settings;
    for (bool has_moved = true; has_moved;) {
        has_moved = false;
        for (const Setting *setting = setting_at(0); setting != NULL;
             setting = setting_at(setting_index(setting) + 1)) {
            has_moved |= setting_is(setting, SETTING_IN_LAB) &&
                         setting_differs(setting, settings, &lab->opening) &&
                         lab_set(lab, setting, setting_get(setting, &lab->opening));
        }
    }
    if (lab_is_frozen(lab)) {
        lab_command(lab, (Command){COMMAND_SET_MODE, .mode = lab->frozen_mode});
    }
    lab->frozen_mode = FS_MODE_STATIC;
    lab->pace = 0;
    lab->refusal.message[0] = '\0';
}
