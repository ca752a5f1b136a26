#include "ui/menu/rows.h"
#include "ui/theme.h"

#include <inttypes.h>

void end_panel_draw(const Canvas *canvas, Box panel, const Menu *menu)
{
    const Frame *frame = run_frame(menu->run);
    const Vector middle = box_centre(panel);
    paint_text(canvas, (Vector){middle.x, middle.y - 30},
               style_bold(CELL_HUGE, COLOUR_INK, ALIGN_CENTRE), "%s",
               frame->scene->status.period == PERIOD_WON ? "YOU WON" : "GAME OVER");
    paint_text(canvas, (Vector){middle.x, middle.y + 30},
               style_plain(CELL_LARGE, COLOUR_DIM, ALIGN_CENTRE), "score %" PRId64,
               frame->totals.score);
}
