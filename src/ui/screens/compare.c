#include "ui/screens/compare.h"

#include "common/names.h"
#include "ui/arena/arena.h"
#include "ui/compare/panes.h"
#include "ui/controls.h"
#include "ui/hud/hud.h"
#include "ui/hud/widgets.h"

typedef struct CompareScreen {
    Screen screen;
    const Comparison *comparison;
    Ending ending;
    int64_t tick;
    int played_pane; /* or -1 */
    Controls controls;
    bool waiting; /* for the person to be ready */
    bool paused;
    bool quit;
    bool show_keys;
    Comfort comfort;
    /* As last drawn. */
    Canvas page;
    SplitLayout layout;
    Canvas arenas[MAX_PANES];
    ArenaArt art[MAX_PANES];
    bool stale;
} CompareScreen;

static bool shows_card(const CompareScreen *compare)
{
    return compare->tick >= compare->comparison->ticks;
}

static ScreenState state(const Screen *screen)
{
    const CompareScreen *compare = (const CompareScreen *)screen;
    bool failed = false;
    for (int i = 0; i < compare->comparison->count; i++) {
        failed |= compare->comparison->panes[i].track->failed;
    }
    if (compare->quit || failed) {
        return SCREEN_DONE;
    }
    if (shows_card(compare)) {
        return state_while_lingering(compare->ending.linger);
    }
    return compare->waiting || compare->paused ? SCREEN_STILL : SCREEN_MOVING;
}

static void advance_panes(CompareScreen *compare)
{
    const Comparison *comparison = compare->comparison;
    for (int i = 0; i < comparison->count; i++) {
        Track *track = comparison->panes[i].track;
        if (!track_is_over(track)) {
            track_advance(track, i == compare->played_pane
                                     ? controls_take(&compare->controls, &compare->arenas[i],
                                                     track_frame(track)->scene->player.position)
                                     : (Input){0});
        }
    }
    compare->tick++;
    compare->stale |= compare->tick % TICKS_PER_STEP == 0 || shows_card(compare);
}

static void skip_to_card(CompareScreen *compare)
{
    compare->screen.heard = NULL;
    while (!shows_card(compare) && state(&compare->screen) != SCREEN_DONE) {
        advance_panes(compare);
    }
}

static void handle(Screen *screen, const SDL_Event *event)
{
    CompareScreen *compare = (CompareScreen *)screen;
    const Action action = is_click(event) ? ACTION_FIRE : action_pressed(event);
    const bool was_paused = compare->paused;
    const bool is_played = compare->played_pane >= 0;
    if (shows_card(compare)) {
        compare->quit |=
            action == ACTION_CONFIRM || is_pause_or_menu(action) || action == ACTION_QUIT;
    } else if (is_pause_or_menu(action) || (action == ACTION_FIRE && (was_paused || !is_played))) {
        compare->paused = !was_paused;
    } else if (action == ACTION_CONFIRM && !is_played) {
        skip_to_card(compare);
    } else if (takes_attention_away(event)) {
        compare->paused |= is_played && !compare->waiting;
    } else {
        compare->quit |= action == ACTION_QUIT && (was_paused || !is_played);
        compare->show_keys ^= action == ACTION_SHOW_KEYS;
    }
    compare->waiting &= !is_key_or_click(event);
    compare->stale |= event->type != SDL_MOUSEMOTION;
    controls_note(&compare->controls, event);
    if (was_paused) {
        controls_drop_taps(&compare->controls);
    }
}

static void advance(Screen *screen)
{
    CompareScreen *compare = (CompareScreen *)screen;
    if (compare->tick < compare->comparison->ticks - compare->ending.lead_ticks) {
        advance_panes(compare);
        return;
    }
    skip_to_card(compare);
    compare->ending.linger--;
}

static void fit(CompareScreen *compare, const Canvas *canvas)
{
    const Comparison *comparison = compare->comparison;
    compare->page = *canvas;
    compare->layout = split_layout_fit(&compare->page, comparison->count);
    for (int i = 0; i < comparison->count; i++) {
        const Rules *rules = &track_frame(comparison->panes[i].track)->settings->rules;
        compare->arenas[i] = arena_canvas(&compare->page, compare->layout.arenas[i], rules);
        arena_art_clear(&compare->art[i]);
    }
}

static void draw_arenas(CompareScreen *compare, float blend)
{
    for (int i = 0; i < compare->comparison->count; i++) {
        const Track *track = compare->comparison->panes[i].track;
        const Frame *frame = track_frame(track);
        const bool has_stopped = frame->tick - track->source->first_tick < compare->tick;
        arena_draw(&compare->arenas[i], &compare->art[i], frame, &track->history, compare->comfort,
                   has_stopped ? 1 : blend);
        if (compare->show_keys) {
            Canvas over = compare->arenas[i];
            over.scale = compare->page.scale * 0.75F;
            key_display_draw(&over, 8, frame, &track->history);
        }
    }
}

static void draw_prompt(const CompareScreen *compare)
{
    const Canvas *page = &compare->page;
    const Vector middle = box_centre(compare->layout.plot);
    const Box sheet = {middle.x - 300, middle.y - 40, 600, 80};
    const Style style = style_bold(CELL_LARGE, COLOUR_INK, ALIGN_LEFT);
    paint_sheet(page, sheet, COLOUR_INK);
    if (compare->paused) {
        const Hint hints[] = {{key_label(ACTION_PAUSE), "go on"},
                              {key_label(ACTION_SHOW_KEYS), "show keys"},
                              {key_label(ACTION_SCREENSHOT), "screenshot"},
                              {key_label(ACTION_QUIT), "quit"}};
        paint_text(page, (Vector){sheet.x + 24, sheet.y + 27}, style, "PAUSED");
        paint_hints(page, (Vector){sheet.x + 24, sheet.y + 56}, hints, COUNT_OF(hints));
        return;
    }
    const Hint hints[] = {{movement_label(), "move"},
                          {{"click"}, "fire at the pointer"},
                          {key_label(ACTION_FIRE), "fire upward"},
                          {key_label(ACTION_PAUSE), "pause"}};
    paint_text(page, (Vector){sheet.x + 24, sheet.y + 27}, style,
               "Pane %d is yours. Any key or click starts.", compare->played_pane + 1);
    paint_hints(page, (Vector){sheet.x + 24, sheet.y + 56}, hints, COUNT_OF(hints));
}

static Area draw(Screen *screen, const Canvas *canvas, Redraw redraw, float blend)
{
    CompareScreen *compare = (CompareScreen *)screen;
    const bool whole = redraw != REDRAW_CHANGES || compare->stale;
    compare->stale = false;
    if (redraw == REDRAW_REFIT) {
        fit(compare, canvas);
    }
    if (state(screen) == SCREEN_DONE && !shows_card(compare) && !compare->quit) {
        return (Area){0}; /* a recording turned out to be damaged */
    }
    if (shows_card(compare)) {
        if (whole) {
            closing_card_draw(&compare->page, &compare->layout, compare->comparison);
        }
        return whole ? canvas->clip : (Area){0};
    }
    if (whole) {
        panes_draw(&compare->page, &compare->layout, compare->comparison, compare->tick);
    }
    draw_arenas(compare, blend);
    if (whole && (compare->paused || compare->waiting) && !compare->quit) {
        draw_prompt(compare);
    }
    Box row = compare->layout.arenas[0];
    row.width = compare->layout.page.width;
    return whole ? canvas->clip : canvas_area(&compare->page, box_inset(row, -1));
}

static void destroy(Screen *screen)
{
    for (int i = 0; i < MAX_PANES; i++) {
        arena_art_clear(&((CompareScreen *)screen)->art[i]);
    }
    free(screen);
}

Screen *compare_screen_create(const Comparison *comparison, const VideoSettings *video,
                              Ending ending, Error *error)
{
    CompareScreen *compare = screen_allocate(
        sizeof *compare, (Screen){state, handle, advance, draw, destroy, NULL}, error);
    if (compare == NULL) {
        return NULL;
    }
    compare->comparison = comparison;
    compare->ending = ending;
    compare->show_keys = video->show_keys;
    compare->comfort = comfort_of(video);
    compare->played_pane = played_pane(comparison);
    for (int i = 0; i < comparison->count; i++) {
        compare->arenas[i].scale = 1;
    }
    compare->waiting = compare->played_pane >= 0;
    compare->screen.heard = comparison->panes[compare->waiting ? compare->played_pane : 0].track;
    return &compare->screen;
}
