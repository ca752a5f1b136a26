#include "app/thumbs.h"

#include "ui/kit/shapes.h"
#include "ui/kit/text.h"
#include "ui/kit/theme.h"

#define REACH_SHARE 0.09F /* of the screen's shorter side */
#define DEAD_ZONE 0.25F
#define RING_RADIUS 40.0F
#define DASH_RADIUS 36.0F

const ArenaPane *pane_of_person(const Kit *kit)
{
    for (const ArenaPane *pane = kit->panes; pane < kit->panes + kit->pane_count; pane++) {
        if (track_is_played_by_person(pane->track)) {
            return pane;
        }
    }
    return NULL;
}

/* Above the ring that fires. */
static Vector dash_button(const Rules *rules)
{
    return (Vector){(float)rules->arena.width - 1.6F * RING_RADIUS,
                    (float)rules->arena.height - 4.4F * RING_RADIUS};
}

void thumbs_put_down(Thumbs *thumbs, const ArenaPane *pane, const UiEvent *event)
{
    const Canvas *canvas = &pane->canvas;
    const Rules *rules = &track_frame(pane->track)->settings->rules;
    if (rules->waves.enabled && vector_is_within(canvas_from_pixels(canvas, event->pixel),
                                                 dash_button(rules), 1.25F * DASH_RADIUS)) {
        thumbs->has_dashed = true;
        return;
    }
    ThumbUse use = 2 * event->pixel.x < (float)(canvas->clip.left + canvas->clip.right)
                       ? THUMB_MOVES
                       : THUMB_AIMS;
    use = thumbs->each[use].is_down ? THUMB_COUNT - 1 - use : use;
    if (!thumbs->each[use].is_down) {
        thumbs->each[use] =
            (Thumb){true, event->finger, event->pixel,
                    .reach = REACH_SHARE * (float)int_min(canvas->width, canvas->height)};
        thumbs->has_tapped |= use == THUMB_AIMS;
    }
}

/* A stick that is pushed too far is pulled along, so that turning back acts at once. */
static void slide(Thumb *thumb, Vector pixel)
{
    const Vector way = vector_toward(thumb->centre, pixel);
    const float push = vector_length(vector_subtract(pixel, thumb->centre)) / thumb->reach;
    thumb->push = push > DEAD_ZONE ? vector_scale(way, fminf(push, 1)) : (Vector){0};
    if (push > 1) {
        thumb->centre = vector_along(pixel, way, -thumb->reach);
    }
}

bool thumbs_follow(Thumbs *thumbs, const UiEvent *event)
{
    for (ThumbUse use = 0; use < THUMB_COUNT; use++) {
        Thumb *thumb = &thumbs->each[use];
        if (!thumb->is_down || thumb->finger != event->finger) {
            continue;
        }
        slide(thumb, event->pixel);
        if (use == THUMB_AIMS && vector_length(thumb->push) > 0) {
            thumbs->aim = thumb->push;
        }
        if (event->kind != UI_POINTER_MOVE) {
            *thumb = (Thumb){0};
        }
        return event->kind != UI_POINTER_DOWN;
    }
    return false;
}

void thumbs_draw(const Thumbs *thumbs, const ArenaPane *pane)
{
    const Canvas *canvas = &pane->canvas;
    const Rules *rules = &track_frame(pane->track)->settings->rules;
    const float inset = 1.6F * RING_RADIUS;
    if (rules->waves.enabled) {
        paint_ring(canvas, dash_button(rules), DASH_RADIUS, 2, colour_faded(COLOUR_INK, 0.2F));
        paint_text(canvas, dash_button(rules), style_bold(CELL_LARGE, COLOUR_DIM, ALIGN_CENTRE),
                   "dash");
    }
    for (ThumbUse use = 0; use < THUMB_COUNT; use++) {
        const Thumb *thumb = &thumbs->each[use];
        const Vector centre = {use == THUMB_MOVES ? inset : (float)rules->arena.width - inset,
                               (float)rules->arena.height - 2 * RING_RADIUS};
        const Colour colour = colour_faded(COLOUR_INK, thumb->is_down ? 0.3F : 0.2F);
        paint_ring(canvas, centre, RING_RADIUS, 2, colour);
        if (thumb->is_down) {
            paint_disc(canvas, vector_along(centre, thumb->push, 0.6F * RING_RADIUS),
                       0.4F * RING_RADIUS, colour);
        } else {
            paint_text(canvas, centre, style_bold(CELL_LARGE, COLOUR_DIM, ALIGN_CENTRE),
                       use == THUMB_MOVES ? "move" : "fire");
        }
    }
}
