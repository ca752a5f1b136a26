/* The report's charts. Their shapes are SVG that stretches, and their words are HTML that does not,
 * so they read the same on a phone and a projector. assets/report.css has the look. */
#ifndef FLOWSTATE_EXPORT_REPORT_CHARTS_H
#define FLOWSTATE_EXPORT_REPORT_CHARTS_H

#include "run/summary.h"

/* Level, performance, deaths, mode switches and flow state over one run. */
void chart_course(FILE *page, const Summary *summary);

/* The level of every run, over the stretches that it spent in one mode. */
void chart_levels_in_mode(FILE *page, const Summary *summaries, int count, fs_mode mode,
                          const char *name);

/* A bar of shares, with or without the list that spells them out. */
void chart_states(FILE *page, const Figures *figures, bool with_list);
void chart_ranks(FILE *page, const Figures *figures);

void chart_outcomes(FILE *page, const Figures *figures);
void chart_heatmap(FILE *page, const Heatmap *heatmap, const char *class_name,
                   const char *description);

void chart_state_key(FILE *page);

#endif
