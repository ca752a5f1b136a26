#include "ui/hud/widgets.h"

#include "common/names.h"

#include <stdarg.h>
#include <stdio.h>

Vector paint_stage_title(const Canvas *canvas, Vector at, Stage stage)
{
    static const struct {
        const char *title;
        Colour colour;
    } stages[STAGE_COUNT] = {{"PLAY", COLOUR_PLAYER},
                             {"PERFORMANCE", COLOUR_PLAYER},
                             {"CONTROLLER", COLOUR_INK},
                             {"LEVEL", COLOUR_ENEMY},
                             {"AXES", COLOUR_ENEMY}};
    const Colour colour = stages[stage].colour;
    paint_disc(canvas, (Vector){at.x + 10, at.y}, 10, colour);
    paint_text(canvas, (Vector){at.x + 10, at.y}, style_bold(CELL_BODY, COLOUR_PAGE, ALIGN_CENTRE),
               "%d", (int)stage + 1);
    at.x += 28;
    at.x += paint_text(canvas, at, style_bold(CELL_BODY, colour, ALIGN_LEFT), "%s",
                       stages[stage].title) +
            10;
    return at;
}

Vector paint_card(const Canvas *canvas, Box box, Stage stage)
{
    paint_rounded(canvas, box, 7, COLOUR_CARD);
    return paint_stage_title(canvas, (Vector){box.x + CARD_PADDING, box.y + 17}, stage);
}

void paint_reading(const Canvas *canvas, Vector at, float width, Colour colour, const char *label,
                   const char *format, ...)
{
    char value[64];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(value, sizeof value, format, arguments);
    va_end(arguments);
    paint_text(canvas, at, style_plain(CELL_BODY, COLOUR_DIM, ALIGN_LEFT), "%s", label);
    paint_text(canvas, (Vector){at.x + width, at.y}, style_bold(CELL_BODY, colour, ALIGN_RIGHT),
               "%s", value);
}

void paint_bar(const Canvas *canvas, Box track, float from, float to, Colour colour)
{
    const float left = clamp(fminf(from, to), 0, 1);
    const float right = clamp(fmaxf(from, to), 0, 1);
    paint_box(
        canvas,
        (Box){track.x + left * track.width, track.y, (right - left) * track.width, track.height},
        colour);
}

void paint_arrowhead(const Canvas *canvas, Pose pose, Colour colour)
{
    static const Vector outline[] = {{0.7F, 0}, {-0.7F, 1}, {-0.7F, -1}};
    paint_polygon(canvas, outline, COUNT_OF(outline), pose, 0.5F, colour);
}
