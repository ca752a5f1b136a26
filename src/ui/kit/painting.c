/* Drawing a kit's controls and arenas. */
#include "ui/kit/kit.h"
#include "ui/kit/marks.h"
#include "ui/kit/theme.h"

#include <stdlib.h>

typedef struct Inks {
    Colour text;
    Colour quiet;
    Colour accent;
    Colour groove;
    Colour ground;
} Inks;

void paint_button(const Canvas *canvas, const Control *control, KeyLabel key, bool is_lit)
{
    static const Colour fills[] = {[LOOK_PLAIN] = COLOUR_RULE,
                                   [LOOK_QUIET] = COLOUR_CARD,
                                   [LOOK_CHOSEN] = COLOUR_INK,
                                   [LOOK_LEADING] = COLOUR_PLAYER};
    const Box box = control->box;
    const Look look = control->is_disabled ? LOOK_QUIET : control->look;
    const bool is_bright = look == LOOK_CHOSEN || look == LOOK_LEADING;
    const Colour ink = control->is_disabled ? COLOUR_DIM : COLOUR_INK;
    const float icon = control->paint_icon != NULL ? box.height - 6 : 0;
    const int key_letters = text_length(key.text) + (key.text[0] != '\0');
    const float letter = floorf(control->cell * canvas->scale + 0.01F) / canvas->scale;
    Vector at = box_centre(box);
    at.x -= (letter * (float)(key_letters + text_length(control->label)) + icon) / 2;
    paint_rounded(canvas, box, 6,
                  is_lit                 ? COLOUR_DIM
                  : control->is_disabled ? COLOUR_RULE
                                         : fills[look]);
    paint_rounded(canvas, box_inset(box, 1.5F), 5, fills[look]);
    paint_text(canvas, at, style_plain(control->cell, is_bright ? COLOUR_PAGE : ink, ALIGN_LEFT),
               "%s", key.text);
    at.x += letter * (float)key_letters;
    if (control->paint_icon != NULL) {
        control->paint_icon(canvas, (Box){at.x - 2, box.y + 5, icon - 4, icon - 4}, control->index);
    }
    paint_text(
        canvas, (Vector){at.x + icon, at.y},
        (Style){control->cell, is_bright ? COLOUR_PAGE : ink, !control->is_disabled, ALIGN_LEFT},
        "%s", control->label);
}

static void paint_slider(const Canvas *canvas, const Control *control, Inks inks)
{
    const Box track = slider_track(control);
    const float share = slider_share(control, control->value);
    paint_box(canvas, track, inks.groove);
    paint_bar(canvas, track, 0, share, inks.accent);
    if (control->has_usual) {
        const float x = track.x + track.width * slider_share(control, control->usual);
        paint_box(canvas, (Box){x - 1, track.y - 3, 2, track.height + 6}, inks.quiet);
    }
    if (!control->is_disabled) {
        paint_disc(canvas, (Vector){track.x + track.width * share, box_centre(track).y},
                   control->cell * 0.7F, inks.accent);
    }
}

/* A radio's or a tick's. */
static void paint_mark(const Canvas *canvas, Vector centre, const Control *control, Inks inks)
{
    const float radius = control->cell * 0.75F;
    const Colour colour = control->value != 0 ? inks.accent : inks.quiet;
    if (control->kind == CONTROL_TICK) {
        paint_outline(canvas, box_inset((Box){centre.x, centre.y, 0, 0}, -radius - 1), 2, colour);
    } else {
        paint_ring(canvas, centre, radius, 2, colour);
    }
    if (control->value != 0 && control->kind == CONTROL_TICK) {
        paint_tick_mark(canvas, centre, colour);
    } else if (control->value != 0) {
        paint_disc(canvas, centre, radius * 0.55F, colour);
    }
}

static void paint_row(const Canvas *canvas, const Control *control, Inks inks)
{
    const Box box = control->box;
    const float cell = control->cell;
    Vector label = {box.x + cell, slider_is_stacked(control) ? box.y + 10 : box_centre(box).y};
    Vector end = {box.x + box.width - cell, label.y};
    Style value = style_bold(cell, inks.accent, ALIGN_RIGHT);
    if (control->kind == CONTROL_RADIO || control->kind == CONTROL_TICK) {
        paint_mark(canvas, (Vector){label.x + cell, label.y}, control, inks);
        label.x += 3 * cell;
    } else if (control->kind == CONTROL_LINK) {
        paint_arrowhead(canvas, (Pose){{end.x - cell / 2, end.y}, {1, 0}, cell * 0.6F},
                        inks.accent);
        end.x -= 2.2F * cell;
    } else if (control->kind == CONTROL_SWITCH) {
        const bool is_on = control->value != 0;
        paint_rounded(canvas, (Box){end.x - 4 * cell, end.y - cell, 4 * cell, 2 * cell}, cell,
                      is_on ? inks.accent : inks.groove);
        paint_disc(canvas, (Vector){end.x - (is_on ? cell : 3 * cell), end.y}, cell * 0.67F,
                   is_on ? inks.ground : inks.quiet);
        end.x -= 5 * cell;
    } else if (control->kind == CONTROL_CHOICE) {
        const Box choice = choice_box(control);
        paint_arrowhead(canvas, (Pose){{choice.x + cell * 0.75F, end.y}, {-1, 0}, cell * 0.65F},
                        inks.quiet);
        paint_arrowhead(canvas, (Pose){{end.x - cell * 0.75F, end.y}, {1, 0}, cell * 0.65F},
                        inks.quiet);
        end.x = box_centre(choice).x;
        value.align = ALIGN_CENTRE;
    } else if (control->kind == CONTROL_SLIDER) {
        paint_slider(canvas, control, inks);
    }
    if (control->kind < CONTROL_SWITCH) {
        value = style_plain(fmaxf(CELL_SMALL, cell - 2), inks.quiet, ALIGN_RIGHT);
    }
    const float used = paint_text(canvas, end, value, "%s", control->text);
    paint_text_cut(canvas, label, end.x - label.x - (value.align == ALIGN_CENTRE ? used / 2 : used),
                   (Style){cell, inks.text, cell > CELL_SMALL, ALIGN_LEFT}, control->label);
}

/* A large row with the focus is dark on light. Every other control gets an outline. Neither rests
 * on a hue. */
static void paint_control(const Canvas *canvas, const Kit *kit, int index)
{
    const Control *control = &kit->controls[index];
    const bool is_focused = index == kit->focus && kit->device != DEVICE_TOUCH;
    const bool is_row = control->kind >= CONTROL_ROW && control->look != LOOK_CUSTOM;
    const bool is_moved = control->has_usual && control->value != control->usual;
    Inks inks = {COLOUR_INK, COLOUR_DIM, is_moved ? COLOUR_NOTICE : COLOUR_PLAYER, COLOUR_RULE,
                 COLOUR_CARD};
    Box box = control->box;
    if (control->is_disabled) {
        inks.text = inks.accent = COLOUR_DIM;
    }
    if (is_row && is_focused && control->cell > CELL_SMALL) {
        paint_rounded(canvas, box_inset(box, 1), 7, COLOUR_INK);
        inks = (Inks){COLOUR_PAGE, COLOUR_PAGE, COLOUR_PAGE, COLOUR_DIM, COLOUR_INK};
    } else if (is_row && is_focused) {
        paint_rounded(canvas, box, 6, COLOUR_NOTICE);
        paint_rounded(canvas, box_inset(box, 1.5F), 5, COLOUR_WELL);
    } else if (is_row && control->look == LOOK_QUIET) {
        paint_rounded(canvas, box_inset(box, 1), 7, COLOUR_CARD);
    }
    if (is_row) {
        paint_row(canvas, control, inks);
        return;
    }
    if (control->kind == CONTROL_TEXT) {
        paint_text(canvas, box_centre(box),
                   style_bold(control->cell,
                              control->look == LOOK_CHOSEN ? COLOUR_NOTICE : COLOUR_INK,
                              ALIGN_CENTRE),
                   "%s", control->label);
    } else if (control->kind == CONTROL_GRID) {
        box = box_inset(grid_square_at(box, control->columns, kit->square % (int)control->most), 1);
    } else if (control->look != LOOK_CUSTOM) {
        paint_button(canvas, control, kit_key_label(kit, control),
                     index == kit->hovered && kit->device == DEVICE_MOUSE);
    }
    if (is_focused && control->is_listed) { /* inside it, as rows have no gap between them */
        paint_rounded(canvas, (Box){box.x, box.y, box.height / 5, box.height}, 1, COLOUR_NOTICE);
    } else if (is_focused) {
        paint_rounded_outline(canvas, box_inset(box, -3.5F), 9, 2.5F,
                              control->kind == CONTROL_GRID ? COLOUR_INK : COLOUR_NOTICE);
    }
}

void kit_draw_controls(const Kit *kit, Area area)
{
    Canvas canvas = kit->canvas;
    canvas.clip = area;
    for (int i = 0; i < kit->count; i++) {
        if (kit->controls[i].box.height > 0 &&
            !area_is_empty(canvas_area(&canvas, kit->controls[i].box))) {
            paint_control(&canvas, kit, i);
        }
    }
    const Box track = box_inset(kit_scroll_bar(kit), 5);
    if (track.width > 0) {
        const float pitch = track.height / (float)kit->listed_count;
        const float length = fmaxf(pitch * (float)kit_rows_in_sight(kit), 6);
        paint_rounded(&canvas, track, 3, COLOUR_RULE);
        paint_rounded(&canvas,
                      (Box){track.x,
                            track.y + fminf(pitch * (float)kit->scroll, track.height - length),
                            track.width, length},
                      3, COLOUR_DIM);
    }
}

/* NULL if memory is short. */
static ArenaArt *art_for(Kit *kit, int index)
{
    const ArenaPane *pane = &kit->panes[index];
    PaneArt *kept = &kit->art[index];
    const int palette = (int)kit->video->theme * PALETTE_COUNT + (int)kit->video->palette;
    if (kept->art == NULL) {
        kept->art = calloc(1, sizeof *kept->art);
    } else if (kept->track != pane->track || kept->palette != palette ||
               memcmp(&kept->clip, &pane->canvas.clip, sizeof kept->clip) != 0) {
        arena_art_clear(kept->art);
    }
    *kept = (PaneArt){kept->art, pane->track, pane->canvas.clip, palette};
    return kept->art;
}

Area kit_draw_arenas(Kit *kit)
{
    Area all = kit->pane_count > 0 ? kit->panes[0].canvas.clip : (Area){0};
    for (int i = 0; i < kit->pane_count; i++) {
        const ArenaPane *pane = &kit->panes[i];
        const Track *track = pane->track;
        const Area clip = pane->canvas.clip;
        ArenaArt *art = art_for(kit, i);
        if (art != NULL) {
            arena_draw(&pane->canvas, art, track_frame(track), &track->history, pane->style,
                       track_is_over(track) ? 1 : kit->blend);
        }
        if (track->history.line_count > 0 && !pane->style.hides_level) {
            Canvas over = kit->canvas;
            over.clip = clip;
            printed_lines_draw(&over, track_frame(track), &track->history);
        }
        if (pane->key_scale > 0) {
            Canvas over = pane->canvas;
            over.scale = pane->key_scale;
            key_display_draw(&over, 10, track_frame(track), &track->history);
        }
        all = (Area){int_min(all.left, clip.left), int_min(all.top, clip.top),
                     int_max(all.right, clip.right), int_max(all.bottom, clip.bottom)};
    }
    return all;
}
