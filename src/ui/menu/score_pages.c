/* The results of an arcade game, and the high scores. */
#include "ui/charts/results.h"
#include "ui/menu/rows.h"
#include "ui/theme.h"

static void consult_file(Menu *menu, ScoreTable *table, const Score *score)
{
    const Lobby *lobby = menu->lobby;
    if (lobby->update_scores != NULL) {
        lobby->update_scores(table, score, &menu->score_id);
    }
}

static void forget_earlier_attempt(Menu *menu)
{
    const int64_t attempt = run_frame(menu->run)->attempt_tick;
    menu->score_id = attempt == menu->scored_attempt ? menu->score_id : 0;
    menu->scored_attempt = attempt;
}

void menu_keep_score(Menu *menu)
{
    const Frame *frame = run_frame(menu->run);
    forget_earlier_attempt(menu);
    if (game_has_ended(&frame->scene->status) || menu->score_id != 0) {
        const Score score = score_of(frame);
        menu->results = scores_for(frame);
        consult_file(menu, &menu->results, menu->results.note[0] == '\0' ? &score : NULL);
    }
}

void end_panel_draw(const Canvas *canvas, Box panel, const Menu *menu)
{
    const bool has_won = run_frame(menu->run)->scene->status.period == PERIOD_WON;
    const float zoom = 1.1F;
    const Canvas larger = canvas_within(canvas, box_inset(panel, 16), zoom);
    const Box box = {0, 0, (panel.width - 32) / zoom, (panel.height - 32) / zoom};
    game_results_draw(&larger, box, menu->track, &menu->results);
    paint_text(&larger, (Vector){box.width - 396, 42},
               style_bold(CELL_HUGE, has_won ? COLOUR_PLAYER : COLOUR_ENEMY, ALIGN_RIGHT), "%s",
               has_won ? "YOU WON" : "GAME OVER");
}

static void browse(Menu *menu, Preset preset, int mode)
{
    menu->browsed_mode = mode;
    menu->browsed = scores_of(preset, mode);
    forget_earlier_attempt(menu);
    consult_file(menu, &menu->browsed, NULL);
}

static void read_scores(const Menu *menu, Line *line)
{
    (void)menu;
    line->widget = line->which == BROWSE_OPEN ? WIDGET_DOOR : WIDGET_BUTTON;
}

static void use_scores(Menu *menu, const Line *line, double value)
{
    (void)value;
    const Frame *frame = run_frame(menu->run);
    const bool is_arcade = frame->settings->rules.waves.enabled;
    const int next_preset = (int)menu->browsed.preset + 1;
    switch ((Browse)line->which) {
    case BROWSE_OPEN:
        browse(menu, is_arcade ? frame->settings->preset : menu->arcade.preset,
               (int)(is_arcade ? frame->signals->mode : menu->arcade.difficulty.mode));
        menu_enter(menu, PAGE_SCORES);
        break;
    case BROWSE_PRESET:
        browse(menu, (Preset)(preset_name(next_preset) != NULL ? next_preset : 0),
               menu->browsed_mode);
        break;
    case BROWSE_MODE:
        browse(menu, menu->browsed.preset, (menu->browsed_mode + 1) % (MIXED_MODES + 1));
        break;
    }
}

const RowType row_scores = {read_scores, use_scores};

void scores_panel_draw(const Canvas *canvas, Box panel, const Menu *menu)
{
    const float zoom = 1.4F;
    const Box place = {panel.x + 190, panel.y + 12, panel.width - 380, panel.height - 24};
    const Canvas larger = canvas_within(canvas, place, zoom);
    high_scores_draw(&larger, (Box){0, 0, place.width / zoom, place.height / zoom}, &menu->browsed);
}
