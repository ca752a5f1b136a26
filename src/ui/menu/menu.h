/* The menu. Each of its pages is a screen that lies over a game, or over the home screen. */
#ifndef FLOWSTATE_UI_MENU_MENU_H
#define FLOWSTATE_UI_MENU_MENU_H

#include "app/session.h"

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
    PAGE_PAD,
    PAGE_CAPTURE,
    PAGE_SCORES,
    PAGE_RESULTS,
    PAGE_OPTIONS,
    PAGE_COUNT
} PageId;

/* The session may be NULL for PAGE_ARCADE and PAGE_OPTIONS, and the pages that they lead to. */
void menu_open(App *app, Session *session, PageId page);

#endif
