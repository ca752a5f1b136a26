#include "app/session.h"

#include "app/captures.h"
#include "settings/scripts.h"

#include <stdlib.h>

static Session *create(App *app, const Settings *settings, uint64_t seed, double seconds,
                       Pilot pilot, Error *error)
{
    Session *session = calloc(1, sizeof *session);
    if (session == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    session->app = app;
    session->opening = *settings;
    session->adaptive_mode =
        settings->difficulty.mode != FS_MODE_STATIC ? settings->difficulty.mode : FS_MODE_DDA;
    session->run = run_create(settings, seed, seconds, pilot, error);
    session->track = track_create(run_source(session->run), true, error);
    if (session->track == NULL) {
        free(session);
        return NULL;
    }
    return session;
}

static Session *with_outputs(Session *session, OutputNames names, Error *error)
{
    App *app = session->app;
    if ((names.screenshot == NULL || output_probe(names.screenshot, error)) &&
        outputs_open(&session->outputs, names, &app->outputs.csv, session->track, app, error)) {
        session->outputs.rewind = session->rewind;
        return session;
    }
    session_destroy(session);
    return NULL;
}

Session *session_create(App *app, const Settings *settings, Pilot pilot, Error *error)
{
    const Launch *launch = &app->launch;
    const ScriptWatch *watch = &app->script_watch;
    const bool takes_edited = watch->is_in_editor && watch->script != NULL;
    Settings own = *settings;
    if (takes_edited) {
        settings_choose_mode(&own, (Mode){FS_MODE_CUSTOM, watch->script});
    } else if (own.script != NULL && watch->script != NULL &&
               strcmp(own.script->path, watch->script->path) == 0) {
        settings_take_script(&own, watch->script); /* which is newer than at the launch */
    }
    Session *session = create(app, &own, launch_seed(launch),
                              launch->is_timed ? launch->seconds : MAX_RUN_SECONDS, pilot, error);
    if (session == NULL) {
        return NULL;
    }
    session->track->outlasts_game = !launch->is_timed;
    session->track->outlasts_script = !launch->is_timed;
    session->rewind = rewind_create(session->run);
    if (settings->script != NULL && !takes_edited) {
        script_watch_follow(app, settings->script);
    }
    return with_outputs(session, output_series_next(&app->outputs, app), error);
}

Session *session_create_round(App *app, const Settings *settings, uint64_t seed, double seconds,
                              const char *path, Error *error)
{
    Session *session = create(app, settings, seed, seconds, PILOT_PERSON, error);
    return session != NULL ? with_outputs(session, (OutputNames){.record = path}, error) : NULL;
}

Settings session_settings(const Session *session)
{
    const Frame *frame = session_frame(session);
    Settings settings = *frame->settings;
    if (frame->pilot == PILOT_PERSON) {
        settings.bot = settings_defaults().bot;
    } else if (!bot_is_chosen(&settings.bot)) {
        settings.bot.name = BOT_CASUAL;
    }
    if (settings.difficulty.mode == FS_MODE_STATIC) {
        settings.difficulty.level = frame->signals->level;
    }
    return settings;
}

static void update_scores(Session *session, ScoreTable *table, const Score *score)
{
    const int64_t attempt = session_frame(session)->attempt_tick;
    session->score_id = attempt == session->scored_attempt ? session->score_id : 0;
    session->scored_attempt = attempt;
    profile_update_scores(table, score, &session->score_id);
}

void session_read_scores(Session *session, ScoreTable *table)
{
    update_scores(session, table, NULL);
}

/* Of a game that has just ended, or that has gone on past its ending. */
static void keep_score(Session *session)
{
    const Frame *frame = session_frame(session);
    const bool has_score = session->score_id != 0 && session->scored_attempt == frame->attempt_tick;
    if (session->rewind != NULL && session->ticks_since_ending <= 1 &&
        (game_has_ended(&frame->scene->status) || has_score)) {
        const Score score = score_of(frame);
        session->results = scores_for(frame);
        update_scores(session, &session->results, session->results.note[0] == '\0' ? &score : NULL);
    }
}

void session_save(Session *session, Screen *shown)
{
    App *app = session->app;
    Error error;
    /* Whoever backs out at the how-to has not asked for their last results to be replaced. */
    if (!session->is_saved && !track_is_unplayed(session->track)) {
        keep_score(session);
        app->outputs.games_played += session->rewind != NULL;
        if (!outputs_finish(&session->outputs, &error)) {
            app_fail(app, &error);
        }
        if (session->outputs.names.screenshot != NULL &&
            !capture_screen_to(shown, session->outputs.names.screenshot, &error)) {
            app_fail(app, &error);
        }
    }
    if (!session->is_saved && !track_check(session->track, &error)) {
        app_fail(app, &error);
    }
    session->is_saved = true;
    outputs_close(&session->outputs, &error);
}

void session_destroy(Session *session)
{
    if (session != NULL) {
        outputs_close(&session->outputs, &(Error){0});
        rewind_destroy(session->rewind);
        track_destroy(session->track);
        free(session);
    }
}

static void mind_script(Session *session)
{
    const char *error = frame_script_error(session_frame(session));
    if (error != NULL && !session->has_told_of_script && session->track->outlasts_script) {
        script_watch_set_error(session->app, error);
        if (session->earlier_script != NULL) {
            session_set_script(session, session->earlier_script);
        }
    }
    session->has_told_of_script = frame_script_error(session_frame(session)) != NULL;
}

void session_tick(Session *session, Input input)
{
    track_advance(session->track, input);
    mind_script(session);
    session->ticks_since_ending = game_has_ended(&session_frame(session)->scene->status)
                                      ? session->ticks_since_ending + 1
                                      : 0;
    if (session->ticks_since_ending == 1) {
        keep_score(session);
    }
}

bool session_set(Session *session, const Setting *setting, double value)
{
    return run_command(session->run, (Command){COMMAND_SET, .setting = {setting, value}});
}

void session_set_level(Session *session, double level)
{
    run_command(session->run, (Command){COMMAND_SET_LEVEL, .level = level});
}

void session_set_mode(Session *session, fs_mode mode)
{
    if (mode != session_frame(session)->signals->mode) {
        run_command(session->run, (Command){COMMAND_SET_MODE, .mode = mode});
        script_watch_set_error(session->app, NULL);
    }
    session->adaptive_mode = mode != FS_MODE_STATIC ? mode : session->adaptive_mode;
    session->is_frozen = false;
}

void session_set_script(Session *session, const Script *script)
{
    const Frame *frame = session_frame(session);
    if (frame_script_error(frame) != NULL) {
        session->earlier_script =
            session->earlier_script != script ? session->earlier_script : NULL;
    } else if (frame->settings->script != script) {
        session->earlier_script = frame->settings->script;
    }
    run_command(session->run, (Command){COMMAND_SET_SCRIPT, .script = script});
    settings_take_script(&session->opening, script);
    session->adaptive_mode = FS_MODE_CUSTOM;
    session->is_frozen = session->has_told_of_script = false;
}

void session_freeze(Session *session)
{
    session_set_mode(session, FS_MODE_STATIC);
    session->is_frozen = true;
}

void session_thaw(Session *session)
{
    session_set_mode(session, session->adaptive_mode);
}

void session_restart(Session *session)
{
    const double level = session_frame(session)->signals->level;
    keep_score(session);
    if (run_command(session->run, (Command){.kind = COMMAND_RESTART}) && session->is_frozen) {
        session_set_level(session, level);
    }
}
