/* Writes backlogs into a recording's tables. Each is written whole or not at all. */
#ifndef FLOWSTATE_STORE_RECORDING_TABLES_H
#define FLOWSTATE_STORE_RECORDING_TABLES_H

#include "store/recording/backlog.h"

typedef enum Insert {
    INSERT_SIGNALS,
    INSERT_EVENT,
    INSERT_COMMAND,
    INSERT_SCENE,
    INSERT_SCRIPT_OUTPUT,
    INSERT_COUNT
} Insert;

typedef struct Tables {
    Columns columns;
    char *creation; /* the SQL that makes them, until they have been made */
    sqlite3 *database;
    sqlite3_stmt *inserts[INSERT_COUNT];
} Tables;

typedef enum Written {
    WRITTEN,
    WRITE_BLOCKED, /* by another program, or because the file has been moved */
    WRITE_FAILED,
} Written;

/* It touches no file. False if memory is short. Whatever the result, end with tables_free. */
bool tables_plan(Tables *tables, const Frame *opening);

/* To the file, which must exist, and waits for the disk. The error has only the cause. */
Written tables_write(Tables *tables, const char *path, const Backlog *backlog, Error *error);

/* Lets go of the file. The next write may be to another path, where the file or a copy now is. */
void tables_close(Tables *tables);

void tables_free(Tables *tables);

#endif
