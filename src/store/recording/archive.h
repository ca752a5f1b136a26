/* A recording's file, opened and checked. */
#ifndef FLOWSTATE_STORE_RECORDING_ARCHIVE_H
#define FLOWSTATE_STORE_RECORDING_ARCHIVE_H

#include "platform/files.h"
#include "run/source.h"
#include "store/recording/format.h"

typedef struct Archive {
    char path[PATH_SIZE];
    sqlite3 *database;
    int64_t version;
    Settings settings;
    char *waves_text;         /* that the settings point to */
    const Script *any_script; /* the first that it has; NULL if it has none */
    uint64_t seed;
    int64_t first_tick;
    int64_t last_tick;
} Archive;

/* Whatever the result, end with archive_close. Every failure here is blamed on the input. */
bool archive_open(Archive *archive, const char *path, Error *error);
void archive_close(Archive *archive);

/* Reports the database's last failure or, if there was none, that `part` is damaged. Returns false.
 */
bool archive_refuse(const Archive *archive, const char *part, Error *error);

bool archive_has_column(const Archive *archive, const char *table, const char *column);

/* A name that is no built-in mode's is a script's. -1 if it can be neither. */
int archive_find_mode(const Archive *archive, const char *name);

bool archive_outline(const Archive *archive, Timeline *timeline, Error *error);

#endif
