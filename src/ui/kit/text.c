#include "ui/kit/text.h"

#include "common/embedded.h"
#include "common/names.h"
#include "ui/kit/palette.h"

#include <SDL_ttf.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#define CAPITAL_HEIGHT_CELLS 1.22F

enum { MAX_FACES = 16, GLYPH_SLOTS = 256, LONGEST_LETTER = 4, LONGEST_LINE = 256 };

extern const Embedded embedded_plain_font;
extern const Embedded embedded_bold_font;

typedef struct Glyph {
    char letter[LONGEST_LETTER + 1];
    SDL_Surface *coverage; /* a byte a pixel */
} Glyph;

typedef struct Face {
    int cell; /* in pixels */
    bool bold;
    TTF_Font *font;
    Glyph glyphs[GLYPH_SLOTS];
} Face;

struct Fonts {
    Face faces[MAX_FACES];
    int next_to_replace;
    TextWatcher watcher;
};

/* A video is drawn on its own thread, and FreeType may open or close only one face at a time. */
static SDL_SpinLock library_lock;

Fonts *fonts_create(Error *error)
{
    if (TTF_Init() != 0) {
        error_set(error, "cannot start the font library: %s", TTF_GetError());
        return NULL;
    }
    Fonts *fonts = calloc(1, sizeof *fonts);
    if (fonts == NULL) {
        error_set(error, "out of memory");
        TTF_Quit();
    }
    return fonts;
}

void fonts_watch(Fonts *fonts, TextWatcher watcher)
{
    fonts->watcher = watcher;
}

static void face_close(Face *face)
{
    if (face->font != NULL) {
        for (int i = 0; i < GLYPH_SLOTS; i++) {
            SDL_FreeSurface(face->glyphs[i].coverage);
        }
        SDL_AtomicLock(&library_lock);
        TTF_CloseFont(face->font);
        SDL_AtomicUnlock(&library_lock);
        memset(face, 0, sizeof *face);
    }
}

void fonts_destroy(Fonts *fonts)
{
    if (fonts != NULL) {
        for (int i = 0; i < MAX_FACES; i++) {
            face_close(&fonts->faces[i]);
        }
        free(fonts);
        TTF_Quit();
    }
}

static Face *face_for(Fonts *fonts, int cell, bool bold)
{
    for (Face *face = fonts->faces; face < fonts->faces + MAX_FACES; face++) {
        if (face->font != NULL && face->cell == cell && face->bold == bold) {
            return face;
        }
    }
    Face *face = &fonts->faces[fonts->next_to_replace];
    fonts->next_to_replace = (fonts->next_to_replace + 1) % MAX_FACES;
    face_close(face);
    const Embedded *file = bold ? &embedded_bold_font : &embedded_plain_font;
    SDL_AtomicLock(&library_lock);
    /* A letter is 0.6 of the size wide, and ten points at 12 dpi are 1 / 0.6 of a pixel. */
    face->font =
        TTF_OpenFontDPIRW(SDL_RWFromConstMem(file->bytes, (int)file->size), 1, cell * 10, 12, 12);
    SDL_AtomicUnlock(&library_lock);
    face->cell = cell;
    face->bold = bold;
    return face->font != NULL ? face : NULL;
}

static size_t letter_size(const char *text)
{
    size_t size = 1;
    while (size < LONGEST_LETTER && (text[size] & 0xC0) == 0x80) {
        size++;
    }
    return size;
}

/* A letter's last byte picks its slot, so ASCII never shares one; others take turns. */
static const SDL_Surface *coverage_of(Face *face, const char *letter, size_t size)
{
    Glyph *glyph = &face->glyphs[(unsigned char)letter[size - 1]];
    if (glyph->letter[size] != '\0' || memcmp(glyph->letter, letter, size) != 0) {
        SDL_FreeSurface(glyph->coverage);
        *glyph = (Glyph){0};
        memcpy(glyph->letter, letter, size);
        /* In a shaded surface each pixel's palette index is its coverage. */
        glyph->coverage = TTF_RenderUTF8_Shaded(
            face->font, glyph->letter, (SDL_Color){255, 255, 255, 255}, (SDL_Color){0, 0, 0, 255});
    }
    return glyph->coverage;
}

static void paint_glyph(const Canvas *canvas, const SDL_Surface *glyph, int left, int top,
                        Colour colour)
{
    const Area area =
        area_overlap((Area){left, top, left + glyph->w, top + glyph->h}, canvas->clip);
    for (int y = area.top; y < area.bottom; y++) {
        const uint8_t *coverage =
            (const uint8_t *)glyph->pixels + (ptrdiff_t)(y - top) * glyph->pitch;
        Colour *row = canvas_row(canvas, y);
        for (int x = area.left; x < area.right; x++) {
            if (coverage[x - left] != 0) {
                row[x] = colour_over(colour_covering(colour, coverage[x - left]), row[x]);
            }
        }
    }
}

bool font_has_letter(uint32_t code_point)
{
    static const uint32_t ranges[][2] = {{0x20, 0x7E},   {0xA1, 0xAC},   {0xAE, 0x131},
                                         {0x134, 0x17E}, {0x3AC, 0x3CE}, {0x430, 0x44F},
                                         {0x451, 0x45C}};
    bool has_it = false;
    for (int i = 0; i < COUNT_OF(ranges); i++) {
        has_it |= code_point >= ranges[i][0] && code_point <= ranges[i][1];
    }
    return has_it;
}

int text_length(const char *text)
{
    int length = 0;
    for (; *text != '\0'; text += letter_size(text)) {
        length++;
    }
    return length;
}

float paint_text(const Canvas *canvas, Vector at, Style style, const char *format, ...)
{
    char text[LONGEST_LINE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);

    /* Whole pixels keep letters evenly spaced; rounding down keeps them inside the layout. */
    const int cell = (int)(style.cell * canvas->scale + 0.01F);
    Face *face =
        cell > 0 && canvas->fonts != NULL ? face_for(canvas->fonts, cell, style.bold) : NULL;
    if (face == NULL) {
        return 0;
    }
    const int width = cell * text_length(text);
    const Vector anchor = canvas_to_pixels(canvas, at);
    const int top = nearest_pixel(anchor.y + (float)cell * CAPITAL_HEIGHT_CELLS / 2) -
                    TTF_FontAscent(face->font);
    int left = nearest_pixel(anchor.x) - width * (int)style.align / 2;
    if (canvas->fonts->watcher != NULL) {
        const int baseline = top + TTF_FontAscent(face->font);
        const Area area = {left, baseline - cell * 5 / 4, left + width, baseline + cell * 3 / 10};
        canvas->fonts->watcher(canvas, area, cell, palette_colour(style.colour), text);
    }
    for (const char *letter = text; *letter != '\0'; letter += letter_size(letter), left += cell) {
        const SDL_Surface *glyph =
            *letter == ' ' ? NULL : coverage_of(face, letter, letter_size(letter));
        if (glyph != NULL) {
            paint_glyph(canvas, glyph, left, top, palette_colour(style.colour));
        }
    }
    return (float)width / canvas->scale;
}

void paint_text_cut(const Canvas *canvas, Vector at, float width, Style style, const char *text)
{
    const int columns = (int)(width / style.cell);
    const bool is_cut = text_length(text) > columns;
    size_t size = 0;
    for (int column = 0; column < columns - is_cut && text[size] != '\0'; column++) {
        size += letter_size(text + size);
    }
    paint_text(canvas, at, style, "%.*s%s", (int)size, text, is_cut ? "…" : "");
}

/* The bytes of the longest run of whole words that fits; a word too long for a line is cut. */
static size_t line_size(const char *text, int columns)
{
    size_t size = 0;
    size_t last_space = 0;
    for (int column = 0; column < columns && text[size] != '\0'; column++) {
        size += letter_size(text + size);
        last_space = text[size] == ' ' ? size : last_space;
    }
    return text[size] == '\0' || last_space == 0 ? size : last_space;
}

int paragraph_lines(const char *text, float width, float cell)
{
    int lines = 0;
    for (; *text != '\0'; lines++) {
        text += line_size(text, (int)fmaxf(1, width / cell));
        text += strspn(text, " ");
    }
    return lines;
}

float paint_paragraph(const Canvas *canvas, Vector at, float width, Style style, const char *text)
{
    const int columns = (int)fmaxf(1, width / style.cell);
    while (*text != '\0') {
        const size_t size = line_size(text, columns);
        paint_text(canvas, at, style, "%.*s", (int)size, text);
        text += size + strspn(text + size, " ");
        at.y += style.cell * LINE_HEIGHT_CELLS;
    }
    return at.y;
}
