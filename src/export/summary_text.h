/* A run's summary, for a program and for a person. */
#ifndef FLOWSTATE_EXPORT_SUMMARY_TEXT_H
#define FLOWSTATE_EXPORT_SUMMARY_TEXT_H

#include "run/summary.h"

/* One summary is an object; several are an object with the list "panes". */
bool summary_write_json(FILE *stream, const Summary *const *summaries, int count, Error *error);

/* A row for each run, with its name and all that its JSON has. */
bool summary_write_csv(FILE *stream, const Summary *summaries, const char *const *names, int count,
                       Error *error);

void summary_write_plain(FILE *stream, const Summary *summary);

#endif
