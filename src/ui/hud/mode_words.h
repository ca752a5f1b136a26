/* What the present mode has to show, in words, for whichever screen shows it. */
#ifndef FLOWSTATE_UI_HUD_MODE_WORDS_H
#define FLOWSTATE_UI_HUD_MODE_WORDS_H

#include "run/frame.h"

typedef struct ModeReading {
    char label[24];
    char value[24];
    float share; /* how full to draw its bar; negative if it has none */
} ModeReading;

typedef struct Readings {
    int count;
    ModeReading items[FS_MAX_OWN_SIGNALS + 1];
} Readings;

/* The range of its belief, if it has one, and then its own signals. A mode with neither shows its
 * error and its rate. */
Readings mode_readings(const Frame *frame);

typedef struct TargetText {
    char text[24];
} TargetText;

/* "65", "85% kills" or "none". */
TargetText target_text(const Frame *frame);

#endif
