/* The two formulas that turn a window of events into a performance. */
#ifndef FLOWSTATE_DIFFICULTY_PERFORMANCE_H
#define FLOWSTATE_DIFFICULTY_PERFORMANCE_H

#include "ledger.h"

/* Sets accuracy, the window's outcomes, confidence and evidence; and, unless the evidence is held,
 * performance and its terms. */
void fs_performance_measure(const fs_difficulty_config *config, const Ledger *ledger,
                            fs_signals *signals);

/* From the window's outcomes. */
double fs_performance_confidence(const fs_difficulty_config *config, const fs_signals *signals);

#endif
