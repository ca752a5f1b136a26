#include "ui/screens/play.h"

#include "ui/arena/arena.h"
#include "ui/controls.h"
#include "ui/hud/hud.h"
#include "ui/paint/text.h"
#include "ui/screens/overlays.h"

enum { NOTICE_TICKS = 10 * TICKS_PER_SECOND };

typedef struct PlayScreen {
    Screen screen;
    Run *run;
    FrameSink sink;
    Opening opening;
    History history;
    Controls controls;
    bool how_to;
    bool paused;
    bool help;
    bool quit;
    Error notice;
    int notice_ticks;
    /* As last drawn. The two views are kept to find what the pointer is on. */
    Layout layout;
    Canvas page;
    Canvas arena;
    bool hud_stale;
    ArenaArt art;
    Fonts *fonts;
} PlayScreen;

static ScreenState state(const Screen *screen)
{
    const PlayScreen *play = (const PlayScreen *)screen;
    if (play->quit || run_is_over(play->run)) {
        return SCREEN_DONE;
    }
    const bool waiting = play->how_to && play->opening == OPENING_ON_INPUT;
    return waiting || play->paused || play->help ? SCREEN_STILL : SCREEN_MOVING;
}

static void resume(PlayScreen *play)
{
    play->paused = false;
    play->help = false;
}

/* One step back: from help to wherever it was opened, or from a pause to the game. */
static void go_back(PlayScreen *play)
{
    play->paused = play->help && play->paused;
    play->help = false;
}

static void act(PlayScreen *play, Action action)
{
    const bool halted = play->paused || play->help;
    if (action >= ACTION_FIRST_MODE && action < ACTION_NONE) {
        run_command(play->run, (Command){.kind = COMMAND_SET_MODE,
                                         .mode = (fs_mode)(action - ACTION_FIRST_MODE)});
    } else if (halted && (action == ACTION_PAUSE || action == ACTION_FIRE)) {
        go_back(play);
    } else if (action == ACTION_PAUSE) {
        play->paused = true;
    } else if (action == ACTION_HELP) {
        play->help = !play->help;
    } else if (action == ACTION_RESTART) {
        run_command(play->run, (Command){.kind = COMMAND_RESTART});
        resume(play);
    } else if (action == ACTION_BOT) {
        const Pilot other = run_frame(play->run)->pilot == PILOT_BOT ? PILOT_PERSON : PILOT_BOT;
        run_command(play->run, (Command){.kind = COMMAND_HAND_OVER, .pilot = other});
        resume(play);
    } else if (action == ACTION_QUIT) {
        play->quit = halted; /* it lies too near the movement keys to work in play */
    }
}

static Action action_of_click(const PlayScreen *play, const SDL_MouseButtonEvent *button)
{
    const Vector point =
        canvas_from_pixels(&play->page, (Vector){(float)button->x, (float)button->y});
    for (unsigned mode = 0; mode < FS_MODE_COUNT && !play->help; mode++) {
        if (box_holds(play->layout.tabs[mode], point)) {
            return ACTION_FIRST_MODE + mode;
        }
    }
    return ACTION_FIRE;
}

static bool takes_attention_away(const SDL_Event *event)
{
    return event->type == SDL_WINDOWEVENT && (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
                                              event->window.event == SDL_WINDOWEVENT_MINIMIZED);
}

static void handle(Screen *screen, const SDL_Event *event)
{
    PlayScreen *play = (PlayScreen *)screen;
    const bool was_halted = play->paused || play->help;
    const bool is_key = event->type == SDL_KEYDOWN && event->key.repeat == 0;
    const bool is_click =
        event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_LEFT;
    bool is_for_game = true;
    if (is_key || is_click) {
        const Action action =
            is_key ? action_of(event->key.keysym.scancode) : action_of_click(play, &event->button);
        is_for_game = is_key || action == ACTION_FIRE;
        play->how_to = false;
        play->hud_stale = true;
        act(play, action);
    } else if (takes_attention_away(event) && state(screen) == SCREEN_MOVING) {
        /* A bot plays on, as it may be on camera. */
        play->paused = run_frame(play->run)->pilot == PILOT_PERSON;
    } else if (event->type == SDL_KEYMAPCHANGED) {
        play->hud_stale = true;
    }
    if (is_for_game) {
        controls_note(&play->controls, event);
    }
    if (was_halted) {
        controls_drop_taps(&play->controls);
    }
}

static void advance(Screen *screen)
{
    PlayScreen *play = (PlayScreen *)screen;
    const Frame *frame = run_tick(play->run, controls_take(&play->controls, &play->arena));
    history_add(&play->history, frame);
    play->hud_stale |= frame_is_step(frame);
    play->notice_ticks -= play->notice_ticks > 0;
    if (!play->sink.take(play->sink.context, frame, &play->notice)) {
        error_append(&play->notice, ". Any earlier file is untouched, and play goes on.");
        play->notice_ticks = NOTICE_TICKS;
    }
}

static void fit(PlayScreen *play, const Canvas *canvas)
{
    play->page = *canvas;
    play->page.fonts = play->fonts;
    play->layout = layout_fit(&play->page);
    play->arena =
        arena_canvas(&play->page, play->layout.arena, &run_frame(play->run)->settings->rules);
    arena_art_clear(&play->art);
}

/* The signals change ten times a second, so most frames need only the arena drawn. */
static Area draw(Screen *screen, const Canvas *canvas, bool fresh, float blend)
{
    PlayScreen *play = (PlayScreen *)screen;
    const Frame *frame = run_frame(play->run);
    const bool overlaid = play->paused || play->help || play->notice_ticks > 0;
    const bool whole = fresh || overlaid || play->hud_stale;
    play->hud_stale = overlaid;
    if (fresh) {
        fit(play, canvas);
    }
    if (whole) {
        hud_draw(&play->page, &play->layout, frame, &play->history);
    }
    arena_draw(&play->arena, &play->art, frame, &play->history, blend);
    if (play->help) {
        help_draw(&play->page, play->layout.page, frame);
    } else if (play->paused) {
        const bool player_is_low =
            (double)frame->scene->player.position.y > frame->settings->rules.arena.height * 0.6;
        pause_draw(&play->page, play->layout.arena, player_is_low);
    } else if (play->notice_ticks > 0) {
        notice_draw(&play->page, play->layout.arena, play->notice.message);
    } else if (play->how_to) {
        how_to_draw(&play->page, play->layout.arena);
    }
    return whole ? canvas->clip : canvas_area(&play->page, play->layout.arena);
}

static void destroy(Screen *screen)
{
    PlayScreen *play = (PlayScreen *)screen;
    arena_art_clear(&play->art);
    fonts_destroy(play->fonts);
    free(play);
}

Screen *play_screen_create(Run *run, FrameSink sink, Opening opening, Error *error)
{
    PlayScreen *play = calloc(1, sizeof *play);
    if (play == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    play->screen = (Screen){state, handle, advance, draw, destroy};
    play->run = run;
    play->sink = sink;
    play->opening = opening;
    play->how_to = run_frame(run)->pilot == PILOT_PERSON;
    play->page.scale = play->arena.scale = 1;
    history_add(&play->history, run_frame(run));
    play->fonts = fonts_create(error);
    if (play->fonts == NULL) {
        free(play);
        return NULL;
    }
    return &play->screen;
}
