/* A live game in the window, with its outputs, which the screens that show it share. */
#ifndef FLOWSTATE_APP_SESSION_H
#define FLOWSTATE_APP_SESSION_H

#include "app/app.h"

typedef struct Session {
    App *app;
    Run *run;
    Track *track;
    Rewind *rewind; /* NULL in a round of a comparison */
    RunOutputs outputs;
    Settings opening;

    bool is_paused;
    bool is_ended;
    bool is_saved;
    GameKind next; /* that was asked for in its place */

    fs_mode adaptive_mode;        /* the last that was not static */
    bool is_frozen;               /* static holds a level that the person chose to keep */
    const Script *earlier_script; /* to go back to if the present version fails */
    bool has_told_of_script;      /* that it has failed */

    int ticks_since_ending; /* of an arcade game */
    ScoreTable results;
    int64_t score_id;       /* of this game's high score; 0 for none */
    int64_t scored_attempt; /* the tick at which that game began */
} Session;

/* The next of the window's games, with the outputs that were asked for at launch. NULL on failure.
 */
Session *session_create(App *app, const Settings *settings, Pilot pilot, Error *error);

/* A person's round of a comparison, which is recorded. */
Session *session_create_round(App *app, const Settings *settings, uint64_t seed, double seconds,
                              const char *path, Error *error);

/* Saves the score and completes the outputs, once. `shown` is the screen to photograph. A failure
 * is the app's. */
void session_save(Session *session, Screen *shown);
void session_destroy(Session *session);

static inline const Frame *session_frame(const Session *session)
{
    return run_frame(session->run);
}

static inline bool session_is_over(const Session *session)
{
    return session->is_ended || track_is_over(session->track);
}

/* Those that give what is being played now: by a person, or at a level that is held. */
Settings session_settings(const Session *session);

void session_tick(Session *session, Input input);

/* False if the run refused the change. */
bool session_set(Session *session, const Setting *setting, double value);
void session_set_level(Session *session, double level);

/* This ends a freeze. */
void session_set_mode(Session *session, fs_mode mode);

/* It also becomes the mode. */
void session_set_script(Session *session, const Script *script);

/* A frozen level stays where it is, through a restart too. Thawing goes back to the last adaptive
 * mode. */
void session_freeze(Session *session);
void session_thaw(Session *session);
void session_restart(Session *session);

/* Fills in a table of high scores, with this game's place in it. */
void session_read_scores(Session *session, ScoreTable *table);

#endif
