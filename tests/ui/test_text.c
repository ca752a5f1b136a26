#include "common/embedded.h"
#include "testing.h"
#include "ui/kit/bindings.h"
#include "ui/kit/theme.h"

#include <SDL.h>
#include <SDL_ttf.h>

/* A French keyboard with a few keys of other scripts, in place of SDL's knowledge of the real one.
 */
SDL_Keycode SDL_GetKeyFromScancode(SDL_Scancode scancode)
{
    const SDL_Keycode printed[SDL_NUM_SCANCODES] = {
        [SDL_SCANCODE_W] = 'z',   [SDL_SCANCODE_A] = 'q',   [SDL_SCANCODE_S] = 's',
        [SDL_SCANCODE_D] = 'd',   [SDL_SCANCODE_2] = 0xE9,  [SDL_SCANCODE_P] = 0x62D,
        [SDL_SCANCODE_R] = 0x5E8, [SDL_SCANCODE_M] = 0xE17, [SDL_SCANCODE_B] = 0x438};
    return printed[scancode];
}

TEST(labels_are_those_of_the_layout_in_use)
{
    assert_string_equal(movement_label().text, "ZQSD");
    assert_string_equal(key_label(ACTION_FIRST_MODE + 1).text, "é");
    assert_string_equal(key_label(ACTION_HELP).text, "H");
}

/* The share of a word's pixels that are only part covered. */
static double blur_at(float scale, float *width)
{
    Error error;
    Canvas canvas = canvas_create(1200, 200);
    canvas.scale = scale;
    canvas.fonts = fonts_create(&error);
    *width = paint_text(&canvas, (Vector){2, 12}, style_bold(CELL_BODY, COLOUR_INK, ALIGN_LEFT),
                        "Hé → level");
    double touched = 0;
    double solid = 0;
    for (int i = 0; i < canvas.width * canvas.height; i++) {
        touched += canvas.pixels[i] != 0;
        solid += canvas.pixels[i] == COLOUR_INK;
    }
    fonts_destroy(canvas.fonts);
    canvas_destroy(&canvas);
    return 1 - solid / touched;
}

TEST(text_gets_sharper_as_it_grows_and_never_outgrows_its_cells)
{
    float width = 0;
    assert_between(blur_at(6, &width), 0, blur_at(1, &width) / 3);
    for (int tenths = 3; tenths < 40; tenths++) {
        const float scale = (float)tenths / 10;
        blur_at(scale, &width);
        assert_between(width, 10 * (CELL_BODY - 1 / scale), 10 * CELL_BODY + 0.01F);
    }
}

TEST(an_arabic_hebrew_or_thai_key_has_its_us_label_and_a_russian_one_its_own)
{
    assert_string_equal(key_label(ACTION_PAUSE).text, "P");
    assert_string_equal(key_label(ACTION_RESTART).text, "R");
    assert_string_equal(key_label(ACTION_PICK_MODE).text, "M");
    assert_string_equal(key_label(ACTION_BOT).text, "и");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(labels_are_those_of_the_layout_in_use),
        cmocka_unit_test(text_gets_sharper_as_it_grows_and_never_outgrows_its_cells),
        cmocka_unit_test(an_arabic_hebrew_or_thai_key_has_its_us_label_and_a_russian_one_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
