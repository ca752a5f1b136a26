/* What the app's own files share. */
#ifndef FLOWSTATE_APP_STACK_H
#define FLOWSTATE_APP_STACK_H

#include "app/app.h"

#define NOTICE_S 6.0

/* The screen itself, or the one that it lies over. */
Screen *stack_base(Screen *screen);

/* Takes off every screen that is closed or done. */
void stack_sweep(App *app);

void stack_destroy_kept(App *app);

/* On the canvas that was last drawn on. */
void screen_lay_out(Screen *screen);

/* Gives the app the press that a pad's direction makes, if one is due. */
void app_step_pad(App *app);

#endif
