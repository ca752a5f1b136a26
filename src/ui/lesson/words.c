/* A step's words, drawn and for a screen reader. */
#include "ui/kit/marks.h"
#include "ui/kit/theme.h"
#include "ui/lesson/parts.h"

#include <ctype.h>

#define TITLE_Y 19.0F
#define TRY_AGAIN "Not that one. Try another."

static void paint_block(const Canvas *canvas, Box box, Style style, const char *text)
{
    paint_paragraph(canvas, (Vector){box.x, box.y + style.cell * LINE_HEIGHT_CELLS / 2}, box.width,
                    style, text);
}

static void paint_heading(const Canvas *canvas, Box page, const LessonState *state)
{
    static const Colour colours[STEP_KIND_COUNT] = {
        [STEP_PREDICT] = COLOUR_NOTICE, [STEP_WATCH] = COLOUR_PLAYER, [STEP_PLAY] = COLOUR_PLAYER,
        [STEP_EXPLAIN] = COLOUR_ENEMY,  [STEP_TRY] = COLOUR_PLAYER,   [STEP_CHECK] = COLOUR_FLOW};
    const Lesson *lesson = state->lesson;
    const StepKind kind = step_on_show(state)->kind;
    const Box chip = {page.width - SLIDE_MARGIN - 82, TITLE_Y - 12, 82, 23};
    char word[16] = "";
    for (int i = 0; step_kind_name((int)kind)[i] != '\0'; i++) {
        word[i] = (char)toupper(step_kind_name((int)kind)[i]);
    }
    paint_text(canvas, (Vector){SLIDE_MARGIN, TITLE_Y},
               style_bold(CELL_LARGE, COLOUR_INK, ALIGN_LEFT), "%s", lesson->title.text);
    paint_text(canvas, (Vector){chip.x - 10, TITLE_Y},
               style_plain(CELL_SMALL, COLOUR_DIM, ALIGN_RIGHT), "%d/%d", state->step + 1,
               lesson->step_count);
    paint_rounded(canvas, chip, 6, colours[kind]);
    paint_text(canvas, box_centre(chip), style_bold(CELL_BODY, COLOUR_PAGE, ALIGN_CENTRE), "%s",
               word);
    paint_bar(canvas, (Box){0, 0, page.width, 3}, 0,
              (float)(state->step + 1) / (float)lesson->step_count, colours[kind]);
}

static void paint_verdict(const Canvas *canvas, const Slide *slide, const LessonState *state)
{
    const Step *prediction = prediction_before(state->lesson, step_on_show(state));
    const GuessText verdict =
        guess_text(prediction, state->replies[prediction - state->lesson->steps].given);
    const Colour colour = verdict.is_right ? COLOUR_FLOW : COLOUR_NOTICE;
    const Box box = slide->verdict;
    const Vector mark = {box.x + 9, box.y + slide->cell * LINE_HEIGHT_CELLS / 2};
    if (verdict.is_right) {
        paint_tick_mark(canvas, mark, colour);
    } else {
        paint_arrowhead(canvas, (Pose){mark, {1, 0}, 7}, colour);
    }
    paint_block(canvas, (Box){box.x + VERDICT_INDENT, box.y, box.width - VERDICT_INDENT, 0},
                style_bold(slide->cell, colour, ALIGN_LEFT), verdict.text);
}

static void paint_answer(const Canvas *canvas, Box box, float cell, const LessonState *state,
                         int index)
{
    const Step *step = step_on_show(state);
    const Reply *reply = &state->replies[state->step];
    const bool is_given = (reply->given >> index & 1) != 0;
    const bool is_right = reply->is_settled && index == step->right_answer;
    const bool is_wrong = step->kind == STEP_CHECK && is_given && !is_right;
    const bool is_filled = is_right || (step->kind == STEP_PREDICT && is_given);
    const Colour ink = is_filled                       ? COLOUR_PAGE
                       : is_wrong || reply->is_settled ? COLOUR_DIM
                                                       : COLOUR_INK;
    const float width = box.width - ANSWER_INDENT - 6;
    const float lines = (float)paragraph_lines(step->answers[index].text, width, cell);
    const Vector mark = {box.x + 17, box_centre(box).y};
    paint_rounded(canvas, box, 6,
                  !is_filled ? COLOUR_CARD
                  : is_right ? COLOUR_FLOW
                             : COLOUR_NOTICE);
    if (is_right) {
        paint_tick_mark(canvas, mark, ink);
    } else if (is_wrong) {
        paint_cross(canvas, mark, 5, 3, COLOUR_DEATH);
    } else {
        paint_text(canvas, mark, style_bold(cell, is_filled ? ink : COLOUR_PLAYER, ALIGN_CENTRE),
                   "%d", index + 1);
    }
    paint_block(
        canvas,
        (Box){box.x + ANSWER_INDENT, mark.y - lines * cell * LINE_HEIGHT_CELLS / 2, width, 0},
        (Style){cell, ink, is_filled, ALIGN_LEFT}, step->answers[index].text);
}

static void paint_paragraph_of(const Canvas *canvas, Box box, float cell,
                               const Paragraph *paragraph)
{
    const bool is_code = paragraph->voice == VOICE_CODE;
    if (is_code) {
        paint_rounded(canvas, box, 5, COLOUR_CARD);
        box = (Box){box.x + 8, box.y + 4, box.width - 16, 0};
    }
    paint_block(canvas, box,
                (Style){cell, is_code ? COLOUR_ENEMY : COLOUR_INK, paragraph->voice != VOICE_SAY,
                        ALIGN_LEFT},
                paragraph->prose.text);
}

void slide_draw(const Canvas *canvas, Box page, const LessonState *state)
{
    const Step *step = step_on_show(state);
    const Reply *reply = &state->replies[state->step];
    const Slide slide = state->slide;
    const float cell = slide.cell;
    paint_heading(canvas, page, state);
    if (slide.verdict.height > 0) {
        paint_verdict(canvas, &slide, state);
    }
    for (int i = 0; i < step->paragraph_count; i++) {
        paint_paragraph_of(canvas, slide.paragraphs[i], cell, &step->paragraphs[i]);
    }
    for (int i = 0; i < step->answer_count; i++) {
        paint_answer(canvas, slide.answers[i], cell, state, i);
    }
    if (reply->is_settled) {
        paint_block(canvas, slide.because, style_plain(cell, COLOUR_FLOW, ALIGN_LEFT),
                    step->because.text);
    } else if (step->kind == STEP_CHECK && reply->given != 0) {
        paint_block(canvas, slide.because, style_plain(cell, COLOUR_NOTICE, ALIGN_LEFT), TRY_AGAIN);
    }
}

void slide_describe(const Screen *screen, TextBuffer *words)
{
    const LessonState *state = (const LessonState *)screen;
    if (state->lesson == NULL) {
        text_add(words, "Lessons\n");
        return;
    }
    const Step *step = step_on_show(state);
    const Step *prediction = prediction_before(state->lesson, step);
    const Reply *reply = &state->replies[state->step];
    text_add(words, "%s, step %d of %d: %s\n", state->lesson->title.text, state->step + 1,
             state->lesson->step_count, step_kind_name((int)step->kind));
    if (prediction != NULL) {
        text_add(
            words, "%s\n",
            guess_text(prediction, state->replies[prediction - state->lesson->steps].given).text);
    }
    for (int i = 0; i < step->paragraph_count; i++) {
        text_add(words, "%s\n", step->paragraphs[i].prose.text);
    }
    for (int i = 0; step->kind == STEP_PREDICT && i < step->answer_count; i++) {
        if ((reply->given >> i & 1) != 0) {
            text_add(words, "Your guess: %s\n", step->answers[i].text);
        }
    }
    if (reply->is_settled) {
        text_add(words, "The answer: %s\n%s\n", step->answers[step->right_answer].text,
                 step->because.text);
    } else if (step->kind == STEP_CHECK && reply->given != 0) {
        text_add(words, TRY_AGAIN "\n");
    }
}
