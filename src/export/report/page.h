/* What every web page is made of. assets/report.css has the look. */
#ifndef FLOWSTATE_EXPORT_REPORT_PAGE_H
#define FLOWSTATE_EXPORT_REPORT_PAGE_H

#include "common/names.h"

#include <stdio.h>

/* A plot's own units. */
#define PLOT_WIDTH 1000.0
#define PLOT_HEIGHT 1000.0

/* Anyone's text, which stays text. */
void page_text(FILE *page, const char *text);

/* Up to the end of the heading, inside <header>. */
void page_open(FILE *page, const char *title);
void page_close(FILE *page);

/* Leaves an <svg> open, for the caller to fill and close. Its scale runs from 0 to `top`. */
void plot_open(FILE *page, const char *description, double top);
void plot_close(FILE *page, double clock_s, double seconds, bool with_performance);

/* A bar of parts, each with the class of its name. There is a share for every name. */
void page_shares(FILE *page, NameList names, const double *shares);

#endif
