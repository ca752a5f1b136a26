/* Searches each mode's constants for the least tracking error. Every mode gets the same search,
 * from the middle of its ranges, for the same number of trials, on bots that no tournament scores.
 */
#ifndef FLOWSTATE_TOURNAMENT_TUNING_H
#define FLOWSTATE_TOURNAMENT_TUNING_H

#include "tournament/entries.h"
#include "tournament/population.h"

enum { TRIALS_A_ROUND = 16 };

typedef struct Tuning {
    Terms terms;
    ModeList modes; /* with one script at most */
    int rounds;
    Settings tuned; /* the result */
} Tuning;

bool mode_can_be_tuned(Mode mode);

/* The ticks that it will take. */
int64_t tuning_work(const Tuning *tuning);

bool tuning_run(Tuning *tuning, const BatchRunner *runner, Error *error);

/* The constants that were searched, as a settings file. */
void tuning_print(const Tuning *tuning, FILE *stream);

#endif
