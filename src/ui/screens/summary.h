/* The summary of a run that has ended. */
#ifndef FLOWSTATE_UI_SCREENS_SUMMARY_H
#define FLOWSTATE_UI_SCREENS_SUMMARY_H

#include "run/summary.h"
#include "ui/screen.h"

/* The summary must outlive the screen. NULL on failure. */
Screen *summary_screen_create(const Summary *summary, Linger linger, Error *error);

#endif
