/* Who plays in which mode in each pane of a comparison. */
#ifndef FLOWSTATE_CLI_LINEUP_H
#define FLOWSTATE_CLI_LINEUP_H

#include "cli/options.h"
#include "ui/compare/comparison.h"

static inline bool is_guided(const Options *options)
{
    return has(options, OPTION_GUIDED) || has(options, OPTION_BLIND);
}

/* From the recordings, or from --modes, --bots and the rest. The plan begins as zeros. Any failure
 * is blamed on the input. */
bool lineup_read(ComparisonPlan *plan, const Options *options, Error *error);

#endif
