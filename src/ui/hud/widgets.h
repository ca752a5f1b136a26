/* The pieces that cards are made of. */
#ifndef FLOWSTATE_UI_HUD_WIDGETS_H
#define FLOWSTATE_UI_HUD_WIDGETS_H

#include "ui/paint/shapes.h"
#include "ui/theme.h"

#define CARD_PADDING 12.0F
#define CARD_HEADING 32.0F

/* The stages of the loop, in order. */
typedef enum Stage {
    STAGE_PLAY,
    STAGE_PERFORMANCE,
    STAGE_CONTROLLER,
    STAGE_LEVEL,
    STAGE_AXES,
    STAGE_COUNT
} Stage;

/* A stage's number and name. Returns the point at which the line can go on. */
Vector paint_stage_title(const Canvas *canvas, Vector at, Stage stage);

/* A card with its title. Returns the point at which the heading can go on. */
Vector paint_card(const Canvas *canvas, Box box, Stage stage);

/* A dim label at the left of a line, and its value at the right. */
PRINTF_LIKE(6)
void paint_reading(const Canvas *canvas, Vector at, float width, Colour colour, const char *label,
                   const char *format, ...);

/* The part of a horizontal track between two shares of its length. */
void paint_bar(const Canvas *canvas, Box track, float from, float to, Colour colour);

void paint_arrowhead(const Canvas *canvas, Pose pose, Colour colour);

#endif
