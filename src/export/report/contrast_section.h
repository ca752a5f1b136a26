#ifndef FLOWSTATE_EXPORT_REPORT_CONTRAST_SECTION_H
#define FLOWSTATE_EXPORT_REPORT_CONTRAST_SECTION_H

#include "run/summary.h"

/* The part of a report that says whether the modes differ. Nothing, if only one was played. */
void contrast_section_write(FILE *page, const Summary *summaries, int count);

#endif
