/* Made from a frame's input, so it shows a bot's keys and a recording's as well as a person's. */
#include "ui/arena/arena.h"
#include "ui/hud/layout.h"
#include "ui/kit/bindings.h"
#include "ui/kit/shapes.h"
#include "ui/kit/theme.h"

#define KEY_SIZE 30.0F
#define KEY_PITCH 33.0F

enum { TAP_TICKS = 5, SWITCH_SAMPLES = 6 }; /* for how long a press of an instant stays lit */

static void paint_key(const Canvas *canvas, Box key, const char *label, bool down)
{
    paint_rounded(canvas, key, 5, down ? COLOUR_PLAYER : colour_faded(COLOUR_RULE, 0.7F));
    paint_text(canvas, box_centre(key),
               style_bold(CELL_BODY, down ? COLOUR_PAGE : COLOUR_INK, ALIGN_CENTRE), "%s", label);
}

static Box key_at(Vector corner, int column, int row, int span)
{
    return (Box){corner.x + KEY_PITCH * (float)column, corner.y - KEY_SIZE - KEY_PITCH * (float)row,
                 KEY_SIZE + KEY_PITCH * (float)(span - 1), KEY_SIZE};
}

void key_display_draw(const Canvas *canvas, float margin, const Frame *frame,
                      const History *history)
{
    const Vector edge = {(float)canvas->clip.left, (float)canvas->clip.bottom};
    Vector corner = vector_add(canvas_from_pixels(canvas, edge), (Vector){margin, -margin});
    const Input *input = &frame->input;
    paint_key(canvas, key_at(corner, 1, 1, 1), key_label(ACTION_UP).text, input->move_y < 0);
    paint_key(canvas, key_at(corner, 0, 0, 1), key_label(ACTION_LEFT).text, input->move_x < 0);
    paint_key(canvas, key_at(corner, 1, 0, 1), key_label(ACTION_DOWN).text, input->move_y > 0);
    paint_key(canvas, key_at(corner, 2, 0, 1), key_label(ACTION_RIGHT).text, input->move_x > 0);

    const bool firing = history->fired_tick > 0 && frame->tick - history->fired_tick < TAP_TICKS;
    corner.x += 8;
    paint_key(canvas, key_at(corner, 3, 0, 2), key_label(ACTION_FIRE).text,
              firing && !history->fired_aimed);
    paint_key(canvas, key_at(corner, 5, 0, 2), "click", firing && history->fired_aimed);

    const Sample *earlier = history_sample(history, SWITCH_SAMPLES);
    const bool switched = earlier != NULL && earlier->mode != frame->signals->mode;
    const fs_mode present = frame->signals->mode;
    for (int tab = 0; tab < TABS; tab++) {
        const bool is_present = tab == int_min((int)present, PICKER_TAB);
        const Action other = tab == PICKER_TAB ? ACTION_PICK_MODE : action_for_mode((fs_mode)tab);
        paint_key(canvas, key_at(corner, 3 + tab, 1, 1),
                  key_label(is_present ? action_for_mode(present) : other).text,
                  switched && is_present);
    }
}
