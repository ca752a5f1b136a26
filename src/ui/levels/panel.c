#include "ui/levels/panel.h"

#include "ui/kit/marks.h"
#include "ui/levels/grid.h"
#include "ui/levels/meters.h"
#include "ui/levels/tiles.h"

#define ROOMY ((Vector){560, 500})

typedef struct PanelLayout {
    bool is_roomy;
    Box heading;
    Box grid;
    Box players[2];
    Box ending;
    Box shares;
} PanelLayout;

/* The players stand beside the grid, or under it if that leaves the grid larger. */
static void place_players(PanelLayout *layout, Box room, const Level *level)
{
    const Vector column = layout->is_roomy ? METERS_COLUMN : (Vector){30, room.height};
    const float beside = column.x + (layout->is_roomy ? 12.0F : 4.0F);
    const float under = 2 * METERS_ROW_HEIGHT + 8;
    const Box narrowed =
        grid_fit(level, (Box){room.x + beside, room.y, room.width - 2 * beside, room.height});
    const Box shortened = grid_fit(level, (Box){room.x, room.y, room.width, room.height - under});
    const bool has_rows = layout->is_roomy && shortened.width > narrowed.width;
    const float margin = fmaxf((narrowed.x - room.x - column.x) / 2 - 6, 0);
    layout->grid = has_rows ? shortened : narrowed;
    for (int player = 0; player < 2; player++) {
        const float x = player == 0 ? room.x + margin : room.x + room.width - column.x - margin;
        const float y = room.y + room.height - METERS_ROW_HEIGHT * (float)(2 - player);
        layout->players[player] =
            has_rows ? (Box){room.x, y, room.width, METERS_ROW_HEIGHT}
                     : (Box){x, box_centre(room).y - column.y / 2, column.x, column.y};
    }
}

static PanelLayout layout_of(Box box, const Level *level)
{
    const bool is_roomy = box.width >= ROOMY.x && box.height >= ROOMY.y;
    const Box inner = box_inset(box, is_roomy ? CARD_PADDING : 6);
    const float heading = is_roomy ? 30 : 20;
    const float gap = is_roomy ? 10 : 4;
    const float ending = is_roomy ? 26 : 0;
    const float shares = is_roomy ? SHARES_HEIGHT : BRIEF_SHARES_HEIGHT;
    const float foot = inner.y + inner.height - shares;
    PanelLayout layout = {.is_roomy = is_roomy,
                          .heading = {inner.x, inner.y, inner.width, heading},
                          .ending = {inner.x, foot - ending, inner.width, ending},
                          .shares = {inner.x, foot, inner.width, shares}};
    const float top = inner.y + heading + gap;
    place_players(&layout, (Box){inner.x, top, inner.width, layout.ending.y - 2 - top}, level);
    return layout;
}

Box panel_grid(Box box, const Level *level)
{
    return layout_of(box, level).grid;
}

Control panel_control(Box box, const Level *level, int id)
{
    return (Control){CONTROL_GRID,
                     "Board",
                     .id = id,
                     .most = level_cells(level),
                     .columns = level->width,
                     .box = panel_grid(box, level),
                     .is_first = true};
}

static void paint_heading(const Canvas *canvas, const PanelLayout *layout, const Panel *panel)
{
    const float cell = layout->is_roomy ? CELL_LARGE : CELL_SMALL;
    const float note_cell = layout->is_roomy ? CELL_BODY : CELL_SMALL;
    Vector at = {layout->heading.x, box_centre(layout->heading).y};
    float right = at.x + layout->heading.width;
    if (panel->veil == NULL && !panel->hides_shares) {
        right -=
            ruling_draw(canvas, (Vector){right, at.y}, cell, panel->board->tally, panel->target);
    }
    at.x +=
        paint_text(canvas, at, style_bold(cell, COLOUR_INK, ALIGN_LEFT), "%s", panel->title) + cell;
    if (panel->note != NULL && at.x + note_cell * (float)text_length(panel->note) < right) {
        paint_text(canvas, at, style_plain(note_cell, COLOUR_DIM, ALIGN_LEFT), "%s", panel->note);
    }
}

static void paint_ending(const Canvas *canvas, Box box, const Match *match)
{
    if (match->result == MATCH_GOING) {
        paint_text(canvas, box_centre(box), style_plain(CELL_BODY, COLOUR_DIM, ALIGN_CENTRE),
                   "tick %d", match->tick);
        return;
    }
    const Colour colour =
        match->result == MATCH_DRAWN ? COLOUR_NOTICE : colour_of_player((int)match->result);
    paint_text(canvas, box_centre(box), style_bold(CELL_LARGE, colour, ALIGN_CENTRE), "%s",
               match_ending(match));
}

static void paint_veil(const Canvas *canvas, Box box, const PanelLayout *layout, const char *words)
{
    const float top = layout->heading.y + layout->heading.height;
    const float width = CELL_LARGE * (float)(text_length(words) + 4);
    const Vector centre = box_centre(layout->grid);
    paint_rounded(canvas, (Box){box.x, top, box.width, box.y + box.height - top}, 7,
                  colour_faded(COLOUR_CARD, 0.7F));
    paint_popup(canvas, (Box){centre.x - width / 2, centre.y - 24, width, 48}, COLOUR_RULE);
    paint_text(canvas, centre, style_bold(CELL_LARGE, COLOUR_INK, ALIGN_CENTRE), "%s", words);
}

void panel_draw(const Canvas *canvas, Box box, const Panel *panel, float blend)
{
    const Board *board = panel->board;
    const PanelLayout layout = layout_of(box, &board->level);
    paint_rounded(canvas, box, 7, COLOUR_CARD);
    paint_heading(canvas, &layout, panel);
    grid_draw(canvas, layout.grid, board, panel->swaps, blend);
    for (int player = 0; player < 2; player++) {
        const Forager *forager = &board->match.players[player];
        const char *name = panel->names[player];
        if (layout.is_roomy) {
            meters_draw(canvas, layout.players[player], player, forager,
                        name != NULL ? name : archetype_name((int)board->rules.players[player]));
        } else {
            meals_draw(canvas, layout.players[player], player, forager);
        }
    }
    if (layout.is_roomy) {
        paint_ending(canvas, layout.ending, &board->match);
    }
    shares_draw(canvas, layout.shares, panel->hides_shares ? (Tally){0} : board->tally,
                panel->target);
    if (panel->veil != NULL) {
        paint_veil(canvas, box, &layout, panel->veil);
    }
}

Box level_pair_panel_box(Box box, Side side)
{
    const float width = (box.width - PAGE_MARGIN) / 2;
    return (Box){box.x + (width + PAGE_MARGIN) * (float)side, box.y, width, box.height};
}

void level_pair_draw(const Canvas *canvas, Box box, const LevelPair *pair, const char *hint,
                     float blend)
{
    const bool is_stale = pair->is_stale;
    const int count = pair->balanced.swap_count;
    char veil[32] = "balancing";
    if (pair->balancing.is_running && pair->balancing.progress >= 0.01F) {
        snprintf(veil, sizeof veil, "balancing %2.0f%%", (double)(100 * pair->balancing.progress));
    } else if (!pair->balancing.is_running && pair->frames_to_balancing == 0) {
        snprintf(veil, sizeof veil, "not balanced");
    }
    char note[32];
    snprintf(note, sizeof note, "%d swap%s", count, count == 1 ? "" : "s");
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const bool is_after = side == SIDE_AFTER;
        const Board *board = &pair->boards[side];
        const char *remark =
            level_is_connected(&board->level) ? hint : "the players are walled apart";
        const Panel panel = {.board = board,
                             .swaps = is_stale ? NULL : &pair->balanced,
                             .target = pair->request.target,
                             .title = is_after ? "AFTER" : "BEFORE",
                             .note = is_after ? (is_stale ? NULL : note) : remark,
                             .veil = is_after && is_stale ? veil : NULL};
        panel_draw(canvas, level_pair_panel_box(box, side), &panel,
                   pair->is_paused ? GLIDE_FRAMES : blend);
    }
}
