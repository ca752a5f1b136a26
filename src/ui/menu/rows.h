/* What the menu's pages are made of. pages.c has the tables, and the other files the types of row.
 */
#ifndef FLOWSTATE_UI_MENU_ROWS_H
#define FLOWSTATE_UI_MENU_ROWS_H

#include "ui/kit/dialog.h"
#include "ui/menu/menu.h"

typedef struct Menu {
    Screen screen;
    PageId page;
    Dialog dialog;
    char remark[96];
    Settings arcade;       /* of the arcade game that would start now */
    Device awaited_device; /* while it listens for a key or a button */
    Action awaited_action;
    ScoreTable scores;
    int scores_mode;
} Menu;

typedef struct MenuRow MenuRow;

typedef struct RowType {
    /* Fills in the control, which has the row's label, help and index already. False hides it. */
    bool (*read)(Menu *menu, const MenuRow *row, Control *control);
    void (*use)(Menu *menu, const MenuRow *row, ControlUse use);
} RowType;

struct MenuRow {
    const char *label;
    const char *help; /* NULL takes the setting's */
    const RowType *type;
    int index;  /* the page, action or game that the row leads to, as its type needs */
    int copies; /* further rows, each with the next index */
    const char *setting;
    double step;      /* of a number */
    const char *unit; /* after a number */
};

typedef struct Page {
    const char *title;
    const MenuRow *rows;
    int count;
    /* Optional. It fills a box of PANEL_SIZE, and the rows are buttons below it. */
    void (*draw)(const Canvas *canvas, const Menu *menu);
} Page;

#define PANEL_SIZE ((Vector){1000, 400})

const Page *page_at(PageId page);

static inline Profile *menu_profile(const Menu *menu)
{
    return &menu->screen.app->profile;
}

/* Of the game that the menu lies over. */
static inline const Frame *menu_frame(const Menu *menu)
{
    return session_frame(menu->screen.session);
}

/* Whether it was opened by itself, and not from another page. */
bool menu_is_first_page(const Menu *menu);

/* Closes every page. */
void menu_close(Menu *menu);

/* Fills in a control from its row's setting, at that value. */
bool row_read_setting(Menu *menu, const MenuRow *row, Control *control, double value);

static inline double row_value(const MenuRow *row, const Settings *settings)
{
    return setting_get(setting_named(row->setting), settings);
}

/* The index is a PageId, an Action or a GameKind. */
extern const RowType row_page, row_action, row_game;
extern const RowType row_resume, row_skip_wave, row_keep_playing, row_lessons, row_levels;

/* Each has a setting. */
extern const RowType row_display, row_assist, row_preset, row_factor, row_training_kind;
extern const RowType row_training_level, row_bound;

/* The index is an Action; a PadOption; and a Device. */
extern const RowType row_key, row_button, row_pad_option, row_reset_bindings;
void menu_take_binding(Menu *menu, const UiEvent *event);

typedef enum Adaptation {
    ADAPTATION_ON,
    ADAPTATION_OFF,
    ADAPTATION_FROZEN,
    ADAPTATION_BOUNDED
} Adaptation;

/* The index is an Adaptation, or an fs_mode. */
extern const RowType row_adaptation, row_mode;
const char *adaptation_word(const Menu *menu);
void menu_choose_mode(Menu *menu, fs_mode mode);

extern const RowType row_next_preset, row_next_mode;
void menu_read_scores(Menu *menu);
void scores_panel_draw(const Canvas *canvas, const Menu *menu);
void results_panel_draw(const Canvas *canvas, const Menu *menu);

#endif
