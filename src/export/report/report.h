/* One self-contained HTML page about one or more runs. */
#ifndef FLOWSTATE_EXPORT_REPORT_REPORT_H
#define FLOWSTATE_EXPORT_REPORT_REPORT_H

#include "run/summary.h"

/* Each run has a name, which may be any text. */
void report_write(FILE *page, const Summary *summaries, const char *const *names, int count);

#endif
