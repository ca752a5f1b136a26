#include "ui/play/play.h"

#include "app/link.h"
#include "common/clock_text.h"
#include "settings/ini_file.h"
#include "ui/hud/view.h"
#include "ui/kit/marks.h"
#include "ui/kit/theme.h"
#include "ui/lab/lab.h"
#include "ui/menu/menu.h"
#include "ui/play/help.h"
#include "ui/summary/summary.h"

#include <stdlib.h>

enum { HOW_TO_TICKS = 8 * TICKS_PER_SECOND }; /* over a game that did not wait for it */

typedef struct PlayScreen {
    Screen screen;
    View view;
    char round[96]; /* its title; empty for an ordinary game */
    bool shows_how_to;
    bool starts_at_once; /* a timed game must end by itself */
    Box pause_box;
} PlayScreen;

static const char *round_of(const PlayScreen *play)
{
    return play->round[0] != '\0' ? play->round : NULL;
}

/* On the side away from the player, since a pause is often for pointing at the arena. */
static void lay_out_pause(PlayScreen *play, Kit *kit)
{
    const Frame *frame = track_frame(play->view.track);
    const Box arena = play->view.boxes.arena;
    const bool is_player_low =
        (double)frame->scene->player.position.y > frame->settings->rules.arena.height * 0.6;
    play->pause_box = (Box){box_centre(arena).x - 200,
                            is_player_low ? arena.y + (arena.y > PAGE_MARGIN ? 44.0F : 96)
                                          : arena.y + arena.height - 96,
                            400, 56};
    ButtonBar bar = {{0, play->pause_box.y + 12}, 32, .is_outer = true};
    bar_add(kit, &bar,
            (Control){
                .label = "Go on", .action = ACTION_PAUSE, .cell = CELL_BODY, .look = LOOK_LEADING});
    bar_add(kit, &bar, (Control){.label = "Quit", .action = ACTION_QUIT, .cell = CELL_BODY});
    bar_align_right(kit, &bar, play->pause_box.x + play->pause_box.width - 16);
}

static void lay_out(Screen *screen, Kit *kit)
{
    PlayScreen *play = (PlayScreen *)screen;
    const bool is_paused = screen->session->is_paused && !screen->is_closed;
    const bool is_on_buttons = kit->focus != NO_CONTROL;
    view_lay_out(&play->view, kit);
    if (round_of(play) == NULL) {
        view_add_buttons(&play->view, kit,
                         is_paused || play->shows_how_to || is_on_buttons ||
                             kit->device == DEVICE_TOUCH);
    } else if (play->shows_how_to && !is_paused) {
        const Box box = how_to_box(play->view.boxes.overlay, play->round);
        kit_add(kit, (Control){.label = "Start",
                               .action = ACTION_CONFIRM,
                               .box = {box_centre(box).x - 80, box.y + box.height - 44, 160, 32},
                               .cell = CELL_BODY,
                               .look = LOOK_LEADING,
                               .is_outer = true});
    } else if (!is_paused && kit->device == DEVICE_TOUCH) {
        kit_add(kit, (Control){.label = "Pause",
                               .action = ACTION_PAUSE,
                               .box = {play->view.boxes.arena.x + 8, play->view.boxes.arena.y + 56,
                                       64, 30},
                               .is_outer = true});
    }
    if (is_paused) {
        lay_out_pause(play, kit);
    }
}

static void draw(const Screen *screen, const Kit *kit)
{
    (void)kit;
    view_draw(&((const PlayScreen *)screen)->view);
}

static void draw_over(const Screen *screen, const Canvas *page)
{
    const PlayScreen *play = (const PlayScreen *)screen;
    const Track *track = play->view.track;
    const Frame *frame = track_frame(track);
    const Rules *rules = &frame->settings->rules;
    view_draw_over(&play->view, page->clip);
    if (round_of(play) != NULL) {
        paint_text(
            &screen->kit.panes[0].canvas,
            (Vector){(float)rules->arena.width - 10, (float)rules->arena.height - 14},
            style_plain(CELL_SMALL, COLOUR_DIM, ALIGN_RIGHT), "%s left",
            clock_text(ceil((double)(track->last_tick - frame->tick) / TICKS_PER_SECOND)).text);
    }
    if (screen != stack_top(screen->app)) {
        return;
    }
    if (screen->session->is_paused) {
        paint_popup(page, play->pause_box, COLOUR_INK);
        paint_text(page, (Vector){play->pause_box.x + 22, box_centre(play->pause_box).y},
                   style_bold(CELL_HUGE, COLOUR_INK, ALIGN_LEFT), "PAUSED");
    } else if (play->shows_how_to) {
        how_to_draw(page, play->view.boxes.overlay, round_of(play), frame->settings,
                    screen->kit.device);
    }
}

static Activity activity(const Screen *screen)
{
    const PlayScreen *play = (const PlayScreen *)screen;
    const bool is_waiting = play->shows_how_to && !play->starts_at_once;
    return (Activity){.is_moving = !is_waiting && !screen->session->is_paused,
                      .takes_scripts = round_of(play) == NULL,
                      .heard = screen->session->track};
}

void game_act(Screen *screen, Action action)
{
    Session *session = screen->session;
    const Frame *frame = session_frame(session);
    if (action == ACTION_NEXT || action == ACTION_PREVIOUS) {
        const int count = settings_mode_count(frame->settings);
        const int next = mode_place(frame->signals->mode) + (action == ACTION_NEXT ? 1 : count - 1);
        session_set_mode(session, mode_at_place(next % count));
    } else if (is_mode_action(action)) {
        session_set_mode(session, (fs_mode)(action - ACTION_FIRST_MODE));
    } else if (action == ACTION_PICK_MODE) {
        menu_open(screen->app, session, PAGE_MODES);
    } else if (action == ACTION_HELP) {
        help_open(screen->app, session);
    } else if (action == ACTION_RESTART) {
        session_restart(session);
    } else if (action == ACTION_BOT) {
        run_command(session->run,
                    (Command){COMMAND_HAND_OVER,
                              .pilot = frame->pilot == PILOT_BOT ? PILOT_PERSON : PILOT_BOT});
    }
    /* Quit works only in a pause, because its key is next to the movement keys. */
    session->is_ended |= action == ACTION_QUIT && session->is_paused;
}

void game_advance(Screen *screen)
{
    Session *session = screen->session;
    session_tick(session, screen_input(screen, 0));
    screen->is_stale |= frame_has_news(session_frame(session));
    if (session->ticks_since_ending == TICKS_TO_RESULTS) {
        menu_open(screen->app, session, PAGE_RESULTS);
    }
}

static void act(PlayScreen *play, Action action)
{
    Screen *screen = &play->screen;
    Session *session = screen->session;
    const bool is_round = round_of(play) != NULL;
    /* The last round may have ended in a flurry of clicks, so a round starts on Enter alone. */
    if (is_round && play->shows_how_to) {
        play->shows_how_to = action != ACTION_CONFIRM;
        input_drop_taps(&screen->app->input);
    }
    play->shows_how_to &= is_round;
    if (action == ACTION_MENU && !is_round) {
        session->is_paused = false;
        menu_open(screen->app, session, PAGE_MAIN);
    } else if (session->is_paused && (action == ACTION_PAUSE || action == ACTION_FIRE ||
                                      action == ACTION_CONFIRM || is_way_out(action))) {
        session->is_paused = false;
        input_drop_taps(&screen->app->input);
    } else if (action == ACTION_PAUSE || action == ACTION_MENU) {
        session->is_paused = true;
    } else if (action == ACTION_PANEL && !is_round) {
        lab_open(screen->app, session);
    } else if (!is_round || action == ACTION_QUIT) {
        session->is_paused &= action != ACTION_BOT && action != ACTION_RESTART;
        game_act(screen, action);
    }
    if (!play->view.is_blind) {
        view_act(&play->view, app_video(screen->app), action);
    }
}

static void handle(Screen *screen, const UiEvent *event)
{
    PlayScreen *play = (PlayScreen *)screen;
    if (event->kind == UI_POINTER_DOWN) {
        act(play, ACTION_FIRE);
    } else if (is_press_or_click(event)) {
        /* A right click opens the menu. */
        act(play, event->device == DEVICE_MOUSE && event->action == ACTION_BACK ? ACTION_MENU
                                                                                : event->action);
    } else if (takes_attention_away(event) && activity(screen).is_moving) {
        /* A bot goes on playing when the window loses focus, since someone may be filming it. */
        screen->session->is_paused = session_frame(screen->session)->pilot == PILOT_PERSON;
    }
    if (event->action != ACTION_NONE && !is_direction(event->action) &&
        !screen->session->is_paused) {
        kit_reset(&screen->kit); /* the directions play again */
    }
}

static void advance(Screen *screen)
{
    PlayScreen *play = (PlayScreen *)screen;
    screen->is_stale |= play->shows_how_to;
    play->shows_how_to &= session_frame(screen->session)->tick < HOW_TO_TICKS;
    game_advance(screen);
}

static void start_game(App *app, GameKind kind, Settings *settings, Pilot pilot);

/* The next game takes this one's place, or else its summary does. */
static void leave_game(Screen *screen)
{
    App *app = screen->app;
    Session *session = screen->session;
    const bool had_failed = app->has_failed;
    session_save(session, screen);
    const Frame *frame = session_frame(session);
    const Linger linger = app->launch.is_timed && track_is_over(session->track)
                              ? linger_after(app->launch.settings, frame->tick)
                              : LINGER_UNTIL_DISMISSED;
    if (app->is_quitting) {
        return;
    }
    if (session->next != GAME_NONE) {
        Settings settings = *frame->settings;
        start_game(app, session->next, &settings,
                   session->next == GAME_AGAIN ? frame->pilot : PILOT_PERSON);
    } else if (!track_is_unplayed(session->track) && linger > 0) {
        summary_open_screen(app, &session->track->summary, linger);
    }
    if (app->has_failed && !had_failed && app->top != NULL) {
        app_tell(app, "%s", app->failure.message);
    }
}

static void take_script(Screen *screen, const Script *script)
{
    session_set_script(screen->session, script);
}

static void leave_round(Screen *screen)
{
    session_save(screen->session, screen);
}

static void destroy(Screen *screen)
{
    session_destroy(screen->session);
}

static const ScreenType game_type = {"play",
                                     sizeof(PlayScreen),
                                     .lay_out = lay_out,
                                     .draw = draw,
                                     .draw_over = draw_over,
                                     .handle = handle,
                                     .activity = activity,
                                     .advance = advance,
                                     .take_script = take_script,
                                     .link = link_to_game,
                                     .leave = leave_game,
                                     .destroy = destroy};
static const ScreenType round_type = {"round",
                                      sizeof(PlayScreen),
                                      .lay_out = lay_out,
                                      .draw = draw,
                                      .draw_over = draw_over,
                                      .handle = handle,
                                      .activity = activity,
                                      .advance = advance,
                                      .leave = leave_round,
                                      .destroy = destroy};

static PlayScreen *open_screen(App *app, const ScreenType *type, Session *session)
{
    PlayScreen *play = session != NULL ? app_open(app, type) : NULL;
    if (play == NULL) {
        session_destroy(session);
        return NULL;
    }
    const Frame *frame = session_frame(session);
    const Practice practice = frame->settings->rules.waves.practice;
    play->screen.session = session;
    play->view = (View){.track = session->track, .is_playing = type == &game_type};
    /* A link must not make a high score while nobody is there. */
    play->starts_at_once = type == &game_type && app->launch.is_timed && !app_is_in_browser(app);
    play->shows_how_to = frame->pilot == PILOT_PERSON && practice != PRACTICE_TUTORIAL;
    session->is_frozen = practice == PRACTICE_TRAINING && frame->signals->mode == FS_MODE_STATIC;
    return play;
}

static void start_game(App *app, GameKind kind, Settings *settings, Pilot pilot)
{
    Error error;
    Session *session = choices_settle(&app->profile.choices, kind, settings, &error)
                           ? session_create(app, settings, pilot, &error)
                           : NULL;
    PlayScreen *play = open_screen(app, &game_type, session);
    if (play != NULL) {
        play->shows_how_to &= kind != GAME_AGAIN;
    } else if (session == NULL) {
        app_fail(app, &error);
    }
}

Screen *play_find(const App *app)
{
    return app_find(app, &game_type);
}

void play_start(App *app, GameKind kind)
{
    Screen *game = play_find(app);
    if (game != NULL) {
        game->session->next = kind;
        game->session->is_ended = true;
        app_close_above(app, game);
    } else {
        Settings settings = *app->launch.settings;
        start_game(app, kind, &settings, PILOT_PERSON);
    }
}

bool play_open(App *app, Pilot pilot, bool with_lab, Error *error)
{
    Settings settings = *app->launch.settings;
    choices_settle_first(&app->profile.choices, &settings);
    Session *session = session_create(app, &settings, pilot, error);
    PlayScreen *play = open_screen(app, &game_type, session);
    if (play == NULL) {
        return session != NULL && error_set(error, "out of memory");
    }
    if (with_lab) {
        play->shows_how_to = false;
        lab_open(app, session);
    } else if (play->shows_how_to && !app->launch.is_timed && settings.rules.waves.enabled &&
               settings.rules.waves.practice == PRACTICE_OFF &&
               app->profile.choices.own.offers_tutorial) {
        menu_open(app, session, PAGE_OFFER);
    }
    return true;
}

bool play_open_file(App *app, const char *path, Error *error)
{
    char *text = text_file_read(path, "settings", error);
    Settings settings;
    const bool is_read =
        text != NULL &&
        settings_settle(&settings, &(Layer){LAYER_FILE, path, NULL, text}, 1, error);
    free(text);
    Session *session =
        is_read ? session_create(app, &settings,
                                 bot_is_chosen(&settings.bot) ? PILOT_BOT : PILOT_PERSON, error)
                : NULL;
    open_screen(app, &game_type, session);
    return session != NULL;
}

void play_open_lab(App *app)
{
    PlayScreen *game = (PlayScreen *)play_find(app);
    Error error;
    if (game != NULL) {
        game->shows_how_to = false;
        app_close_above(app, &game->screen);
        lab_open(app, game->screen.session);
    } else if (!play_open(app, PILOT_BOT, true, &error)) {
        app_fail(app, &error);
    }
}

void play_open_for_script(App *app)
{
    play_open_lab(app);
    Screen *game = play_find(app);
    if (game != NULL) {
        game->session->is_paused = false;
        if (session_frame(game->session)->pilot == PILOT_PERSON) {
            game_act(game, ACTION_BOT);
        }
    }
}

Screen *play_open_round(App *app, Session *session, const char *title, bool is_blind)
{
    PlayScreen *play = open_screen(app, &round_type, session);
    if (play != NULL) {
        snprintf(play->round, sizeof play->round, "%s", title);
        play->view.is_blind = is_blind;
    }
    return (Screen *)play;
}
