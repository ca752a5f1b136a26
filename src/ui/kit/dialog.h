/* A card in the middle of the page: a title, then a panel, a list and buttons as it needs, and the
 * help of whatever has the focus. */
#ifndef FLOWSTATE_UI_KIT_DIALOG_H
#define FLOWSTATE_UI_KIT_DIALOG_H

#include "ui/kit/kit.h"

typedef struct Dialog {
    /* Set by the screen. */
    const char *title;
    const char *note;   /* optional; beside the title */
    const char *remark; /* optional; in place of the help */
    float width;        /* optional */
    Vector panel_size;  /* optional: room for the screen to draw in, which does not grow with the
                           text size */
    bool has_list_in_panel; /* the screen then places the kit's list itself */
    bool is_modal;          /* it has no buttons for going back or home */

    /* Set by dialog_lay_out. */
    Box box;
    Canvas panel;
} Dialog;

/* Call first. */
void dialog_begin(Kit *kit);

/* Below the list. Add the rows before it. */
Control *dialog_add_button(Kit *kit, Control control);

/* Call last. It places the rows and buttons. */
void dialog_lay_out(Dialog *dialog, Kit *kit);

/* It dims what is behind it. */
void dialog_draw(const Dialog *dialog, const Kit *kit);

#endif
