/* A row of every signal for each step of the difficulty. docs/outputs.md lists the columns. */
#ifndef FLOWSTATE_EXPORT_CSV_H
#define FLOWSTATE_EXPORT_CSV_H

#include "run/columns.h"

/* One cell of anyone's text, which stays text. */
void csv_write_text(FILE *stream, const char *text);

void csv_write_header(FILE *stream, const Columns *columns);
void csv_write_row(FILE *stream, const Columns *columns, const Frame *frame);

#endif
