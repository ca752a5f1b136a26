/* Draws a screen, and checks every line of text on it: whole, clear of all else, in enough
 * contrast, and on a slide, large enough. */
#ifndef FLOWSTATE_TESTS_UI_AUDIT_H
#define FLOWSTATE_TESTS_UI_AUDIT_H

#include "common/names.h"
#include "ui/driver.h"
#include "ui/kit/text.h"

#define LEAST_CONTRAST 4.5

typedef struct AuditedLine {
    char text[256];
    Area area;
    Colour colour;
    Colour ground; /* 0 if it is not of one colour */
} AuditedLine;

static struct {
    const char *subject;
    bool is_slide;
    bool allows_ellipsis; /* for a user's words, which may be of any length */
    int faults;
    int count;
    AuditedLine lines[400];
} audit;

static inline void report(const char *text, const char *fault)
{
    if (audit.subject != NULL) {
        print_error("%s: \"%s\" %s\n", audit.subject, text, fault);
    }
    audit.faults++;
}

/* As WCAG 2 defines them. */
static inline double luminance(Colour colour)
{
    static const double weights[] = {0.0722, 0.7152, 0.2126};
    double sum = 0;
    for (int channel = 0; channel < 3; channel++) {
        const double value = (colour >> 8 * channel & 0xFF) / 255.0;
        sum += weights[channel] *
               (value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4));
    }
    return sum;
}

static inline double contrast(Colour a, Colour b)
{
    const double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    return fmax(ratio, 1 / ratio);
}

/* Its worst pixel counts. */
static inline void check_ground(const Canvas *page, AuditedLine *line)
{
    const Area area = area_overlap(line->area, page->clip);
    Colour last = 0;
    double least = INFINITY;
    line->ground = area_is_empty(area) ? 0 : canvas_row(page, area.top)[area.left];
    for (int y = area.top; y < area.bottom; y++) {
        for (int x = area.left; x < area.right; x++) {
            if (canvas_row(page, y)[x] != last) {
                last = canvas_row(page, y)[x];
                least = fmin(least, contrast(line->colour, last));
                line->ground = line->ground == last ? last : 0;
            }
        }
    }
    if (least < LEAST_CONTRAST || line->colour >> 24 != 0xFF) {
        report(line->text, "has too little contrast");
    }
}

static inline void note_line(const Canvas *page, Area area, int cell, Colour colour,
                             const char *text)
{
    if (text[strspn(text, " ")] == '\0') {
        return;
    }
    assert_true(audit.count < COUNT_OF(audit.lines));
    for (size_t end = strlen(text); text[end - 1] == ' '; end--) {
        area.right -= cell;
    }
    AuditedLine *line = &audit.lines[audit.count++];
    *line = (AuditedLine){.area = area, .colour = colour};
    snprintf(line->text, sizeof line->text, "%s", text);
    const Area seen = area_overlap(area, page->clip);
    if (memcmp(&seen, &area, sizeof area) != 0 ||
        (strstr(text, "…") != NULL && !audit.allows_ellipsis)) {
        report(text, "is clipped");
        line->area = seen;
    }
    if (audit.is_slide && cell * 5 * 36 < page->height * 3) { /* the font's size is 5/3 of a cell */
        report(text, "is too small");
    }
    for (const AuditedLine *other = audit.lines; other < line; other++) {
        if (!area_is_empty(area_overlap(area, other->area))) {
            report(text, "overlaps other text");
        }
    }
    check_ground(page, line);
}

/* Text on one colour leaves only mixtures of the two, unless something was painted over it. */
static inline void check_untouched(const Canvas *page, const AuditedLine *line)
{
    bool is_mixed = true;
    bool has_ink = false;
    for (int y = line->area.top; y < line->area.bottom; y++) {
        for (int x = line->area.left; x < line->area.right; x++) {
            const Colour pixel = canvas_row(page, y)[x];
            float least = 1;
            float most = 0;
            for (int shift = 0; shift < 24 && pixel != line->ground; shift += 8) {
                const float ground = (float)(line->ground >> shift & 0xFF);
                const float span = (float)(line->colour >> shift & 0xFF) - ground;
                const float step = (float)(pixel >> shift & 0xFF) - ground;
                is_mixed &= fabsf(span) > 40 || fabsf(step) < 46;
                least = fabsf(span) > 40 ? fminf(least, step / span) : least;
                most = fabsf(span) > 40 ? fmaxf(most, step / span) : most;
            }
            is_mixed &= most - least < 0.15F;
            has_ink |= most > 0.5F;
        }
    }
    if (!is_mixed || !has_ink) {
        report(line->text, "has been painted over");
    }
}

/* Adds to audit.faults, and prints them if there is a subject. */
static inline void audit_picture(const char *subject, bool is_slide)
{
    settle();
    Screen *below = app->top->below;
    audit.subject = subject;
    audit.is_slide = is_slide;
    audit.count = 0;
    app->top->below =
        app->top->type->is_overlay ? NULL : below; /* what it lies over is not meant to be read */
    app->must_redraw = true;
    fonts_watch(app->canvas.fonts, note_line);
    app_draw(app, &canvas, 1);
    fonts_watch(app->canvas.fonts, NULL);
    app->top->below = below;
    for (int i = 0; i < audit.count; i++) {
        if (audit.lines[i].ground != 0) {
            check_untouched(&canvas, &audit.lines[i]);
        }
    }
}

/* The first line of the last audit that begins so; NULL if there is none. */
static inline const AuditedLine *audited(const char *beginning)
{
    for (int i = 0; i < audit.count; i++) {
        if (name_begins_with(audit.lines[i].text, beginning)) {
            return &audit.lines[i];
        }
    }
    return NULL;
}

/* Draws afresh, and looks for the text. */
static inline bool shows(const char *beginning)
{
    audit_picture(NULL, false);
    return audited(beginning) != NULL;
}

#endif
