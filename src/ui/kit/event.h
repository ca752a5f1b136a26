/* What a person does, in our own terms. A host makes these from its system's events. */
#ifndef FLOWSTATE_UI_KIT_EVENT_H
#define FLOWSTATE_UI_KIT_EVENT_H

#include "game/vector.h"

#include <stdbool.h>
#include <stdint.h>

/* A key's position, by its USB usage number. Those that the code names are listed. */
typedef int Key;
enum {
    KEY_NONE = 0,
    KEY_A = 4,
    KEY_1 = 30,
    KEY_0 = 39,
    KEY_ENTER,
    KEY_ESCAPE,
    KEY_BACKSPACE,
    KEY_TAB,
    KEY_SPACE,
    KEY_MINUS,
    KEY_EQUALS,
    KEY_COMMA = 54,
    KEY_PERIOD,
    KEY_F1 = 58,
    KEY_HOME = 74,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN = 78,
    KEY_RIGHT,
    KEY_LEFT,
    KEY_DOWN,
    KEY_UP,
    KEY_PAD_ENTER = 88,
    KEY_PAD_1,
    KEY_FIRST_MODIFIER = 224, /* left Ctrl, Shift, Alt and Super, and then the right ones */
    KEY_LEFT_SHIFT,
    KEY_COUNT = 512
};

/* Where that letter, or that function key, is on a US keyboard. */
#define KEY_LETTER(letter) (KEY_A + (letter) - 'A')
#define KEY_FUNCTION(number) (KEY_F1 + (number)-1)

/* A bit for each key from KEY_FIRST_MODIFIER on. */
enum { MODIFIER_ALT = 0x44, MODIFIERS_OF_SHORTCUTS = 0xDD };

/* Named as on an Xbox pad. */
typedef enum PadButton {
    PAD_NONE,
    PAD_A,
    PAD_B,
    PAD_X,
    PAD_Y,
    PAD_BACK,
    PAD_GUIDE,
    PAD_START,
    PAD_LEFT_STICK,
    PAD_RIGHT_STICK,
    PAD_LEFT_SHOULDER,
    PAD_RIGHT_SHOULDER,
    PAD_UP,
    PAD_DOWN,
    PAD_LEFT,
    PAD_RIGHT,
    PAD_LEFT_TRIGGER,
    PAD_RIGHT_TRIGGER,
    PAD_BUTTON_COUNT
} PadButton;

enum { MAX_PADS = 8, MODES_WITH_KEYS = 9 };

typedef enum Device { DEVICE_KEYBOARD, DEVICE_PAD, DEVICE_MOUSE, DEVICE_TOUCH } Device;

/* What a key or a pad's button stands for. */
typedef enum Action {
    ACTION_NONE,
    ACTION_UP,
    ACTION_LEFT,
    ACTION_DOWN,
    ACTION_RIGHT,
    ACTION_FIRE,
    ACTION_DASH,
    ACTION_ALLY,
    ACTION_PAUSE,
    ACTION_RESTART,
    ACTION_PICK_MODE,
    ACTION_BOT,
    ACTION_HELP,
    ACTION_QUIT,
    ACTION_HOME,
    ACTION_BUTTONS, /* moves the focus to a screen's outer buttons, and back */
    ACTION_LAYOUT,
    ACTION_SHOW_KEYS,
    ACTION_FULL_SCREEN,
    ACTION_RECORD,
    ACTION_LAST_MINUTE,
    ACTION_SCREENSHOT,
    ACTION_STEP_BACK,
    ACTION_STEP,
    ACTION_PANEL, /* the lab in play, and the summary in a replay */
    ACTION_SLOWER,
    ACTION_FASTER,
    ACTION_THEME,
    ACTION_NEXT, /* a clicker's two buttons */
    ACTION_PREVIOUS,
    ACTION_CONFIRM, /* from here on, the keys are fixed */
    ACTION_MENU,
    ACTION_BACK,       /* a pad's or the mouse's; on the keyboard, the menu's key serves */
    ACTION_FIRST_MODE, /* and one for each further mode that has a digit */
    ACTION_COUNT = ACTION_FIRST_MODE + MODES_WITH_KEYS,
} Action;

typedef enum UiEventKind {
    UI_PRESS, /* of a key, a pad's button or the right mouse button */
    UI_RELEASE,
    UI_POINTER_DOWN, /* the left mouse button, or a finger */
    UI_POINTER_MOVE,
    UI_POINTER_UP,
    UI_WHEEL,
    UI_STICKS,
    UI_PAD_REMOVED,
    UI_FOCUS_LOST,
    UI_HIDDEN,
    UI_EXPOSED, /* the picture must be drawn again */
    UI_FULL_SCREEN_ON,
    UI_FULL_SCREEN_OFF,
    UI_FILE_DROPPED,
    UI_QUIT,
} UiEventKind;

typedef struct UiEvent {
    UiEventKind kind;
    Device device;
    int code;       /* a Key or a PadButton; for the wheel, rows down */
    bool is_repeat; /* of a key that is held, or a pointer that has not really moved */
    uint8_t modifiers;
    Vector pixel;
    int64_t finger;   /* which, of those that are down */
    int pad;          /* which, from 0 */
    Vector sticks[2]; /* left and right; each way from -1 to 1 */
    const char *path;
    bool has_more_files; /* that were dropped together with it */
    Action action;       /* of a press. The app fills it in. */
} UiEvent;

static inline bool is_direction(Action action)
{
    return action >= ACTION_UP && action <= ACTION_RIGHT;
}

/* -1 for up or left, and 1 for down or right. */
static inline int way_of(Action direction)
{
    return direction == ACTION_DOWN || direction == ACTION_RIGHT ? 1 : -1;
}

static inline bool is_mode_action(Action action)
{
    return action >= ACTION_FIRST_MODE;
}

/* Esc, a right click, or a pad's B or Start. */
static inline bool is_way_out(Action action)
{
    return action == ACTION_MENU || action == ACTION_BACK;
}

/* The event's action, unless it is the repeat of a key that is held. */
static inline Action action_pressed(const UiEvent *event)
{
    return event->is_repeat ? ACTION_NONE : event->action;
}

static inline bool is_press_or_click(const UiEvent *event)
{
    return event->kind == UI_POINTER_DOWN || (event->kind == UI_PRESS && !event->is_repeat);
}

static inline bool is_arrow_key(const UiEvent *event)
{
    return event->device == DEVICE_KEYBOARD && event->code >= KEY_RIGHT && event->code <= KEY_UP;
}

static inline bool takes_attention_away(const UiEvent *event)
{
    return event->kind == UI_PAD_REMOVED || event->kind == UI_FOCUS_LOST ||
           event->kind == UI_HIDDEN;
}

#endif
