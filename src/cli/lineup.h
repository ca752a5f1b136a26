/* Who plays in which mode in each pane of a live comparison. */
#ifndef FLOWSTATE_CLI_LINEUP_H
#define FLOWSTATE_CLI_LINEUP_H

#include "cli/options.h"
#include "ui/compare/comparison.h"

typedef struct Lineup {
    int count;
    Settings settings[MAX_PANES];
    int person; /* the pane that is played by hand, or -1 */
    double seconds;
} Lineup;

static inline bool is_guided(const Options *options)
{
    return has(options, OPTION_GUIDED) || has(options, OPTION_BLIND);
}

/* From --modes, --bots and the rest. Any failure is blamed on the input. */
bool lineup_settle(Lineup *lineup, const Options *options, Error *error);

#endif
