/* What costs an entry most, judged from how its level lies against the ideal. */
#ifndef FLOWSTATE_TOURNAMENT_WEAKNESS_H
#define FLOWSTATE_TOURNAMENT_WEAKNESS_H

#include "tournament/bout.h"

typedef enum Weakness {
    WEAKNESS_NONE,
    WEAKNESS_STILL,
    WEAKNESS_SLOW,
    WEAKNESS_SWINGS,
    WEAKNESS_HARD_ON_ALL,
    WEAKNESS_EASY_ON_ALL,
    WEAKNESS_HARD_ON_WEAK,
    WEAKNESS_EASY_ON_WEAK,
    WEAKNESS_HARD_ON_STRONG,
    WEAKNESS_EASY_ON_STRONG,
    WEAKNESS_COUNT
} Weakness;

typedef struct Diagnosis {
    Weakness weakness;
    double levels; /* how large it is */
} Diagnosis;

/* There is a bout for each contestant. */
Diagnosis diagnose(const Terms *terms, const Contestant *contestants, const Bout *bouts);

typedef struct DiagnosisText {
    char text[96];
} DiagnosisText;

/* "slow" */
const char *weakness_name(Weakness weakness);

/* "slow, which costs it 0.8 levels" */
DiagnosisText diagnosis_text(Diagnosis diagnosis);

#endif
