/* UTF-8 text in a monospaced face, rendered afresh for each size in pixels. */
#ifndef FLOWSTATE_UI_KIT_TEXT_H
#define FLOWSTATE_UI_KIT_TEXT_H

#include "common/error.h"
#include "platform/utf8.h"
#include "ui/kit/canvas.h"

#define LINE_HEIGHT_CELLS 2.15F

typedef enum Align { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct Style {
    float cell; /* a letter's width, which at no scale is exceeded; the font's size is 5/3 of it */
    Colour colour;
    bool bold;
    Align align;
} Style;

Fonts *fonts_create(Error *error);
void fonts_destroy(Fonts *fonts);

/* Told of each line just before it is painted, in pixels, so that a layout can be audited. */
typedef void (*TextWatcher)(const Canvas *canvas, Area area, int cell, Colour colour,
                            const char *text);
void fonts_watch(Fonts *fonts, TextWatcher watcher);

/* One line, with the middle of its capitals at the point's y. Returns its width. */
PRINTF_LIKE(4)
float paint_text(const Canvas *canvas, Vector at, Style style, const char *format, ...);

/* One line, which ends in an ellipsis if it would be wider than `width`. */
void paint_text_cut(const Canvas *canvas, Vector at, float width, Style style, const char *text);

/* Left-aligned lines, broken at spaces to fit the width. Returns the y of the line after. */
float paint_paragraph(const Canvas *canvas, Vector at, float width, Style style, const char *text);

int paragraph_lines(const char *text, float width, float cell);

/* True of ASCII and of the Latin, Greek and Cyrillic letters that keyboards have. */
bool font_has_letter(uint32_t code_point);

/* In letters. */
int text_length(const char *text);

#endif
