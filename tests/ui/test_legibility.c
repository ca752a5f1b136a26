/* Every lesson's steps, the lab's pages and the presenter's layout, on a projector of each size. */
#include "lesson/syllabus.h"
#include "ui/audit.h"
#include "ui/lab/parts.h"
#include "ui/lesson/lessons.h"

/* Each theme and palette comes once at least. */
static const struct {
    int width;
    int height;
    Theme theme;
    Palette palette;
} displays[] = {{1024, 768, THEME_LIGHT, PALETTE_STANDARD},
                {1024, 768, THEME_DARK, PALETTE_COLOUR_BLIND},
                {1280, 720, THEME_LIGHT, PALETTE_COLOUR_BLIND},
                {1280, 720, THEME_DARK, PALETTE_STANDARD},
                {3840, 2160, THEME_LIGHT, PALETTE_STANDARD}};

static void audit_displays(const char *subject, bool is_slide, int count)
{
    for (int i = 0; i < count; i++) {
        char where[160];
        snprintf(where, sizeof where, "%s, on display %d", subject, i);
        app_video(app)->theme = displays[i].theme;
        app_video(app)->palette = displays[i].palette;
        resize(displays[i].width, displays[i].height);
        audit_picture(where, is_slide);
        assert_true(audit.count > 5);
    }
}

TEST(every_step_of_every_lesson_is_legible)
{
    Syllabus syllabus = {0};
    Error error;
    launch_app("");
    assert_true(syllabus_add_built_in(&syllabus, NULL, 0, &error));
    lessons_open_built_in(app);
    audit.faults = 0;
    audit_displays("the contents", true, COUNT_OF(displays));
    for (int lesson = 0; lesson < syllabus.count; lesson++) {
        lessons_go_to(app->top, lesson, 0);
        for (int index = 0; index < syllabus.lessons[lesson]->step_count; index++) {
            const Step *step = &syllabus.lessons[lesson]->steps[index];
            char subject[64];
            snprintf(subject, sizeof subject, "lesson %d step %d", lesson + 1, index + 1);
            if (step->kind == STEP_WATCH) {
                advance_screen(300);
                audit_displays(subject, true, 2);
            } else if (step->answer_count > 0) { /* a wrong one, which takes most room */
                tap((Key)(SDL_SCANCODE_1 + (step->right_answer == 0)));
            }
            if (step->kind == STEP_CHECK) {
                audit_displays(subject, true, 2);
                tap(SDL_SCANCODE_PAGEDOWN);
            }
            assert_true(lessons_settle(app->top, &error));
            audit_displays(subject, true, COUNT_OF(displays));
            tap(SDL_SCANCODE_PAGEDOWN);
        }
        assert_true(control(" 1 ")[lesson].value != 0);
    }
    syllabus_clear(&syllabus);
    assert_int_equal(audit.faults, 0);
}

/* Each knob comes into focus, so each line of help is seen. */
static void audit_lab_page(const char *subject, bool is_slide)
{

    audit_displays(subject, is_slide, COUNT_OF(displays) - 1);
    resize(displays[0].width, displays[0].height);
    for (int knob = 0; knob < (strstr(subject, "bayes") != NULL ? 44 : 16); knob++) {
        tap(SDL_SCANCODE_DOWN);
        audit_picture(subject, is_slide);
    }
}

static void audit_lab(const char *text, bool is_slide)
{
    launch(text);
    audit.faults = 0;
    tap(SDL_SCANCODE_TAB);
    advance_screen(1500);
    tap(SDL_SCANCODE_P);
    for (int mode = 0; mode < FS_MODE_COUNT; mode++) {
        run_command(game()->run, (Command){COMMAND_SET_MODE, .mode = (fs_mode)mode});
        for (int tick = 0; tick < 12; tick++) {
            tap(SDL_SCANCODE_PERIOD);
        }
        tap(SDL_SCANCODE_PAGEDOWN);
        tap(SDL_SCANCODE_PAGEUP);
        audit_lab_page(fs_mode_name(mode), is_slide);
    }
    for (int page = 1; page <= LAB_PAGE_COUNT; page++) {
        tap(SDL_SCANCODE_PAGEDOWN);
        tap(SDL_SCANCODE_RIGHT);
        audit_lab_page("a page of the lab", is_slide);
        audit_displays("a page of the lab", is_slide, COUNT_OF(displays));
    }
    assert_int_equal(audit.faults, 0);
}

TEST(the_lab_is_legible_in_every_mode)
{
    audit_lab("bot.name = casual\nperformance.formula = weighted", false);
}

TEST(the_presenters_lab_is_legible_in_every_mode)
{
    audit_lab("bot.name = casual\nvideo.layout = presenter", true);
}

TEST(the_presenters_layout_is_legible_as_a_clicker_goes_through_the_modes)
{
    launch("video.layout = presenter\ndifficulty.mode = static");
    tap(SDL_SCANCODE_B);
    audit.faults = 0;
    for (int mode = 0; mode < FS_MODE_COUNT; mode++) {
        assert_int_equal(frame()->signals->mode, mode);
        advance_screen(600);
        audit_displays(fs_mode_name(mode), true, COUNT_OF(displays) - (mode > 0));
        tap(SDL_SCANCODE_PAGEDOWN);
    }
    tap(SDL_SCANCODE_PAGEUP);
    assert_int_equal(frame()->signals->mode, FS_MODE_COUNT - 1);
    assert_int_equal(audit.faults, 0);
}

static void lay_out_nothing(Screen *screen, Kit *kit)
{
    (void)screen, (void)kit;
}

static void draw_faults(const Screen *screen, const Kit *kit)
{
    (void)screen;
    const Canvas *page = &kit->canvas;
    const Style style = style_plain(CELL_LARGE, COLOUR_INK, ALIGN_LEFT);
    paint_area(page, page->clip, COLOUR_PAGE);
    paint_text(page, (Vector){10, 20}, style, "sound");
    paint_text(page, (Vector){-5, 60}, style, "meant to be clipped");
    paint_text(page, (Vector){10, 100}, style_plain(CELL_SMALL, COLOUR_INK, ALIGN_LEFT),
               "meant to be small");
    paint_text(page, (Vector){10, 140}, style_plain(CELL_LARGE, COLOUR_RULE, ALIGN_LEFT),
               "meant to be faint");
    paint_text(page, (Vector){10, 180}, style, "meant to be crossed");
    paint_box(page, (Box){20, 160, 2, 40}, COLOUR_ENEMY);
}

TEST(the_audit_finds_each_kind_of_fault)
{
    static const ScreenType faulty = {"faulty", sizeof(Screen), .lay_out = lay_out_nothing,
                                      .draw = draw_faults};
    audit.faults = 0;
    launch_app("");
    app_open(app, &faulty);
    audit_picture(NULL, true);
    assert_int_equal(audit.faults, 4);
}

TEST(the_home_screen_and_what_it_leads_to_are_legible)
{
    const char *const pages[] = {"Compare", "Recordings", "Tournament", "Options"};
    audit.faults = 0;
    launch("");
    tap(KEY_HOME);
    audit_displays("home", true, COUNT_OF(displays));
    resize(1280, 720);
    for (int i = 0; i < COUNT_OF(pages); i++) {
        click_on(pages[i]);
        audit_displays(pages[i], false, COUNT_OF(displays) - 1);
        tap(KEY_ESCAPE);
    }
    assert_int_equal(audit.faults, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(every_step_of_every_lesson_is_legible, close_app),
        cmocka_unit_test_teardown(the_lab_is_legible_in_every_mode, close_app),
        cmocka_unit_test_teardown(the_presenters_lab_is_legible_in_every_mode, close_app),
        cmocka_unit_test_teardown(
            the_presenters_layout_is_legible_as_a_clicker_goes_through_the_modes, close_app),
        cmocka_unit_test_teardown(the_audit_finds_each_kind_of_fault, close_app),
        cmocka_unit_test_teardown(the_home_screen_and_what_it_leads_to_are_legible, close_app),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
