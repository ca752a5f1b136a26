/* Shares out the room under a step's words among its arenas and its exhibits. */
#include "common/clock_text.h"
#include "settings/ini_file.h"
#include "ui/hud/axes.h"
#include "ui/hud/formulas.h"
#include "ui/hud/parts.h"
#include "ui/kit/marks.h"
#include "ui/kit/series.h"
#include "ui/kit/theme.h"
#include "ui/lesson/parts.h"

#include <inttypes.h>

#define GAP 10.0F
#define CAPTION_HEIGHT 18.0F

static void add_arena(LessonState *state, Kit *kit, Box box)
{
    const int index = kit->pane_count;
    const ArenaStyle style =
        arena_style_at_speed(arena_style_on_slide(arena_style_of(kit->video)), state->speed);
    ArenaPane *pane = kit_add_arena(kit, box, state->runs.tracks[index], style);
    const Area clip = pane->canvas.clip;
    const Vector corner =
        canvas_from_pixels(&kit->canvas, (Vector){(float)clip.left, (float)clip.top});
    state->arenas[index] =
        (Box){corner.x, corner.y, (float)(clip.right - clip.left) / kit->canvas.scale,
              (float)(clip.bottom - clip.top) / kit->canvas.scale};
    pane->canvas.fonts = state->runs.has_person ? pane->canvas.fonts
                                                : NULL; /* its words would be too small to read */
}

static void paint_caption(const Canvas *canvas, Box arena, const LessonState *state, int index)
{
    paint_text(canvas, (Vector){box_centre(arena).x, arena.y - CAPTION_HEIGHT / 2 - 1},
               style_bold(CELL_SMALL, colour_of_run(index), ALIGN_CENTRE), "%s",
               run_name(state, index));
}

/* Returns the room that is left. */
static Box place_arenas(LessonState *state, Kit *kit, Box box)
{
    const int count = state->runs.count;
    const bool is_beside = count == 1 && step_on_show(state)->exhibit_count == 1 &&
                           step_on_show(state)->exhibits[0] != EXHIBIT_AXES;
    const bool is_alone = step_on_show(state)->exhibits[0] == EXHIBIT_NOTHING;
    float width = fminf((box.width + GAP) / (float)count - GAP,
                        (box.height * (is_alone ? 1 : 0.46F) - CAPTION_HEIGHT) / 0.6F);
    width = is_beside && !is_alone ? fminf(box.width - 360, 380) : width;
    const float all = (width + GAP) * (float)count - GAP;
    const float left = is_beside && !is_alone ? box.x : box_centre(box).x - all / 2;
    const float top =
        is_beside ? box_centre(box).y - width * 0.3F + CAPTION_HEIGHT / 2 : box.y + CAPTION_HEIGHT;
    for (int i = 0; i < count; i++) {
        add_arena(state, kit, (Box){left + (width + GAP) * (float)i, top, width, width * 0.6F});
    }
    if (is_beside) {
        return (Box){box.x + width + GAP, box.y, box.width - width - GAP, box.height};
    }
    const float used = CAPTION_HEIGHT + width * 0.6F + 4;
    return (Box){box.x, box.y + used, box.width, box.height - used};
}

/* Beside the arena: the count so far, and the first signal that the step shows. */
static void paint_play(const Canvas *canvas, Box side, const LessonState *state)
{
    const Track *track = state->runs.tracks[0];
    const Frame *frame = track_frame(track);
    const Exhibit exhibit = step_on_show(state)->exhibits[0];
    paint_reading(
        canvas, (Vector){side.x, side.y + 10}, side.width, COLOUR_INK, "time left", "%s",
        clock_text(ceil((double)(track->last_tick - frame->tick) / TICKS_PER_SECOND)).text);
    paint_reading(canvas, (Vector){side.x, side.y + 32}, side.width, COLOUR_PLAYER, "kills",
                  "%" PRId64, frame->totals.kills);
    paint_reading(canvas, (Vector){side.x, side.y + 54}, side.width, COLOUR_DEATH, "deaths",
                  "%" PRId64, frame->totals.landed);
    if (exhibit < (int)SIGNAL_COUNT) {
        signal_chart_draw(canvas, (Box){side.x - 8, side.y + 76, side.width + 18, side.height - 72},
                          state, (Signal)exhibit, false);
    }
}

static void paint_terms(const Canvas *canvas, Box box, const Frame *frame)
{
    const float height = fminf(box.height - FORMULA_HEIGHT - 6, 170);
    const float top = box.y + (box.height - height - FORMULA_HEIGHT - 6) / 2;
    performance_terms_draw(canvas, (Box){box.x, top, box.width, height}, frame);
    performance_formula_draw(canvas, (Box){box.x, top + height + 6, box.width, 0}, frame);
}

static void paint_flow(const Canvas *canvas, Box box, const Track *track)
{
    const Frame *frame = track_frame(track);
    flow_chart_draw(canvas, box, frame, &track->history);
    paint_text(canvas, (Vector){box_centre(box).x - 30, box.y + box.height - 9},
               style_bold(CELL_SMALL, COLOUR_INK, ALIGN_CENTRE), "ratio %.2f",
               frame->signals->ratio);
}

/* As many lines as there is room for. */
static void paint_script(const Canvas *canvas, Box box, const Script *script)
{
    const float pitch = 17;
    int number = 1;
    paint_rounded(canvas, box, 5, COLOUR_CARD);
    for (const char *line = script->text; *line != '\0' && pitch * (float)number < box.height - 6;
         line = text_next_line(line), number++) {
        char text[200];
        snprintf(text, sizeof text, "%.*s", (int)strcspn(line, "\r\n"), line);
        script_clean_text(text, false);
        const float y = box.y + pitch * (float)number - 4;
        const bool is_comment = name_begins_with(text + strspn(text, " "), "--");
        paint_text(canvas, (Vector){box.x + 22, y},
                   style_plain(CELL_SMALL, COLOUR_DIM, ALIGN_RIGHT), "%d", number);
        paint_text_cut(canvas, (Vector){box.x + 32, y}, box.width - 36,
                       style_plain(CELL_SMALL, is_comment ? COLOUR_DIM : COLOUR_INK, ALIGN_LEFT),
                       text);
    }
}

static void paint_exhibit(const Canvas *canvas, Box box, const LessonState *state, Exhibit exhibit,
                          bool with_names)
{
    const Track *track = state->runs.tracks[0];
    if (exhibit < (int)SIGNAL_COUNT) {
        signal_chart_draw(canvas, box, state, (Signal)exhibit, with_names);
        if (state->forecaster.forecast.seeds > 0) {
            paint_script_error(canvas, box, state->forecaster.forecast.script_error);
        }
    } else if (exhibit == EXHIBIT_SCRIPT) {
        paint_script(canvas, box, track_frame(track)->settings->script);
    } else if (exhibit == EXHIBIT_TERMS) {
        paint_terms(canvas, box, track_frame(track));
    } else if (exhibit == EXHIBIT_FLOW) {
        paint_flow(canvas, box, track);
    } else if (exhibit == EXHIBIT_AXES) {
        axis_curves_draw(canvas, box, track_frame(track), 0);
    }
}

void exhibits_lay_out(LessonState *state, Kit *kit)
{
    const Step *step = step_on_show(state);
    const Box box = state->charts = state->slide.exhibits;
    if (box.height == 0 || state->runs.count == 0) {
        return;
    }
    if (step->kind == STEP_PLAY) {
        const float width = fminf(box.height / 0.6F, box.width - 160);
        add_arena(state, kit, (Box){box.x, box.y, width, width * 0.6F});
        state->charts =
            (Box){box.x + width + GAP + 4, box.y, box.width - width - GAP - 4, width * 0.6F};
    } else if (step->exhibits[0] == EXHIBIT_LOOP) {
        add_arena(state, kit, loop_arena(box));
    } else if (step->kind == STEP_WATCH) {
        state->charts = place_arenas(state, kit, box);
    }
}

void exhibits_draw(const Canvas *canvas, const LessonState *state)
{
    const Step *step = step_on_show(state);
    const Box box = state->charts;
    const int arena_count = state->screen.kit.pane_count;
    if (box.height > 0 && has_board(step) && !state->has_failed) {
        swapping_draw(canvas, box, &state->swapping,
                      step_shows_agents(state) || is_for_swapping(step), is_for_swapping(step));
    }
    if (state->slide.exhibits.height == 0 || state->runs.count == 0) {
        return;
    }
    for (int i = 0; i < arena_count; i++) {
        paint_box(canvas, box_inset(state->arenas[i], -1), COLOUR_RULE);
    }
    if (step->kind == STEP_PLAY) {
        paint_play(canvas, box, state);
        return;
    }
    if (step->exhibits[0] == EXHIBIT_LOOP) {
        loop_draw(canvas, box, track_frame(state->runs.tracks[0]));
        return;
    }
    for (int i = 0; i < arena_count; i++) {
        paint_caption(canvas, state->arenas[i], state, i);
    }
    /* The names stand beside the last chart, which is wider for it. */
    const bool with_names = arena_count == 0;
    const float first =
        step->exhibit_count == 1 ? box.width : box.width * (with_names ? 0.43F : 0.5F);
    paint_exhibit(canvas, (Box){box.x, box.y, first, box.height}, state, step->exhibits[0],
                  with_names && step->exhibit_count == 1);
    if (step->exhibit_count > 1) {
        paint_exhibit(canvas, (Box){box.x + first, box.y, box.width - first, box.height}, state,
                      step->exhibits[1], with_names);
    }
}
