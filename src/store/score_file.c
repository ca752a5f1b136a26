#include "store/score_file.h"

#include "platform/files.h"
#include "store/output_file.h"
#include "store/recording/format.h"

enum { SCORES_VERSION = 2, PATIENCE_MS = 500 };

/* Points from before the arcade had crowds cannot be compared with those since. */
#define ADD_EDITION "ALTER TABLE scores ADD COLUMN edition INTEGER DEFAULT 1"

typedef enum Result { RESULT_DONE, RESULT_DAMAGED, RESULT_NEWER, RESULT_FAILED } Result;

static Result result_of(sqlite3 *database)
{
    const int code = sqlite3_errcode(database);
    /* A plain error here is a missing table or column. */
    return code == SQLITE_NOTADB || code == SQLITE_CORRUPT || code == SQLITE_ERROR ? RESULT_DAMAGED
                                                                                   : RESULT_FAILED;
}

static Result check_or_create(sqlite3 *database, bool *has_editions)
{
    int64_t application = 0;
    int64_t version = 0;
    int64_t tables = 0;
    int64_t is_sound = 0;
    if (!database_ask(database, "PRAGMA application_id", 0, &application) ||
        !database_ask(database, "PRAGMA user_version", 0, &version) ||
        !database_ask(database, "SELECT count(*) FROM sqlite_master", 0, &tables) ||
        !database_ask(database, "SELECT quick_check = 'ok' FROM pragma_quick_check", 0,
                      &is_sound)) {
        return result_of(database);
    }
    if (application != 0 || tables != 0) {
        if (application != SCORES_APPLICATION_ID || is_sound == 0) {
            return RESULT_DAMAGED;
        }
        *has_editions = version >= 2;
        return version > SCORES_VERSION ? RESULT_NEWER : RESULT_DONE;
    }
    *has_editions = true;
    char sql[400];
    snprintf(sql, sizeof sql,
             "BEGIN; PRAGMA application_id = %d; PRAGMA user_version = %d;"
             "CREATE TABLE scores(id INTEGER PRIMARY KEY, preset TEXT, mode TEXT, points INTEGER,"
             " wave INTEGER, won INTEGER, assists INTEGER, day TEXT);" ADD_EDITION "; COMMIT",
             SCORES_APPLICATION_ID, SCORES_VERSION);
    return sqlite3_exec(database, sql, NULL, NULL, NULL) == SQLITE_OK ? RESULT_DONE
                                                                      : result_of(database);
}

/* Only when there is a score to add, so that a file that is only read stays as it is. */
static bool add_editions(sqlite3 *database)
{
    return sqlite3_exec(database, "BEGIN; PRAGMA user_version = 2;" ADD_EDITION "; COMMIT", NULL,
                        NULL, NULL) == SQLITE_OK;
}

/* Every statement's first two parameters are the preset and the mode. NULL on failure. */
static sqlite3_stmt *prepare(sqlite3 *database, const char *sql, const ScoreTable *table)
{
    sqlite3_stmt *statement = NULL;
    if (sqlite3_prepare_v2(database, sql, -1, &statement, NULL) == SQLITE_OK) {
        sqlite3_bind_text(statement, 1, preset_name((int)table->preset), -1, SQLITE_STATIC);
        sqlite3_bind_text(statement, 2, table->mode, -1, SQLITE_STATIC);
    }
    return statement;
}

static bool add(sqlite3 *database, const ScoreTable *table, const Score *score, int64_t *id)
{
    sqlite3_stmt *insert = prepare(database,
                                   "INSERT OR REPLACE INTO scores VALUES(nullif(?3, 0), ?1, ?2, "
                                   "?4, ?5, ?6, ?7, date('now', 'localtime'), 2)",
                                   table);
    if (insert == NULL) {
        return false;
    }
    const int64_t values[] = {*id, score->points, score->wave, score->has_won, score->assists};
    for (int i = 0; i < COUNT_OF(values); i++) {
        sqlite3_bind_int64(insert, 3 + i, values[i]);
    }
    sqlite3_step(insert);
    const bool added = sqlite3_finalize(insert) == SQLITE_OK;
    *id = added ? sqlite3_last_insert_rowid(database) : *id;
    return added;
}

static bool read_best(sqlite3 *database, ScoreTable *table, int64_t id, bool has_editions)
{
    char sql[160];
    snprintf(sql, sizeof sql,
             "SELECT id, points, wave, won, assists, day, %s FROM scores WHERE "
             "preset = ?1 AND mode = ?2 ORDER BY points DESC, id",
             has_editions ? "edition" : "1");
    sqlite3_stmt *rows = prepare(database, sql, table);
    table->count = table->earlier_count = table->place = 0;
    for (int place = 0; rows != NULL && sqlite3_step(rows) == SQLITE_ROW;) {
        const bool is_earlier = sqlite3_column_int(rows, 6) == 1;
        int *count = is_earlier ? &table->earlier_count : &table->count;
        place += !is_earlier;
        table->place = sqlite3_column_int64(rows, 0) == id ? place : table->place;
        if (*count < SCORES_SHOWN) {
            Score *score = &(is_earlier ? table->earlier : table->best)[(*count)++];
            *score = (Score){.points = sqlite3_column_int64(rows, 1),
                             .wave = sqlite3_column_int(rows, 2),
                             .has_won = sqlite3_column_int(rows, 3) != 0,
                             .assists = (AssistSet)sqlite3_column_int(rows, 4)};
            snprintf(score->day, sizeof score->day, "%s", column_text(rows, 5));
        }
    }
    return rows != NULL && sqlite3_finalize(rows) == SQLITE_OK;
}

static Result attempt(const char *path, ScoreTable *table, const Score *score, int64_t *id,
                      Error *error)
{
    file_release(file_claim(path, true)); /* creates it, if there is none */
    sqlite3 *database = NULL;
    Result result = RESULT_FAILED;
    bool has_editions = false;
    if (database_open(path, &database) == SQLITE_OK) {
        sqlite3_busy_timeout(database, PATIENCE_MS);
        result = check_or_create(database, &has_editions);
    }
    const bool is_open = result == RESULT_DONE;
    if (is_open && score != NULL && !has_editions) {
        has_editions = add_editions(database);
    }
    if (is_open && score != NULL && (!has_editions || !add(database, table, score, id))) {
        result = result_of(database);
    }
    error_set(error, "%s",
              result == RESULT_NEWER ? "it is from a newer Flowstate" : database_trouble(database));
    /* Even if the new score could not be saved, the old ones can be shown. */
    if (is_open && !read_best(database, table, *id, has_editions) && result == RESULT_DONE) {
        result = result_of(database);
        error_set(error, "%s", database_trouble(database));
    }
    sqlite3_close(database);
    return result;
}

void score_file_update(const char *path, ScoreTable *table, const Score *score, int64_t *id)
{
    /* Without the lock, another window could find the file half made, or set aside the new file as
     * damaged. */
    const int lock = folder_lock(path);
    Error error;
    Result result = attempt(path, table, score, id, &error);
    if (result == RESULT_DAMAGED) {
        error_set(&error, "The high scores were damaged");
        const bool is_aside = output_set_aside(path, &error);
        snprintf(table->note, sizeof table->note, "%.1000s", error.message);
        *id = 0;
        result = is_aside ? attempt(path, table, score, id, &error) : RESULT_DONE;
    }
    file_release(lock);
    if (result != RESULT_DONE) {
        snprintf(table->note, sizeof table->note, "Cannot %s the high scores: %.900s",
                 score != NULL ? "save" : "read", error.message);
    }
}
