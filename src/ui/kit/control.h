/* A control is a row of data. A screen lists its controls, and the kit paints them and works them
 * by keyboard, mouse, pad and touch. */
#ifndef FLOWSTATE_UI_KIT_CONTROL_H
#define FLOWSTATE_UI_KIT_CONTROL_H

#include "platform/utf8.h"
#include "settings/table.h"
#include "ui/kit/canvas.h"
#include "ui/kit/event.h"

typedef enum ControlKind {
    CONTROL_BUTTON,
    CONTROL_TEXT, /* words between buttons, which do nothing */
    CONTROL_GRID, /* of squares, which the screen paints. Its use gives a square's number. */
    /* The rest are rows: a label at the left, and a text or a value at the right. */
    CONTROL_ROW,
    CONTROL_LINK, /* to another page */
    CONTROL_RADIO,
    CONTROL_TICK,
    CONTROL_SWITCH, /* left and right change these */
    CONTROL_CHOICE, /* from 0 to `most`, and round again */
    CONTROL_SLIDER,
} ControlKind;

typedef enum Look {
    LOOK_PLAIN,
    LOOK_QUIET,
    LOOK_CHOSEN,
    LOOK_LEADING, /* the usual way on */
    LOOK_CUSTOM,  /* the screen paints it, and the kit only shows the focus */
} Look;

/* The texts must last until the screen is next laid out. kit_text makes such a text. */
typedef struct Control {
    ControlKind kind;
    const char *label;
    const char *text; /* optional */
    const char *help; /* optional */

    /* What it does: an action, which is also its key, or else the screen's own `id` and `index`. */
    Action action;
    int id;
    int index;
    Key own_key; /* optional. On this screen it wins over any action on the same key. */

    double value;
    double least;
    double most;
    double step;
    const Setting *setting; /* optional: a slider rests on this setting's stops instead */
    bool has_usual;         /* a value that is marked, and from which any other stands out */
    double usual;
    int columns; /* of a grid, which has `most` squares */

    Box box;
    float cell; /* of its letters; 0 takes the kit's */
    Look look;
    bool hides_key;
    void (*paint_icon)(const Canvas *canvas, Box box, int index); /* optional */

    bool is_disabled;
    bool is_beside; /* the control before it, so that left and right move between them */
    bool is_outer;  /* the focus comes here only by ACTION_BUTTONS, as the directions have another
                       use */
    bool is_first;  /* to have the focus */
    bool follows_focus; /* it is used when a direction brings the focus to it, as a tab is */
    bool is_listed;     /* in the kit's scrolling list */
} Control;

typedef enum UseKind { USE_PRESS, USE_POINT, USE_DRAG, USE_FOCUS } UseKind;

/* What a person did to a control. */
typedef struct ControlUse {
    UseKind kind;
    Action action;
    int id;
    int index;
    double value; /* the new one */
} ControlUse;

typedef struct Words {
    char text[40];
} Words;

/* What to call a setting where its section is known, as in "death weight". */
Words setting_words(const Setting *setting);
Words name_words(const char *name);

/* Short enough for a slider, where a file would have every digit. */
Words value_words(const Setting *setting, double value);

/* The value one step up or down. */
double control_stepped(const Control *control, int way);

/* How far along a slider's track a value lies, from 0 to 1, and the value nearest to an x. */
float slider_share(const Control *control, double value);
double slider_value_at(const Control *control, float x);

/* The parts of a control. A narrow slider has its track under its label, and so is taller. */
float slider_height(float width);
bool slider_is_stacked(const Control *control);
Box slider_track(const Control *control);
Box choice_box(const Control *control);
Box grid_square_at(Box grid, int columns, int square);

#endif
