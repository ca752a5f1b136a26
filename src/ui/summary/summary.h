/* The summary of a run. */
#ifndef FLOWSTATE_UI_SUMMARY_SUMMARY_H
#define FLOWSTATE_UI_SUMMARY_SUMMARY_H

#include "app/app.h"

/* Over all of the canvas, with its top line clear from that x on, in the units of a page. */
void summary_page_draw(const Canvas *canvas, const Summary *summary, float clear_from);

/* Of a run that has ended. The summary is copied. */
void summary_open_screen(App *app, const Summary *summary, Linger linger);

#endif
