/* A play screen with its menu, and the games that it asks for. */
#ifndef FLOWSTATE_TESTS_UI_GAMES_H
#define FLOWSTATE_TESTS_UI_GAMES_H

#include "run/runs.h"
#include "ui/screens.h"
#include "ui/screens/play.h"

/* An idle player loses this within seconds. */
#define FRAIL "player.lives = 1\nplayer.health = 1\nwaves.rest_s = 0.1\nenemy_speed.base = 300\n"

static Layer given;
static Lobby lobby;
static Run *run;
static Track *track;

static inline void end_game(void)
{
    screen_destroy(screen);
    track_destroy(track);
}

static inline void begin_game(const Settings *settings, Window *window)
{
    Error error;
    run = run_from(settings, 1, 1000, PILOT_PERSON);
    track = track_create(run_source(run), true, &error);
    track->outlasts_game = true;
    screen = play_screen_create(run, track, &settings->video,
                                (PlayOptions){.lobby = &lobby, .window = window}, &error);
    lobby.next = GAME_NONE;
}

static inline void launch(const char *text, Window *window)
{
    const Settings settings = settings_from(text);
    given = (Layer){LAYER_FILE, "test", NULL, text};
    lobby = (Lobby){0};
    *bindings_in_use() = (Bindings){0};
    choices_open(&lobby.choices, &settings, &given, 1);
    begin_game(&settings, window);
}

static inline void begin_next_game(Window *window)
{
    Settings settings = *run_frame(run)->settings;
    Error error;
    assert_int_equal(screen->state(screen), SCREEN_DONE);
    assert_true(choices_settle(&lobby.choices, lobby.next, &settings, &error));
    end_game();
    begin_game(&settings, window);
}

static inline const Scene *scene(void)
{
    return run_frame(run)->scene;
}

#endif
