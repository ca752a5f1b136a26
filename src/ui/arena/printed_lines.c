/* The last lines that a script has printed, in the arena's corner. */
#include "ui/arena/arena.h"
#include "ui/kit/theme.h"

#define LINE_PITCH 17.0F
#define MARGIN 4.0F
#define CLEAR_OF_TAGS 22.0F

enum { SHOWN_TICKS = 8 * TICKS_PER_SECOND };

void printed_lines_draw(const Canvas *canvas, const Frame *frame, const History *history)
{
    const Area clip = canvas->clip;
    const Vector corner =
        canvas_from_pixels(canvas, (Vector){(float)clip.left, (float)clip.bottom});
    const float room = (float)(clip.right - clip.left) / canvas->scale - 4 * MARGIN;
    const float most_lines = (float)(clip.bottom - clip.top) / canvas->scale / 2 / LINE_PITCH;
    const PrintedLine *line = NULL;
    for (int age = 0; (line = history_line(history, age)) != NULL &&
                      frame->tick - line->tick < SHOWN_TICKS && (float)age + 1 <= most_lines;
         age++) {
        const float width = fminf((float)text_length(line->text) * CELL_SMALL + 1, room);
        const Box box = {corner.x + MARGIN,
                         corner.y - CLEAR_OF_TAGS - LINE_PITCH * (float)(age + 1),
                         width + 2 * MARGIN, LINE_PITCH};
        paint_box(canvas, box, colour_faded(COLOUR_PAGE, 0.8F));
        paint_text_cut(canvas, (Vector){box.x + MARGIN, box_centre(box).y}, width,
                       style_plain(CELL_SMALL, age == 0 ? COLOUR_INK : COLOUR_DIM, ALIGN_LEFT),
                       line->text);
    }
}
