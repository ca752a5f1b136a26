/* A run's summary, for a program and for a person. */
#ifndef FLOWSTATE_EXPORT_SUMMARY_TEXT_H
#define FLOWSTATE_EXPORT_SUMMARY_TEXT_H

#include "run/summary.h"

bool summary_write_json(FILE *stream, const Summary *summary, const Frame *last, Error *error);
void summary_write_plain(FILE *stream, const Summary *summary, const Frame *last);

#endif
