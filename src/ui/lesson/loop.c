/* The loop as a diagram with live numbers: the arena, over the four stages that lead back to it. */
#include "ui/kit/marks.h"
#include "ui/kit/theme.h"
#include "ui/lesson/parts.h"

#define NODE_HEIGHT 74.0F
#define NODE_GAP 22.0F

enum { NODES = 4 };

static void paint_arrow(const Canvas *canvas, Vector from, Vector to, Colour colour)
{
    const Vector facing = vector_toward(from, to);
    const Vector neck = vector_along(to, facing, -6);
    paint_line(canvas, from, neck, 3, colour);
    paint_arrowhead(canvas, (Pose){neck, facing, 6.5F}, colour);
}

static void paint_node(const Canvas *canvas, Box box, const Frame *frame, int node)
{
    static const char *const titles[NODES] = {"measure", "decide", "level", "apply"};
    static const char *const notes[NODES] = {"performance", "levels a second", "from 1 to 10",
                                             "enemy speed"};
    static const Colour colours[NODES] = {COLOUR_PLAYER, COLOUR_INK, COLOUR_ENEMY, COLOUR_ENEMY};
    const fs_signals *signals = frame->signals;
    const double values[NODES] = {signals->performance, signals->rate + 0, signals->level,
                                  signals->axes.enemy_speed};
    const float x = box_centre(box).x;
    paint_rounded(canvas, box, 7, COLOUR_CARD);
    paint_text(canvas, (Vector){x, box.y + 14}, style_bold(CELL_BODY, COLOUR_INK, ALIGN_CENTRE),
               "%s", titles[node]);
    paint_text(canvas, (Vector){x, box.y + 38},
               style_bold(CELL_LARGE + 3, colours[node], ALIGN_CENTRE),
               node == 1   ? "%+.2f"
               : node == 2 ? "%.2f"
                           : "%.0f",
               values[node]);
    paint_text(canvas, (Vector){x, box.y + 61}, style_plain(CELL_SMALL, COLOUR_DIM, ALIGN_CENTRE),
               "%s", notes[node]);
}

static float node_width(Box box)
{
    return (box.width + NODE_GAP) / NODES - NODE_GAP;
}

Box loop_arena(Box box)
{
    const float room = box.height - NODE_HEIGHT - 10;
    const float height = fminf(room, (box.width - 2 * node_width(box)) * 0.6F);
    return (Box){box_centre(box).x - height / 1.2F, box.y + room - height, height / 0.6F, height};
}

void loop_draw(const Canvas *canvas, Box box, const Frame *frame)
{
    const float width = node_width(box);
    const float pitch = width + NODE_GAP;
    const float top = box.y + box.height - NODE_HEIGHT;
    const Box arena = loop_arena(box);
    for (int node = 0; node < NODES; node++) {
        const Box place = {box.x + pitch * (float)node, top, width, NODE_HEIGHT};
        const float middle = box_centre(place).y;
        paint_node(canvas, place, frame, node);
        if (node > 0) {
            paint_arrow(canvas, (Vector){place.x - NODE_GAP + 3, middle},
                        (Vector){place.x - 1, middle}, node == 1 ? COLOUR_PLAYER : COLOUR_ENEMY);
        }
    }
    const Vector out = {box.x + width / 2, box_centre(arena).y};
    const Vector in = {box.x + box.width - width / 2, out.y};
    paint_line(canvas, (Vector){arena.x - 5, out.y}, out, 3, COLOUR_PLAYER);
    paint_arrow(canvas, out, (Vector){out.x, top - 2}, COLOUR_PLAYER);
    paint_line(canvas, (Vector){in.x, top - 4}, in, 3, COLOUR_ENEMY);
    paint_arrow(canvas, in, (Vector){arena.x + arena.width + 3, in.y}, COLOUR_ENEMY);
}
