/* The signals of several runs in one table, in long form: a row for each step of each pane. */
#ifndef FLOWSTATE_EXPORT_PANES_CSV_H
#define FLOWSTATE_EXPORT_PANES_CSV_H

#include "run/columns.h"
#include "run/track.h"

/* The caller fills in the track and the label. */
typedef struct CsvPane {
    Track *track;
    const char *label;
    int number;
    FILE *stream;
    Columns columns;
} CsvPane;

/* Writes the header, and has each track write its rows as it advances, so the panes must outlive
 * that. There is a column for every signal that any of them has. */
bool panes_csv_begin(FILE *stream, CsvPane *panes, int count, Error *error);

#endif
