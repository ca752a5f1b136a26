/* Levels before and after balancing: watch them, paint them and play them. */
#ifndef FLOWSTATE_UI_LEVELS_EDITOR_H
#define FLOWSTATE_UI_LEVELS_EDITOR_H

#include "app/app.h"
#include "forage/balance.h"
#include "forage/level_list.h"

enum { SECONDS_A_LEVEL = 10 };

#define LEVELS_BAR_HEIGHT 36.0F

typedef struct EditorOptions {
    const LevelList *levels; /* must outlive the app; NULL for random ones */
    BalanceRequest request;
    int method;
    Linger frames; /* after which it is done; with 0, the win shares are there at once */
} EditorOptions;

/* If it has been open before, it is as it was left. Where nobody is watching it has no buttons, and
 * moves to the next level every SECONDS_A_LEVEL. */
bool level_editor_open(App *app, const EditorOptions *options, Error *error);

bool level_editor_open_file(App *app, const char *path, Error *error);

/* It tells the user of any failure. */
void level_editor_open_random(App *app);

/* Clears a page, and draws its wordmark. */
void levels_page_draw(const Canvas *canvas);

/* What the buttons leave of a page. */
Box levels_page_room(Box page, bool has_bottom_bar);

#endif
