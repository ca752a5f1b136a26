#include "ui/levels/duel.h"

#include "ui/kit/shapes.h"
#include "ui/levels/editor.h"
#include "ui/levels/panel.h"
#include "ui/levels/tiles.h"

#include <stdlib.h>

#define GUIDE_WIDTH 380.0F
enum { FRAMES_TO_SEE_THE_END = 40 }; /* before a key that was meant as a move can start again */

typedef enum DuelControl { DUEL_BOARD, DUEL_CHANGE_SIDES } DuelControl;

typedef struct Duel {
    Screen screen;
    BalanceRequest request;
    Level levels[SIDE_COUNT];
    Tally tallies[SIDE_COUNT]; /* between agents */
    Board board;
    Side side;
    bool is_person[2];
    bool has_chosen[2];
    Stride choices[2];
    int results[MATCH_GOING];
} Duel;

static bool is_with_friend(const Duel *duel)
{
    return duel->is_person[0] && duel->is_person[1];
}

static void restart(Duel *duel)
{
    board_restart_match(&duel->board);
    duel->has_chosen[0] = duel->has_chosen[1] = false;
}

static void set_level(Duel *duel, Side side, Random rolls)
{
    duel->side = side;
    board_set(&duel->board, &duel->levels[side], &duel->request);
    duel->board.tally = duel->tallies[side];
    duel->board.match_rolls = rolls;
    memset(duel->results, 0, sizeof duel->results);
    restart(duel);
}

static void choose(Duel *duel, int player, Stride stride)
{
    const Match *match = &duel->board.match;
    if (match->result != MATCH_GOING) {
        if (stride == STRIDE_STAY && duel->board.frames_still >= FRAMES_TO_SEE_THE_END) {
            restart(duel);
        }
        return;
    }
    duel->choices[player] = stride;
    duel->has_chosen[player] = true;
    if (duel->is_person[!player] && !duel->has_chosen[!player]) {
        return;
    }
    board_tick(&duel->board,
               (const Stride *const[]){duel->is_person[0] ? &duel->choices[0] : NULL,
                                       duel->is_person[1] ? &duel->choices[1] : NULL});
    duel->has_chosen[0] = duel->has_chosen[1] = false;
    if (match->result != MATCH_GOING) {
        duel->results[match->result]++;
    }
}

/* The mouse, or a pad, plays for whoever has yet to choose. */
static int next_to_choose(const Duel *duel)
{
    return !duel->is_person[0] || duel->has_chosen[0];
}

static Stride stride_toward(const Duel *duel, int player, int cell)
{
    const int width = duel->board.level.width;
    const int own = duel->board.match.players[player].cell;
    const int across = cell % width - own % width;
    const int down = cell / width - own / width;
    if (cell == own || duel->board.match.result != MATCH_GOING) {
        return STRIDE_STAY;
    }
    if (abs(across) > abs(down)) {
        return across < 0 ? STRIDE_LEFT : STRIDE_RIGHT;
    }
    return down < 0 ? STRIDE_UP : STRIDE_DOWN;
}

static void use(Screen *screen, ControlUse used)
{
    Duel *duel = (Duel *)screen;
    if (used.id == DUEL_CHANGE_SIDES) {
        duel->is_person[0] = duel->is_person[1];
        duel->is_person[1] = !duel->is_person[0];
        set_level(duel, duel->side, duel->board.match_rolls);
    } else if (used.kind != USE_DRAG) {
        choose(duel, next_to_choose(duel),
               stride_toward(duel, next_to_choose(duel), (int)used.value));
    }
}

static void handle(Screen *screen, const UiEvent *event)
{
    static const Stride strides[] = {[ACTION_UP] = STRIDE_UP,
                                     [ACTION_LEFT] = STRIDE_LEFT,
                                     [ACTION_DOWN] = STRIDE_DOWN,
                                     [ACTION_RIGHT] = STRIDE_RIGHT};
    Duel *duel = (Duel *)screen;
    const Action action = action_pressed(event);
    /* Between friends, player 2 has the arrows and Enter. */
    const bool is_own_key =
        is_with_friend(duel) && event->device == DEVICE_KEYBOARD && event->code != KEY_NONE;
    const int player =
        is_own_key ? action == ACTION_CONFIRM || is_arrow_key(event) : next_to_choose(duel);
    if (is_direction(action) || action == ACTION_FIRE || action == ACTION_CONFIRM) {
        choose(duel, player, is_direction(action) ? strides[action] : STRIDE_STAY);
    } else if (action == ACTION_RESTART) {
        restart(duel);
    } else if (action == ACTION_PANEL) {
        set_level(duel, duel->side == SIDE_AFTER ? SIDE_BEFORE : SIDE_AFTER,
                  duel->board.match_rolls);
    }
    screen->is_closed |= is_way_out(action);
}

static Activity activity(const Screen *screen)
{
    const Board *board = &((const Duel *)screen)->board;
    return (Activity){
        .is_moving = board->frames_still <
                     (board->match.result == MATCH_GOING ? GLIDE_FRAMES : FRAMES_TO_SEE_THE_END)};
}

static void advance(Screen *screen)
{
    ((Duel *)screen)->board.frames_still++;
    screen->is_stale = true;
}

static Box panel_box(const Kit *kit)
{
    Box box = levels_page_room(kit->page, false);
    box.width -= GUIDE_WIDTH + PAGE_MARGIN;
    return box;
}

static void lay_out(Screen *screen, Kit *kit)
{
    const Duel *duel = (Duel *)screen;
    const bool is_over = duel->board.match.result != MATCH_GOING;
    ButtonBar bar = {{0, PAGE_MARGIN}, LEVELS_BAR_HEIGHT, .is_outer = true};
    kit_fit_page(kit, PAGE_SIZE, PAGE_STRETCH);
    kit->cell = CELL_BODY;
    bar_add(kit, &bar,
            (Control){.label = is_over ? "Play again" : "Stay put",
                      .action = ACTION_FIRE,
                      .look = is_over ? LOOK_LEADING : LOOK_PLAIN});
    if (!is_with_friend(duel)) {
        bar_add(kit, &bar,
                (Control){
                    .label = "Change sides", .id = DUEL_CHANGE_SIDES, .own_key = KEY_LETTER('X')});
    }
    bar_add(kit, &bar,
            (Control){.label = duel->side == SIDE_AFTER ? "Play the original" : "Play the balanced",
                      .action = ACTION_PANEL});
    bar_add(kit, &bar, (Control){.label = "Restart", .action = ACTION_RESTART});
    bar_add(kit, &bar, (Control){.label = "Home", .action = ACTION_HOME});
    bar_add(kit, &bar, (Control){.label = "Back", .action = ACTION_BACK});
    bar_align_right(kit, &bar, kit->page.width - PAGE_MARGIN);
    Control *board = kit_add(kit, panel_control(panel_box(kit), &duel->board.level, DUEL_BOARD));
    board->is_outer = true;
    board->is_first = false;
}

static void paint_guide(const Duel *duel, const Canvas *canvas, Box box)
{
    static const char *const rules[] = {
        "Five meals win. Step on a tree to eat; it grows back, by luck.",
        "Stand beside water to drink. Ten ticks without food or water, and your health falls.",
        "The game waits for you, and both players move at once."};
    const Box inner = box_inset(box, 18);
    const KeyLabel moves = movement_label();
    const KeyLabel stay = key_label(ACTION_FIRE);
    char keys[256];
    if (is_with_friend(duel)) {
        snprintf(keys, sizeof keys,
                 "Player 1 has %s, and %s to stay. Player 2 has the arrows, and Enter to stay.",
                 moves.text, stay.text);
    } else {
        snprintf(keys, sizeof keys, "Move with %s, the arrows or a click. %s stays put.",
                 moves.text, stay.text);
    }
    paint_rounded(canvas, box, 7, COLOUR_CARD);
    Vector at = {inner.x, inner.y + 9};
    paint_text(canvas, at, style_bold(CELL_LARGE, COLOUR_INK, ALIGN_LEFT), "YOUR GAMES");
    for (MatchResult result = 0; result < MATCH_GOING; result++) {
        static const char *const labels[] = {"player 1", "player 2", "drawn"};
        const Vector place = {inner.x + inner.width * (0.5F + (float)result) / 3, at.y + 54};
        paint_text(canvas, place,
                   style_bold(CELL_HUGE,
                              result == MATCH_DRAWN ? COLOUR_DIM : colour_of_player((int)result),
                              ALIGN_CENTRE),
                   "%d", duel->results[result]);
        paint_text(canvas, (Vector){place.x, place.y + 32},
                   style_plain(CELL_BODY, COLOUR_DIM, ALIGN_CENTRE), "%s", labels[result]);
    }
    at.y = paint_paragraph(canvas, (Vector){at.x, at.y + 140}, inner.width,
                           style_bold(11, COLOUR_INK, ALIGN_LEFT), keys);
    for (int i = 0; i < COUNT_OF(rules); i++) {
        at.y = paint_paragraph(canvas, (Vector){at.x, at.y + 16}, inner.width,
                               style_plain(11, COLOUR_DIM, ALIGN_LEFT), rules[i]);
    }
}

static const char *name_of(const Duel *duel, int player)
{
    if (!is_with_friend(duel)) {
        return duel->is_person[player] ? "you" : NULL;
    }
    if (duel->board.match.result != MATCH_GOING) {
        return "";
    }
    return duel->has_chosen[player] ? "ready" : "to move";
}

static void draw(const Screen *screen, const Kit *kit)
{
    const Duel *duel = (const Duel *)screen;
    const Box box = panel_box(kit);
    const Panel panel = {.board = &duel->board,
                         .target = duel->request.target,
                         .title = duel->side == SIDE_AFTER ? "AFTER" : "BEFORE",
                         .note = "the shares below are of games between agents",
                         .names = {name_of(duel, 0), name_of(duel, 1)}};
    levels_page_draw(&kit->canvas);
    panel_draw(&kit->canvas, box, &panel, kit->blend);
    paint_guide(duel, &kit->canvas,
                (Box){box.x + box.width + PAGE_MARGIN, box.y, GUIDE_WIDTH, box.height});
}

static void destroy(Screen *screen)
{
    board_close(&((Duel *)screen)->board);
}

void duel_open(App *app, LevelPair *pair, bool has_friend, uint64_t seed)
{
    static const ScreenType type = {
        "duel",           sizeof(Duel),         .lay_out = lay_out, .draw = draw,      .use = use,
        .handle = handle, .activity = activity, .advance = advance, .destroy = destroy};
    Duel *duel = app_open(app, &type);
    Error error;
    if (duel == NULL) {
        return;
    }
    if (!board_open(&duel->board, &error)) {
        screen_fail(&duel->screen, &error);
        return;
    }
    for (Side side = 0; side < SIDE_COUNT; side++) {
        board_judge(&pair->boards[side], JUDGING_GAMES);
        duel->levels[side] = pair->boards[side].level;
        duel->tallies[side] = pair->boards[side].tally;
    }
    duel->request = pair->request;
    duel->is_person[0] = true;
    duel->is_person[1] = has_friend;
    set_level(duel, SIDE_AFTER, random_stream(seed, STREAM_COSMETICS));
}
