#include "ui/screens/play.h"

#include "common/clock_text.h"
#include "ui/controls.h"
#include "ui/screens/overlays.h"
#include "ui/screens/picker.h"
#include "ui/theme.h"
#include "ui/view.h"

enum { HOW_TO_TICKS = 8 * TICKS_PER_SECOND }; /* over a run that did not wait for it */

typedef struct PlayScreen {
    Screen screen;
    Run *run;
    Track *track;
    PlayOptions options;
    View view;
    Controls controls;
    Picker picker;
    bool how_to;
    bool paused;
    bool help;
    bool quit;
} PlayScreen;

static bool is_halted(const PlayScreen *play)
{
    return play->paused || play->help || play->picker.is_open;
}

static ScreenState state(const Screen *screen)
{
    const PlayScreen *play = (const PlayScreen *)screen;
    if (play->quit || track_is_over(play->track)) {
        return SCREEN_DONE;
    }
    if (play->picker.is_open) {
        return SCREEN_POINTED;
    }
    const bool waiting = play->how_to && !play->options.starts_at_once;
    return waiting || is_halted(play) ? SCREEN_STILL : SCREEN_MOVING;
}

/* One step back: from help to wherever it was opened, or from a pause to the game. */
static void go_back(PlayScreen *play)
{
    play->paused = play->help && play->paused;
    play->help = false;
}

static void switch_mode(PlayScreen *play, fs_mode mode)
{
    if (mode != run_frame(play->run)->signals->mode) {
        run_command(play->run, (Command){.kind = COMMAND_SET_MODE, .mode = mode});
    }
}

static void command(PlayScreen *play, Action action)
{
    if (is_mode_action(action)) {
        switch_mode(play, (fs_mode)(action - ACTION_FIRST_MODE));
    } else if (action == ACTION_PICK_MODE) {
        play->picker = picker_open(run_frame(play->run)->signals->mode);
        play->help = false;
    } else if (action == ACTION_RESTART) {
        run_command(play->run, (Command){.kind = COMMAND_RESTART});
        play->paused = play->help = false;
    } else if (action == ACTION_BOT) {
        const Pilot other = run_frame(play->run)->pilot == PILOT_BOT ? PILOT_PERSON : PILOT_BOT;
        run_command(play->run, (Command){.kind = COMMAND_HAND_OVER, .pilot = other});
        play->paused = play->help = false;
    }
}

static void act(PlayScreen *play, Action action)
{
    const bool halted = play->paused || play->help;
    /* The last round may have ended in a flurry of clicks, so a round starts on Enter alone. */
    play->how_to = play->how_to && play->options.round != NULL && action != ACTION_CONFIRM;
    if (halted && (action == ACTION_PAUSE || action == ACTION_FIRE)) {
        go_back(play);
    } else if (action == ACTION_PAUSE) {
        play->paused = true;
    } else if (action == ACTION_HELP && play->options.round == NULL) {
        play->help = !play->help;
    } else if (action == ACTION_QUIT) {
        play->quit = halted; /* it lies too near the movement keys to work in play */
    } else if (play->options.round == NULL) {
        command(play, action);
    }
    if (!play->options.blind) {
        view_act(&play->view, action);
    }
    view_spoil(&play->view);
}

static Action action_of_click(const PlayScreen *play, const SDL_MouseButtonEvent *button)
{
    const Vector point =
        canvas_from_pixels(&play->view.page, (Vector){(float)button->x, (float)button->y});
    for (int tab = 0; tab < TABS && !play->help; tab++) {
        if (box_holds(play->view.boxes.tabs[tab], point)) {
            return tab == PICKER_TAB ? ACTION_PICK_MODE : action_for_mode((fs_mode)tab);
        }
    }
    return ACTION_FIRE;
}

static void handle(Screen *screen, const SDL_Event *event)
{
    PlayScreen *play = (PlayScreen *)screen;
    const bool was_halted = is_halted(play) || (play->how_to && play->options.round != NULL);
    bool is_for_game = true;
    if (play->picker.is_open) {
        if (picker_handle(&play->picker, event, &play->view.page, play->view.boxes.arena)) {
            switch_mode(play, play->picker.marked);
        }
        is_for_game = !is_click(event);
        view_spoil(&play->view);
    } else if (is_key_or_click(event)) {
        const Action action =
            is_click(event) ? action_of_click(play, &event->button) : action_pressed(event);
        is_for_game = !is_click(event) || action == ACTION_FIRE;
        act(play, action);
    } else if (takes_attention_away(event) && state(screen) == SCREEN_MOVING) {
        /* A bot plays on, as it may be on camera. */
        play->paused = run_frame(play->run)->pilot == PILOT_PERSON;
    } else if (event->type == SDL_KEYMAPCHANGED) {
        view_spoil(&play->view);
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
    track_advance(play->track, controls_take(&play->controls, &play->view.arena));
    play->how_to = play->how_to && track_frame(play->track)->tick < HOW_TO_TICKS;
}

static void paint_time_left(const PlayScreen *play)
{
    const int64_t ticks_left = play->track->last_tick - track_frame(play->track)->tick;
    const Rules *rules = &track_frame(play->track)->settings->rules;
    paint_text(&play->view.arena,
               (Vector){(float)rules->arena.width - 10, (float)rules->arena.height - 14},
               style_plain(CELL_SMALL, COLOUR_DIM, ALIGN_RIGHT), "%s left",
               clock_text(ceil((double)ticks_left / TICKS_PER_SECOND)).text);
}

static Area draw(Screen *screen, const Canvas *canvas, Redraw redraw, float blend)
{
    PlayScreen *play = (PlayScreen *)screen;
    View *view = &play->view;
    const Frame *frame = track_frame(play->track);
    const bool overlaid = (is_halted(play) || play->how_to) && !play->quit;
    if (overlaid) {
        view_spoil(view);
    }
    const Area changed = view_draw(view, canvas, redraw, blend);
    if (play->options.round != NULL && !play->paused) {
        paint_time_left(play);
    }
    if (!overlaid) {
        return changed;
    }
    view_spoil(view);
    if (play->help) {
        Canvas whole = *canvas;
        const Box page = canvas_fit_page(&whole, PAGE_SIZE, PAGE_STRETCH);
        help_draw(&whole, page, frame);
    } else if (play->picker.is_open) {
        picker_draw(&play->picker, &view->page, view->boxes.arena, frame->signals->mode);
    } else if (play->paused) {
        const bool player_is_low =
            (double)frame->scene->player.position.y > frame->settings->rules.arena.height * 0.6;
        pause_draw(&view->page, view->boxes.arena, player_is_low, play->options.round != NULL);
    } else {
        how_to_draw(&view->page, view->boxes.arena, play->options.round);
    }
    return changed;
}

static void destroy(Screen *screen)
{
    view_close(&((PlayScreen *)screen)->view);
    free(screen);
}

Screen *play_screen_create(Run *run, Track *track, const VideoSettings *video, PlayOptions options,
                           Error *error)
{
    PlayScreen *play = screen_allocate(
        sizeof *play, (Screen){state, handle, advance, draw, destroy, track}, error);
    if (play != NULL) {
        play->run = run;
        play->track = track;
        play->options = options;
        play->view = view_of(track, video);
        play->view.hides_hints = options.round != NULL;
        play->view.layout = options.blind ? LAYOUT_ARENA : video->layout;
        play->how_to = run_frame(run)->pilot == PILOT_PERSON;
    }
    return (Screen *)play;
}
