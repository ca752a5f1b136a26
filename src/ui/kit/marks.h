/* The small things that screens and cards are painted with. */
#ifndef FLOWSTATE_UI_KIT_MARKS_H
#define FLOWSTATE_UI_KIT_MARKS_H

#include "run/findings.h"
#include "ui/kit/shapes.h"
#include "ui/system/keyboard.h"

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

/* A key, with its right edge at the point's x. Returns its width. */
float paint_key_cap(const Canvas *canvas, Vector at, const char *label);

void paint_arrowhead(const Canvas *canvas, Pose pose, Colour colour);

/* The flow state, in word and colour. */
void paint_state(const Canvas *canvas, Box box, const fs_signals *signals);

void paint_wordmark(const Canvas *canvas, Vector at);

typedef struct Hint {
    KeyLabel key;
    const char *use;
} Hint;

/* On one line. */
void paint_hints(const Canvas *canvas, Vector at, const Hint *hints, int count);

/* Says that the original's faults are in force. If none is, it draws nothing and returns false. */
bool paint_exhibit_sign(const Canvas *canvas, Vector top_right, const Settings *settings);

void paint_tick_mark(const Canvas *canvas, Vector centre, Colour colour);

/* The shares of time in each flow state, end to end. */
void paint_state_shares(const Canvas *canvas, Box box, const Figures *figures);

/* As a list that stops at the bottom of the box. */
void paint_findings(const Canvas *canvas, Box box, float cell, const Findings *findings);

/* A card with an edge, for what lies over other things. */
void paint_popup(const Canvas *canvas, Box box, Colour edge);

#endif
