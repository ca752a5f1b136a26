#include "ui/hud/hud.h"

#include "ui/hud/parts.h"
#include "ui/kit/marks.h"
#include "ui/kit/theme.h"

/* An arrow in the gap between two cards, in the colour of what flows across it. */
static void paint_link(const Canvas *canvas, Vector centre, Vector facing, Colour colour)
{
    paint_arrowhead(canvas, (Pose){centre, facing, 8.5F}, colour);
    paint_line(canvas, centre, vector_along(centre, facing, -12), 5, colour);
}

static void paint_links(const Canvas *canvas, const Layout *layout)
{
    const float middle = CARD_GAP / 2;
    const float column = layout->controller.x + CARD_PADDING + 10;
    const Vector down = {0, 1};
    paint_link(canvas, (Vector){layout->performance.x - middle + 3, layout->performance.y + 17},
               (Vector){1, 0}, COLOUR_PLAYER);
    paint_link(canvas, (Vector){column, layout->controller.y - middle + 2}, down, COLOUR_PLAYER);
    paint_link(canvas, (Vector){column, layout->level.y - middle + 2}, down, COLOUR_INK);
    paint_link(canvas, (Vector){layout->level.x - middle - 3, layout->level.y + 17},
               (Vector){-1, 0}, COLOUR_ENEMY);
    paint_link(canvas, (Vector){layout->axes.x + CARD_PADDING + 10, layout->axes.y - middle - 2},
               VECTOR_UP, COLOUR_ENEMY);
}

void hud_draw(const Canvas *canvas, const Layout *layout, const Frame *frame,
              const History *history, bool with_keys)
{
    top_bar_draw(canvas, layout, frame, with_keys);
    play_card_draw(canvas, layout->play, frame);
    performance_card_draw(canvas, layout->performance, frame, history);
    controller_card_draw(canvas, layout->controller, frame);
    level_card_draw(canvas, layout->level, frame, history);
    axes_card_draw(canvas, layout->axes, frame);
    paint_links(canvas, layout);
}
