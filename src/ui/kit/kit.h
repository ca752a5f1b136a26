/* One screen's controls and arenas, with its focus and scrolling. The screen fills it in afresh
 * whenever anything has changed. */
#ifndef FLOWSTATE_UI_KIT_KIT_H
#define FLOWSTATE_UI_KIT_KIT_H

#include "run/track.h"
#include "ui/arena/arena.h"
#include "ui/kit/control.h"
#include "ui/system/keyboard.h"

enum { MAX_ARENAS = 4, NO_CONTROL = -1 };

/* A track's arena. It is drawn in every frame, where the rest is drawn only when it changes. */
typedef struct ArenaPane {
    const Track *track;
    Canvas canvas; /* in the game's units */
    ArenaStyle style;
    float key_scale; /* of the key display, in pixels a unit; 0 for none */
} ArenaPane;

/* The sprites of one pane, and what they were drawn for. */
typedef struct PaneArt {
    ArenaArt *art;
    const Track *track;
    Area clip;
    int palette;
} PaneArt;

typedef enum Grip { GRIP_NONE, GRIP_TAP, GRIP_CONTROL, GRIP_SCROLL_BAR, GRIP_LIST } Grip;

/* Begin with kit_reset, and end with kit_close. */
typedef struct Kit {
    /* Set by whoever shows the screen. */
    const VideoSettings *video;
    Device device; /* that was last used */
    float blend;   /* how far the moment on show lies from the last tick but one to the last */

    /* Set by the screen as it is laid out. */
    Canvas canvas; /* in the page's units */
    Box page;
    float cell;
    bool leaves_keys_to_game; /* the kit then takes only the arrows and Enter */
    bool leaves_pad_to_game;
    bool ignores_fire; /* which otherwise chooses, as Enter does */
    Box list;
    float row_height;
    Control *controls;
    int count;
    int listed_count;
    ArenaPane panes[MAX_ARENAS];
    int pane_count;

    /* Kept from one layout to the next. */
    int focus;
    int inner_focus; /* to go back to from the outer buttons */
    int hovered;
    int scroll; /* the top row in sight */
    int square; /* of a grid, that has the focus */
    bool takes_repeats;
    Grip grip;
    int gripped;
    Vector grip_point;
    PaneArt art[MAX_ARENAS];
    size_t control_room;
    size_t text_size;
    char texts[8192];
} Kit;

/* Forgets the focus and the scrolling, as for a new page. */
void kit_reset(Kit *kit);
void kit_close(Kit *kit);

/* Whoever shows the screen calls these round its layout. */
void kit_begin(Kit *kit, const Canvas *canvas);
void kit_end(Kit *kit);

/* As canvas_fit_page. */
Box kit_fit_page(Kit *kit, Vector least, float stretch);

PRINTF_LIKE(2) const char *kit_text(Kit *kit, const char *format, ...);

/* The result is valid until the next control is added. */
Control *kit_add(Kit *kit, Control control);

/* A row of the scrolling list, which the kit places in its `list` box. */
Control *kit_add_row(Kit *kit, Control control);

/* A slider, a switch or a choice, as suits the setting. */
Control kit_control_for(Kit *kit, const Setting *setting, double value, double usual);

ArenaPane *kit_add_arena(Kit *kit, Box box, const Track *track, ArenaStyle style);

/* Call when a track that was on show is destroyed. */
void kit_forget_arenas(Kit *kit);

/* A line of buttons, laid from left to right. */
typedef struct ButtonBar {
    Vector corner; /* of the next button */
    float height;
    bool is_outer;
    bool hides_keys;
    int count;
} ButtonBar;

/* As wide as its label, key and icon need, or as its box if that is wider. */
Control *bar_add(Kit *kit, ButtonBar *bar, Control control);

/* Slower, the speed, and faster. */
void bar_add_speed(Kit *kit, ButtonBar *bar, double speed);

/* Moves the bar's buttons so that they end at that x. Returns where they then begin. */
float bar_align_right(Kit *kit, const ButtonBar *bar, float right);

/* The next speed, for ACTION_SLOWER or ACTION_FASTER, if it is within the bounds. */
double speed_after(double speed, Action action, double least, double most);

/* NULL if nothing has the focus. */
static inline const Control *kit_focused(const Kit *kit)
{
    return kit->focus >= 0 && kit->focus < kit->count ? &kit->controls[kit->focus] : NULL;
}

static inline bool control_takes_focus(const Control *control)
{
    return control->kind != CONTROL_TEXT && !control->is_disabled;
}

static inline int kit_rows_in_sight(const Kit *kit)
{
    return (int)fmaxf(1, kit->list.height / kit->row_height + 0.01F);
}

/* Empty if every row is in sight. */
Box kit_scroll_bar(const Kit *kit);

/* Scrolls until the focus is in sight, or else moves the focus into sight. */
void kit_scroll_to_focus(Kit *kit);
void kit_scroll_to(Kit *kit, int row);

typedef enum KitResult {
    KIT_IGNORED, /* the event is the screen's */
    KIT_TAKEN,
    KIT_USED, /* a control was used */
} KitResult;

KitResult kit_handle_press(Kit *kit, const UiEvent *event, ControlUse *use);
KitResult kit_handle_pointer(Kit *kit, const UiEvent *event, ControlUse *use);

/* What a button shows of its key; often nothing. */
KeyLabel kit_key_label(const Kit *kit, const Control *control);

void paint_button(const Canvas *canvas, const Control *control, KeyLabel key, bool is_lit);

/* Returns the area that the arenas cover. */
Area kit_draw_arenas(Kit *kit);

/* Only what lies in that area. */
void kit_draw_controls(const Kit *kit, Area area);

#endif
