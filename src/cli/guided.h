/* A person's own comparison: the same seed once in each mode. */
#ifndef FLOWSTATE_CLI_GUIDED_H
#define FLOWSTATE_CLI_GUIDED_H

#include "cli/lineup.h"
#include "cli/show.h"

typedef struct Rounds {
    int played; /* to their end; fewer than the lineup's if the person gave up */
    char paths[MAX_PANES][PATH_MAX]; /* of their recordings, in the order played */
} Rounds;

bool guided_play(Show *show, const Lineup *lineup, Rounds *rounds, Error *error);

#endif
