/* A recording's scripts, and what they said. Reading them runs nothing. */
#ifndef FLOWSTATE_STORE_RECORDING_SCRIPT_ROWS_H
#define FLOWSTATE_STORE_RECORDING_SCRIPT_ROWS_H

#include "store/recording/format.h"

#define SCRIPT_TABLES                                                                              \
    "CREATE TABLE scripts(tick INTEGER, number INTEGER, name TEXT, text TEXT, constants TEXT,"     \
    " PRIMARY KEY(tick, number));"                                                                 \
    "CREATE TABLE script_output(tick INTEGER PRIMARY KEY, time REAL, " SCRIPT_OUTPUT_COLUMNS ");"
#define SCRIPT_OUTPUT_COLUMNS "sentence, printed, error, signal_1, signal_2, signal_3, signal_4"

enum { SCRIPT_OUTPUT_COLUMN_COUNT = 3 + MAX_PUBLISHED };

/* A script's number is that of the command that set it, or this if the recording began with it. */
enum { OPENING_SCRIPT = -1 };

/* Adds a statement that inserts it. */
void script_row_append(sqlite3_str *sql, const Script *script, int64_t tick, int number);

/* NULL if it is not there, or is damaged. */
const Script *script_row_read(sqlite3 *database, int64_t tick, int number);

/* From the statement's parameter `first` on. */
void script_output_bind(sqlite3_stmt *statement, int first, const ScriptOutput *output,
                        bool is_step);

/* From the row's column `first` on. */
void script_output_read(sqlite3_stmt *row, int first, ScriptOutput *output);

#endif
