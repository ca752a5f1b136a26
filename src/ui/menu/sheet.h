/* Where the parts of the menu's page stand, for drawing them and for finding what is clicked. */
#ifndef FLOWSTATE_UI_MENU_SHEET_H
#define FLOWSTATE_UI_MENU_SHEET_H

#include "ui/menu/rows.h"

/* In the units of its canvas, which grow with the text size. */
typedef struct Sheet {
    Canvas canvas;
    Box whole;
    Box back;       /* the button */
    Box panel;      /* empty unless the page draws */
    Box list;       /* of the lines in sight */
    Box scroll;     /* empty if all are */
    int in_sight;   /* how many */
    bool is_across; /* they stand side by side */
} Sheet;

Sheet sheet_of(const Menu *menu, int line_count);

/* `place` counts from the first line in sight. */
Box sheet_line(const Sheet *sheet, int place);

/* The parts of a line that has a value. */
typedef struct Dial {
    Box less;
    Box between;
    Box bar; /* a slider's, inside `between` */
    Box more;
} Dial;

Dial dial_in(Box line);

#endif
