/* A tournament as one web page that needs nothing else. */
#ifndef FLOWSTATE_EXPORT_REPORT_TOURNAMENT_PAGE_H
#define FLOWSTATE_EXPORT_REPORT_TOURNAMENT_PAGE_H

#include "tournament/tournament.h"

void tournament_page_write(FILE *page, const Tournament *tournament);

#endif
