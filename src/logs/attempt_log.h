/* Any game's log: who tried, at what difficulty, and whether they cleared it. */
#ifndef FLOWSTATE_LOGS_ATTEMPT_LOG_H
#define FLOWSTATE_LOGS_ATTEMPT_LOG_H

#include "logs/buffer.h"
#include "logs/sheet.h"

enum { MAX_LOG_ROWS = 10000000, NO_ATTEMPT = -1 };

typedef enum LogColumn { LOG_PLAYER, LOG_DIFFICULTY, LOG_CLEARED, LOG_COLUMN_COUNT } LogColumn;

typedef struct LoggedAttempt {
    double difficulty;
    int32_t next; /* the same player's next, or NO_ATTEMPT */
    bool cleared;
    bool is_first; /* of its player */
} LoggedAttempt;

typedef struct AttemptLog {
    LoggedAttempt *attempts; /* in the file's order */
    int32_t count;
    int32_t player_count;
    double least; /* difficulty */
    double most;
    Sheet sheet;
    int64_t heading_line;
    int column_count;
    int columns[LOG_COLUMN_COUNT];
    char *file_text; /* that the sheet points into, if it was loaded */
} AttemptLog;

/* "-" is standard input. Whatever the result, end with log_close. */
bool log_load(AttemptLog *log, const char *path, Error *error);

/* The same from text, which must end with a 0 and outlive the log. */
bool log_read(AttemptLog *log, const char *text, size_t size, Error *error);

void log_close(AttemptLog *log);

/* False for a title, and for the headings, which joined logs may have more than once. */
bool log_has_attempt_in(const AttemptLog *log, const SheetRow *row);

#endif
