/* Tells a screen reader what is on the canvas: the screen's words, and its controls. */
#include "web/web.h"

/* A value that changes as a game plays would be read out again and again. */
static void describe_control(const Control *control, bool with_value, char text[512])
{
    const char *value = with_value && control->text != NULL ? control->text : "";
    const bool is_marked =
        (control->kind == CONTROL_RADIO || control->kind == CONTROL_TICK) && control->value != 0;
    snprintf(text, 512, "%s%s%s%s", control->label != NULL ? control->label : "",
             value[0] != '\0' ? ": " : "", value, is_marked ? ", chosen" : "");
}

void reader_update(const App *app)
{
    static TextBuffer words;
    const Screen *screen = app->top;
    const Kit *kit = &screen->kit;
    const bool with_values = !screen_activity(screen).is_moving;
    char text[512] = "";
    words.length = 0;
    words.text[0] = '\0';
    if (app->shows_notice) {
        text_add(&words, "%s\n", app->notice);
    }
    if (screen->type->describe != NULL) {
        screen->type->describe(screen, &words);
    }
    if (kit->focus >= 0 && kit->focus < kit->count) {
        describe_control(&kit->controls[kit->focus], with_values, text);
    }
    page_begin_screen(screen->type->name, words.text, text);
    for (int i = 0; i < kit->count; i++) {
        if (control_takes_focus(&kit->controls[i])) {
            const Area area = canvas_area(&kit->canvas, kit->controls[i].box);
            describe_control(&kit->controls[i], with_values, text);
            page_add_control(i, text, area.left, area.top, area.right - area.left,
                             area.bottom - area.top);
        }
    }
    page_end_screen();
}

void web_use_control(int index)
{
    if (web_app()->top != NULL) {
        app_use_control(web_app(), index);
    }
}
