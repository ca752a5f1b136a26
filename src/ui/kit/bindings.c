#include "ui/kit/bindings.h"

#include "common/names.h"
#include "settings/number.h"
#include "ui/kit/text.h"

#include <string.h>

static const struct {
    const char *name; /* in the saved file */
    const char *title;
    Key key;
    Key second_key; /* which cannot be changed */
    PadButton button;
} actions[ACTION_FIRST_MODE] = {
    [ACTION_NONE] = {"", "", 0, 0, 0},
    [ACTION_UP] = {"up", "Up", KEY_LETTER('W'), KEY_UP, PAD_UP},
    [ACTION_LEFT] = {"left", "Left", KEY_LETTER('A'), KEY_LEFT, PAD_LEFT},
    [ACTION_DOWN] = {"down", "Down", KEY_LETTER('S'), KEY_DOWN, PAD_DOWN},
    [ACTION_RIGHT] = {"right", "Right", KEY_LETTER('D'), KEY_RIGHT, PAD_RIGHT},
    [ACTION_FIRE] = {"fire", "Fire", KEY_SPACE, 0, PAD_RIGHT_TRIGGER},
    [ACTION_DASH] = {"dash", "Dash", KEY_LEFT_SHIFT, 0, PAD_LEFT_TRIGGER},
    [ACTION_ALLY] = {"ally", "Call the ally", KEY_LETTER('E'), 0, PAD_X},
    [ACTION_PAUSE] = {"pause", "Pause", KEY_LETTER('P'), 0, PAD_BACK},
    [ACTION_RESTART] = {"restart", "Restart", KEY_LETTER('R'), 0, 0},
    [ACTION_PICK_MODE] = {"pick_mode", "Pick a mode", KEY_LETTER('M'), KEY_0, 0},
    [ACTION_BOT] = {"bot", "Let a bot play", KEY_LETTER('B'), 0, 0},
    [ACTION_HELP] = {"help", "Help", KEY_LETTER('H'), KEY_F1, 0},
    [ACTION_QUIT] = {"quit", "Quit", KEY_LETTER('Q'), 0, 0},
    [ACTION_HOME] = {"home", "Home", KEY_HOME, 0, PAD_GUIDE},
    [ACTION_BUTTONS] = {"buttons", "Go to the buttons", KEY_FUNCTION(2), 0, PAD_Y},
    [ACTION_LAYOUT] = {"layout", "Layout", KEY_LETTER('L'), 0, 0},
    [ACTION_SHOW_KEYS] = {"show_keys", "Show keys", KEY_LETTER('K'), 0, 0},
    [ACTION_FULL_SCREEN] = {"full_screen", "Full screen", KEY_FUNCTION(11), 0, 0},
    [ACTION_RECORD] = {"record", "Record", KEY_FUNCTION(9), 0, 0},
    [ACTION_LAST_MINUTE] = {"last_minute", "Save the last minute", KEY_FUNCTION(8), 0, 0},
    [ACTION_SCREENSHOT] = {"screenshot", "Screenshot", KEY_FUNCTION(12), 0, 0},
    [ACTION_STEP_BACK] = {"step_back", "Replay: a tick back", KEY_COMMA, 0, 0},
    [ACTION_STEP] = {"step", "A tick on", KEY_PERIOD, 0, 0},
    [ACTION_PANEL] = {"summary", "Lab; replay's summary", KEY_TAB, 0, 0},
    [ACTION_SLOWER] = {"slower", "Slower", KEY_MINUS, 0, 0},
    [ACTION_FASTER] = {"faster", "Faster", KEY_EQUALS, 0, 0},
    [ACTION_THEME] = {"theme", "Light or dark", KEY_LETTER('T'), 0, 0},
    [ACTION_NEXT] = {"next", "Clicker: next", KEY_PAGE_DOWN, 0, 0},
    [ACTION_PREVIOUS] = {"previous", "Clicker: back", KEY_PAGE_UP, 0, 0},
    [ACTION_CONFIRM] = {"confirm", "Choose", KEY_ENTER, KEY_PAD_ENTER, PAD_A},
    [ACTION_MENU] = {"menu", "Menu", KEY_ESCAPE, 0, PAD_START},
    [ACTION_BACK] = {"back", "Go back", 0, 0, PAD_B},
};

static const char *const pad_option_names[] = {"move_dead_zone", "aim_dead_zone", "swap_sticks",
                                               NULL};

static const char *action_name(int action)
{
    return action < ACTION_FIRST_MODE ? actions[action].name : NULL;
}

static const char *pad_option_name(int option)
{
    return pad_option_names[option];
}

static const char *button_name(int button)
{
    static const char *const names[PAD_BUTTON_COUNT + 1] = {
        "none", "A",  "B",  "X",    "Y",    "Back",  "Guide", "Start", "LS", "RS",
        "LB",   "RB", "Up", "Down", "Left", "Right", "LT",    "RT",    NULL};
    return names[button];
}

static bool is_in_browser;

void bindings_leave_browser_its_keys(void)
{
    is_in_browser = true;
    *bindings_in_use() = bindings_usual();
}

static Key usual_key(int action)
{
    static const Key in_browser[ACTION_FIRST_MODE] = {
        [ACTION_PANEL] = KEY_LETTER('I'),       [ACTION_BUTTONS] = KEY_LETTER('N'),
        [ACTION_FULL_SCREEN] = KEY_LETTER('F'), [ACTION_RECORD] = KEY_LETTER('J'),
        [ACTION_LAST_MINUTE] = KEY_LETTER('Y'), [ACTION_SCREENSHOT] = KEY_LETTER('O')};
    return is_in_browser && in_browser[action] != KEY_NONE ? in_browser[action]
                                                           : actions[action].key;
}

Bindings bindings_usual(void)
{
    Bindings bindings = {.pad_options = {[PAD_MOVE_DEAD_ZONE] = 28, [PAD_AIM_DEAD_ZONE] = 35}};
    for (int action = 0; action < ACTION_FIRST_MODE; action++) {
        bindings.codes[DEVICE_KEYBOARD][action] = usual_key(action);
        bindings.codes[DEVICE_PAD][action] = (int)actions[action].button;
    }
    return bindings;
}

Bindings *bindings_in_use(void)
{
    static Bindings bindings;
    if (bindings.pad_options[PAD_MOVE_DEAD_ZONE] == 0) {
        bindings = bindings_usual();
    }
    return &bindings;
}

Action bindings_action(const Bindings *bindings, Device device, int code)
{
    for (Action action = ACTION_UP; action < ACTION_FIRST_MODE && code != 0; action++) {
        if (code == bindings->codes[device][action] ||
            (device == DEVICE_KEYBOARD && code == actions[action].second_key)) {
            return action;
        }
    }
    if (device == DEVICE_PAD) { /* a shoulder button calls the ally until it is given another use */
        return code == PAD_LEFT_SHOULDER || code == PAD_RIGHT_SHOULDER ? ACTION_ALLY : ACTION_NONE;
    }
    const int digit = code - (code >= KEY_PAD_1 ? KEY_PAD_1 : KEY_1);
    return digit >= 0 && digit < MODES_WITH_KEYS ? ACTION_FIRST_MODE + (Action)digit : ACTION_NONE;
}

static bool key_is_free_to_choose(const Bindings *bindings, Key key)
{
    const Action holder = bindings_action(bindings, DEVICE_KEYBOARD, key);
    /* A key is saved by its name, so refuse one whose name reads back as another key. */
    return key > 0 && key < KEY_COUNT && names_find(keyboard_name, keyboard_name(key)) == key &&
           (holder == ACTION_NONE || (action_can_be_bound(DEVICE_KEYBOARD, holder) &&
                                      bindings->codes[DEVICE_KEYBOARD][holder] == key));
}

bool bindings_change(Bindings *bindings, Device device, Action action, int code)
{
    int *codes = bindings->codes[device];
    const Action holder = bindings_action(bindings, device, code);
    /* Without Choose, Menu and Go back, a pad could not undo the change. */
    const bool strands_pad = code < 0 || (holder >= ACTION_CONFIRM && codes[action] == PAD_NONE) ||
                             (action >= ACTION_CONFIRM && code == PAD_NONE);
    if (device == DEVICE_KEYBOARD ? !key_is_free_to_choose(bindings, code) : strands_pad) {
        return false;
    }
    if (holder != ACTION_NONE && codes[holder] == code) {
        codes[holder] = codes[action];
    }
    codes[action] = code;
    return true;
}

/* Here and in the file, the last actions come first. A pad cannot do without those, so they must
 * have their new buttons before other actions take their old ones. */
void bindings_merge(Bindings *saved, const Bindings *before, const Bindings *after)
{
    for (Device device = 0; (int)device < BOUND_DEVICES; device++) {
        for (Action action = ACTION_BACK; action > ACTION_NONE; action--) {
            if (after->codes[device][action] != before->codes[device][action]) {
                bindings_change(saved, device, action, after->codes[device][action]);
            }
        }
    }
    for (int i = 0; i < PAD_OPTION_COUNT; i++) {
        if (after->pad_options[i] != before->pad_options[i]) {
            saved->pad_options[i] = after->pad_options[i];
        }
    }
}

static bool assign_pad_option(Bindings *bindings, int option, const char *value, Error *error)
{
    const Range range = option == PAD_SWAP_STICKS ? (Range){0, 1, true}
                                                  : (Range){LEAST_DEAD_ZONE, MOST_DEAD_ZONE, true};
    double number = 0;
    if (!number_read(value, range, &number, error)) {
        return error_locate(error, "pad.%s", pad_option_name(option));
    }
    bindings->pad_options[option] = (int)number;
    return true;
}

bool bindings_assign(Bindings *bindings, Device device, const char *name, const char *value,
                     Error *error)
{
    const bool is_pad = device == DEVICE_PAD;
    if (is_pad && names_find(pad_option_name, name) >= 0) {
        return assign_pad_option(bindings, names_find(pad_option_name, name), value, error);
    }
    const int action = names_find(action_name, name);
    if (action < 0 || !action_can_be_bound(device, (Action)action)) {
        error_set(error, "%s.%.80s is not an action that can be moved", is_pad ? "pad" : "keys",
                  name);
        return action < 0 && names_suggest(action_name, name, error);
    }
    return bindings_change(bindings, device, (Action)action,
                           names_find(is_pad ? button_name : keyboard_name, value)) ||
           error_set(error, "%s.%s: '%.80s' is not a %s that can be chosen",
                     is_pad ? "pad" : "keys", action_name(action), value,
                     is_pad ? "button" : "key");
}

void bindings_print(const Bindings *bindings, FILE *stream)
{
    fputs("\n# By position, and named as on a US keyboard.\n[keys]\n", stream);
    for (Action action = ACTION_UP; action_can_be_bound(DEVICE_KEYBOARD, action); action++) {
        fprintf(stream, "%s = %s\n", actions[action].name,
                keyboard_name(bindings->codes[DEVICE_KEYBOARD][action]));
    }
    fputs("\n# Named as on an Xbox pad. Dead zones are in percent.\n[pad]\n", stream);
    for (Action action = ACTION_BACK; action > ACTION_NONE; action--) {
        if (bindings->codes[DEVICE_PAD][action] != PAD_NONE || actions[action].button != PAD_NONE) {
            fprintf(stream, "%s = %s\n", actions[action].name,
                    button_name(bindings->codes[DEVICE_PAD][action]));
        }
    }
    for (int i = 0; i < PAD_OPTION_COUNT; i++) {
        fprintf(stream, "%s = %d\n", pad_option_name(i), bindings->pad_options[i]);
    }
}

const char *action_title(Action action)
{
    return actions[action].title;
}

Key key_of(Action action)
{
    return is_mode_action(action) ? KEY_1 + (Key)(action - ACTION_FIRST_MODE)
                                  : bindings_in_use()->codes[DEVICE_KEYBOARD][action];
}

KeyLabel key_label(Action action)
{
    return keyboard_label(key_of(action == ACTION_BACK ? ACTION_MENU : action));
}

KeyLabel action_label(Device device, Action action)
{
    KeyLabel label = {""};
    if (device != DEVICE_PAD) {
        return key_label(action);
    }
    if (!is_mode_action(action) && bindings_in_use()->codes[DEVICE_PAD][action] != PAD_NONE) {
        snprintf(label.text, sizeof label.text, "%s",
                 button_name(bindings_in_use()->codes[DEVICE_PAD][action]));
    }
    return label;
}

KeyLabel movement_label(void)
{
    KeyLabel label = {""};
    for (Action action = ACTION_UP; action <= ACTION_RIGHT; action++) {
        /* A letter each, whatever the keys' names, so that it fits where "WASD" does. */
        const KeyLabel key = key_label(action);
        const size_t used = strlen(label.text);
        snprintf(label.text + used, sizeof label.text - used, "%.4s",
                 text_length(key.text) == 1 ? key.text : "·");
    }
    return label;
}
