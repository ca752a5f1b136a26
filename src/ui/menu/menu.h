/* The menu, which lies over a halted run and reaches all that the window can do. */
#ifndef FLOWSTATE_UI_MENU_MENU_H
#define FLOWSTATE_UI_MENU_MENU_H

#include "run/run.h"
#include "ui/keys.h"
#include "ui/menu/lobby.h"

typedef enum PageId {
    PAGE_MAIN,
    PAGE_NEW_GAME,
    PAGE_ARCADE,
    PAGE_OFFER,
    PAGE_TRAINING,
    PAGE_ADAPTATION,
    PAGE_MODES,
    PAGE_ASSISTS,
    PAGE_DISPLAY,
    PAGE_KEYS,
    PAGE_CAPTURE,
    PAGE_END,
    PAGE_COUNT
} PageId;

enum { MENU_DEPTH = 6 };

typedef struct Place {
    PageId page;
    int marked; /* of the lines on show */
    int first;  /* the top one in sight */
} Place;

/* Set the first three; the rest begins as zeros. */
typedef struct Menu {
    Lobby *lobby;
    Run *run;
    Window *window; /* optional */
    int depth;      /* 0 is closed */
    Place trail[MENU_DEPTH];
    Settings arcade;   /* of the arcade game that would start now */
    Action asked;      /* of the screen, by the event in hand */
    bool has_new_look; /* a display setting has changed; for the screen to clear */
    bool is_listening; /* for the marked line's new key */
    bool takes_repeats;
    bool is_on_pad;
    char remark[96];       /* in place of the marked line's help */
    fs_mode adaptive_mode; /* to go back to from static */
    double held_level;     /* that was frozen or trained at; 0 for none */
    double opening_level;
    double opening_max_level;
    Canvas canvas; /* as last drawn on */
} Menu;

void menu_open(Menu *menu, PageId page);

/* Also saves what was chosen. */
void menu_close(Menu *menu);

static inline bool menu_is_open(const Menu *menu)
{
    return menu->depth > 0;
}

/* Returns what the screen is to do, as if its key had been pressed, or ACTION_NONE. */
Action menu_handle(Menu *menu, const SDL_Event *event);

void menu_draw(Menu *menu, const Canvas *canvas);

/* Restarts the run, and keeps a level that the menu is holding still. */
void menu_restart_run(Menu *menu);

#endif
