/* Turns the browser's events into ours. */
#include "web/web.h"

#include <ctype.h>

/* Most keys have SDL's name, once the kind of key has been cut from the front of the DOM's. */
static Key key_named(const char *code)
{
    static const char *const prefixes[][2] = {
        {"Key", ""}, {"Digit", ""}, {"Arrow", ""}, {"Numpad", "Keypad "}};
    static const char *const others[][2] = {{"Enter", "Return"},
                                            {"Minus", "-"},
                                            {"Equal", "="},
                                            {"BracketLeft", "["},
                                            {"BracketRight", "]"},
                                            {"Backslash", "\\"},
                                            {"Quote", "'"},
                                            {"Backquote", "`"},
                                            {"Comma", ","},
                                            {"Period", "."},
                                            {"Slash", "/"},
                                            {"IntlBackslash", "Angle"},
                                            {"ShiftLeft", "Left Shift"},
                                            {"ShiftRight", "Right Shift"}};
    char name[48];
    snprintf(name, sizeof name, "%s", code);
    for (int i = 0; i < COUNT_OF(prefixes); i++) {
        if (name_begins_with(code, prefixes[i][0])) {
            snprintf(name, sizeof name, "%s%s", prefixes[i][1], code + strlen(prefixes[i][0]));
        }
    }
    for (int i = 0; i < COUNT_OF(others); i++) {
        if (strcmp(code, others[i][0]) == 0) {
            snprintf(name, sizeof name, "%s", others[i][1]);
        }
    }
    return int_max(KEY_NONE, names_find(keyboard_name, name));
}

/* A key whose meaning is a word, such as Escape, goes by that and not by its position. */
bool web_key(const char *code, const char *key, bool is_down, bool is_repeat, bool is_shortcut)
{
    const Key meant = isalpha((unsigned char)key[0]) && key[1] != '\0' ? key_named(key) : KEY_NONE;
    const Key ours = meant != KEY_NONE ? meant : key_named(code);
    const bool is_function_key = key[0] == 'F' && isdigit((unsigned char)key[1]);
    if (ours == KEY_NONE || ours == KEY_TAB || is_function_key || (is_shortcut && is_down)) {
        return false;
    }
    web_send(
        &(UiEvent){is_down ? UI_PRESS : UI_RELEASE, DEVICE_KEYBOARD, ours, .is_repeat = is_repeat});
    return true;
}

void web_note_key_letter(const char *code, int32_t letter)
{
    const Key key = key_named(code);
    if (key != KEY_NONE && !name_begins_with(code, "Numpad") && !name_begins_with(code, "Digit")) {
        keyboard_note_letter(key, letter);
    }
}

void web_pointer(PointerPhase phase, bool is_touch, int id, int button, float x, float y)
{
    static const UiEventKind kinds[] = {UI_POINTER_DOWN, UI_POINTER_MOVE, UI_POINTER_UP};
    enum { MAIN_BUTTON = 0, RIGHT_BUTTON = 2 };
    UiEvent event = {kinds[phase], is_touch ? DEVICE_TOUCH : DEVICE_MOUSE,
                     .pixel = {floorf(x), floorf(y)}, .finger = id};
    if (phase == POINTER_DOWN && button == RIGHT_BUTTON) {
        event.kind = UI_PRESS;
    } else if (phase != POINTER_MOVE && button > MAIN_BUTTON) {
        return;
    }
    web_send(&event);
}

/* With no list to scroll, the wheel is for the page round ours. */
bool web_wheel(float rows)
{
    static float owed;
    const Screen *top = web_app()->top;
    owed += rows;
    const int whole = (int)owed;
    owed -= (float)whole;
    const bool has_list = top != NULL && top->kit.listed_count > 0;
    if (has_list && whole != 0) {
        web_send(&(UiEvent){UI_WHEEL, DEVICE_MOUSE, .code = whole});
    }
    return has_list;
}

void web_pad(int pad, int32_t buttons, float left_x, float left_y, float right_x, float right_y)
{
    static const PadButton standard[] = {PAD_A,
                                         PAD_B,
                                         PAD_X,
                                         PAD_Y,
                                         PAD_LEFT_SHOULDER,
                                         PAD_RIGHT_SHOULDER,
                                         PAD_LEFT_TRIGGER,
                                         PAD_RIGHT_TRIGGER,
                                         PAD_BACK,
                                         PAD_START,
                                         PAD_LEFT_STICK,
                                         PAD_RIGHT_STICK,
                                         PAD_UP,
                                         PAD_DOWN,
                                         PAD_LEFT,
                                         PAD_RIGHT,
                                         PAD_GUIDE};
    static int32_t held[MAX_PADS];
    if (pad >= MAX_PADS) {
        return;
    }
    if (buttons < 0) {
        held[pad] = 0;
        web_send(&(UiEvent){UI_PAD_REMOVED, DEVICE_PAD, .pad = pad});
        return;
    }
    const Vector *before = web_app()->input.pads[pad].sticks;
    if (before[0].x != left_x || before[0].y != left_y || before[1].x != right_x ||
        before[1].y != right_y) {
        web_send(&(UiEvent){UI_STICKS, DEVICE_PAD, .pad = pad,
                            .sticks = {{left_x, left_y}, {right_x, right_y}}});
    }
    for (int i = 0; i < COUNT_OF(standard); i++) {
        if (((buttons ^ held[pad]) >> i & 1) != 0) {
            web_send(&(UiEvent){(buttons >> i & 1) != 0 ? UI_PRESS : UI_RELEASE, DEVICE_PAD,
                                (int)standard[i], .pad = pad});
        }
    }
    held[pad] = buttons;
}

void web_look_away(bool is_hidden)
{
    web_send(&(UiEvent){.kind = UI_FOCUS_LOST});
    if (is_hidden) {
        web_send(&(UiEvent){.kind = UI_HIDDEN});
    }
}
