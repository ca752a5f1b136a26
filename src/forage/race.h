/* Judging a candidate level by as few games as will do. */
#ifndef FLOWSTATE_FORAGE_RACE_H
#define FLOWSTATE_FORAGE_RACE_H

#include "forage/balance.h"

#include <math.h>

typedef struct Prospect {
    double chance; /* that JUDGING_GAMES fresh games would find it a fair contest */
    double flaw;   /* how far from one it seems, erring high; it ranks levels that have no chance */
} Prospect;

/* What would make a candidate worth more games. */
typedef struct Bar {
    double chance; /* one that may yet reach this plays until that is settled */
    double flaw;   /* one that may yet be under this plays enough to be ranked */
} Bar;

/* The games of one candidate. Their number doubles until the level has reached the bar's chance or
 * is out of the running. */
typedef struct Race {
    Bar bar;
    int64_t games_due; /* before it is next judged */
    Tally tally;
    Prospect prospect; /* once it is over */
} Race;

/* With this bar, a race plays its first games and no more. */
#define NO_BAR ((Bar){-HUGE_VAL, 0})

Race race_begin(Attempt *attempt, const Level *level, int first_games, Bar bar);

/* Plays a few hundred games at most. False once the race is over. */
bool race_step(Race *race, Attempt *attempt);

#endif
