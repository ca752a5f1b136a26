#include "ui/levels/editor.h"

#include "app/captures.h"
#include "app/link.h"
#include "ui/kit/marks.h"
#include "ui/levels/duel.h"
#include "ui/levels/edits.h"
#include "ui/levels/panel.h"
#include "ui/levels/tiles.h"

#include <inttypes.h>
#include <stdlib.h>

typedef enum EditorControl {
    EDITOR_NOTHING,
    EDITOR_BOARD,
    EDITOR_PLAYER,
    EDITOR_TARGET,
    EDITOR_UNDO,
    EDITOR_SAVE, /* from here on, they need the balanced level */
    EDITOR_PLAY_AGENT,
    EDITOR_PLAY_FRIEND,
} EditorControl;

typedef struct LevelEditor {
    Screen screen;
    EditorOptions options;
    int64_t frame;
    int index;
    LevelPair pair;
    LevelList own_levels; /* from a file that was dropped */
    LevelEdits edits;
    Tile brush;
    bool has_stroke_begun; /* so that a drag is undone as one */
    EditorControl awaited; /* until the level is balanced */
} LevelEditor;

static const Level *level_on_show(const LevelEditor *editor)
{
    return &editor->pair.boards[SIDE_BEFORE].level;
}

static Level unpainted_level(const LevelEditor *editor, int index)
{
    if (editor->options.levels != NULL) {
        return level_list_at(editor->options.levels, index);
    }
    Random random =
        random_stream(editor->pair.request.seed + ((uint64_t)index << 32), STREAM_NEW_LEVELS);
    return level_random(USUAL_SIDE, USUAL_SIDE, &random);
}

/* A file's levels go round. */
static void turn_to(LevelEditor *editor, int index)
{
    const LevelList *levels = editor->options.levels;
    editor->index =
        levels != NULL ? (index + levels->count) % levels->count : int_max(index, 0) % MAX_LEVELS;
    const LevelEdit *edit = edits_find(&editor->edits, editor->index);
    const Level level = edit != NULL ? edit->level : unpainted_level(editor, editor->index);
    level_pair_show(&editor->pair, &level, editor->options.frames == 0);
    editor->screen.kit.square %= level_cells(&level);
    editor->screen.kit.grip = GRIP_NONE;
}

static void change_level(LevelEditor *editor, int index, const Level *level)
{
    const Level unpainted = unpainted_level(editor, index);
    editor->index = index;
    edits_keep(&editor->edits,
               (LevelEdit){index, *level, .is_saved = level_equals(level, &unpainted)});
    level_pair_change(&editor->pair, level);
    editor->screen.kit.square %= level_cells(level);
}

static void paint(LevelEditor *editor, ControlUse used)
{
    const Level painted = level_painted(level_on_show(editor), (int)used.value, editor->brush);
    editor->has_stroke_begun &= used.kind == USE_DRAG;
    if (level_equals(&painted, level_on_show(editor))) {
        return;
    }
    if (!editor->has_stroke_begun) {
        edits_note_for_undo(&editor->edits, editor->index, level_on_show(editor));
    }
    editor->has_stroke_begun = true;
    change_level(editor, editor->index, &painted);
}

static void save_both(LevelEditor *editor)
{
    const size_t size = 2 * sizeof(LevelText) + 32;
    char *text = malloc(size);
    LevelEdit *edit = edits_find(&editor->edits, editor->index);
    if (text == NULL) {
        app_tell(editor->screen.app, "out of memory");
        return;
    }
    snprintf(text, size, "%s ; before\n%s ; after\n", level_text(level_on_show(editor)).text,
             level_text(&editor->pair.balanced.level).text);
    capture_text(editor->screen.app, "both levels", "_levels.txt", text);
    if (edit != NULL) {
        edit->is_saved = true;
    }
}

/* Does what was waiting for the balanced level, unless the wait was cancelled. */
static void refresh(Screen *screen)
{
    LevelEditor *editor = (LevelEditor *)screen;
    const EditorControl awaited = editor->pair.is_stale ? EDITOR_NOTHING : editor->awaited;
    editor->awaited = EDITOR_NOTHING;
    if (awaited == EDITOR_SAVE) {
        save_both(editor);
    } else if (awaited != EDITOR_NOTHING) {
        duel_open(screen->app, &editor->pair, awaited == EDITOR_PLAY_FRIEND,
                  editor->pair.request.seed + (uint64_t)editor->frame);
    }
}

static void use(Screen *screen, ControlUse used)
{
    LevelEditor *editor = (LevelEditor *)screen;
    LevelPair *pair = &editor->pair;
    const Level level = *level_on_show(editor);
    if (used.id == EDITOR_BOARD) {
        paint(editor, used);
    } else if (used.id == EDITOR_PLAYER) {
        pair->request.rules.players[used.index] =
            (pair->request.rules.players[used.index] + 1) % ARCHETYPE_COUNT;
        level_pair_change(pair, &level);
    } else if (used.id == EDITOR_TARGET) {
        const double tenths = floor(pair->request.target * 10 + 1.01);
        pair->request.target = (tenths > 8 ? 2 : tenths) / 10;
        level_pair_change(pair, &level);
    } else if (used.id == EDITOR_UNDO) {
        const LevelEdit *earlier = edits_undo(&editor->edits);
        if (earlier != NULL) {
            change_level(editor, earlier->index, &earlier->level);
        }
    } else if (pair->is_stale) {
        editor->awaited = (EditorControl)used.id;
        level_pair_balance(pair);
        job_start_with_dialog(screen->app, &pair->balancing);
    } else {
        editor->awaited = (EditorControl)used.id;
        refresh(screen);
    }
}

static void handle(Screen *screen, const UiEvent *event)
{
    LevelEditor *editor = (LevelEditor *)screen;
    const Action action = action_pressed(event);
    if (is_mode_action(action) && action < ACTION_FIRST_MODE + TILE_COUNT) {
        editor->brush = (Tile)(action - ACTION_FIRST_MODE);
    } else if (action == ACTION_ALLY && event->device == DEVICE_PAD) {
        editor->brush = (editor->brush + 1) % TILE_COUNT;
    } else if (action == ACTION_NEXT || action == ACTION_PREVIOUS) {
        turn_to(editor, editor->index + (action == ACTION_NEXT ? 1 : -1));
    }
    editor->pair.is_paused ^= action == ACTION_PAUSE;
    screen->is_closed |=
        action == ACTION_MENU || (action == ACTION_BACK && event->device == DEVICE_PAD);
}

static const char *place_in_file(const LevelEditor *editor, char text[32])
{
    const LevelList *levels = editor->options.levels;
    snprintf(text, 32, levels != NULL ? "%d of %d" : "Level %d", editor->index + 1,
             levels != NULL ? levels->count : 0);
    return text;
}

static void paint_player_icon(const Canvas *canvas, Box box, int player)
{
    paint_forager(canvas, box_centre(box), box.width / 2, player);
}

static void paint_brush_icon(const Canvas *canvas, Box box, int tile)
{
    if (tile >= TILE_START1) {
        paint_player_icon(canvas, box, tile - TILE_START1);
    } else {
        paint_tile(canvas, box, (Tile)tile);
    }
}

static void add_top_bar(const LevelEditor *editor, Kit *kit)
{
    const BalanceRequest *request = &editor->pair.request;
    char place[32];
    ButtonBar bar = {{148, PAGE_MARGIN}, .height = LEVELS_BAR_HEIGHT};
    bar_add(kit, &bar, (Control){.label = "‹", .action = ACTION_PREVIOUS, .box.width = 40});
    bar_add(kit, &bar,
            (Control){CONTROL_TEXT, kit_text(kit, "%s", place_in_file(editor, place)),
                      .box.width = 110});
    bar_add(kit, &bar, (Control){.label = "›", .action = ACTION_NEXT, .box.width = 40});
    const int left_count = bar.count;
    for (int player = 0; player < 2; player++) {
        bar_add(kit, &bar,
                (Control){.label = archetype_name((int)request->rules.players[player]),
                          .id = EDITOR_PLAYER,
                          .index = player,
                          .own_key = player == 0 ? KEY_LETTER('Z') : KEY_LETTER('X'),
                          .box.width = 156,
                          .paint_icon = paint_player_icon});
    }
    bar_add(kit, &bar,
            (Control){.label = kit_text(kit, "Target %.0f%%", 100 * request->target),
                      .id = EDITOR_TARGET,
                      .own_key = KEY_LETTER('C')});
    bar_add(kit, &bar,
            (Control){.label = editor->pair.is_paused ? "Go on" : "Pause", .action = ACTION_PAUSE});
    bar_add(kit, &bar, (Control){.label = "Home", .action = ACTION_HOME});
    bar_add(kit, &bar, (Control){.label = "Close", .action = ACTION_MENU});
    bar.count -= left_count;
    bar_align_right(kit, &bar, kit->page.width - PAGE_MARGIN);
}

static void add_bottom_bar(const LevelEditor *editor, Kit *kit)
{
    static const char *const names[TILE_COUNT] = {"grass", "forest", "stone",
                                                  "water", "start",  "start"};
    ButtonBar bar = {{PAGE_MARGIN, kit->page.height - PAGE_MARGIN - LEVELS_BAR_HEIGHT},
                     .height = LEVELS_BAR_HEIGHT};
    for (Tile tile = 0; tile < TILE_COUNT; tile++) {
        bar_add(kit, &bar,
                (Control){.label = names[tile],
                          .action = ACTION_FIRST_MODE + (Action)tile,
                          .index = (int)tile,
                          .look = editor->brush == tile ? LOOK_CHOSEN : LOOK_PLAIN,
                          .paint_icon = paint_brush_icon});
    }
    bar_add(kit, &bar, (Control){.label = "Undo", .id = EDITOR_UNDO, .own_key = KEY_LETTER('U')});
    bar_add(kit, &bar, (Control){.label = "Save", .id = EDITOR_SAVE, .own_key = KEY_LETTER('V')});
    bar_add(
        kit, &bar,
        (Control){.label = "Play an agent", .id = EDITOR_PLAY_AGENT, .own_key = KEY_LETTER('G')});
    bar_add(
        kit, &bar,
        (Control){.label = "Play a friend", .id = EDITOR_PLAY_FRIEND, .own_key = KEY_LETTER('F')});
    bar.count -= TILE_COUNT;
    bar_align_right(kit, &bar, kit->page.width - PAGE_MARGIN);
}

Box levels_page_room(Box page, bool has_bottom_bar)
{
    const float bar = LEVELS_BAR_HEIGHT + PAGE_MARGIN;
    const Box inner = box_inset(page, PAGE_MARGIN);
    return (Box){inner.x, inner.y + bar, inner.width,
                 inner.height - (has_bottom_bar ? 2 * bar : bar)};
}

void levels_page_draw(const Canvas *canvas)
{
    paint_area(canvas, canvas->clip, COLOUR_PAGE);
    paint_wordmark(canvas,
                   (Vector){PAGE_MARGIN + CARD_PADDING, PAGE_MARGIN + LEVELS_BAR_HEIGHT / 2});
}

static void lay_out(Screen *screen, Kit *kit)
{
    const LevelEditor *editor = (LevelEditor *)screen;
    const Box room = levels_page_room(kit_fit_page(kit, PAGE_SIZE, PAGE_STRETCH), true);
    kit->cell = CELL_BODY;
    if (screen->app->host.is_watched) {
        add_top_bar(editor, kit);
        kit_add(kit, panel_control(level_pair_panel_box(room, SIDE_BEFORE), level_on_show(editor),
                                   EDITOR_BOARD));
        add_bottom_bar(editor, kit);
    }
}

static void draw(const Screen *screen, const Kit *kit)
{
    const LevelEditor *editor = (const LevelEditor *)screen;
    const LevelPair *pair = &editor->pair;
    const bool has_buttons = kit->count > 0;
    char place[32];
    levels_page_draw(&kit->canvas);
    level_pair_draw(&kit->canvas, levels_page_room(kit->page, has_buttons), pair,
                    has_buttons ? "click a tile to paint it" : NULL, kit->blend);
    if (!has_buttons) {
        paint_text(&kit->canvas,
                   (Vector){kit->page.width - PAGE_MARGIN - CARD_PADDING,
                            PAGE_MARGIN + LEVELS_BAR_HEIGHT / 2},
                   style_plain(CELL_LARGE, COLOUR_DIM, ALIGN_RIGHT),
                   "%s · method %s · target %.0f%% · seed %" PRIu64, place_in_file(editor, place),
                   method_name(pair->method), 100 * pair->request.target, pair->request.seed);
    }
}

static Activity activity(const Screen *screen)
{
    const LevelEditor *editor = (const LevelEditor *)screen;
    return (Activity){.is_moving = !editor->pair.is_paused ||
                                   !level_pair_is_settled(&editor->pair) ||
                                   editor->options.frames != LINGER_UNTIL_DISMISSED,
                      .is_done = editor->frame >= editor->options.frames,
                      .has_unsaved_work = edits_have_unsaved(&editor->edits)};
}

static void advance(Screen *screen)
{
    LevelEditor *editor = (LevelEditor *)screen;
    const LevelList *levels = editor->options.levels;
    if (!screen->app->host.is_watched && (levels == NULL || levels->count > 1) &&
        editor->frame > 0 && editor->frame % ticks_in(SECONDS_A_LEVEL) == 0) {
        turn_to(editor, editor->index + 1);
    }
    editor->frame++;
    level_pair_advance(&editor->pair);
    screen->is_stale = true;
}

/* The screen is kept, but the program may end before it is opened again. */
static void leave(Screen *screen)
{
    LevelEditor *editor = (LevelEditor *)screen;
    char *unsaved = edits_take_unsaved(&editor->edits);
    job_stop(&editor->pair.balancing);
    editor->options.frames = LINGER_UNTIL_DISMISSED;
    if (unsaved != NULL) {
        capture_text(screen->app, "what you painted", "_levels.txt", unsaved);
    }
}

static void destroy(Screen *screen)
{
    level_pair_close(&((LevelEditor *)screen)->pair);
    level_list_close(&((LevelEditor *)screen)->own_levels);
    free(((LevelEditor *)screen)->edits.latest);
}

/* A link cannot carry a file or what was painted, but random levels follow from their seed. */
static bool link_to_levels(const Screen *screen, TextBuffer *link)
{
    const LevelEditor *editor = (const LevelEditor *)screen;
    const BalanceRequest *request = &editor->pair.request;
    link_add(link, "command", "levels view");
    link_add(link, "player1", "%s", archetype_name((int)request->rules.players[0]));
    link_add(link, "player2", "%s", archetype_name((int)request->rules.players[1]));
    link_add(link, "target", "%g", request->target);
    link_add(link, "seed", "%" PRIu64, request->seed + ((uint64_t)editor->index << 32));
    return editor->options.levels == NULL;
}

static const ScreenType editor_type = {
    "levels",           sizeof(LevelEditor), .is_kept = true,        .lay_out = lay_out,
    .draw = draw,       .use = use,          .handle = handle,       .activity = activity,
    .advance = advance, .refresh = refresh,  .link = link_to_levels, .leave = leave,
    .destroy = destroy};

static bool begin(LevelEditor *editor, const EditorOptions *options, Error *error)
{
    if (editor == NULL) {
        return error_set(error, "out of memory");
    }
    if (editor->pair.simulator != NULL) {
        level_pair_balance(&editor->pair);
        return true;
    }
    editor->options = *options;
    editor->brush = TILE_FOREST;
    if (!level_pair_open(&editor->pair, &editor->screen, &options->request, options->method,
                         error)) {
        level_pair_close(&editor->pair);
        screen_close(&editor->screen);
        return false;
    }
    turn_to(editor, 0);
    return true;
}

bool level_editor_open(App *app, const EditorOptions *options, Error *error)
{
    return begin(app_open(app, &editor_type), options, error);
}

static EditorOptions usual_options(const App *app)
{
    EditorOptions options = {.request = balance_request_from(&app->launch.settings->forage),
                             .frames = LINGER_UNTIL_DISMISSED};
    options.request.seed = launch_seed(&app->launch);
    return options;
}

void level_editor_open_random(App *app)
{
    const EditorOptions options = usual_options(app);
    Error error;
    if (!level_editor_open(app, &options, &error)) {
        app_tell(app, "%s", error.message);
    }
}

bool level_editor_open_file(App *app, const char *path, Error *error)
{
    LevelEditor *editor = app_open_new(app, &editor_type);
    if (editor == NULL) {
        return true;
    }
    EditorOptions options = usual_options(app);
    options.levels = &editor->own_levels;
    if (!level_list_read(&editor->own_levels, path, error)) {
        screen_close(&editor->screen);
        return false;
    }
    return begin(editor, &options, error);
}
