#include "ui/kit/theme.h"
#include "ui/lesson/lessons.h"
#include "ui/lesson/parts.h"

#define GAP 7.0F
#define LEAST_EXHIBIT 130.0F
#define LEAST_LIVE_EXHIBIT 250.0F
#define LEAST_BOARD_WIDTH 306.0F
#define LONGEST_TITLE 32
#define LONGEST_ABOUT 48

static float height_of(const Slide *slide, const char *text, float width)
{
    return (float)paragraph_lines(text, width, slide->cell) * slide->cell * LINE_HEIGHT_CELLS;
}

/* Takes a strip off the top of the room. */
static Box take(Box *room, float height, float gap)
{
    const Box strip = {room->x, room->y, room->width, height};
    room->y += height + gap;
    room->height -= height + gap;
    return strip;
}

GuessText guess_text(const Step *prediction, unsigned given)
{
    GuessText verdict = {.is_right = given == 1U << prediction->right_answer};
    snprintf(verdict.text, sizeof verdict.text, "%s: %s",
             verdict.is_right ? "As you said"
             : given != 0     ? "Not this time. It was"
                              : "The answer",
             prediction->answers[prediction->right_answer].text);
    return verdict;
}

static Slide place_words(Box *room, const Lesson *lesson, const Step *step, const Reply *replies,
                         float cell)
{
    Slide slide = {.cell = cell};
    const float gap = GAP + 3 * (cell - CELL_BODY);
    const Step *prediction = prediction_before(lesson, step);
    if (prediction != NULL) {
        const unsigned given = replies != NULL ? replies[prediction - lesson->steps].given : ~0U;
        slide.verdict = take(
            room,
            height_of(&slide, guess_text(prediction, given).text, room->width - VERDICT_INDENT),
            gap);
    }
    for (int i = 0; i < step->paragraph_count; i++) {
        const Paragraph *paragraph = &step->paragraphs[i];
        const float inset = paragraph->voice == VOICE_CODE ? 8 : 0;
        slide.paragraphs[i] = take(
            room, height_of(&slide, paragraph->prose.text, room->width - 2 * inset) + inset, gap);
    }
    for (int i = 0; i < step->answer_count; i++) {
        slide.answers[i] = take(
            room,
            height_of(&slide, step->answers[i].text, room->width - ANSWER_INDENT - 6) + gap + 1,
            gap / 2 + 1.5F);
    }
    if (step->kind == STEP_CHECK) {
        take(room, 0, gap / 2);
        slide.because = take(
            room,
            fmaxf(height_of(&slide, step->because.text, room->width), cell * LINE_HEIGHT_CELLS),
            GAP);
    }
    for (int i = 0; i < step->slider_count; i++) {
        slide.sliders[i] = take(room, slider_height(room->width), 2);
    }
    slide.fits = room->height >= -GAP;
    return slide;
}

Slide slide_of(Box page, const Lesson *lesson, const Step *step, const Reply *replies)
{
    const Box body = {SLIDE_MARGIN, SLIDE_HEAD, page.width - 2 * SLIDE_MARGIN,
                      page.height - SLIDE_HEAD - SLIDE_FOOT};
    const bool has_exhibit =
        is_live(step) || (step->exhibit_count > 0 && step->exhibits[0] != EXHIBIT_NOTHING);
    const bool needs_more = is_live(step) || step->exhibits[0] == EXHIBIT_LOOP || has_board(step);
    Box room = body;
    if (step->exhibit_count > 0 &&
        step->exhibits[0] == EXHIBIT_BOARD) { /* it is tall, so it stands beside the words */
        const float width = fmaxf(LEAST_BOARD_WIDTH, body.width * 0.5F);
        room.width -= width + 2 * GAP;
        Slide beside = place_words(&room, lesson, step, replies, CELL_BODY);
        beside.exhibits = (Box){body.x + body.width - width, body.y, width, body.height};
        return beside;
    }
    Slide plain = place_words(&room, lesson, step, replies, CELL_BODY);
    const bool has_room = room.height >= (needs_more ? LEAST_LIVE_EXHIBIT : LEAST_EXHIBIT);
    if (has_exhibit && (has_room || !is_question(step))) { /* a question can do without */
        plain.exhibits = room;
        plain.fits = has_room;
        return plain;
    }
    /* Words alone are as large as will fit. */
    for (int cell = (int)CELL_LARGE; cell > (int)CELL_BODY; cell--) {
        room = (Box){body.x, body.y + 8, body.width, body.height - 8};
        const Slide large = place_words(&room, lesson, step, replies, (float)cell);
        if (large.fits) {
            return large;
        }
    }
    return plain;
}

bool lesson_fits(const Lesson *lesson, Error *error)
{
    const Box narrowest = {0, 0, SLIDE_SIZE.x, SLIDE_SIZE.y};
    if (text_length(lesson->title.text) > LONGEST_TITLE ||
        text_length(lesson->about.text) > LONGEST_ABOUT) {
        const bool is_title = text_length(lesson->title.text) > LONGEST_TITLE;
        error_set(error, "%s:%d: '%s:' may have up to %d letters", lesson->source,
                  is_title ? lesson->title.line : lesson->about.line, is_title ? "title" : "about",
                  is_title ? LONGEST_TITLE : LONGEST_ABOUT);
        return error_blame_input(error);
    }
    for (const Step *step = lesson->steps; step < lesson->steps + lesson->step_count; step++) {
        if (!slide_of(narrowest, lesson, step, NULL).fits) {
            error_set(
                error,
                "%s:%d: this [%s] step has too many words to fit a 4:3 screen; shorten it, or "
                "make two steps of it",
                lesson->source, step->line, step_kind_name((int)step->kind));
            return error_blame_input(error);
        }
    }
    return true;
}
