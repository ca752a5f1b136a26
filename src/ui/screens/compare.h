/* Several tracks in step, side by side, ending on a card. */
#ifndef FLOWSTATE_UI_SCREENS_COMPARE_H
#define FLOWSTATE_UI_SCREENS_COMPARE_H

#include "ui/compare/comparison.h"
#include "ui/screen.h"

typedef struct Ending {
    /* A video has no time beyond the run's for the card, so this many of the last ticks are played
     * in an instant to make room. */
    int64_t lead_ticks;
    Linger linger;
} Ending;

/* The comparison must outlive the screen. NULL on failure. */
Screen *compare_screen_create(const Comparison *comparison, const VideoSettings *video,
                              Ending ending, Error *error);

#endif
