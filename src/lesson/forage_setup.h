/* A level of the two-player game, which a step may have in place of runs. */
#ifndef FLOWSTATE_LESSON_FORAGE_SETUP_H
#define FLOWSTATE_LESSON_FORAGE_SETUP_H

#include "forage/balance.h"

typedef struct ForageSetup {
    Level level;
    BalanceRequest request; /* but for its seed */
} ForageSetup;

/* From "LEVEL", or as in "LEVEL with player1=handicap". */
bool forage_setup_read(ForageSetup *setup, const char *text, Error *error);

typedef enum ForageGauge {
    FORAGE_SHARE,   /* percent of the decided games that player 1 wins; NaN if there are none */
    FORAGE_DRAWS,   /* percent */
    FORAGE_MEASURE, /* the authors' */
    FORAGE_SWAPS,
    FORAGE_GAUGE_COUNT
} ForageGauge;

/* NULL after the last. */
const char *forage_gauge_name(int gauge);

/* Of the level as it is written, or as it was balanced. */
double forage_gauge_value(ForageGauge gauge, const Judged *judged, bool is_balanced);

#endif
